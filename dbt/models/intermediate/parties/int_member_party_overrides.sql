-- Each row of overrides/member_parties.csv on each day that it covers.
with overrides as (
    select
        *,
        {{ normalise_name('name') }} as name_key
    from {{ ref('stg_overrides__member_parties') }}
),

spellings as (
    select
        legislator_id,
        list_append(merged_ids, legislator_id) as all_ids,
        unnest(list_append(spellings, name)) as spelling
    from {{ ref('legislators') }}
),

legislators as (
    select
        *,
        {{ normalise_name('spelling') }} as name_key
    from spellings
),

covered_days as (
    select distinct
        overrides.source_row,
        overrides.start_date,
        {{ fold_label('overrides.party') }} as label,
        member_days.legislator_id,
        member_days.speech_date
    from overrides
    inner join legislators
        on if(
            overrides.legislator_id is null,
            overrides.name_key = legislators.name_key,
            list_contains(legislators.all_ids, overrides.legislator_id)
        )
    inner join {{ ref('int_member_days') }} as member_days
        on
            legislators.legislator_id = member_days.legislator_id
            and member_days.speech_date >= coalesce(overrides.start_date, date '0001-01-01')
            and member_days.speech_date < coalesce(overrides.end_date, date '9999-12-31')
    -- A name that fits two members in the period sets neither's party.
    qualify count(distinct member_days.legislator_id) over (partition by overrides.source_row) = 1
),

party_names as (
    select
        party_id,
        start_date,
        end_date,
        unnest([label, party_id]) as label
    from {{ ref('int_party_labels') }}
    union
    -- Parties that only overrides/groups.csv names.
    select
        party_id,
        start_date,
        end_date,
        {{ fold_label('party_id') }} as label
    from {{ ref('int_group_spells') }}
    where party_id not in (select parties.party_id from {{ ref('party_history') }} as parties)
)

select
    covered_days.source_row,
    covered_days.start_date,
    covered_days.legislator_id,
    covered_days.speech_date,
    min(party_names.party_id) as party_id
from covered_days
left join party_names
    on
        lower(covered_days.label) = lower(party_names.label)
        and covered_days.speech_date >= party_names.start_date
        and covered_days.speech_date < party_names.end_date
group by all
