-- int_group_parties with each party's relation to the cabinet on the day.
with group_parties as (
    select * from {{ ref('int_group_parties') }}
),

listed as (
    {{ add_listed_status('group_parties') }}
)

select
    * exclude (kind, listed_status),
    count(*) over group_day > 1 as is_joint,
    bool_or(is_leading) over group_day as has_leading_party,
    case
        when listed_status is not null then listed_status
        -- The calendar leaves out small allies that sit in a governing party's own group.
        when bool_or(is_leading and listed_status != 'opposition') over group_day
            then 'outside_support'
        when kind != 'unaligned' then 'opposition'
    end as government_status
from listed
window group_day as (partition by group_name, house, on_date)
