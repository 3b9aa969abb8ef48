import time

import pytest

from python_assets.storage.initialization import create_home
from tests.ingestion.api.fake_minutes import get_minutes_as_of
from tests.ingestion.api.fake_service import FakeService


@pytest.fixture
def service():
    with FakeService(get_minutes_as_of()) as service:
        yield service


@pytest.fixture
def make_home(tmp_path, service):
    """A factory of homes that use only the fake service, with no pause between requests."""

    def make(name="home", **api):
        api = {"url": service.url, "reference_url": service.root, "pause_seconds": 0} | api
        return create_home(tmp_path / name, profile="compact", api=api)

    return make


@pytest.fixture
def home(make_home):
    return make_home()


@pytest.fixture
def sleeps(monkeypatch):
    """The durations passed to `time.sleep`, which returns immediately."""
    durations = []
    monkeypatch.setattr(time, "sleep", durations.append)
    return durations
