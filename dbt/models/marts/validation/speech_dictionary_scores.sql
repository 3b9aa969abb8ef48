with current_words as (
    select * from {{ source('computed', 'dictionary_words') }}
),

matches as (
    select * from {{ current_rows(source('computed', 'dictionary_matches')) }}
    where model_id in (select current_words.model_id from current_words)
),

speeches as (
    select * from {{ ref('int_panel') }}
    where is_in_analysis_sample
),

matched as (
    select
        speeches.speech_id,
        matches.word_ids
    from speeches
    inner join matches on speeches.text_hash = matches.text_hash
),

frequencies as (
    select
        word_id,
        count(*) as n_speeches
    from (select unnest(list_distinct(word_ids)) as word_id from matched)
    group by word_id
),

weights as (
    select
        frequencies.word_id,
        current_words.polarity,
        ln((select count(*) from matched) / frequencies.n_speeches) as idf
    from frequencies
    inner join current_words on frequencies.word_id = current_words.word_id
),

occurrences as (
    select
        speech_id,
        unnest(word_ids) as word_id
    from matched
)

select
    occurrences.speech_id,
    round(sum(weights.idf * weights.polarity) / sum(weights.idf), 8) as score,
    count(*) as n_words
from occurrences
inner join weights on occurrences.word_id = weights.word_id
group by occurrences.speech_id
having sum(weights.idf) > 0
