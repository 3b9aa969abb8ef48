"""Training on user-supplied labelled texts, from any parliament."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import pandas as pd

from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.inference import registry
from python_assets.sentiment import training
from python_assets.sentiment.preprocessing import Preprocessor
from python_assets.sentiment.scoring import SENTIMENT_MODEL
from python_assets.storage.home import Home

SPLITS = ("train", "train", "train", "dev", "test")
CHOICES = {"stance": ("pro", "con"), "split": SPLITS[2:]}


def train_custom_model(
    home: Home, debates: pd.DataFrame, preprocessor: Preprocessor
) -> registry.SavedModel:
    """Train on `debates`, and make the model current in `home`."""
    texts, model_root = list(debates["text"]), home.root / SENTIMENT_MODEL.path
    train = partial(training.train_model, debates, texts, home.settings, preprocessor, "Own texts")
    config = registry.get_training_config(home.settings.encoder, home.settings.sentiment)
    with home.lock():
        return registry.train_if_absent(model_root, config, train, retrain=True)


def parse_labelled_texts(
    rows: Sequence[Mapping[str, Any]], texts: Sequence[str], preprocessor: Preprocessor
) -> pd.DataFrame:
    """Convert `rows` with a `stance`, and optionally `party`, `group` or `split`, to debates."""
    debates = []
    for number, (row, text) in enumerate(zip(rows, texts, strict=True), start=1):
        fields = {key.strip().lower(): str(v).strip() for key, v in row.items() if v is not None}
        cluster = fields.get("group") or hashing.compute_digest(text)
        default_split = SPLITS[int(hashing.compute_digest(cluster), 16) % len(SPLITS)]
        # A text of two sentences has no middle third.
        middle = preprocessor.extract_third(text, 2) or preprocessor.preprocess(text)
        if not middle:
            raise UserError(f"Text {number} has no words to train on. Add its text or remove it.")
        debate = {
            "speech_id": hashing.compute_digest(text),
            "text": text,
            "middle": middle,
            "stance": _validate_choice("stance", fields.get("stance", ""), number),
            "split": _validate_choice("split", fields.get("split") or default_split, number),
            "party": fields.get("party") or None,
            "is_government": None,
            "year": None,
            "cluster": cluster,
        }
        debates.append(debate)
    if not debates:
        raise UserError("The file contains no texts.")
    return pd.DataFrame(debates).sort_values(["speech_id", "stance"], ignore_index=True)


def _validate_choice(column: str, value: str, number: int) -> str:
    if value.lower() not in CHOICES[column]:
        actual = f"`{column}` {value!r}" if value else f"no `{column}`"
        raise UserError(f"Text {number} has {actual}; it must be {' or '.join(CHOICES[column])}.")
    return value.lower()
