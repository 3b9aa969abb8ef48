"""Which sentiment scorer a home uses. `--scorer` sets it, and updates keep it."""

from pathlib import Path
from typing import Literal, get_args

from python_assets.core import files

ScorerName = Literal["bert", "fast"]
SCORER_NAMES = get_args(ScorerName)
# Relative to the home.
SELECTION_FILE = Path("models", "scorer.json")


def get_selected_scorer(selection_file: Path) -> ScorerName:
    return files.read_json(selection_file).get("scorer", "bert")


def select_scorer(selection_file: Path, name: str) -> None:
    if name != get_selected_scorer(selection_file):
        files.write_json(selection_file, {"scorer": name})
