{{ config(severity='warn') }}

select
    overrides.speaker_name,
    overrides.source_row
from {{ ref('stg_overrides__speakers') }} as overrides
left join {{ ref('int_sighting_legislators') }} as sightings
    on {{ normalise_name('overrides.speaker_name') }} = sightings.spelling
group by all
having
    count(sightings.sighting_id) = 0
    or bool_or(sightings.reason in ('overrides_disagree', 'override_id_unknown'))
