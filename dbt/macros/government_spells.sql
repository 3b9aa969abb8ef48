{# Each party's spells in government. The user ends a shipped one by repeating its party and start date. #}
{% macro government_spells(shipped, added) -%}
    select
        {{ fold_label('party') }} as label,
        start_date,
        coalesce(end_date, date '9999-12-31') as end_date,
        status,
        is_added
    from (
        select party, start_date, end_date, status, true as is_added from {{ added }}
        union all
        select party, start_date, end_date, status, false as is_added from {{ shipped }}
    )
    qualify rank() over (partition by label, start_date order by is_added desc) = 1
{%- endmacro %}

{# The rows of `party_days` (party_id, party, on_date) with their status in government. #}
{% macro add_listed_status(party_days) -%}
    select
        party_days.*,
        first(
            spells.status
            order by spells.is_added desc nulls last, spells.start_date desc, spells.status asc
        ) as listed_status
    from {{ party_days }} as party_days
    left join {{ ref('int_party_labels') }} as labels on party_days.party_id = labels.party_id
    left join (
        {{ government_spells(ref('government_parties'), ref('stg_overrides__government_parties')) }}
    ) as spells
        on
            coalesce(labels.label, {{ fold_label('party_days.party') }}) = spells.label
            and party_days.on_date >= spells.start_date
            and party_days.on_date < spells.end_date
    group by all
{%- endmacro %}
