{#- A row cache's rows under its current key, which the row with a null text_hash names. -#}
{% macro current_rows(row_cache) -%}
    (
        select stored.* from {{ row_cache }} as stored
        where
            stored.text_hash is not null
            and stored.cache_key = (
                select distinct marker.cache_key from {{ row_cache }} as marker
                where marker.text_hash is null
            )
    )
{%- endmacro %}
