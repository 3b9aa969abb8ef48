"""Agreement of the model's and the dictionary's scores with the coders."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from python_assets.analyses.terms import Row

MEASURES = {"sentiment": "sentiment_score", "dictionary": "dictionary_score"}
COMPARISON = "sentiment_vs_dictionary"


def compute_metrics(speeches: pd.DataFrame, answers: pd.DataFrame) -> list[Row]:
    """Return rows of `coding_metrics`, omitting each metric that the data leaves undefined.

    `speeches` is indexed by speech ID. Only speeches that have every score are compared.
    """
    measures = {name: column for name, column in MEASURES.items() if speeches[column].notna().any()}
    scored = speeches.dropna(subset=list(measures.values()))
    pairs = answers[answers["speech_a"].isin(scored.index) & answers["speech_b"].isin(scored.index)]
    pairs = pairs.dropna(subset="choice")
    chose_a = pairs["choice"].eq("A")
    rows: list[Row] = []
    accuracy = {}
    for name, column in measures.items():
        difference = pairs["speech_a"].map(scored[column]) - pairs["speech_b"].map(scored[column])
        # Equal scores count as half correct.
        accuracy[name] = (1 + np.sign(difference) * np.where(chose_a, 1, -1)) / 2
        rows += _correlate(name, scored[column], scored["coder_score"])
        rows += _compute_mean(name, "choice_accuracy", accuracy[name], pairs["coder"])
        rows += _compute_auc(name, "choice_auc", chose_a, difference)
    if len(measures) == 2:
        rows += _correlate(COMPARISON, *(scored[column] for column in measures.values()))
        gain = accuracy["sentiment"] - accuracy["dictionary"]
        rows += _compute_mean(COMPARISON, "accuracy_gain", gain, pairs["coder"])
    debates = speeches.dropna(subset=["stance", "coder_score"])
    is_pro = debates["stance"].eq("pro")
    rows += _compute_auc("coders", "stance_auc", is_pro, debates["coder_score"])
    return rows


def _correlate(measure: str, first: pd.Series, second: pd.Series) -> Iterator[Row]:
    from scipy.stats import pearsonr, spearmanr

    is_complete = first.notna() & second.notna()
    first, second = first[is_complete], second[is_complete]
    if len(first) > 3 and first.nunique() > 1 and second.nunique() > 1:
        pearson = pearsonr(first, second)
        interval = pearson.confidence_interval()
        yield _build_row(measure, "pearson", pearson.statistic, len(first), *interval)
        yield _build_row(measure, "spearman", spearmanr(first, second).statistic, len(first))


def _compute_mean(measure: str, metric: str, values: pd.Series, coders: pd.Series) -> Iterator[Row]:
    """Yield the mean of `values`, with a 95% interval clustered by coder."""
    from statsmodels.regression.linear_model import OLS

    interval = []
    if coders.nunique() > 1:
        model = OLS(values.to_numpy(), np.ones(len(values)))
        fitted = model.fit(cov_type="cluster", cov_kwds={"groups": coders.to_numpy()}, use_t=True)
        [interval] = fitted.conf_int().clip(-1 if measure == COMPARISON else 0, 1)
    if len(values):
        yield _build_row(measure, metric, values.mean(), len(values), *interval)


def _compute_auc(measure: str, metric: str, labels: pd.Series, scores: pd.Series) -> Iterator[Row]:
    from sklearn.metrics import roc_auc_score

    if labels.nunique() == 2:
        yield _build_row(measure, metric, roc_auc_score(labels, scores), len(labels))


def _build_row(measure: str, metric: str, value: float, n: int, *interval: float) -> Row:
    ci_low, ci_high = interval or (None, None)
    row = {"measure": measure, "metric": metric, "value": value, "n": n}
    return row | {"ci_low": ci_low, "ci_high": ci_high}
