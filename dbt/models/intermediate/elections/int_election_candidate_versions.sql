with dated as (
    select * from {{ ref('int_election_dated_candidates') }}
),

corrections as (
    select * from {{ ref('election_corrections') }}
),

-- A correction applies only while the source still holds the wrong value.
fixes as (
    select
        dated.*,
        corrections.field as fixed_field,
        corrections.corrected_value
    from dated
    left join corrections
        on
            dated.source = corrections.source
            and dated.election_year = corrections.election_year
            and dated.district = corrections.district
            and dated.name = corrections.name
            and case corrections.field
                when 'votes' then dated.votes = try_cast(corrections.published_value as double)
                when 'outcome' then dated.outcome = corrections.published_value
                when 'district' then true
            end
),

corrected as (
    select
        * exclude (fixed_field, corrected_value) replace (
            if(fixed_field = 'votes', try_cast(corrected_value as double), votes) as votes,
            if(fixed_field = 'outcome', corrected_value, outcome) as outcome,
            if(fixed_field = 'district', corrected_value, district) as district
        ),
        -- The source worked its shares out from the wrong figures, so they check nothing now.
        coalesce(fixed_field in ('votes', 'district'), false)
        or coalesce(
            bool_or(fixed_field = 'district') over (partition by source, election_year, district),
            false
        ) as voids_shares
    from fixes
),

versions as (
    select
        *,
        'published' as version
    from dated
    union all by name
    select
        *,
        'corrected' as version
    from corrected
)

select
    *,
    concat_ws('/', source, house, stated_date, poll, is_by_election, tier, district) as contest_id
from versions
