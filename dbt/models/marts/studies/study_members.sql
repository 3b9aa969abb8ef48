select * from {{ source('computed', 'study_members') }}
order by study, outcome, legislator_id
