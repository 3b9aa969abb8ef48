"""A generated parliament with known effects, for the demo, the tests and benchmarks."""

from python_assets.synthetic.effects import TRUE_EFFECTS
from python_assets.synthetic.members import ANCHORS
from python_assets.synthetic.parliament import Parliament, generate
from python_assets.synthetic.rebellion import TRUE_LOG_ODDS

__all__ = ["ANCHORS", "TRUE_EFFECTS", "TRUE_LOG_ODDS", "Parliament", "generate"]
