import mmap
import os
import stat

import pytest

from python_assets.analyses.coding.study import validate_new_study_name
from python_assets.core import files
from python_assets.core.errors import UserError
from tests.portability.windows import requires_procfs, simulate_windows

pytestmark = requires_procfs


@pytest.fixture
def file(tmp_path, monkeypatch):
    """A file that contains b"old", under simulated Windows."""
    (tmp_path / "table.csv").write_bytes(b"old")
    simulate_windows(tmp_path, set_attribute=monkeypatch.setattr)
    monkeypatch.setattr(files, "RETRY_DELAYS_SECONDS", (0, 0))
    return tmp_path / "table.csv"


def test_simulation_denies_what_windows_denies(file, tmp_path):
    other_file = tmp_path / "other"
    other_file.write_text("国\n")
    assert other_file.read_bytes() == "国\r\n".encode("cp932")
    with file.open("rb") as handle:
        for operation in (file.unlink, lambda: other_file.replace(file)):
            with pytest.raises(PermissionError):
                operation()
        with pytest.raises(OSError, match="Bad file descriptor"):
            os.fsync(handle.fileno())
    with pytest.raises(FileExistsError):
        other_file.rename(file)
    file.chmod(0o444)
    with pytest.raises(PermissionError):
        file.unlink()


def test_write_replaces_read_only_file_with_read_only_file(file):
    file.chmod(0o444)
    with files.write_atomically(file) as temporary_path:
        temporary_path.write_bytes(b"new")
        temporary_path.chmod(0o444)
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"new", 0o444)


@pytest.mark.parametrize("operation", [files.remove_path, lambda p: files.write_bytes(p, b"new")])
def test_open_file_raises_user_error_and_is_unchanged(file, operation):
    file.chmod(0o444)
    with file.open("rb"), pytest.raises(UserError, match=r"table\.csv.*Close any program"):
        operation(file)
    assert (file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (b"old", 0o444)
    assert list(file.parent.iterdir()) == [file]


def test_write_retries_until_file_is_closed(file, monkeypatch):
    with file.open("rb") as handle:
        monkeypatch.setattr(files.time, "sleep", lambda _: handle.close())
        files.write_bytes(file, b"new")
    assert file.read_bytes() == b"new"


def test_write_renames_directory_with_unreachable_memory_map(file, tmp_path):
    with files.write_atomically(tmp_path / "model") as directory:
        directory.mkdir()
        with file.copy_into(directory).open("rb") as handle:
            cycle = [mmap.mmap(handle.fileno(), 0, access=mmap.ACCESS_READ)]
        cycle.append(cycle)
        del cycle
    assert (tmp_path / "model" / file.name).read_bytes() == b"old"


def test_write_replaces_directory_only_if_empty(file, tmp_path):
    def write_directory(content):
        with files.write_atomically(tmp_path / "bundle") as directory:
            files.write_bytes(directory / "data", content)

    (tmp_path / "bundle").mkdir()
    write_directory(b"first")
    with pytest.raises(OSError, match="not empty"):
        write_directory(b"second")
    assert (tmp_path / "bundle" / "data").read_bytes() == b"first"


def test_failed_cleanup_does_not_hide_original_error(file):
    with pytest.raises(ZeroDivisionError), files.write_atomically(file) as temporary_path:
        handle = temporary_path.open("wb")
        raise ZeroDivisionError
    handle.close()


def test_remove_path_deletes_read_only_files_and_follows_no_link(file, tmp_path):
    files.write_bytes(tmp_path / "tree" / "a" / "b", b"")
    (tmp_path / "tree" / "a" / "b").chmod(0o444)
    (tmp_path / "tree" / "link").symlink_to(tmp_path)
    files.remove_path(tmp_path / "tree")
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("name", ["con", "nul", "com1"])
def test_study_name_rejects_reserved_device_names(home, name):
    with pytest.raises(UserError, match="reserved"):
        validate_new_study_name(home, name)
