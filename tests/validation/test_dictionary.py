"""Parsing a dictionary in Takamura's format and matching its words. The polarities are invented."""

import pytest

from python_assets.analyses.dictionary.entries import (
    DICTIONARY_FILE,
    read_entries,
    store_dictionary,
)
from python_assets.analyses.dictionary.matching import Matcher
from python_assets.core.errors import UserError

DICTIONARY = """\
優れる:すぐれる:動詞:1
良い:よい:形容詞:0.9
経済:けいざい:名詞:0.1
経済成長:けいざいせいちょう:名詞:0.6
人:ひと:名詞:0.2
人:じん:名詞:-0.2
雨:う:名詞:-0.3
雨:さめ:名詞:-0.5
は:は:名詞:-0.7
ます:ます:名詞:-0.8
ない:ない:助動詞:-1
"""


@pytest.fixture
def source_file(tmp_path):
    (tmp_path / "pn_ja.dic").write_text(DICTIONARY, "cp932", newline="\r\n")
    return tmp_path / "pn_ja.dic"


@pytest.mark.parametrize(
    ("speech", "polarities"),
    [
        ("優れた案はよかった。", [1, 0.9]),
        ("経済成長と経済と経済。", [0.6, 0.1, 0.1]),
        ("あの人が来ます。", [0.2]),
        ("雨が降らない。〔良いと呼ぶ者あり〕", [-0.4, -1]),
        ("", []),
    ],
)
def test_matcher_uses_base_forms_readings_and_longest_phrase(source_file, speech, polarities):
    matcher = Matcher(read_entries(source_file, "cp932"))
    assert [matcher.polarities[word] for word in matcher.match_words(speech)] == polarities


def test_stored_dictionary_is_overwritten_only_with_replace(home, source_file):
    stored_file = home.root / DICTIONARY_FILE.path
    assert [store_dictionary(home, source_file, "cp932") for _ in range(2)] == [11, 11]
    source_file.write_text("悪い:わるい:形容詞:-1\n", "utf-8-sig")
    with pytest.raises(UserError, match="--encoding utf-8"):
        store_dictionary(home, source_file, "cp932")
    with pytest.raises(UserError, match="--replace"):
        store_dictionary(home, source_file, "utf-8")
    assert len(read_entries(stored_file)) == 11
    store_dictionary(home, source_file, "utf-8", replace=True)
    assert [entry.word for entry in read_entries(stored_file)] == ["悪い"]


@pytest.mark.parametrize("line", ["good:a:0.5", "良い:よい:形容詞:2", "良い:よい:形容詞:nan"])
def test_read_entries_reports_invalid_line_number(source_file, line):
    source_file.write_text(f"{DICTIONARY}\n{line}", "cp932")
    with pytest.raises(UserError, match=r"Line 13 of .*pn_ja\.dic"):
        read_entries(source_file, "cp932")
