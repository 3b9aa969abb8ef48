import pytest

from python_assets.report.update import get_index_path, update_report
from tests.browser import open_page
from tests.report.reader import DESKTOP, Reader
from tests.report.report_home import create_report_home


@pytest.fixture(scope="package")
def report_home(scored_home, tmp_path_factory):
    """A home with 5,000 members on two topics, and hostile text in every user-controlled field."""
    home = create_report_home(scored_home, tmp_path_factory.mktemp("report") / "国会 #1 100%", 5000)
    update_report(home)
    return home


@pytest.fixture(scope="package")
def site(report_home):
    return get_index_path(report_home)


@pytest.fixture(scope="module")
def shared_reader():
    with open_page(has_touch=True) as page:
        yield Reader(page)


@pytest.fixture
def reader(shared_reader):
    shared_reader.page.goto("about:blank")
    shared_reader.page.set_viewport_size(DESKTOP)
    shared_reader.errors.clear()
    shared_reader.loaded_urls.clear()
    yield shared_reader
    assert shared_reader.errors == []
