"""The positions steps, from the topics in the settings to estimates, benchmarks and figures."""

from python_assets.charts.output import FIGURES
from python_assets.inference.registry import TRAINING_DATASETS
from python_assets.positions import datasets, sentences
from python_assets.positions.as_of import AS_OF_DECLARATION, ESTIMATOR_SETTING_KEYS
from python_assets.positions.axes.anchor_speeches import compute_anchor_speeches
from python_assets.positions.axes.llm import REPLIES
from python_assets.positions.benchmarks import comparison
from python_assets.positions.benchmarks.datasets import BENCHMARK_CORRELATIONS, EXPERT_POSITIONS
from python_assets.positions.corpus import CORPUS_INPUTS
from python_assets.positions.estimation.affiliations import PARTY_SPELLS
from python_assets.positions.estimation.topic_positions import compute_positions
from python_assets.positions.figures import trend
from python_assets.positions.figures.topic_figures import draw_figures
from python_assets.positions.sentence_types.model import WRITTEN_EXAMPLES_FILE
from python_assets.positions.sentence_types.training import SENTENCE_TYPE_MODEL, ensure_model
from python_assets.positions.structure.tables import compute_map, compute_themes
from python_assets.positions.text.examples import LABELS_FILE
from python_assets.positions.text.features import PARTY_NAME_PATTERNS_FILE
from python_assets.positions.topics import compute_topics, get_enabled_topics
from python_assets.settings import Settings
from python_assets.steps.inputs import IN_TOPIC, DatasetInput, DbtModel, FileInput
from python_assets.steps.row_step import RowStep
from python_assets.steps.step import Step
from python_assets.storage.schemas.status import ANALYSIS_STATUS, VALIDATION_METRICS

_PERIOD_COLUMNS = "topic, method, period_start, period_end, n_legislators"


def list_topics(settings: Settings) -> list[str]:
    return list(get_enabled_topics(settings))


def select_topic_keys(*names: str) -> tuple[str, ...]:
    return tuple(f"topics.*.{name}" for name in ("enabled", *names))


SENTENCE_STEPS = (
    Step(
        name="topics",
        description="The keywords and anchor pair of each topic in the settings.",
        outputs=(datasets.TOPICS,),
        setting_keys=(
            *select_topic_keys("keywords", "anchor_for", "anchor_against"),
            "positions.roles",
        ),
        compute=compute_topics,
    ),
    Step(
        name="anchor_speeches",
        description="Speeches for and against each topic: built in, the user's, or an LLM's.",
        outputs=(datasets.ANCHOR_SPEECHES, REPLIES),
        setting_keys=(
            *select_topic_keys("question", "speeches_for", "speeches_against"),
            "positions.llm",
        ),
        compute=compute_anchor_speeches,
    ),
    Step(
        name="sentence_type_model",
        description="BERT, fine-tuned to classify sentence types. Trained only when absent.",
        inputs=(DbtModel("input_sentence_labels"), FileInput(WRITTEN_EXAMPLES_FILE)),
        outputs=(SENTENCE_TYPE_MODEL, *TRAINING_DATASETS),
        setting_keys=("encoder", "positions.classifier"),
        compute=ensure_model,
        part_name=SENTENCE_TYPE_MODEL.name,
    ),
    RowStep(
        name="topic_sentences",
        description="The sentences that contain a topic's keyword.",
        inputs=(DbtModel("input_topic_speeches", "batch, text_hash"),),
        outputs=(datasets.TOPIC_SENTENCES,),
        setting_keys=select_topic_keys("keywords"),
        text_query="select min(batch) as batch, text_hash from input_topic_speeches group by all",
        get_model_id=lambda _: "splitter",
        create_executor=sentences.create_splitter,
        progress_label="Splitting",
        keeps_stale_rows=False,
    ),
    RowStep(
        name="sentence_types",
        description="Classify each topic sentence that has no type from the current model.",
        inputs=(
            DbtModel("input_topic_speeches", "text_hash"),
            DatasetInput(datasets.TOPIC_SENTENCES, "cache_key, text_hash, sentence_hash, sentence"),
            SENTENCE_TYPE_MODEL,
        ),
        outputs=(datasets.SENTENCE_TYPES,),
        setting_keys=("encoder.precision",),
        text_query="""
            select distinct sentence_hash as text_hash, sentence as text
            from topic_sentences semi join input_topic_speeches using (text_hash)
            where sentence is not null
        """,
        get_model_id=sentences.get_classifier_id,
        create_executor=sentences.create_classifier,
        progress_label="Classifying",
    ),
    RowStep(
        name="sentence_embeddings",
        description="Embed each opinion and anchor sentence that has no stored embedding.",
        inputs=(
            DbtModel("opinion_sentences", "topic, text_hash, text"),
            DatasetInput(
                datasets.ANCHOR_SPEECHES,
                "sentences",
                "topic in (select topic from opinion_sentences)",
            ),
            DatasetInput(datasets.SENTENCE_EMBEDDINGS, "cache_key, model_id, text_hash"),
        ),
        outputs=(datasets.SENTENCE_EMBEDDINGS,),
        setting_keys=("encoder.model", "encoder.window_tokens", "encoder.precision"),
        text_query="""
            select text_hash, text from opinion_sentences
            union select unnest(sentences, recursive := true) from anchor_speeches
        """,
        get_model_id=sentences.get_embedder_id,
        create_executor=sentences.create_embedder,
        progress_label="Embedding",
    ),
)

