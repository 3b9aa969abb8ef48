select * from {{ source('computed', 'coding_answers') }}
order by study, coder, pair
