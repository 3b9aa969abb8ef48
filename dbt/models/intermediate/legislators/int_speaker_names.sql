-- The speaker field is sometimes wrong (田中健 on a speech of 田中健之助). The printed label checks it.
with labels as (
    select distinct
        speaker_name,
        speaker_reading,
        label,
        role = 'minister' as is_minister,
        nullif(regexp_extract(label, '([^（(]+)君', 1), '') as full_name,
        regexp_extract(label, '[（(](\p{Han})[）)]', 1) as initial
    from {{ ref('int_speaker_days') }}
),

aliases as (
    select * from {{ ref('int_name_aliases') }}
),

keyed as (
    select
        *,
        {{ display_name('coalesce(speaker_name, full_name)') }} as shown_name,
        {{ normalise_name('coalesce(speaker_name, full_name)') }} as spelling,
        {{ normalise_reading('speaker_reading') }} as reading_key,
        {{ normalise_name('initial') }} as initial_key,
        {{ normalise_name('coalesce(full_name, label)') }} as label_key
    from labels
),

spelled as (
    select
        keyed.*,
        coalesce(aliases.name_key, keyed.spelling) as name_key,
        -- Two characters tell surnames apart. A minister's title may follow a surname of one.
        left(
            regexp_replace(
                keyed.label_key, '(.)(小?委員|分科|[衆参]議院|議[員長]|[副仮前]|主査|[会座]長|理事).*', '\1'
            ),
            if(keyed.is_minister, 1, 2)
        ) as surname_start
    from keyed
    left join aliases on keyed.spelling = aliases.spelling
),

known_spellings as (
    select
        name_key,
        list(spelling) as other_spellings
    from aliases
    group by name_key
)

select distinct
    spelled.speaker_name,
    spelled.speaker_reading,
    spelled.label,
    spelled.is_minister,
    spelled.shown_name,
    spelled.spelling,
    spelled.name_key,
    spelled.reading_key,
    -- noqa: disable=RF02
    coalesce(list_bool_or(list_transform(
        list_concat([spelled.name_key], known_spellings.other_spellings),
        lambda known: case
            when spelled.full_name is not null
                then
                    known like {{ kanji_pattern('spelled.label_key') }}
                    or spelled.label_key like {{ kanji_pattern('known') }}
            -- A surname in kana on one side only cannot be compared.
            when regexp_matches(left(known, 1) || spelled.surname_start, '\p{Hiragana}') then true
            else
                starts_with(known, spelled.surname_start)
                and (
                    contains(known, coalesce(spelled.initial_key, ''))
                    or regexp_matches(known, '\p{Hiragana}')
                )
        end
    )), true) as label_agrees
from spelled
left join known_spellings on spelled.name_key = known_spellings.name_key
