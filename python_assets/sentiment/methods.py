"""The two training methods. Each saves a model in `directory`, and returns the dev losses."""

from pathlib import Path

import pandas as pd

from python_assets.inference.encoder import Classifier
from python_assets.sentiment.blend import fit_blend
from python_assets.sentiment.ngrams import NgramModel
from python_assets.sentiment.preprocessing import Preprocessor
from python_assets.sentiment.scoring import save_scorer_config, to_log_odds
from python_assets.settings import Settings

# Enough to select an epoch. The blend is fitted on the whole dev split.
MAX_DEV_DEBATES = 300


def fit_paper_method(
    debates: pd.DataFrame, directory: Path, settings: Settings, preprocessor: Preprocessor
) -> list[float]:
    """The encoder alone, on middle thirds, until dev loss stops improving."""
    losses = _fine_tune(debates, "middle", directory, settings, epochs=None)
    save_scorer_config(directory, preprocessor, blend=None)
    return losses


def fit_extended_method(
    debates: pd.DataFrame, directory: Path, settings: Settings, preprocessor: Preprocessor
) -> list[float]:
    """The encoder and n-grams, without formulaic sentences, blended on the dev middle thirds."""
    debates = debates.assign(argument=debates["text"].map(preprocessor.extract_argument))
    train, dev = (debates[debates["split"] == split] for split in ("train", "dev"))
    config = settings.sentiment
    limits = (train, config.max_encoder_debates), (dev, MAX_DEV_DEBATES)
    samples = [sample_by_stance(rows, max_count, config.seed) for rows, max_count in limits]
    losses = _fine_tune(pd.concat(samples), "argument", directory, settings, config.epochs)
    blend = fit_blend(
        to_log_odds(Classifier(directory, settings.encoder).compute_logits(list(dev["middle"]))),
        fit_ngrams(train).compute_log_odds(list(dev["middle"])),
        (dev["stance"] == "pro").to_numpy(),
    )
    # Fitting the n-grams takes seconds, so they are refitted with the dev split after the blend.
    fit_ngrams(debates).save(directory)
    save_scorer_config(directory, preprocessor, blend)
    return losses


def fit_ngrams(debates: pd.DataFrame) -> NgramModel:
    return NgramModel.fit(list(debates["argument"]), (debates["stance"] == "pro").to_numpy())


def sample_by_stance(debates: pd.DataFrame, max_count: int, seed: int) -> pd.DataFrame:
    share = min(1.0, max_count / len(debates))
    return debates.groupby("stance").sample(frac=share, random_state=seed).sort_index()


def _fine_tune(
    debates: pd.DataFrame, column: str, directory: Path, settings: Settings, epochs: int | None
) -> list[float]:
    from python_assets.inference.fine_tuning import Examples, fine_tune

    train, dev = (debates[debates["split"] == split] for split in ("train", "dev"))
    examples = Examples(list(train[column]), list(train["stance"]))
    dev_examples = Examples(list(dev["middle"]), list(dev["stance"]))
    config = settings.sentiment
    return fine_tune(examples, dev_examples, directory, settings.encoder, config, epochs)


METHODS = {"paper": fit_paper_method, "extended": fit_extended_method}
