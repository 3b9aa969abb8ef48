select distinct
    {{ normalise_name('spelling') }} as spelling,
    {{ normalise_name('name') }} as name_key
from {{ ref('legislator_aliases') }}
