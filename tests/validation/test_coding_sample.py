"""Drawing the paper's 130 speeches and 12 sets of 65 pairs."""

from collections import Counter

import duckdb
import pytest

from python_assets.analyses.coding.sampling import Design, draw_study
from python_assets.analyses.coding.study import (
    get_studies_directory,
    read_studies,
    read_study,
    save_study,
)
from python_assets.core.errors import UserError
from tests.validation.simulated_coders import make_study

# Scores in steps of 0.02, and 90 debates: a third on motions or split, the rest pro or con.
TABLES = """
    create table input_validation_speeches as
    select 's' || n as speech_id, n as text_hash, n / 50 as score, false as is_debate
    from range(5001) as numbers (n)
    union all select 'd' || n, -1 - n, 50, true from range(90) as numbers (n)
    order by {order};
    create table debates as
    select 'd' || n as speech_id, if(n % 2, 'pro', 'con') as stance,
        n % 9 = 0 as is_motion, n % 9 in (3, 6) as is_split
    from range(90) as numbers (n);
    create table input_speech_texts as
    select speech_id, '初め。〔拍手〕' || speech_id || 'の中ほど。終わり。' || repeat('　', abs(text_hash) % 2 * 50) as text
    from input_validation_speeches;
    create table speech_sentiment as select 'model' as model_id;
"""  # noqa: E501


def create_database(order="speech_id"):
    return duckdb.connect().execute(TABLES.format(order=order))


def test_draw_study_follows_paper_design():
    study = draw_study(create_database(), "main", Design())
    groups = Counter(speech.stance or speech.level for speech in study.speeches)
    assert groups == dict.fromkeys([*range(0, 101, 10), "pro", "con"], 10)
    for speech in study.speeches:
        if speech.stance:
            assert speech.text == f"{speech.speech_id}の中ほど。"
            assert int(speech.speech_id[1:]) % 3
        else:
            assert speech.text == f"初め。{speech.speech_id}の中ほど。終わり。"
            assert (
                abs(speech.drawn_score - {0: 1.5, 100: 98.5}.get(speech.level, speech.level)) <= 0.5
            )
    speech_ids = sorted(speech.speech_id for speech in study.speeches)
    for coder in range(1, 13):
        pairs = [pair for pair in study.pairs if pair.coder == coder]
        assert [pair.pair for pair in pairs] == list(range(1, 66))
        assert sorted(s for pair in pairs for s in (pair.speech_a, pair.speech_b)) == speech_ids
    assert len({frozenset((pair.speech_a, pair.speech_b)) for pair in study.pairs}) > 700


def test_draw_study_depends_on_seed_but_not_row_order():
    study = draw_study(create_database(), "main", Design())
    assert draw_study(create_database(order="score desc"), "main", Design()) == study
    other = draw_study(create_database(), "main", Design(seed=2))
    assert len(set(other.speeches) & set(study.speeches)) < 65
    assert other.study_id != study.study_id


def test_draw_study_excludes_long_and_duplicate_texts():
    connection = create_database().execute(
        "update input_validation_speeches set text_hash = 0 where score < 1.9"
    )
    study = draw_study(connection, "main", Design(max_characters=40))
    assert all(int(s.speech_id[1:]) % 2 == 0 for s in study.speeches if not s.stance)
    assert sum(s.drawn_score < 1.9 for s in study.speeches if not s.stance) <= 1


def test_sparse_band_takes_nearest_scores_and_undersized_level_is_reported():
    connection = create_database().execute("delete from input_validation_speeches where score > 96")
    top_scores = [
        s.drawn_score for s in draw_study(connection, "main", Design()).speeches if s.level == 100
    ]
    assert min(top_scores) == pytest.approx(95.82)

    connection.execute("delete from input_validation_speeches where score > 95.04")
    with pytest.raises(UserError, match=r"3 at level 100.*--allow-fewer"):
        draw_study(connection, "main", Design())
    study = draw_study(connection, "main", Design(allow_fewer=True))
    assert (len(study.speeches), len(study.pairs)) == (123, 12 * 61)


def test_save_study_rejects_existing_name_and_read_rejects_corrupt_file(home):
    study, _ = make_study()
    save_study(home, study)
    with pytest.raises(UserError, match="already exists"):
        save_study(home, make_study(seed=2)[0])
    with pytest.raises(UserError, match="Invalid study name"):
        save_study(home, make_study(name="../main")[0])
    with pytest.raises(UserError, match="The home has: main"):
        read_study(home, "pilot")
    assert read_studies(get_studies_directory(home)) == [study]
    assert read_study(home, "main").study_id == study.study_id

    (home.raw / "coding/main/study.json").write_text("{")
    with pytest.raises(UserError, match=r"study\.json is corrupt"):
        read_studies(get_studies_directory(home))
