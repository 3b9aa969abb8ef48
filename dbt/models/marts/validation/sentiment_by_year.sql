with sessions as (
    select * from {{ ref('int_budget_sessions') }}
),

parties as (
    select * from {{ ref('int_budget_session_parties') }}
),

history as (
    select * from {{ ref('party_history') }}
),

speeches as (
    select * from {{ ref('input_validation_speeches') }}
    where not is_debate
),

ldp as (
    select * from parties
    where party_id = 'ldp'
),

opponents as (
    select parties.*
    from parties
    inner join ldp on parties.year = ldp.year and parties.is_government != ldp.is_government
    where parties.n_members > 0
    qualify row_number() over (
        partition by parties.year order by parties.n_members desc, parties.party_id asc
    ) = 1
),

contenders as (
    select
        *,
        'ldp' as series
    from ldp
    union all
    select
        *,
        'opponent' as series
    from opponents
),

speakers as (
    select
        contenders.year,
        contenders.series,
        count(*) as n_speeches,
        sum(speeches.score) as total,
        sum(speeches.is_complete::integer) as n_complete,
        sum(total) over party_year / sum(n_speeches) over party_year as mean_score
    from contenders
    inner join sessions on contenders.year = sessions.year
    inner join history on contenders.party_id = history.party_id
    inner join speeches
        on
            sessions.session = speeches.session
            -- A party that is renamed or merged in mid-session goes on under its new name.
            and speeches.party_id in (
                history.party_id,
                if(history.end_date <= speeches.speech_date, history.successor_id, null)
            )
    group by contenders.year, contenders.series, speeches.legislator_id
    window party_year as (partition by contenders.year, contenders.series)
),

means as (
    select
        year,
        series,
        count(*) as n_legislators,
        sum(n_speeches) as n_speeches,
        sum(n_complete) / sum(n_speeches) as share_complete,
        min(mean_score) as mean_score,
        sqrt(sum(pow(total - n_speeches * mean_score, 2)) * count(*) / nullif(count(*) - 1, 0))
        / sum(n_speeches) as std_error
    from speakers
    group by year, series
)

select
    contenders.year,
    sessions.session,
    contenders.series,
    contenders.party_id,
    contenders.party,
    contenders.is_government,
    contenders.n_members,
    round(means.mean_score, 6) as mean_score,
    round(means.std_error, 6) as std_error,
    coalesce(means.n_speeches, 0)::bigint as n_speeches,
    coalesce(means.n_legislators, 0) as n_legislators,
    means.share_complete
from contenders
inner join sessions on contenders.year = sessions.year
left join means on contenders.year = means.year and contenders.series = means.series
order by contenders.year, contenders.series
