select * from {{ source('computed', 'study_predictions') }}
order by study, outcome, sentiment_score
