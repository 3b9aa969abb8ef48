{# Katakana, small kana and obsolete kana become plain hiragana. #}
{% macro fold_kana(text) -%}
translate(
    {{ text }},
    'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン'
    || 'ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴヰヱァィゥェォッャュョヵヶ'
    || 'ぢづゐゑぁぃぅぇぉっゃゅょ',
    'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん'
    || 'がぎぐげござじずぜぞだじずでどばびぶべぼぱぴぷぺぽぶいえあいうえおつやゆよかけ'
    || 'じずいえあいうえおつやゆよ'
)
{%- endmacro %}

{# A name as it is shown: without spaces, 君, or the brackets or number that a source adds. #}
{% macro display_name(name) -%}
nullif(
    regexp_replace(
        regexp_replace({{ name }}, '[（(].*|[\s\p{Z}\p{Cf}]|君[\s\p{Z}]*$', '', 'g'),
        '([^ -~])\d+$', '\1'
    ),
    ''
)
{%- endmacro %}

{#
The key under which spellings of a name are compared: 髙橋　國男君 and 高橋国男 are equal.
It costs some microseconds a value, so apply it to distinct names.
#}
{% macro normalise_name(name) -%}
{%- set bare -%}
regexp_replace(
    regexp_replace(
        nfc_normalize({{ display_name(name) }}), '[・･\x{FE00}-\x{FE0F}\x{E0100}-\x{E01EF}]', '', 'g'
    ),
    '(.)[々ゝ]', '\1\1', 'g'
)
{%- endset -%}
translate(
    {{ fold_kana(bare) }},
    '{{ name_key_kanji_pairs().split() | map("first") | join }}',
    '{{ name_key_kanji_pairs().split() | map("last") | join }}'
)
{%- endmacro %}

{# Sources disagree on voicing (てらた, てらだ), so a reading key has none. Kanji pass through. #}
{% macro unvoice(kana) -%}
translate(
    {{ kana }},
    'がぎぐげござじずぜぞだでどばびぶべぼぱぴぷぺぽー',
    'かきくけこさしすせそたてとはひふへほはひふへほ'
)
{%- endmacro %}

{% macro normalise_reading(reading) -%}
nullif(regexp_replace({{ unvoice(fold_kana(reading)) }}, '\P{Hiragana}', '', 'g'), '')
{%- endmacro %}

{# Sources disagree on long vowels (じょうじ, ジョージ, じょじ). Takes a reading key or a kana_pattern. #}
{% macro shorten_vowels(kana) -%}
regexp_replace(
    {{ kana }},
    '([おこそとのほもよろ])[うお]+|([うくすつぬふむゆる])う+|([えけせてねへめれ])[いえ]+|([いきしちにひみり])い+',
    '\1\2\3\4', 'g'
)
{%- endmacro %}

{# A LIKE pattern for the names that a working name may stand for: あべ俊子 gives _%俊子. #}
{% macro kanji_pattern(name_key) -%}
regexp_replace({{ name_key }}, '[\p{Hiragana}ー]+', '_%', 'g')
{%- endmacro %}

{# A LIKE pattern for the reading keys that fit a working name: あべ俊子 gives あへ_%. #}
{% macro kana_pattern(name_key) -%}
regexp_replace({{ unvoice(name_key) }}, '\P{Hiragana}+', '_%', 'g')
{%- endmacro %}

{# An ID is a digest of the person's name key and of what tells them from a namesake. #}
{% macro legislator_id(name_key, qualifier="null") -%}
'p' || left(md5({{ name_key }} || coalesce('/' || {{ qualifier }}, '')), 11)
{%- endmacro %}

{# The ID of a namesake whose first imported row of int_sightings is `sighting`. #}
{% macro namesake_id(sighting) -%}
{%- set qualifier -%}
concat_ws(
    '/', {{ sighting }}.source, {{ sighting }}.house, {{ sighting }}.reading_key,
    if({{ sighting }}.is_win, {{ sighting }}.election_number, null),
    coalesce({{ sighting }}.source_person_id, {{ sighting }}.district),
    if({{ sighting }}.source = 'minutes', {{ sighting }}.seen_date, null), {{ sighting }}.group_stem
)
{%- endset -%}
{{ legislator_id(sighting ~ '.name_key', qualifier) }}
{%- endmacro %}
