{{ config(severity='warn') }}

select * from {{ ref('unmapped_groups') }}
