{# For a row of input_attributed_speeches. Of the search hits, only a topic's are in the panel. #}
{% macro is_in_panel() -%}
    (role = 'member' and (origin is distinct from 'search' or len(search_topics) > 0))
{%- endmacro %}
