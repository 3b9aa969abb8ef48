-- Every name and abbreviation of each party, with the days on which it means that party.
with parties as (
    select * from {{ ref('party_history') }}
),

labels as (
    select
        party_id,
        party,
        start_date,
        coalesce(end_date, date '9999-12-31') as end_date,
        unnest(list_prepend(party, string_split(aliases, '|'))) as label
    from parties
)

select
    party_id,
    {{ fold_label('label') }} as label,
    start_date,
    end_date,
    label = party as is_full_name
from labels
