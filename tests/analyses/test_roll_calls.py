import gzip
import json
import re

import pytest

from python_assets.japanese.roll_calls import parse_names, parse_roll_calls

MINUTES = """投票の結果を事務総長から報告させます。
　　　　〔事務総長報告〕
　投票総数　五
　　可とする者（白票）　　　　三
　　　　〔拍手〕
　　否とする者（青票）　　　　二
○右の結果、架空内閣不信任決議案は可決されました。（拍手）
　　　　―――――――――――――
森野青葉君外二名提出架空内閣不信任
決議案を可とする議員の氏名
森野　　青葉君　　　霧島　　君子君
虹川　　　清君（架空県）

否とする議員の氏名
君塚　霞太郎君　　　凪　さくら君
　　　　―――――――――――――
○雫田一郎君から発言を求められております。
　　可とする者(白票)　二百十
　　否とする者(青票)　なし
　　　　―――――――――――――
架空法案を可とする議員の氏名
森野　　青葉君
○楓山次郎君
"""


def test_each_roll_call_has_its_own_motion_tally_and_names():
    first, second = parse_roll_calls(MINUTES)
    assert first.motion == "森野青葉君外二名提出架空内閣不信任決議案"
    assert first.announced == {"for": 3, "against": 2}
    assert first.names == {
        "for": ["森野青葉", "霧島君子", "虹川清"],
        "against": ["君塚霞太郎", "凪さくら"],
    }
    assert (second.motion, second.announced) == ("架空法案", {"for": 210, "against": 0})
    assert second.names == {"for": ["森野青葉"]}


def test_garbled_against_heading_adds_no_votes_for():
    first, _ = parse_roll_calls(MINUTES.replace("否とする議員の氏名", "否とする議貝の氏各"))
    assert first.names == {"for": ["森野青葉", "霧島君子", "虹川清"]}


def test_list_with_garbled_for_heading_is_ignored():
    garbled = (
        MINUTES + "別の案を可とする議貝の氏名\n雫田　一郎君\n否とする議員の氏名\n楓山　次郎君\n"
    )
    assert parse_roll_calls(garbled) == parse_roll_calls(MINUTES)


def test_mention_of_roll_call_is_ignored():
    assert parse_roll_calls("本案を可とする議員の氏名は、森野青葉君のほか分かりません。") == []


@pytest.mark.parametrize(
    ("session", "speech_id", "announced"),
    [
        (214, "121405254X00120241001_021", [291, 100, 45, 10, 7, 5, 3]),
        (215, "121505254X00120241111_032", [221, 151, 38, 28, 9, 8, 4, 3, 3]),
    ],
)
def test_real_name_lists_match_announced_tallies(shared, session, speech_id, announced):
    """Votes for prime minister are printed in the same format as roll calls on motions."""
    file = shared / "data" / "minutes" / f"session-{session}.json.gz"
    meetings = json.loads(gzip.decompress(file.read_bytes()))["meetingRecord"]
    speeches = (speech for meeting in meetings for speech in meeting["speechRecord"])
    text = next(speech["speech"] for speech in speeches if speech["speechID"] == speech_id)
    assert [len(parse_names(part)) for part in re.split("投票した者の氏名", text)[1:]] == announced
