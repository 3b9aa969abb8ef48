"""A roll call as the lower house's minutes print it: the tally, the result, then the names."""

from itertools import batched

from python_assets.japanese.variants import read_kanji_variants
from python_assets.synthetic.meetings import Turn
from python_assets.synthetic.names import Name
from python_assets.synthetic.speakers import Speaker

_RULE = "\u3000" * 4 + "―" * 13
# The printed lists use variant kanji where the API's speaker field has the standard form.
_TO_VARIANT = {ord(new): old for old, new in read_kanji_variants("roll_call").items()}
_NAMES_PER_LINE = 4


def generate_roll_call(speaker: Speaker, motion: str, is_for: dict[Name, bool]) -> list[Turn]:
    ayes, noes = ([name for name in is_for if is_for[name] is side] for side in (True, False))
    tally = [
        "投票の結果を事務総長から報告させます。",
        "\u3000\u3000\u3000\u3000〔事務総長報告〕",
        f"\u3000投票総数\u3000{_format_numeral(len(is_for))}",
        f"\u3000\u3000可とする者（白票）\u3000{_format_numeral(len(ayes))}",
        f"\u3000\u3000否とする者（青票）\u3000{_format_numeral(len(noes))}",
    ]
    result = [
        f"右の結果、{motion}は{'可決' if len(ayes) > len(noes) else '否決'}されました。",
        _RULE,
        f"{motion}を可とする議員の氏名",
        *_format_names(ayes),
        "否とする議員の氏名",
        *_format_names(noes),
        _RULE,
    ]
    return [Turn(speaker, "\r\n".join(lines)) for lines in (tally, result)]


def _format_names(names: list[Name]) -> list[str]:
    cells = [f"{name.surname}\u3000\u3000{name.given}君".translate(_TO_VARIANT) for name in names]
    return [("\u3000" * 3).join(line) for line in batched(cells, _NAMES_PER_LINE, strict=False)]


def _format_numeral(number: int) -> str:
    digits = zip(f"{number:03}", ("百", "十", ""), strict=True)
    parts = (
        ("" if digit == "1" and unit else "〇一二三四五六七八九"[int(digit)]) + unit
        for digit, unit in digits
        if digit != "0"
    )
    return "".join(parts) or "なし"