ESTIMATION_STEPS = (
    Step(
        name="positions",
        description="Each legislator's position by every method, overall and by period.",
        inputs=(
            *CORPUS_INPUTS,
            DbtModel(
                "input_topic_speeches",
                "speech_id, legislator_id, meeting_id, speech_date, in_office, "
                "is_government, is_complete",
                IN_TOPIC,
            ),
            DbtModel(
                "input_speech_texts",
                "speech_id, text_hash, text",
                "speech_id in (select speech_id from input_topic_speeches)",
            ),
            PARTY_SPELLS,
            DbtModel("legislator_terms", "legislator_id, house, election_date"),
            DbtModel("parties", "party_id"),
            FileInput(LABELS_FILE),
            FileInput(PARTY_NAME_PATTERNS_FILE),
        ),
        outputs=(
            datasets.POSITIONS,
            datasets.POSITION_MEETINGS,
            datasets.POSITION_PERIODS,
            datasets.POSITION_SENTENCES,
            VALIDATION_METRICS,
            ANALYSIS_STATUS,
        ),
        setting_keys=(
            *ESTIMATOR_SETTING_KEYS,
            "positions.period_years",
            "positions.min_axis_length",
            *(
                f"topics.{{partition}}.{name}"
                for name in ("keywords", "phrases_for", "phrases_against", "party_positions")
            ),
        ),
        compute=compute_positions,
        list_partitions=list_topics,
    ),
    Step(
        name="position_map",
        description="A two-dimensional UMAP projection of legislators and anchors.",
        inputs=CORPUS_INPUTS,
        outputs=(datasets.POSITION_MAP, ANALYSIS_STATUS),
        setting_keys=("positions.seed",),
        compute=compute_map,
        list_partitions=list_topics,
    ),
    Step(
        name="position_themes",
        description="The BERTopic themes of each tercile of each axis.",
        inputs=(
            *CORPUS_INPUTS,
            DatasetInput(
                datasets.POSITIONS,
                "method, legislator_id, tercile",
                f"{IN_TOPIC} and method is distinct from 'combined'",
            ),
        ),
        outputs=(datasets.POSITION_THEMES, ANALYSIS_STATUS),
        setting_keys=("positions.seed", "positions.theme_sample"),
        compute=compute_themes,
        list_partitions=list_topics,
    ),
    Step(
        name="position_figures",
        description="For each topic, the parties' box plots, and the UMAP with its anchors.",
        inputs=(
            DatasetInput(datasets.POSITIONS, "topic, method, legislator_id, party, position"),
            DatasetInput(datasets.POSITION_MAP),
            DbtModel("input_topic_people", "topic, legislator_id, party"),
            DbtModel("input_topic_pairs", "topic, legislator_id, side"),
            DbtModel("parties", "party_id, party"),
        ),
        outputs=(FIGURES, ANALYSIS_STATUS),
        setting_keys=(*select_topic_keys("party_positions"), "synthetic"),
        compute=draw_figures,
    ),
    Step(
        name="positions_over_time_figure",
        description="Party means and polarisation in each period.",
        inputs=(
            DbtModel("party_position_periods", f"{_PERIOD_COLUMNS}, party, mean, std_error"),
            DbtModel(
                "position_polarisation", f"{_PERIOD_COLUMNS}, between_parties, within_parties"
            ),
        ),
        outputs=(FIGURES,),
        setting_keys=("synthetic",),
        compute=trend.draw_figure,
    ),
)

BENCHMARK_STEPS = (
    Step(
        name="expert_positions",
        description="The experts' positions of the parties on each topic in the settings.",
        outputs=(EXPERT_POSITIONS,),
        setting_keys=select_topic_keys("party_positions"),
        compute=comparison.compute_expert_positions,
    ),
    Step(
        name="benchmark_correlations",
        description="Each method against each benchmark: overall, within parties, and party alone.",
        inputs=(
            *AS_OF_DECLARATION.inputs,
            DatasetInput(datasets.POSITIONS, "topic, method, legislator_id, position"),
            DbtModel("input_benchmark_rows", "benchmark, topic, as_of_date, source_file"),
            DbtModel(
                "input_benchmark_values",
                "benchmark, topic, legislator_id, value, is_party_score, expert_position, party",
            ),
        ),
        outputs=(BENCHMARK_CORRELATIONS, ANALYSIS_STATUS),
        setting_keys=(*AS_OF_DECLARATION.setting_keys, "topics.*.enabled"),
        compute=comparison.compute_correlations,
    ),
)
