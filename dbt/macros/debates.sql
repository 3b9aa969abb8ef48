{# pro or con if the words hold exactly one of 賛成 and 反対. #}
{% macro only_stance(words) -%}
    case
        when contains({{ words }}, '賛成') and not contains({{ words }}, '反対') then 'pro'
        when contains({{ words }}, '反対') and not contains({{ words }}, '賛成') then 'con'
    end
{%- endmacro %}

{# Matsuo and Fukumoto's test of a speech's first sentence. #}
{% macro passes_paper_test(sentence) -%}
    (
        regexp_matches({{ sentence }}, '討論|意') and contains({{ sentence }}, '代表')
        and {{ only_stance(sentence) }} is not null
    )
{%- endmacro %}

{#
    `words` with each negated stance replaced by the opposite one: 賛成の意を表することができない
    becomes 反対の立場. Only `connectives` may stand between the stance and its negation, so
    反対せざるを得ない is unchanged. The second pass resolves 反対しないわけにはいかない.
#}
{% macro resolve_negations(words) -%}
    {%- set connectives = [
        'の?(意[思志見]?|態度|立場|一?票|討論)', '[をはもがにでと、]', '表明?', '示', '[と取][るりれ]', '立[つちて]',
        '投[じず]る?', 'いた', '致', '申(し上げ(る|られ)?)?', 'する?', '[さしせ]', '[言い][ういえ]',
        'こと', '事', 'わけ', '訳', 'もの', '理由', 'つもり', 'など', '気', 'なれ', 'でき(る)?', '出来(る)?',
        '到底', 'とうてい', '断じて', '断固', '決して', 'どうしても', 'とても', '絶対', '全く', '毛頭',
        '(遺憾|残念)ながら', 'にわか', 'あえて', '必ずしも', '断乎', 'どうも', 'なかなか', '直ちに', '遂に', 'ついに',
        '私(ども|共|たち|達)?', '我[々我]', 'われわれ', '(わが|我が)(党|会派)', '本員',
        'として', 'まして', 'ては', 'はず', '余地'
    ] | join('|') -%}
    {%- set negation = [
        '(得|え|(い|ゆ|行)[かきけ]|(まい|参)[らりれ]|な[らり]|あり|ござい|(い|お)ら?れ|能わ|て(い|お[らり]))?(ない|なく|ま[せへ]ん|ぬ)',
        '(でき|出来|得|(ゆ|行|にはい|にもい|にい)か|(まい|参)[られ]|なら)[んず]', '(せ|能わ)ず',
        '(でき|出来|得|能わ)ざる', '((まい|参)り|(い|ゆ|行)き)?((かね|兼ね)[るま、]|(がた|難|にく|づら)[いくき])',
        '[はがも]、?(極めて|きわめて|甚だ|はなはだ)?(困難|不可能)'
    ] | join('|') -%}
    {%- set suffix = '(' ~ connectives ~ ')*(' ~ negation ~ ')' -%}
    {%- set result = namespace(
        sql="regexp_replace(regexp_replace(" ~ words ~ ", '不賛成|不承[認諾]', '反対', 'g'), "
        ~ "'賛成[とで]?も、?反対[とで]?も', '', 'g')"
    ) -%}
    {%- for _ in range(2) -%}
        {#- The placeholder keeps the second replacement from matching the first one's output. -#}
        {%- set result.sql = "replace(regexp_replace(regexp_replace(" ~ result.sql
            ~ ", '反対" ~ suffix ~ "', '<pro>', 'g'), '賛[成意同]" ~ suffix ~ "', '反対の立場', 'g'), "
            ~ "'<pro>', '賛成の立場')" -%}
    {%- endfor -%}
    {{ result.sql }}
{%- endmacro %}

{#
    Whether `words`, after `resolve_negations`, still has a negation or a refusal in the clause of a
    stance. That clause ends at a comma, unless the stance is its topic (賛成することは、…できない).
#}
{% macro has_unresolved_negation(words) -%}
    {%- set negative = '(ない|なく|なかっ|ま[せへ]ん|ぬ)' -%}
    {#- Phrases that are negative in form and affirm the stance. -#}
    {%- set affirmations = [
        'ざるを?(得|え)(' ~ negative ~ '|ず|ん)', '(なければ|ねば)(な[らり]|いけ)(' ~ negative ~ '|ん)',
        '(ほか|外|他|しか|以外|までも|異[議存論]|やぶさかで|変わ?り)[にはも]*(あり|ござい)?' ~ negative,
        '(や[まみ]|惜し[まみ]|やむを?(得|え))(' ~ negative ~ '|ず)', 'のみならず'
    ] | join('|') -%}
    {%- set clause_ends = '立場(から|で、)[^討]|理由を|意見を(述|申)' -%}
    {%- set topic = '[^、]{0,16}(こと|事|わけ|訳|の|など)(に?[はも]|に|が)、|[^、]{0,8}(ても|とは|意を)、|(する|いたす)?に?[はも]、' -%}
    {%- set negation = [
        negative, '[かきらわえれせ]ず', '[かきられ来得]ん', 'ざる', 'かね', '兼ね', '(がた|難|にく|づら)[いくき]',
        '困難', '不可能', '無理', 'できよう', '留保', '保留', '控え', '拒[否みむ]', '見送', '撤回', '躊躇', 'ちゅうちょ'
    ] | join('|') -%}
    regexp_matches(
        regexp_replace(
            regexp_replace({{ words }}, '{{ affirmations }}', '', 'g'), '{{ clause_ends }}', '。', 'g'
        ),
        '(賛成|反対)(({{ topic }})[^。]*|[^、。]*)({{ negation }})'
    )
{%- endmacro %}

{# The clauses of `words` that take a side on the main bill, and not on an amendment or a rival. #}
{% macro extract_main_clauses(words) -%}
    array_to_string(
        list_filter(
            regexp_extract_all({{ words }}, '.*?(?:賛成|反対)'),
            lambda clause: regexp_matches(clause, '(政府|内閣)の?(提[出案]|原?案|予算)|原案|閣法')
            or not regexp_matches(
                clause, '修正|動議|対案|警告|措置要求|[党会派新ブ合](案|法案|[のが]?(共同)?提[出案])'
            )
        ),
        ''
    )
{%- endmacro %}

{# 60/20/20 by a hash that no DuckDB release will change, so splits survive updates. #}
{% macro split_by(key) -%}
    ['train', 'train', 'train', 'dev', 'test'][(md5_number_lower({{ key }}) % 5)::int + 1]
{%- endmacro %}
