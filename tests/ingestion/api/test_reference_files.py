import hashlib
import time
from email.utils import formatdate

import pytest

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.ingestion.api import reference_files, transport
from python_assets.ingestion.api.transport import ServiceError
from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.tables.archive import refresh_tables
from python_assets.settings.api import PUBLISHERS_URL
from python_assets.storage.schemas.reference import IMPORTED
from tests.ingestion.api.fake_service import FakeService, StubResponse

HEADER = "house,election_date,tier,district,seats,name,votes,elected\n"


def create_results_csv(year, votes=100):
    return f"{HEADER}lower,{year},smd,架空1区,1,青空太郎,{votes},1\n".encode()


@pytest.fixture
def pinned_files(service, monkeypatch):
    contents = {
        "a.csv": create_results_csv("2021-10-31"),
        "b.csv": create_results_csv("2024-10-27"),
    }
    pinned = [
        reference_files.PinnedFile(
            name, f"someone/data/0123/{name}", hashlib.sha256(content).hexdigest()
        )
        for name, content in contents.items()
    ]
    monkeypatch.setattr(reference_files, "read_pinned_files", lambda: pinned)
    service.files = {f"/{file.source}": contents[file.name] for file in pinned}


def read_rows(home):
    return {
        dataset.name: sorted(
            str(row | {"received_at": None}) for row in dataset.read(home).to_pylist()
        )
        for dataset in IMPORTED
    }


def test_fetch_reference_rejects_wrong_checksum_and_stores_other_files(home, service, pinned_files):
    service.files["/someone/data/0123/a.csv"] = create_results_csv("2021-10-31", votes=999)
    with pytest.raises(ServiceError, match=r"a\.csv \(its checksum"):
        reference_files.fetch_reference(home)
    assert [file.name for file in reference_files.find_missing_files(home)] == ["a.csv"]
    service.files["/someone/data/0123/a.csv"] = create_results_csv("2021-10-31")
    assert (reference_files.fetch_reference(home), reference_files.fetch_reference(home)) == (1, 0)


def test_truncated_raw_table_is_reported_and_can_be_fetched_again(home, pinned_files):
    reference_files.fetch_reference(home)
    expected = read_rows(home)
    (original,) = home.raw.glob("tables/*/a.csv")
    original.write_bytes(original.read_bytes()[:-3])
    with pytest.raises(UserError, match=r"a\.csv: it was truncated.*Delete its directory"):
        refresh_tables(home)
    files.remove_path(original.parent)
    assert reference_files.fetch_reference(home) == 1 and read_rows(home) == expected


def create_redirect(location, status=302):
    return StubResponse(status=status, headers=(("Location", location),))


def test_fetch_reference_follows_relative_and_cross_origin_redirects(home, service, pinned_files):
    with FakeService() as mirror:
        mirror.files = {"/moved.csv": service.files.pop("/someone/data/0123/a.csv")}
        service.queue_faults(
            create_redirect("../renamed.csv", 301), create_redirect(f"{mirror.root}/moved.csv", 307)
        )
        assert reference_files.fetch_reference(home) == 2
    assert service.requests[1].target == "/someone/data/renamed.csv"


def test_fetch_reference_skips_file_with_redirect_loop(home, service, pinned_files):
    service.inject_fault = lambda request: (
        create_redirect("a.csv") if "a.csv" in request.target else None
    )
    with pytest.raises(ServiceError, match=r"a\.csv \(HTTP 302 redirect .*at most 5"):
        reference_files.fetch_reference(home)
    assert [request.target[-5:] for request in service.requests] == ["a.csv"] * 6 + ["b.csv"]


def test_fetch_reference_rejects_redirect_from_loopback(home, service, pinned_files, monkeypatch):
    with FakeService() as remote:
        monkeypatch.setattr(transport, "is_loopback", lambda url: f"{remote.root}/" not in str(url))
        service.queue_faults(create_redirect(f"{remote.root}/a.csv"))
        with pytest.raises(ServiceError, match="none to or from loopback"):
            reference_files.fetch_reference(home)
    assert remote.requests == []


@pytest.mark.parametrize(
    ("header", "expected_delay"),
    [
        ("900", 900),
        (lambda now: formatdate(now + 900, usegmt=True), 900),
        (lambda now: time.asctime(time.gmtime(now + 900)), 900),
        (lambda now: formatdate(now - 900, usegmt=True), 0),
        ("soon", 0),
    ],
    ids=["seconds", "date", "asctime", "past date", "invalid"],
)
def test_fetch_reference_obeys_retry_after(
    home, service, pinned_files, sleeps, header, expected_delay
):
    value = header(time.time()) if callable(header) else header
    service.queue_faults(StubResponse(status=429, headers=(("Retry-After", value),)))
    assert reference_files.fetch_reference(home) == 2
    assert sleeps == [pytest.approx(expected_delay, rel=0.2)]


@pytest.mark.parametrize(("retry_after", "request_count"), [("0", 10), ("86400", 1)])
def test_fetch_reference_stops_if_host_stays_throttled(
    home, service, pinned_files, retry_after, request_count
):
    service.retry_after, service.inject_fault = retry_after, lambda _: "429"
    with pytest.raises(ServiceError, match=r"a\.csv and the files after it \(HTTP 429"):
        reference_files.fetch_reference(home)
    assert len(service.requests) == request_count


def test_fetch_reference_never_replaces_imported_table(home, pinned_files, tmp_path):
    (tmp_path / "mine.csv").write_bytes(create_results_csv("2021-10-31", votes=777))
    import_paths(home, [tmp_path / "mine.csv"])
    reference_files.fetch_reference(home)
    assert all(name in str(read_rows(home)) for name in ("mine.csv", "b.csv"))
    assert "a.csv" not in str(read_rows(home))


def test_fetch_reference_skips_default_host_for_loopback_service(make_home, monkeypatch):
    monkeypatch.setattr(reference_files, "HttpClient", lambda *_: pytest.fail("connected"))
    with pytest.raises(ServiceError, match="on this machine"):
        reference_files.fetch_reference(make_home(reference_url=PUBLISHERS_URL))


def test_fetch_reference_equals_import_of_real_files(make_home, service, shared):
    directories = [shared / "data" / "reference", shared / "data" / "labels"]
    copies = {file.name: file for directory in directories for file in directory.rglob("*.csv")}
    service.files = {
        f"/{file.source}": copies[file.name].read_bytes()
        for file in reference_files.read_pinned_files()
    }
    fetched, imported = make_home(), make_home("imported")
    assert reference_files.fetch_reference(fetched) == len(copies)
    import_paths(imported, directories)
    assert read_rows(fetched) == read_rows(imported)
