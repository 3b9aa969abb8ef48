{{ config(materialized='view') }}

select * from {{ ref('int_election_winners') }}
union all by name
select * from {{ ref('int_lower_roster_seats') }}
union all by name
select * from {{ ref('int_upper_roster_seats') }}
