with names as (
    select name from {{ source('computed', 'roll_call_votes') }}
    union
    select name from {{ source('overrides', 'outcome_overrides') }}
    union
    select name from {{ ref('input_candidacies') }}
),

spellings as (
    select distinct
        legislator_id,
        unnest([spelling, name_key]) as spelling
    from {{ ref('int_sighting_legislators') }}
    where legislator_id is not null
)

select
    names.name,
    spellings.legislator_id
from names
inner join spellings on {{ normalise_name('names.name') }} = spellings.spelling
