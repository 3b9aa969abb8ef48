{# What may tell a row of int_sightings from a namesake's. A clue fits a mark that it starts with. #}
{% macro sighting_clues(sightings) -%}
[
    {{ sightings }}.source || '/' || {{ sightings }}.source_person_id || '/',
    {{ sightings }}.reading_key,
    {{ sightings }}.district,
    {{ sightings }}.party_label
]
{%- endmacro %}
