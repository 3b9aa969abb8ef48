{{ config(materialized='incremental', incremental_strategy='append') }}

{#- Each rule needs a performative ("I hereby explain"), which a mere mention does not have. #}
{% set hereby %}を?(申し?上げ|申し述べ|いたし|致し|し|行い|させて(いただ|頂)き)(ます|たい){% endset %}
{% set concludes %}(を終[^局]|と(いた|致|させ|し)|に[か代]え){% endset %}
{% set in_first_sentences %}^([^。]*。){0,2}[^。]*{% endset %}
{% set explains %}((趣旨|理由|内容|概要|要旨|大要|予算)[^。]{0,25}(説明|弁明){{ hereby }}|提案の?(理由|趣旨)を(申し?上げ|申し述べ|述べ)){% endset %}
{% set opens_reading %}(議題と(な|され)|(提出|発議|提案)(者|会派)[をと]|[をが]代表)[^。]*{{ explains }}|(決議案?|修正案|修正の?動議)を提[出案]{{ hereby }}|案文の?を?朗読({{ hereby }}|し|を?もち?[まっ]|によ){% endset %}
{% set closes_reading %}(趣旨の?御?弁明|(趣旨|概要|理由)の?御?説明|提案の?理由){{ concludes }}|(各位|皆様方?|諸君)の御(賛同|賛成)|御審議(の(上|うえ|ほど)|いただきます|くださいます)|御可決|御賛同(を?(賜|たまわ|お願)|くださ|いただ|あらん){% endset %}
{% set requests_passage %}御審議の(上|うえ)、?(速やか|すみやか)に御{% endset %}
{% set names_resolution %}{{ in_first_sentences }}([附付]帯決議|決議案)|(決議|件)[（(]案[）)]|右決議する{% endset %}
{% set report_subject %}(審査|審議|調査)の(経過|概要|結果)|経過(及び|並びに|と)結果|委員派遣|派遣(され|委員)|視察|分科会|小委員会|協議会{% endset %}
{% set closes_report %}報告{{ concludes }}|(以上|右)[^。]{0,12}報告{{ hereby }}{% endset %}
{% set presides %}御異議(は?ござい|あり)ませんか|御異議な[しい](もの)?と認め|年長者?の(ゆえ|故)|(委員長|会長)の(選任|互選|職務)を行{% endset %}
{% set moves %}動議(を提出|に賛成){{ hereby }}|(散会|休憩|延期|省略|指名|上程|付託|議題|日程|採決|終局|選挙|一任)[^。]*ことを望みます|(君|さん)を[^。]{0,12}(推薦|指名){{ hereby }}|ただいまの?御?(附帯)?決議[^。]*(趣旨|尊重){% endset %}
{% set opens_ceremony %}(議員|委員)一同を代表[^。]*(追悼|哀悼)|議長から御報告[^。]*逝去|院議を(もって|もちまして)[^。]*表彰[をの][^。]*(賜|いただ){% endset %}
{% set closes_ceremony %}(謝辞|(追悼|哀悼)の(言葉|ことば|辞|詞)){{ concludes }}{% endset %}
{% set opens_address %}{{ in_first_sentences }}(所信(の一端)?を(申し?上げ|申し述べ|述べ)|(挨拶|あいさつ){{ hereby }}){% endset %}

with unread as (
    {{ unread_batches() }}
),

records as (
    {{ records_of('unread') }}
),

ends as (
    select
        batch,
        speech_id,
        length(text) <= 400 as is_short,
        {{ extract_spoken_words('left(text, 700)') }} as opening,
        {{ extract_spoken_words('right(text, 200)') }} as ending
    from records
    -- Every rule needs one of these words, and this test is cheaper than the rules.
    where
        speech_order > 0
        and regexp_matches(
            text,
            '(説明|說明|弁明|報告|討論|挨拶|あいさつ)を?(申|いた|致|し[また]|行|させ|終|と[いさし致]|に[か代])'
            || '|提案の?(理由|趣旨)|動議|決議|修正案|朗読|望みます|御異議|推薦|指名|年長|互選|長の(選任|職務)'
            || '|追悼|哀悼|逝去|表彰|謝辞|所信|御(賛同|贊同|賛成|贊成|可決|審議)'
        )
),

typed as (
    select
        batch,
        speech_id,
        case
            when is_short and regexp_matches(opening, '{{ presides }}') then 'procedure'
            when
                regexp_matches(
                    {{ extract_last_sentence('ending') }}, '{{ get_question_pattern() }}'
                )
                then null
            when
                regexp_matches(ending, '{{ closes_report }}')
                or (
                    regexp_matches(opening, '報告{{ hereby }}')
                    and regexp_matches(opening, '{{ in_first_sentences }}({{ report_subject }})')
                )
                then 'report'
            when regexp_matches(ending, '討論{{ concludes }}') then 'debate'
            when
                regexp_matches(opening, '{{ opens_reading }}')
                or regexp_matches(ending, '{{ requests_passage }}')
                or (
                    regexp_matches(opening, '{{ explains }}|議題とな')
                    and regexp_matches(ending, '{{ closes_reading }}')
                )
                then if(
                    regexp_matches(opening, '{{ names_resolution }}'),
                    'resolution_reading',
                    'bill_reading'
                )
            when
                (is_short and regexp_matches(opening, '{{ moves }}'))
                or regexp_matches(left(opening, 300), '{{ opens_ceremony }}')
                or regexp_matches(ending, '{{ closes_ceremony }}')
                then 'procedure'
            when regexp_matches(opening, '{{ opens_address }}') then 'address'
        end as speech_type
    from ends
)

select
    batch,
    speech_id,
    speech_type
from typed
where speech_type is not null

union all

select
    batch,
    null as speech_id,
    null as speech_type
from unread
