{{ config(severity='warn') }}

select * from {{ ref('unmatched_benchmark_names') }}
where problem != 'no_value'
