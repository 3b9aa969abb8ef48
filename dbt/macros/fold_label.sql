{#- One spelling for an office, group or party name: modern kanji, half-width letters and digits,
    one kind of dot and bracket, no spaces. Characters with no counterpart in `translate` are dropped. -#}
{% macro fold_label(text) -%}
translate(
    nfc_normalize({{ text }}),
    '{{ label_kanji_pairs().split() | map("first") | join }}'
    || 'ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ０１２３４５６７８９()．･·　 ',
    '{{ label_kanji_pairs().split() | map("last") | join }}'
    || 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789（）・・・'
)
{%- endmacro %}
