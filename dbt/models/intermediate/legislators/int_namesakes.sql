-- Who may be meant by a name that several people bear: a row for each person, house and span.
-- The seed fixes a legislator_id. A career found in the data gets one in int_sighting_candidates.
with listed as (
    select
        {{ normalise_name('name') }} as person_name,
        {{ legislator_id(normalise_name('coalesce(full_name, name)'), 'qualifier') }}
            as legislator_id,
        house,
        from_date,
        coalesce(until_date, date '9999-01-01') as until_date,
        list_append(string_split(marks, '|'), {{ normalise_reading('reading') }}) as marks
    from {{ ref('namesakes') }}
),

found as (
    select * from {{ ref('int_careers') }}
    where person_name not in (select listed.person_name from listed)
    qualify count(*) over (partition by person_name) > 1
)

select
    *,
    legislator_id as career_id
from listed
union all by name
select
    person_name,
    {{ legislator_id('person_name', "concat_ws('/', own_house, era, holder)") }} as career_id,
    own_house as house,
    from_date,
    -- A career told apart by a roster may run on after the roster ends.
    if(
        holder is not null
        and until_date = max(until_date) over (partition by person_name, own_house),
        date '9999-01-01', until_date
    ) as until_date,
    marks
from found
