"""The paper's Table 1 and its variants: how well the scores separate pro and con debates."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from python_assets.sentiment import confounds
from python_assets.sentiment.baselines import compute_baseline_scores
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer

type Row = dict[str, Any]

MEASURE = SENTIMENT_MODEL.name
AUC_GROUPINGS = {"party": ["party"], "party_government": ["party", "is_government"]}


def compute_table_1(scorer: BertScorer, debates: pd.DataFrame) -> list[Row]:
    """Rows of `validation_metrics`, for `debates` as `training.train_model` takes them."""
    train_dev, test = debates[debates["split"] != "test"], debates[debates["split"] == "test"]
    preprocessor = scorer.preprocessor
    subsets = {
        "train_dev_middle": (train_dev, list(train_dev["middle"])),
        "test_first": (test, [preprocessor.extract_third(text, 1) for text in test["text"]]),
        "test_last": (test, [preprocessor.extract_third(text, 3) for text in test["text"]]),
        "test_whole": (test, [preprocessor.preprocess(text) for text in test["text"]]),
    }
    rows = []
    for subset, (selected, texts) in subsets.items():
        stances = [stance for stance, text in zip(selected["stance"], texts, strict=True) if text]
        scores = scorer.score_prepared([text for text in texts if text])
        rows += _create_rows(MEASURE, subset, compute_metrics(stances, scores), len(stances))
    if test.empty:
        return rows
    middles = np.array(scorer.score_prepared(list(test["middle"])))
    two_sided = confounds.list_two_sided_parties(debates)
    baselines = compute_baseline_scores(train_dev, test)
    return rows + compare_with_baselines("test_middle", test, middles, baselines, two_sided)


def compare_with_baselines(
    subset: str,
    debates: pd.DataFrame,
    scores: np.ndarray,
    baselines: dict[str, np.ndarray],
    two_sided_parties: list[str],
) -> list[Row]:
    """Metrics of `scores` and each baseline: overall, by decade, and in `two_sided_parties`."""
    decades = debates["year"].astype(float) // 10 * 10
    subsets = {f"{decade:.0f}s": decades == decade for decade in sorted(decades.dropna().unique())}
    if (is_two_sided := debates["party"].isin(two_sided_parties)).any():
        subsets["two_sided_parties"] = is_two_sided
    measures = {f"{MEASURE}_baseline_{name}": values for name, values in baselines.items()}
    rows = []
    for measure, predicted in ({MEASURE: scores} | measures).items():
        overall = compute_metrics(list(debates["stance"]), list(predicted))
        for name, keys in AUC_GROUPINGS.items():
            overall[f"auc_within_{name}"] = confounds.compute_auc_within(debates, predicted, keys)
        rows += _create_rows(measure, subset, overall, len(debates))
        for name, mask in subsets.items():
            stances = list(debates["stance"][mask])
            values = compute_metrics(stances, list(predicted[mask.to_numpy()]))
            rows += _create_rows(measure, f"{subset}_{name}", values, int(mask.sum()))
    differences = confounds.compute_paired_differences(debates, scores, baselines["ngrams"])
    return rows + _create_rows(f"{MEASURE}_minus_ngrams", subset, dict(differences), len(debates))


def _create_rows(measure: str, subset: str, values: dict[str, float | None], n: int) -> list[Row]:
    return [
        {"measure": measure, "subset": subset, "metric": metric, "value": value, "n": n}
        for metric, value in values.items()
    ]


def compute_metrics(stances: Sequence[str], scores: Sequence[float]) -> dict[str, float | None]:
    """A score over 50 counts as pro. Metrics that need both stances are None without them."""
    from sklearn.metrics import accuracy_score, f1_score, roc_auc_score

    is_pro = [stance == "pro" for stance in stances]
    predicted_pro = [score > 50 for score in scores]
    accuracy = float(accuracy_score(is_pro, predicted_pro)) if stances else None
    if len(set(is_pro)) < 2:
        return {"accuracy": accuracy} | dict.fromkeys(("pro_f1", "con_f1", "macro_f1", "auc"))
    con_f1, pro_f1 = f1_score(is_pro, predicted_pro, average=None).tolist()
    return {
        "accuracy": accuracy,
        "pro_f1": pro_f1,
        "con_f1": con_f1,
        "macro_f1": (pro_f1 + con_f1) / 2,
        "auc": float(roc_auc_score(is_pro, scores)),
    }
