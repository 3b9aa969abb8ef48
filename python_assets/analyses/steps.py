"""The analysis steps: validation of the sentiment score, regressions and studies."""

from python_assets.analyses.coding import figure as coding_figure
from python_assets.analyses.coding.results import compute_results
from python_assets.analyses.coding.study import STUDY_FILES
from python_assets.analyses.dictionary import scoring as dictionary
from python_assets.analyses.dictionary.entries import DICTIONARY_FILE
from python_assets.analyses.regressions import results as regressions
from python_assets.analyses.regressions.output import export_regressions
from python_assets.analyses.speech_types import compute_included_types
from python_assets.analyses.studies import datasets as study_datasets
from python_assets.analyses.studies import results as studies
from python_assets.analyses.studies import roll_call_votes
from python_assets.analyses.studies.output import EXPORTED_INPUTS, export_studies
from python_assets.analyses.studies.speakers import SPEAKER_INPUTS, get_meeting_variables
from python_assets.analyses.validation import by_side, by_year, datasets
from python_assets.analyses.validation.sample import compute_sample
from python_assets.charts.output import FIGURES
from python_assets.settings.studies import Study
from python_assets.steps.inputs import DatasetInput, DbtModel
from python_assets.steps.row_step import RowStep
from python_assets.steps.step import Step
from python_assets.storage.schemas.coding_answers import CODING_ANSWERS
from python_assets.storage.schemas.reference import OUTCOME_OVERRIDES
from python_assets.storage.schemas.status import ANALYSIS_STATUS, VALIDATION_METRICS

_SCORES = DbtModel("speech_sentiment", "speech_id, score")

VALIDATION_SAMPLE_STEP = Step(
    name="validation_sample",
    description="The meetings and years whose speeches validate the sentiment score.",
    outputs=(datasets.VALIDATION_SAMPLE,),
    setting_keys=("validation.meeting_kinds", "validation.first_year", "validation.last_year"),
    compute=compute_sample,
)

INCLUDED_TYPES_STEP = Step(
    name="included_speech_types",
    description="The speech types that the settings add to sentiment analyses and positions.",
    outputs=(datasets.INCLUDED_SPEECH_TYPES,),
    setting_keys=("analysis.include_speech_types", "sentiment.method"),
    compute=compute_included_types,
)

VALIDATION_STEPS = (
    INCLUDED_TYPES_STEP,
    VALIDATION_SAMPLE_STEP,
    Step(
        name="sentiment_by_side_figure",
        description="Figure 1: the distribution of scores in government and in opposition.",
        inputs=(
            DbtModel("sentiment_by_side"),
            DbtModel(
                "input_validation_speeches",
                "speech_date, is_government, score, is_debate, is_complete",
            ),
            _SCORES,
        ),
        outputs=(FIGURES, VALIDATION_METRICS, ANALYSIS_STATUS),
        setting_keys=("validation.meeting_kinds", "synthetic"),
        compute=by_side.export_figure,
        part_name=by_side.FIGURE_NAME,
    ),
    Step(
        name="sentiment_by_year_figure",
        description="Figure 2: mean scores of the LDP and its main opponent by budget session.",
        inputs=(DbtModel("sentiment_by_year"), _SCORES),
        outputs=(FIGURES, ANALYSIS_STATUS),
        setting_keys=("validation.meeting_kinds", "validation.min_speeches", "synthetic"),
        compute=by_year.export_figure,
        part_name=by_year.FIGURE_NAME,
    ),
    RowStep(
        name="dictionary_matches",
        description="The words of the user's polarity dictionary in each rank-and-file speech.",
        inputs=(DbtModel("input_speeches_to_score", "batch, text_hash"), DICTIONARY_FILE),
        outputs=(datasets.DICTIONARY_MATCHES,),
        text_query="from input_speeches_to_score",
        get_model_id=dictionary.get_dictionary_id,
        create_executor=dictionary.create_matcher,
        progress_label="Matching the dictionary",
    ),
    Step(
        name="dictionary_words",
        description="The polarity of each word of the dictionary.",
        asset_name="dictionary_matches",
        inputs=(DICTIONARY_FILE,),
        outputs=(datasets.DICTIONARY_WORDS, ANALYSIS_STATUS),
        compute=dictionary.compute_words,
        part_name=dictionary.STATUS_STEP,
    ),
    Step(
        name="coding_study",
        description="Figure 3: Bradley-Terry scores from coders' choices, and their agreement.",
        inputs=(STUDY_FILES, _SCORES, DbtModel("speech_dictionary_scores", "speech_id, score")),
        outputs=(
            datasets.CODING_SPEECHES,
            CODING_ANSWERS,
            datasets.CODING_METRICS,
            ANALYSIS_STATUS,
        ),
        setting_keys=("validation.prior_comparisons",),
        compute=compute_results,
        part_name="coding",
    ),
    Step(
        name="coding_figures",
        description="Figure 3 of each coding study.",
        asset_name="coding_study",
        inputs=(DatasetInput(datasets.CODING_SPEECHES), DatasetInput(datasets.CODING_METRICS)),
        outputs=(FIGURES,),
        setting_keys=("synthetic",),
        compute=coding_figure.export_figures,
    ),
)

