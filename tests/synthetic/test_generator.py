import gzip
import json

import pandas as pd
import pytest

from python_assets.synthetic import ANCHORS, generate


def read_files(directory):
    return {f.relative_to(directory): f.read_bytes() for f in directory.rglob("*") if f.is_file()}


def read_speeches(parliament):
    return pd.DataFrame(
        speech
        for file in sorted(parliament.minutes.iterdir())
        for meeting in json.loads(gzip.decompress(file.read_bytes()))["meetingRecord"]
        for speech in meeting["speechRecord"][1:]
    )


def test_generate_is_deterministic_for_a_seed(tmp_path):
    for name, seed in (("a", 1), ("again", 1), ("other", 2)):
        generate(tmp_path / name, 200, seed)
    assert (
        read_files(tmp_path / "a")
        == read_files(tmp_path / "again")
        != read_files(tmp_path / "other")
    )


@pytest.mark.parametrize(("speeches", "size"), [(100, 1), (317, 10), (3_001, 2)])
def test_generate_writes_speech_count_anchors_and_unique_members(tmp_path, speeches, size):
    parliament = generate(tmp_path, speeches, size=size)
    minutes, truth = read_speeches(parliament), pd.read_parquet(parliament.speech_truth)
    assert minutes.speechID.nunique() == speeches
    assert list(minutes.speechID) == list(truth.speech_id)
    assert minutes.speech[truth.role == "member"].is_unique
    for topic, keyword in (("defence", "防衛|自衛|軍事力|安全保障"), ("nuclear", "原発|原子")):
        speakers = minutes.speaker[minutes.speech.str.contains(keyword)]
        assert set(ANCHORS[topic].values()) <= set(speakers)
    members = pd.read_parquet(parliament.member_truth).query("topic == 'defence'")
    assert members.name.is_unique
    assert members.reading.is_unique


def test_mean_sentences_sets_speech_length(tmp_path):
    parliament = generate(tmp_path, 500, mean_sentences=25, debate_share=0)
    is_member = pd.read_parquet(parliament.speech_truth).role == "member"
    assert read_speeches(parliament).speech[is_member].str.count("。").mean() == pytest.approx(
        25, abs=2
    )


def test_generate_does_not_overwrite_existing_parliament(tmp_path):
    generate(tmp_path, 100)
    before = read_files(tmp_path)
    with pytest.raises(FileExistsError):
        generate(tmp_path, 200)
    assert read_files(tmp_path) == before


def test_rebellion_only_adds_speeches(tmp_path):
    plain = read_speeches(generate(tmp_path / "plain", 200))
    extended = read_speeches(generate(tmp_path / "extended", 200, rebellion=True))
    assert len(extended) > len(plain)
    assert list(extended.speech[extended.speechID.isin(plain.speechID)]) == list(plain.speech)
