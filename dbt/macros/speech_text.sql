{# The speaker's own words: no stage directions or heckles, and the rules' old kanji folded. #}
{% macro extract_spoken_words(text) -%}
    {#- Parentheses may nest once: （「反対だ（笑）」と呼ぶ者あり）. -#}
    {%- set enclosed = '([^（）()]|[（(][^（）()]*[）)])*' -%}
    translate(
        regexp_replace(
            {{ text }},
            '〔[^〔〕]*〕|[（(]{{ enclosed }}(「|呼ぶ|者あり|者多|拍手|笑声|騒然){{ enclosed }}[）)]|[\s　]',
            '',
            'g'
        ),
        '贊對帶經說發豫來參',
        '賛対帯経説発予来参'
    )
{%- endmacro %}

{# The last sentence of `words`, without the notes that the minutes print after a ruled line. #}
{% macro extract_last_sentence(words) -%}
    regexp_extract(regexp_replace({{ words }}, '。[―─—…-]{3}.*', '。'), '([^。]*)。?$', 1)
{%- endmacro %}

{# A regular expression for a sentence, without its 。, that asks or announces a question. #}
{% macro get_question_pattern() -%}
    (質問|質疑|お尋ね|お伺い|お聞き)を?(いた|致|し[たてま]|行い|させ|申)|伺い(ます|たい)|答弁を
    {#- -#}
    |(答弁|お答え|お聞かせ|お示し|教えて)(くださ|下さ|願|いただ)|(見解|所見|認識)を(お|求|問)
    {#- -#}
    |(です|ます|ません|でしょう|ましょう|の|いかが)か[ね？?]?$|[？?]$
{%- endmacro %}
