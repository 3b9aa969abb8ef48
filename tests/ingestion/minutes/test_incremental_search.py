"""The incremental text-search models read each batch once, and still reflect every change."""

from python_assets.ingestion.importer import import_paths
from python_assets.pipeline import STEPS
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import MINUTES
from python_assets.warehouse.build_database import query
from python_assets.warehouse.dbt_build import build_models
from tests.responses import encode_json, make_meeting, make_meeting_response

DEBATE = "青葉党を代表して、防衛の予算に反対の討論をします。"
MODELS = ("int_keyword_hits", "int_debate_candidates")


def import_meeting(home, file, texts, meeting_id):
    file.write_bytes(encode_json(make_meeting_response(make_meeting(texts, meeting_id))))
    import_paths(home, [file])


def build_matches(home):
    STEPS["topics"].run(home)
    build_models(home, *MODELS)
    sql = "select speech_id from {} where speech_id notnull order by all"
    return [query(home, sql.format(model))["speech_id"].tolist() for model in MODELS]


def test_incremental_models_handle_new_batches_old_batches_and_new_keywords(
    home, tmp_path, monkeypatch
):
    import_meeting(home, tmp_path / "a.json", [DEBATE], "a")
    [earliest] = MINUTES.get_directory(home).glob("2*.parquet")
    moved = earliest.rename(tmp_path / earliest.name)
    import_meeting(home, tmp_path / "b.json", ["灯台です。", DEBATE], "b")
    assert build_matches(home) == [["b_002"], ["b_002"]]

    moved.rename(earliest)
    import_meeting(home, tmp_path / "c.json", ["原発です。"], "c")
    assert build_matches(home) == [["a_001", "b_002", "c_001"], ["a_001", "b_002"]]

    monkeypatch.setenv("KOKKAI_TOPICS__NUCLEAR__KEYWORDS", '["灯台"]')
    home = Home.open(home.root)
    assert build_matches(home)[0] == ["a_001", "b_001", "b_002"]
