"""Generated parliament -> importer -> dbt -> analyses, built once for the recovery tests."""

import pandas as pd
import pytest

from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.tables.overrides import refresh_overrides
from python_assets.pipeline import STEPS
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.storage.initialization import create_home
from python_assets.storage.schemas.minutes import MINUTES
from python_assets.storage.schemas.status import CURRENT_MODELS
from python_assets.synthetic import generate
from python_assets.warehouse.dbt_build import build_models

INPUT_MODELS = (
    "speech_panel",
    "calendar_cabinets",
    "legislators",
    "legislator_terms",
    "input_speech_texts",
)
RESULT_MODELS = (
    "regression_sensitivity",
    "regression_comparison",
    "study_results",
    "study_members",
    "study_predictions",
    "study_samples",
)

CUSTOM_STUDY = """
[studies.own]
title = "50% & $more_"
house = "lower"
meeting_names = ["政治改革に関する調査特別委員会"]
first_day = 1993-01-22
last_day = 1993-05-25
n_meetings = 18
party = "自由民主党"
controls = []
[studies.own.outcomes.signed]
"""


def add_custom_study(home, parliament):
    """Members with a sentiment above 60 signed. The file is CP932, as Excel saves it."""
    home.settings_file.write_text(home.settings_file.read_text() + CUSTOM_STUDY, encoding="utf-8")
    acts = pd.read_parquet(parliament.act_truth).itertuples()
    rows = [f"Own,Signed,{a.name[:2]}　{a.name[2:]}君,{a.sentiment > 60:d}" for a in acts]
    rows += ["own,signed,誰野無名,1", "own,singed,誰野無名,1"]
    text = "\r\n".join(["署名者", "Study,Outcome,Name,Acted", *rows])
    home.overrides.mkdir(exist_ok=True)
    (home.overrides / "outcomes.csv").write_bytes(text.encode("cp932"))
    refresh_overrides(home)


@pytest.fixture(scope="session")
def large_parliament(tmp_path_factory):
    directory = tmp_path_factory.mktemp("parliament")
    return generate(directory, 30_000, mean_sentences=3, size=3, rebellion=True)


@pytest.fixture(scope="session")
def truth(large_parliament):
    return pd.read_parquet(large_parliament.speech_truth).set_index("speech_id").sort_index()


@pytest.fixture(scope="session")
def recovery_home(large_parliament, truth, tmp_path_factory):
    """A home whose scores are the latent sentiment, as a perfect model would give them."""
    home = create_home(tmp_path_factory.mktemp("recovery") / "home", synthetic=True)
    add_custom_study(home, large_parliament)
    import_paths(home, large_parliament.importable)
    hashes = MINUTES.read(home, columns=["speech_id", "text_hash"]).to_pandas()
    scores = hashes.join(truth.sentiment.rename("score"), on="speech_id").dropna()
    scores = scores.drop_duplicates("text_hash").assign(model_id="latent", cache_key="latent")
    SPEECH_SENTIMENT.replace(home, scores)
    SPEECH_SENTIMENT.set_current_key(home, "latent")
    CURRENT_MODELS.write_part(home, "scores", [{"name": "scores", "model_id": "latent"}])
    build_models(home, *INPUT_MODELS, "debates", "election_faults")
    STEPS["roll_call_votes"].run(home)
    build_models(home, "input_study_names")
    STEPS["regression_results"].run(home)
    STEPS["study_results"].run(home)
    build_models(home, *RESULT_MODELS)
    return home
