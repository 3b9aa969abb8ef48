"""Keywords and the noun phrases that name themes."""

import pytest

from python_assets.japanese.nouns import extract_noun_phrases
from python_assets.positions.topics import list_spellings
from python_assets.settings.positions import Topic


@pytest.mark.parametrize(
    ("sentence", "phrases"),
    [
        ("自衛隊を憲法九条に書くことは三年前に決めました。", ["自衛隊", "憲法九条"]),
        ("大臣、再生可能エネルギーが極めて重要です。", ["再生可能エネルギー"]),
        ("集団的自衛権について積極的な御答弁をください。", ["集団的自衛権"]),
    ],
)
def test_noun_phrases_keep_compounds_and_drop_generic_nouns(sentence, phrases):
    assert extract_noun_phrases(sentence) == phrases


def test_list_spellings_adds_full_width_forms():
    assert set(list_spellings(Topic(keywords=["CO2", "ｶﾞｽ"]))) == {"CO2", "ＣＯ２", "ｶﾞｽ", "ガス"}
