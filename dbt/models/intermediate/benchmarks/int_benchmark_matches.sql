with benchmark_rows as (
    select * from {{ ref('input_benchmark_rows') }}
),

legislators as (
    select * from {{ ref('legislators') }}
),

terms as (
    select * from {{ ref('legislator_terms') }}
),

spellings as (
    select
        legislator_id,
        unnest(spellings) as spelling
    from legislators
),

ids as (
    select
        legislator_id,
        unnest(merged_ids || [legislator_id]) as known_id
    from legislators
),

named as (
    select
        benchmark_rows.*,
        spellings.legislator_id
    from benchmark_rows
    inner join spellings
        on {{ normalise_name('benchmark_rows.name') }} = {{ normalise_name('spellings.spelling') }}
    union
    select
        benchmark_rows.*,
        ids.legislator_id
    from benchmark_rows
    inner join ids on benchmark_rows.name = ids.known_id
),

-- Of namesakes, keep those who fit the row's house and date. A survey may precede the term.
fitting as (
    select
        named.row_id,
        named.legislator_id,
        count(terms.legislator_id) > 0 or coalesce(named.house, named.as_of_date::varchar) is null
            as fits
    from named
    left join terms
        on
            named.legislator_id = terms.legislator_id
            and coalesce(named.house = terms.house, true)
            and coalesce(terms.start_date <= named.as_of_date + interval 1 year, true)
            and coalesce(terms.end_date >= named.as_of_date - interval 1 year, true)
    group by named.row_id, named.legislator_id, named.house, named.as_of_date
    qualify fits = bool_or(fits) over (partition by named.row_id)
),

people as (
    select
        row_id,
        list(legislator_id order by legislator_id) as candidates
    from fitting
    group by row_id
),

parties as (
    select
        benchmark_rows.row_id,
        arg_max(history.party, (labels.start_date, labels.party_id)) as party
    from benchmark_rows
    inner join {{ ref('int_party_labels') }} as labels
        on
            lower(benchmark_rows.name) = labels.party_id
            or (
                {{ fold_label('benchmark_rows.name') }} = labels.label
                and coalesce(benchmark_rows.as_of_date >= labels.start_date, true)
            )
    inner join {{ ref('party_history') }} as history on labels.party_id = history.party_id
    group by benchmark_rows.row_id
),

matched as (
    select
        benchmark_rows.*,
        people.candidates,
        if(len(people.candidates) = 1, people.candidates[1], null) as legislator_id,
        -- A benchmark scores either people or parties.
        if(count(people.row_id) over one_benchmark = 0, parties.party, null) as party
    from benchmark_rows
    left join people on benchmark_rows.row_id = people.row_id
    left join parties on benchmark_rows.row_id = parties.row_id
    window one_benchmark as (partition by benchmark_rows.benchmark, benchmark_rows.topic)
)

select
    *,
    case
        when value is null then 'no_value'
        when len(candidates) > 1 then 'namesakes'
        when coalesce(legislator_id, party) is null then 'unknown_name'
        when count(value) over (partition by benchmark, topic, legislator_id, party) > 1
            then 'repeated'
    end as problem
from matched
