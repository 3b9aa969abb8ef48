"""Matches each rank-and-file speech against the home's dictionary. dbt weights the matches."""

from python_assets.analyses.dictionary import matching
from python_assets.analyses.dictionary.entries import DICTIONARY_FILE, read_entries
from python_assets.analyses.validation.datasets import DICTIONARY_WORDS
from python_assets.core import hashing
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.row_step import Executor, create_local_executor
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

STATUS_STEP = "dictionary"
NO_DICTIONARY = (
    "It needs Takamura's pn_ja.dic, which may not be redistributed. Download it, and run "
    "`kokkai dictionary pn_ja.dic`."
)


def get_dictionary_id(context: StepContext) -> str | None:
    path = context.get_path(DICTIONARY_FILE)
    return f"dictionary-{hashing.hash_file_content(path)[:12]}" if path.exists() else None


def create_matcher(context: StepContext) -> Executor:
    matcher = matching.Matcher(read_entries(context.get_path(DICTIONARY_FILE)))
    return create_local_executor(
        lambda speeches: {"word_ids": list(map(matcher.match_words, speeches))}
    )


def compute_words(context: StepContext) -> Outputs:
    rows, model_id = [], get_dictionary_id(context)
    if model_id:
        polarities = matching.Matcher(read_entries(context.get_path(DICTIONARY_FILE))).polarities
        rows = [
            {"model_id": model_id, "word_id": i, "polarity": p} for i, p in enumerate(polarities)
        ]
    # Not logged: most homes never use a dictionary.
    reasons = {"dictionary score": None if model_id else NO_DICTIONARY}
    status_rows = create_status_rows(STATUS_STEP, reasons, quiet=True)
    return {DICTIONARY_WORDS: rows, ANALYSIS_STATUS: status_rows}
