{# The order in which sources of election results decide: 1 wins. #}
{% macro election_source_rank(source) -%}
    list_position(
        ['own', 'reed_smith', 'reed_smith_extract', 'yanai', 'reed_smith_2021', 'yanai_history', 'asano'],
        {{ source }}
    )
{%- endmacro %}

{# The largest value of a field eight digits wide, which a source wrote for any million or more. #}
{% macro is_capped(votes) -%}
    {{ votes }} = 999999.99
{%- endmacro %}
