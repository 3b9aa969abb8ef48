with unmapped as (
    select member_days.*
    from {{ ref('int_member_days') }} as member_days
    anti join {{ ref('int_group_parties') }} as mapped
        on
            member_days.group_name = mapped.group_name
            and member_days.house = mapped.house
            and member_days.speech_date = mapped.on_date
    where member_days.group_name is not null
)

select
    group_name,
    house,
    {{ fold_label('group_name') }} in (
        select spells.group_key from {{ ref('int_group_spells') }} as spells
    ) as is_mapped_at_other_dates,
    min(speech_date) as first_date,
    max(speech_date) as last_date,
    sum(n_speeches)::bigint as n_speeches
from unmapped
group by group_name, house
