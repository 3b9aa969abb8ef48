"""Datasets of roll-call votes and of the studies that predict outcomes from sentiment."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset

_KEY = {"study": pa.string(), "outcome": pa.string()}
_INTERVAL = {"ci_low": pa.float64(), "ci_high": pa.float64()}

_ROLL_CALL_VOTE_COLUMNS = {
    "day": pa.date32(),
    "meeting_id": pa.string(),
    "number": pa.int32(),
    "motion": pa.string(),
    "announced_for": pa.int32(),
    "announced_against": pa.int32(),
    "name": pa.string(),
    "vote": pa.string(),
}
ROLL_CALL_VOTES = Dataset("roll_call_votes", pa.schema(_ROLL_CALL_VOTE_COLUMNS))

_STUDY_RESULT_COLUMNS = _KEY | {
    "term": pa.string(),
    "estimate": pa.float64(),
    "std_error": pa.float64(),
    **_INTERVAL,
    "p_value": pa.float64(),
    "estimator": pa.string(),
    "is_separated": pa.bool_(),
    "n_members": pa.int32(),
    "n_acted": pa.int32(),
    "paper_sign": pa.string(),
    "paper_significance": pa.string(),
    "sign_agrees": pa.bool_(),
    "significance_agrees": pa.bool_(),
    "reason": pa.string(),
}
STUDY_RESULTS = Dataset("study_results", pa.schema(_STUDY_RESULT_COLUMNS))

STUDY_PREDICTIONS = Dataset(
    "study_predictions",
    pa.schema(_KEY | {"sentiment_score": pa.float64(), "probability": pa.float64()} | _INTERVAL),
)

_STUDY_MEMBER_COLUMNS = _KEY | {
    "legislator_id": pa.string(),
    "name": pa.string(),
    "n_speeches": pa.int32(),
    "sentiment_score": pa.float64(),
    "seniority": pa.int32(),
    "electoral_strength": pa.float64(),
    "has_acted": pa.bool_(),
    "source": pa.string(),
    "evidence": pa.string(),
    "is_in_model": pa.bool_(),
}
STUDY_MEMBERS = Dataset("study_members", pa.schema(_STUDY_MEMBER_COLUMNS))

STUDY_SAMPLES = Dataset(
    "study_samples",
    pa.schema(_KEY | {"counted": pa.string(), "n": pa.int32(), "paper_n": pa.int32()}),
)

DATASETS = (STUDY_RESULTS, STUDY_PREDICTIONS, STUDY_MEMBERS, STUDY_SAMPLES)
