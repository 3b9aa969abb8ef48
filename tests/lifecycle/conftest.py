import pytest

from tests.ingestion.api.fake_service import FakeService
from tests.lifecycle.scenario import LifecycleScenario


@pytest.fixture(scope="session")
def scenario(tmp_path_factory, tiny_settings):
    with FakeService() as service:
        yield LifecycleScenario(tmp_path_factory.mktemp("scenario"), service, tiny_settings)
