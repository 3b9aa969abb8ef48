select * from {{ source('computed', 'coding_speeches') }}
order by study, speech_id
