{# The name keys whose bearers the namesakes seed settles. #}
{% macro listed_namesakes() -%}
(select {{ normalise_name('listed.name') }} as name_key from {{ ref('namesakes') }} as listed)
{%- endmacro %}
