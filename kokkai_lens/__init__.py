"""Kokkai Lens from Python: tables, queries, search and scores. See docs/using/python.md."""

from kokkai_lens.lens import Lens, open
from python_assets import __version__
from python_assets.core.errors import UserError

__all__ = ["Lens", "UserError", "__version__", "open"]
