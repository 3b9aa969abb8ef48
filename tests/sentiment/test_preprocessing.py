import pytest
from hypothesis import given
from hypothesis import strategies as st

from python_assets.japanese.text import split_label, split_sentences
from python_assets.sentiment.preprocessing import DIET_PREPROCESSOR, Preprocessor
from python_assets.sentiment.validation import compute_metrics


@pytest.mark.parametrize(
    ("speech", "expected"),
    [
        ("○原（侑）委員　はい。", ("原（侑）委員", "はい。")),
        ("○議長（森野　青葉君）　開きます。", ("議長（森野　青葉君）", "開きます。")),
        ("○森野青葉君（続）\n　続けます。", ("森野青葉君（続）", "続けます。")),
        ("ラベルのない　発言。", (None, "ラベルのない　発言。")),
    ],
)
def test_split_label_separates_speaker_from_text(speech, expected):
    assert split_label(speech) == expected


def test_sentence_splitting_drops_stage_directions():
    speech = (
        "「必ずやる。待て」と言いました。（拍手）\n　　〔「異議なし」と呼ぶ者あり〕\n"
        "　――――――\n　午後三時に伺います。（資料提示）本当ですか？\n　　午後六時二十四分散会"
    )
    assert split_sentences(speech) == [
        "「必ずやる。待て」と言いました。",
        "午後三時に伺います。",
        "本当ですか？",
    ]


@given(st.text(st.sampled_from("あ国1、。？「」（） 　\n")))
def test_sentence_splitting_keeps_every_alphanumeric_character(speech):
    assert [c for c in "".join(split_sentences(speech)) if c.isalnum()] == [
        c for c in speech if c.isalnum()
    ]


def test_preprocess_removes_whole_stance_words():
    speech = "本案に賛成し、憲法違反の案に反対します。"
    assert DIET_PREPROCESSOR.preprocess(speech) == "本案にし、憲法の案にします。"


@pytest.mark.parametrize(("count", "middle"), [(3, "1。"), (6, "2。3。"), (7, "2。3。4。")])
def test_extract_third_selects_the_middle_sentences(count, middle):
    assert DIET_PREPROCESSOR.extract_third("".join(f"{n}。" for n in range(count)), 2) == middle


def test_compute_metrics_matches_known_values():
    actual = compute_metrics(["pro", "pro", "con", "con", "con"], [90, 40, 60, 10, 20])
    expected = {"accuracy": 0.6, "pro_f1": 0.5, "con_f1": 2 / 3, "macro_f1": 7 / 12, "auc": 5 / 6}
    assert actual == pytest.approx(expected)
    assert compute_metrics(["con"], [10])["macro_f1"] is None


def test_extract_argument_drops_formulaic_sentences():
    debate = "青葉党を代表し、本案に反対します。第一に、灯台が足りません。以上で討論を終わります。"
    assert DIET_PREPROCESSOR.extract_argument(debate) == "第一に、灯台が足りません。"


def test_other_language_splits_at_full_stops_and_masks_by_prefix():
    preprocessor = Preprocessor("other", ["oppos", "a.e"])
    speech = "We OPPOSE it!\nThe opposition is\nunopposed, they are at 2.5 per cent. ... Why?"
    assert (
        preprocessor.preprocess(speech) == "We it! The is unopposed, they are at 2.5 per cent. Why?"
    )
    assert preprocessor.extract_third(speech, 3) == "Why?"
