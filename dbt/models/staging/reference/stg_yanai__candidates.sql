select
    source,
    name,
    reading,
    house,
    election_year,
    tier,
    party as party_label,
    votes,
    vote_share,
    valid_votes,
    seats,
    has_priority,
    source_file,
    source_row,
    received_at,
    case
        when tier = 'closed_list' then district || 'ブロック'
        -- The long series files each merged district under the first of its two prefectures.
        when tier = 'prefectural' and election_year >= 2016 and district = '鳥取' then '鳥取・島根'
        when tier = 'prefectural' and election_year >= 2016 and district = '徳島' then '徳島・高知'
        else district
    end as district,
    case
        when is_elected then if(tier in ('closed_list', 'open_list'), 'list', 'district')
        when won_on_list then 'list'
        when not is_elected then 'lost'
    end as outcome,
    -- `previous` counts the present win on the open list only, and may be empty for a newcomer.
    case
        when status = '新' then 1
        when tier = 'open_list' then previous
        else previous + 1
    end as wins_to_date
from {{ source('reference', 'yanai_candidates') }}
