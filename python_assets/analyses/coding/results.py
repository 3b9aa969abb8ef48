"""Computes each coding study's tables from its answers and the current scores."""

from dataclasses import asdict
from typing import NamedTuple

import pandas as pd

from python_assets.analyses.coding import agreement, bradley_terry
from python_assets.analyses.coding.answers import Answers, read_answers
from python_assets.analyses.coding.study import STUDY_FILES, Study, read_studies
from python_assets.analyses.validation.datasets import CODING_METRICS, CODING_SPEECHES
from python_assets.core.errors import InsufficientDataError
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.schemas.coding_answers import CODING_ANSWERS
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

STATUS_STEP = "coding"
NO_STUDY = "It needs coders' judgements. `kokkai coding draw` makes their pages."

_SCORES = """
    select speech_id, sentiment.score as sentiment_score, dictionary.score as dictionary_score
    from (select distinct unnest(?::varchar[]) as speech_id)
    left join speech_sentiment as sentiment using (speech_id)
    left join speech_dictionary_scores as dictionary using (speech_id)
    order by speech_id
"""


class CodingResults(NamedTuple):
    speeches: pd.DataFrame
    answers: pd.DataFrame
    metrics: pd.DataFrame
    reason: str | None
    """Why the Bradley-Terry scores are null."""


def compute_results(context: StepContext) -> Outputs:
    directory, prior = context.get_path(STUDY_FILES), context.settings.validation.prior_comparisons
    if not (studies := read_studies(directory)):
        # Not logged: most homes have no study.
        reasons: dict[str, str | None] = {"coding study (Figure 3)": NO_STUDY}
        return {ANALYSIS_STATUS: create_status_rows(STATUS_STEP, reasons, quiet=True)}
    # Coders read only a debate's middle third, so the whole speech's score is not comparable.
    speech_ids = [s.speech_id for study in studies for s in study.speeches if s.stance is None]
    scores = context.query(_SCORES, [speech_ids]).set_index("speech_id")
    results = {
        s.name: evaluate_study(s, read_answers(directory, s), scores, prior) for s in studies
    }
    reasons = {f"coding study {name} (Figure 3)": r.reason for name, r in results.items()}
    return {
        CODING_SPEECHES: pd.concat(result.speeches for result in results.values()),
        CODING_ANSWERS: pd.concat(result.answers for result in results.values()),
        CODING_METRICS: pd.concat(result.metrics for result in results.values()),
        ANALYSIS_STATUS: create_status_rows(STATUS_STEP, reasons),
    }


def evaluate_study(
    study: Study, answers: Answers, scores: pd.DataFrame, prior: float
) -> CodingResults:
    """`scores` has `sentiment_score` and `dictionary_score` by speech ID."""
    pairs = pd.DataFrame(map(asdict, study.pairs))
    choices = {key: answer.choice for key, answer in answers.items()}
    pairs["choice"] = [choices.get((pair.coder, pair.pair)) for pair in study.pairs]
    answered = pairs.dropna(subset="choice")
    chose_a = answered["choice"].eq("A")
    winners = answered["speech_a"].where(chose_a, answered["speech_b"])
    losers = answered["speech_b"].where(chose_a, answered["speech_a"])

    speeches = pd.DataFrame(map(asdict, study.speeches)).set_index("speech_id").join(scores)
    speeches["n_wins"] = winners.value_counts().reindex(speeches.index, fill_value=0)
    loss_counts = losers.value_counts().reindex(speeches.index, fill_value=0)
    speeches["n_comparisons"] = speeches["n_wins"] + loss_counts
    reason = None
    try:
        if not answers:
            raise InsufficientDataError("It has no answers yet. `kokkai coding import` reads them.")
        speeches = speeches.join(bradley_terry.fit_scores(list(winners), list(losers), prior))
    except InsufficientDataError as error:
        reason = str(error)
        speeches[["coder_score", "coder_score_error"]] = float("nan")

    rows = agreement.compute_metrics(speeches, pairs) if answers else []
    metrics = pd.DataFrame(rows, columns=CODING_METRICS.schema.names)
    coder_kind = next((answer.coder_kind for answer in answers.values()), None)
    constants = {"study": study.name, "coder_kind": coder_kind}
    speeches, pairs = speeches.reset_index().assign(**constants), pairs.assign(**constants)
    return CodingResults(speeches, pairs, metrics.assign(**constants), reason)
