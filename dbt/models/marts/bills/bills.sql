with listed as (
    select
        -- Accounts and consents have no number.
        concat_ws(
            '-', bill_kind, submitted_session, coalesce(bill_number::varchar, left(md5(title), 8))
        ) as bill_id,
        *
    from {{ ref('stg_smartnews__bills') }}
)

select
    bill_id,
    session,
    submitted_session,
    bill_kind,
    bill_number,
    title,
    submitter,
    status,
    lower_committee,
    lower_committee_date,
    lower_vote_date,
    lower_result,
    upper_committee,
    upper_committee_date,
    upper_vote_date,
    upper_result,
    groups_for,
    groups_against,
    progress_url as url
from listed
-- A bill amended by the upper house is listed again, with the vote on that amendment only.
qualify row_number() over (
    partition by bill_id, session order by lower_vote_date asc nulls last, source_row asc
) = 1
