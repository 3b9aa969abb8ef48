{# Identifies a row of an imported table. It omits received_at, to be equal in every home. #}
{% macro hash_source_row(relation) -%}
md5(cast(struct_update({{ relation }}, received_at := null) as varchar))
{%- endmacro %}
