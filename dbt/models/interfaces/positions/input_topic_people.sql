with opinions as (
    select * from {{ ref('opinion_sentences') }}
),

appearances as (
    select * from {{ ref('int_attributed_appearances') }}
),

topical as (
    select * from {{ ref('input_topic_speeches') }}
),

legislators as (
    select * from {{ ref('legislators') }}
),

latest_parties as (
    select
        appearances.legislator_id,
        arg_max(appearances.party, (appearances.speech_date, appearances.appearance_id)) as party
    from appearances
    where appearances.party is not null
    group by appearances.legislator_id
),

evidence as (
    select
        opinions.topic,
        opinions.legislator_id,
        count(*) as n_sentences,
        avg(topical.in_office::integer) as share_in_office,
        avg(topical.is_complete::integer) as share_complete
    from opinions
    inner join topical on opinions.topic = topical.topic and opinions.speech_id = topical.speech_id
    group by opinions.topic, opinions.legislator_id
)

select
    evidence.*,
    legislators.name,
    latest_parties.party
from evidence
inner join legislators on evidence.legislator_id = legislators.legislator_id
left join latest_parties on evidence.legislator_id = latest_parties.legislator_id
