"""Resolves the selected scorer, `bert` or `fast`, to a saved model."""

from python_assets.core.errors import UserError
from python_assets.inference.registry import get_current_model
from python_assets.sentiment.scorer_selection import (
    SCORER_NAMES,
    SELECTION_FILE,
    ScorerName,
    get_selected_scorer,
)
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer, TextScorer, require_model
from python_assets.sentiment.student import STUDENT_MODEL, Student, get_current_student
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import FileInput
from python_assets.steps.row_step import Executor, create_local_executor
from python_assets.storage.home import Home
from python_assets.storage.schemas.status import CURRENT_MODELS

SELECTION = FileInput(SELECTION_FILE)
# The name in `current_models` of the model whose scores are published.
PUBLISHED_MODEL_NAME = "scores"


def load_scorer(home: Home, name: str | None = None) -> TextScorer:
    """Load the scorer `name`, by default the one that is selected in `home`."""
    if name not in (None, *SCORER_NAMES):
        raise UserError(f"scorer must be {' or '.join(SCORER_NAMES)}; got {name!r}.")
    teacher = require_model(home.root / SENTIMENT_MODEL.path)
    if (name or get_selected_scorer(home.root / SELECTION_FILE)) == "bert":
        return BertScorer(teacher.directory, home.settings.encoder)
    if student := get_current_student(home.root / STUDENT_MODEL.path, teacher):
        return Student(student.directory)
    raise UserError(
        "The sentiment model has no fast scorer yet. `kokkai run --scorer fast` distils one; "
        "`--scorer bert` needs none."
    )


def is_selected(context: StepContext, name: ScorerName) -> bool:
    return get_selected_scorer(context.get_path(SELECTION)) == name


def get_model_id_if_selected(name: ScorerName, context: StepContext) -> str | None:
    model = get_current_model(context.get_path(SENTIMENT_MODEL))
    if model and name == "fast":
        model = get_current_student(context.get_path(STUDENT_MODEL), model)
    return model.model_id if model and is_selected(context, name) else None


def create_student_executor(context: StepContext) -> Executor:
    student = Student(require_model(context.get_path(STUDENT_MODEL)).directory)
    return create_local_executor(lambda speeches: {"score": student.score(speeches)})


def record_published_model(context: StepContext) -> Outputs:
    """Read the ID from the scores: the selected scorer may not have a model yet."""
    query = "select distinct ? as name, model_id from speech_sentiment"
    return {CURRENT_MODELS: context.query(query, [PUBLISHED_MODEL_NAME])}
