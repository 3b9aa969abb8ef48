{{ config(severity='warn') }}

select * from {{ ref('unlisted_speakers') }}
