"""Samples a coding study's speeches, and pairs them independently for each coder."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from duckdb import DuckDBPyConnection

from python_assets.analyses.coding.study import Pair, Speech, Study
from python_assets.analyses.validation.sample import HOW_TO_WIDEN
from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.japanese.text import remove_annotations, select_third, split_sentences

# The score range of each level. Very few speeches round to 0 or 100.
BANDS = {0: (1.0, 2.0)} | {n: (n - 0.5, n + 0.5) for n in range(10, 100, 10)} | {100: (98.0, 99.0)}
STANCES = ("con", "pro")

# Speeches in a level's band come first, in random order; then the nearest that round to it.
_BY_LEVEL = """
    with bands as (select unnest($levels) as level, unnest($lows) as low, unnest($highs) as high),
    texts as (
        select min(speech_id) as speech_id, min(score) as score
        from {candidates} where not is_debate group by text_hash
    )
    select speech_id, level, score
    from texts inner join bands on level = floor(score / 10 + 0.5) * 10
    qualify row_number() over (
        partition by level order by greatest(low - score, score - high, 0), md5($seed || speech_id)
    ) <= $size
    order by level, speech_id
"""
# Excluded: motions of no confidence, where pro is the hostile stance, and split debates.
_DEBATES = """
    select speech_id, stance, text
    from debates inner join input_speech_texts using (speech_id)
    semi join input_validation_speeches using (speech_id)
    where not is_motion and not is_split
    order by md5($seed || speech_id)
"""
_TEXTS = "select speech_id, text from input_speech_texts where speech_id in (select unnest(?))"
_LENGTH_FILTER = (
    "semi join (from input_speech_texts where length(text) <= $max_length) using (speech_id)"
)


@dataclass(frozen=True)
class Design:
    """The defaults are the paper's."""

    coders: int = 12
    group_size: int = 10
    seed: int = 1
    max_characters: int | None = None
    allow_fewer: bool = False


def draw_study(connection: DuckDBPyConnection, name: str, design: Design) -> Study:
    """`connection` is to the build database."""
    model = connection.execute("select model_id from speech_sentiment limit 1").fetchone()
    if model is None:
        raise UserError("No speech has a sentiment score yet. `kokkai run` scores them.")
    speeches = [*_sample_levels(connection, design), *_sample_debates(connection, design)]
    _check_group_sizes(speeches, design)
    pairs = create_pairs([speech.speech_id for speech in speeches], design.coders, design.seed)
    return Study(name, design.seed, model[0], speeches, pairs)


def create_pairs(speech_ids: Sequence[str], coder_count: int, seed: int) -> list[Pair]:
    """Pair the speeches so that each coder sees each once. An odd count leaves one unpaired."""
    pairs = []
    for coder in range(1, coder_count + 1):
        shuffled_ids = sorted(speech_ids)
        Random(hashing.compute_digest(seed, coder)).shuffle(shuffled_ids)
        sides = zip(shuffled_ids[::2], shuffled_ids[1::2], strict=False)
        pairs += [Pair(coder, number, a, b) for number, (a, b) in enumerate(sides, start=1)]
    return pairs


def _sample_levels(connection: DuckDBPyConnection, design: Design) -> list[Speech]:
    lows, highs = (list(bounds) for bounds in zip(*BANDS.values(), strict=True))
    parameters = {"levels": list(BANDS), "lows": lows, "highs": highs, "size": design.group_size}
    parameters |= {"seed": f"{design.seed}:"}
    candidates = "input_validation_speeches"
    if design.max_characters:
        candidates = f"(from {candidates} {_LENGTH_FILTER})"
        parameters |= {"max_length": design.max_characters}
    rows = connection.execute(_BY_LEVEL.format(candidates=candidates), parameters).fetchall()
    texts = dict(connection.execute(_TEXTS, [[row[0] for row in rows]]).fetchall())
    if count := sum(not BANDS[level][0] <= score <= BANDS[level][1] for _, level, score in rows):
        log.info("%d speeches are outside the paper's one-point bands, which had too few.", count)
    return [
        Speech(key, remove_annotations(texts[key]).strip(), level, score)
        for key, level, score in rows
    ]


def _sample_debates(connection: DuckDBPyConnection, design: Design) -> Iterator[Speech]:
    sampled_texts: dict[str, set[str]] = {stance: set() for stance in STANCES}
    result = connection.execute(_DEBATES, {"seed": f"{design.seed}:"})
    for speech_id, stance, text in iter(result.fetchone, None):
        if len(sampled_texts[stance]) < design.group_size:
            middle = "".join(select_third(split_sentences(text), 2))
            is_too_long = design.max_characters and len(middle) > design.max_characters
            if middle and not is_too_long and middle not in sampled_texts[stance]:
                sampled_texts[stance].add(middle)
                yield Speech(speech_id, middle, stance=stance)


def _check_group_sizes(speeches: list[Speech], design: Design) -> None:
    sizes: Counter[object] = Counter(speech.stance or speech.level for speech in speeches)
    labels: dict[int | str, str] = {level: f"at level {level}" for level in BANDS}
    labels |= {stance: f"{stance} debates" for stance in STANCES}
    undersized = [f"{sizes[key]} {labels[key]}" for key in labels if sizes[key] < design.group_size]
    if not undersized:
        return
    message = f"`--group-size` is {design.group_size}, but there are only {', '.join(undersized)}."
    if len(speeches) < 2:
        raise UserError(f"{message} {HOW_TO_WIDEN}")
    if not design.allow_fewer:
        raise UserError(f"{message} {HOW_TO_WIDEN} `--allow-fewer` accepts smaller groups.")
    log.warning(message)