REGRESSION_STEPS = (
    Step(
        name="regression_results",
        description="Twelve fixed-effects regressions, with their checks and the paper's signs.",
        inputs=(regressions.PANEL, DbtModel("calendar_cabinets", "start_date, prime_minister")),
        outputs=(*regressions.DATASETS, ANALYSIS_STATUS),
        setting_keys=("regressions",),
        get_variables=lambda settings: settings.regressions.model_dump(exclude={"checks"}),
        compute=regressions.compute_regressions,
        part_name=regressions.STATUS_STEP,
    ),
    Step(
        name="regression_figures",
        description="The regressions as figures, CSV and LaTeX.",
        asset_name="regression_results",
        inputs=tuple(map(DatasetInput, regressions.DATASETS)),
        outputs=(FIGURES,),
        setting_keys=(
            "regressions.meeting_kinds",
            "regressions.first_year",
            "regressions.last_year",
            "synthetic",
        ),
        compute=export_regressions,
    ),
)

STUDY_STEPS = (
    Step(
        name="roll_call_votes",
        description="The votes for and against in the minutes of the studies' roll-call days.",
        inputs=(roll_call_votes.PLENARY_SPEECHES,),
        outputs=(study_datasets.ROLL_CALL_VOTES,),
        setting_keys=("studies.*.enabled", "studies.*.outcomes"),
        get_variables=roll_call_votes.get_roll_call_variables,
        compute=roll_call_votes.compute_roll_call_votes,
    ),
    Step(
        name="study_results",
        description="Logits of each study's outcomes on the members' mean sentiment.",
        inputs=(
            *SPEAKER_INPUTS,
            DbtModel("input_candidacies"),
            DbtModel("input_study_names"),
            DatasetInput(study_datasets.ROLL_CALL_VOTES),
            DatasetInput(
                OUTCOME_OVERRIDES, "study, outcome, name, legislator_id, has_acted, source_row"
            ),
        ),
        outputs=(*study_datasets.DATASETS, ANALYSIS_STATUS),
        setting_keys=(
            *(f"studies.*.{name}" for name in Study.model_fields if name != "title"),
            "synthetic",
        ),
        get_variables=get_meeting_variables,
        compute=studies.compute_studies,
        part_name=studies.STATUS_STEP,
    ),
    Step(
        name="study_figures",
        description="Each estimated study as a table and a figure.",
        asset_name="study_results",
        inputs=EXPORTED_INPUTS,
        outputs=(FIGURES,),
        setting_keys=("studies.*.title", "synthetic"),
        compute=export_studies,
    ),
)
