with appearances as (
    select * from {{ ref('int_attributed_appearances') }}
    where legislator_id is not null and party_id is not null
),

parties as (
    select * from {{ ref('parties') }}
),

changes as (
    select
        legislator_id,
        speech_date,
        appearance_id,
        party_id,
        party,
        is_government
    from appearances
    qualify (party_id, is_government) is distinct from lag((party_id, is_government)) over (
        partition by legislator_id order by speech_date, appearance_id
    )
)

select
    changes.*,
    parties.kind = 'unaligned' as is_unaligned
from changes
left join parties on changes.party_id = parties.party_id
