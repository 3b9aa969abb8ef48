"""A home with one row in each table that a step reads, and steps whose computation is stubbed."""

import shutil
from dataclasses import replace
from datetime import date

import duckdb
import pytest

from python_assets.core import files
from python_assets.pipeline import STEPS
from python_assets.steps.inputs import DatasetInput, DbtModel
from python_assets.steps.row_step import RowStep, create_local_executor
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from python_assets.storage.schemas.minutes import MINUTES
from python_assets.warehouse import dbt_runner

INPUTS = [declared for step in STEPS.values() for declared in step.inputs]
MODEL_NAMES = sorted({declared.name for declared in INPUTS if isinstance(declared, DbtModel)})
DATASETS = {i.name: i.dataset for i in INPUTS if isinstance(i, DatasetInput)}

# These satisfy every input's `where`. Other columns are null.
VALUES = {
    "topic": "defence",
    "speech_id": "speech",
    "meeting_id": "meeting",
    "legislator_id": "legislator",
    "batch": "batch",
    "text_hash": 1,
    "text": "防衛",
    "sentence_hash": 1,
    "sentence": "防衛",
    "house": "lower",
    "role": "member",
    "origin": "fetched",
    "is_in_analysis_sample": True,
    "meeting_name": "政治改革に関する調査特別委員会",
    "meeting_kind": "plenary",
    "speech_date": date(1993, 6, 18),
}


def set_model(home, name, model_id, teacher=None):
    files.write_json(home.models / name / model_id / "card.json", {"teacher": teacher})
    files.write_json(home.models / name / "current.json", {"model_id": model_id})


def run_stubbed_steps(home):
    """Run each cached step with a stub computation, and return the names of those that computed."""
    names = set()
    for step in (step for step in STEPS.values() if step.is_cached):
        if isinstance(step, RowStep):
            columns = step.cache.schema.names[3:]
            executor = create_local_executor(
                lambda texts, names=columns: {n: [VALUES.get(n)] * len(texts) for n in names}
            )
            stub = replace(step, create_executor=lambda _, executor=executor: executor)
        else:
            stub = replace(step, compute=lambda _: {})
        if stub.run(home).computed_count:
            names.add(step.name)
    return names


@pytest.fixture(scope="session")
def dbt_nodes(tmp_path_factory):
    manifest = dbt_runner.load_manifest(create_home(tmp_path_factory.mktemp("manifest") / "home"))
    return {node["name"]: node for node in manifest["nodes"].values()}


@pytest.fixture(scope="session")
def stubbed_home(dbt_nodes, tmp_path_factory):
    directory = tmp_path_factory.mktemp("steps")
    files.write_json(directory / "encoder" / "config.json", {})
    home = create_home(directory / "home", encoder={"model": str(directory / "encoder")})
    home.build.mkdir(exist_ok=True)
    with duckdb.connect(home.build_database) as connection:
        for name in MODEL_NAMES:
            columns = {c["name"]: c["data_type"] for c in dbt_nodes[name]["columns"].values()}
            if dbt_nodes[name]["resource_type"] == "seed":
                columns = {"start_date": "date", "prime_minister": "varchar"}
            values = VALUES | ({"meeting_kind": "standing"} if name == "speech_panel" else {})
            cells = ", ".join(f'?::{kind} as "{column}"' for column, kind in columns.items())
            connection.execute(
                f"create table {name} as select {cells}", [*map(values.get, columns)]
            )
    MINUTES.write_part(home, "batch", [VALUES])
    set_model(home, "sentiment", "sentiment-1")
    set_model(home, "fast_sentiment", "fast_sentiment-1", teacher="sentiment-1")
    set_model(home, "sentence_type", "sentence_type-1")
    files.write_bytes(home.raw / "dictionary" / "pn_ja.dic", b"first")
    run_stubbed_steps(home)
    return home


@pytest.fixture
def current_home(stubbed_home, tmp_path):
    """A copy in which every cached step is current."""
    return Home.open(shutil.copytree(stubbed_home.root, tmp_path / "home"))
