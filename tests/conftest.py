import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from python_assets.ingestion.importer import import_paths
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from python_assets.synthetic import generate
from python_assets.warehouse.dbt_build import build_models
from tests.cli import run_kokkai
from tests.tiny_bert import save_tiny_bert

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_DIRECTORY = Path(os.environ.get("KOKKAI_SHARED", Path(__file__).parents[2] / "shared"))
COSTLY_FIXTURES = ("dbt_nodes", "scenario", "scored_home", "shared_home", "large_parliament")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a costly fixture, or else a file, run in one xdist worker."""
    for item in items:
        fixture_names = (name for name in COSTLY_FIXTURES if name in item.fixturenames)
        item.add_marker(pytest.mark.xdist_group(next(fixture_names, item.path.stem)))


@pytest.fixture(scope="session")
def shared():
    if not (SHARED_DIRECTORY / "data").is_dir():
        pytest.skip(f"needs the real minutes and reference files in {SHARED_DIRECTORY}")
    return SHARED_DIRECTORY


@pytest.fixture
def home(tmp_path):
    return create_home(tmp_path / "home", profile="compact")


@pytest.fixture(scope="session")
def shared_home(shared, tmp_path_factory):
    """All the real data with every dbt model built. Read it with `build_database.query`."""
    home = create_home(tmp_path_factory.mktemp("real") / "home", profile="compact")
    import_paths(home, [shared / "data" / name for name in ("minutes", "reference", "labels")])
    build_models(home)
    return home


@pytest.fixture(scope="session")
def tiny_settings(tmp_path_factory):
    """Arguments of `create_home` for a tiny random encoder that trains in a second."""
    model = save_tiny_bert(tmp_path_factory.mktemp("tiny-bert"))
    return {
        "encoder": {"model": str(model), "window_tokens": 128},
        "sentiment": {"learning_rate": 0.003, "max_epochs": 6},
    }


@pytest.fixture(scope="session")
def parliament(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("parliament"), speeches=800, debate_share=0.25)


@pytest.fixture(scope="session")
def scored_home(parliament, tiny_settings, tmp_path_factory):
    """A published home with scores and no sentence labels. To modify it, use `scored_copy`."""
    root = tmp_path_factory.mktemp("scored") / "国会 [it's] {home} #1 %20"
    home = create_home(root, **tiny_settings)
    run_kokkai(home.root, "import", parliament.minutes, parliament.elections)
    run_kokkai(home.root, "run")
    return home


@pytest.fixture
def scored_copy(scored_home, tmp_path):
    return Home.open(shutil.copytree(scored_home.root, tmp_path / "copy"))
