select distinct
    elected.legislator_id,
    labels.party_id,
    elected.start_date as election_date
from {{ ref('int_legislator_parties') }} as elected
inner join {{ ref('int_party_labels') }} as labels
    on
        {{ fold_label('elected.party_label') }} = labels.label
        and elected.start_date >= labels.start_date
        and elected.start_date < labels.end_date
