{{ config(severity='warn') }}

select * from {{ ref('election_faults') }}
where fault = 'unknown_election'
