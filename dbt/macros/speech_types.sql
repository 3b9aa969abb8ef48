{# A speech's type: that of int_speech_types if it has a row there, else the default of its role. #}
{% macro get_speech_type(matched_type, role) -%}
    coalesce(
        {{ matched_type }},
        case
            when {{ role }} = 'member' then 'question'
            when {{ role }} in ('minister', 'official', 'sponsor') then 'answer'
            when {{ role }} = 'witness' then 'testimony'
            when {{ role }} in ('chair', 'staff') then 'procedure'
            else 'unknown'
        end
    )
{%- endmacro %}

{# Whether `analysis`, which is sentiment or positions, uses speeches of `speech_type`. #}
{% macro is_type_analysed(speech_type, analysis) -%}
    (
        {{ speech_type }} not in ('resolution_reading', 'bill_reading', 'report', 'procedure')
        or {{ speech_type }} in (
            select included.speech_type
            from {{ source('computed', 'included_speech_types') }} as included
            where included.analysis = '{{ analysis }}'
        )
    )
{%- endmacro %}
