"""Search queries. Each scans the speech text once and retains only the context of a match."""

from collections.abc import Sequence

from duckdb import DuckDBPyConnection

from python_assets.core.errors import UserError
from python_assets.japanese.variants import normalize_text
from python_assets.search.choices import Group
from python_assets.search.filters import Filters, validate_choices
from python_assets.search.patterns import ANNOTATION, Word
from python_assets.warehouse.reader import quote_sql_literal

CONTEXT_CHARACTERS = 40
MAX_QUERY_LENGTH = 1000
# The overview retains this many hits per year and party. A higher limit needs a second scan.
RETAINED_HITS = 20
GROUP_COLUMNS = {
    "year": ["year"],
    # Names are reused: there have been several 民主党.
    "party": ["party", "party_id"],
    "house": ["house"],
    "role": ["role"],
    "member": ["name", "legislator_id"],
}
HIT_COLUMNS = (
    "speech_date, speech_id, speaker_name, legislator_id, party, role, house, meeting_name, "
    "before, match, after, n_mentions, url"
)
LATEST_FIRST = "order by speech_date desc, speech_id desc"

# Annotations are removed only from the candidates, whose printed text matches. Each is replaced by
# a space, which no word contains, so that its removal creates no match.
_SEARCH_QUERY = """
    with candidates as (
        select
            *,
            case when {is_candidate} then if(
                -- A prefilter for the annotations that is several times faster than their pattern.
                contains(text, '（') or contains(text, '(')
                or regexp_matches(text, '〔.') or regexp_matches(text, '午[前後]'),
                regexp_replace(text, {annotation}, ' ', 'g'),
                text
            ) end as spoken
        from speeches where {condition}
    ),
    marked as (
        select *, case when {is_hit} then regexp_extract_all(spoken, {mention}) end as mentions
        from candidates
    ),
    located as (select *, instr(spoken, mentions[1]) as start from marked),
    searched as (
        select
            * exclude (text, spoken, mentions, start),
            year(speech_date) as year,
            length(text) as n_characters,
            len(mentions) as n_mentions,
            substring(spoken, greatest(start - {context}, 1), least(start - 1, {context}))
                as before,
            mentions[1] as match,
            substring(spoken, start + length(match), {context}) as after
        from located
    )
    select
        searched.*, house, meeting_name, is_complete, legislators.name,
        meetings.origin != 'search' as is_rated
    from searched
    left join meetings using (meeting_id)
    left join legislators using (legislator_id)
"""
# Rates exclude the meetings of which only downloaded search hits, selected by keywords, are stored.
SUMS = """
    count(n_mentions) as n_hits,
    count(*) as n_speeches,
    coalesce(sum(n_mentions), 0) as n_mentions,
    count(n_mentions) filter (is_rated) as n_rated_hits,
    count(*) filter (is_rated) as n_rated_speeches,
    coalesce(sum(n_mentions) filter (is_rated), 0) as n_rated_mentions,
    sum(n_characters) filter (is_rated) as n_rated_characters,
    count(*) filter (is_complete) as n_complete
"""
RATES = """
    sum(n_hits)::bigint as n_hits,
    sum(n_speeches)::bigint as n_speeches,
    round(1e3 * sum(n_rated_hits) / nullif(sum(n_rated_speeches), 0), 3) as hits_per_1000_speeches,
    sum(n_mentions)::bigint as n_mentions,
    round(1e6 * sum(n_rated_mentions) / nullif(sum(n_rated_characters), 0), 3)
        as per_million_characters,
    round(sum(n_complete) / sum(n_speeches), 3) as share_complete
"""


class Search:
    """The speeches that pass `filters` and contain every word (with `any_word`, at least one)."""

    def __init__(
        self,
        connection: DuckDBPyConnection,
        words: Sequence[str],
        filters: Filters,
        any_word: bool = False,
    ) -> None:
        patterns = [Word.compile(word) for word in _split_words(words)]
        self._connection = connection
        operator = " or " if any_word else " and "
        self._is_candidate = operator.join(_build_match(word, "text") for word in patterns)
        self._is_hit = operator.join(_build_match(word, "spoken") for word in patterns)
        self._mention = quote_sql_literal("|".join(word.pattern for word in patterns))
        self._condition = filters.build_condition(connection)

    def build_hits_query(self, limit: int | None = None) -> str:
        """One row for each speech, latest first, with its first mention in context."""
        if limit is not None and limit < 0:
            raise UserError(f"limit must not be negative; got {limit}.")
        hits = self._build_search_query(f"{self._condition} and ({self._is_candidate})", "true")
        query = f"select {HIT_COLUMNS} from ({hits}) where n_mentions > 0 {LATEST_FIRST}"
        return query if limit is None else f"{query} limit {limit:d}"

    def build_counts_query(self, by: Sequence[str]) -> str:
        """Hits and rates per group. Denominators count the speeches that pass the filters."""
        search = self._build_search_query(self._condition, self._is_candidate)
        sums = f"(select {_format_group_columns(by)} {SUMS} from ({search}) group by all)"
        return _build_rates_query(sums, by)

    def prepare_overview(self, limit: int) -> tuple[str, str, str, str]:
        """Run the search; return queries for the hits, the total, and counts by year and party."""
        self._connection.execute(f"""
            create or replace temporary table sums as
            select
                {_format_group_columns(["year", "party"])} {SUMS},
                max(struct_pack({HIT_COLUMNS}), {RETAINED_HITS})
                    filter (n_mentions is not null) as latest
            from ({self._build_search_query(self._condition, self._is_candidate)})
            group by all
        """)
        retained = f"from (select unnest(latest, recursive := true) from sums) {LATEST_FIRST}"
        hits = (
            f"{retained} limit {limit:d}"
            if limit <= RETAINED_HITS
            else self.build_hits_query(limit)
        )
        total, years, parties = (_build_rates_query("sums", by) for by in ([], ["year"], ["party"]))
        return hits, total, years, parties

    def _build_search_query(self, condition: str, is_candidate: str) -> str:
        return _SEARCH_QUERY.format(
            condition=condition,
            is_candidate=is_candidate,
            is_hit=self._is_hit,
            annotation=quote_sql_literal(ANNOTATION),
            mention=self._mention,
            context=CONTEXT_CHARACTERS,
        )


def _build_match(word: Word, column: str) -> str:
    literals = map(quote_sql_literal, word.match_patterns)
    return f"({' or '.join(f'regexp_matches({column}, {literal})' for literal in literals)})"


def _split_words(words: Sequence[str]) -> list[str]:
    """Longest first, so that 原子力 is the match when 原子 is also a search word."""
    query = " ".join(words)
    if len(query) > MAX_QUERY_LENGTH:
        raise UserError(f"The search words exceed {MAX_QUERY_LENGTH} characters; got {len(query)}.")
    if not "".join(normalize_text(query).split()).isprintable():
        raise UserError(f"{query!r} contains a non-printable character. Remove it.")
    distinct = set(filter(normalize_text, query.split()))
    if not distinct:
        raise UserError("No search word was given. Pass at least one.")
    return sorted(distinct, key=lambda word: (-len(word), word))


def _format_group_columns(by: Sequence[str]) -> str:
    groups = dict.fromkeys(validate_choices("group", by, Group))
    return "".join(f"{column}, " for group in groups for column in GROUP_COLUMNS[group])


def _build_rates_query(sums: str, by: Sequence[str]) -> str:
    columns = _format_group_columns(by)
    order = f"{'year, ' if 'year' in by else ''}n_hits desc, {columns}n_speeches"
    return f"from (select {columns} {RATES} from {sums} group by all) order by {order}"
