"""The home that the released commit 1f82da2 wrote; see build_format_1_home.py."""

import shutil
import tarfile
from pathlib import Path

import pytest

from python_assets.storage.home import Home


@pytest.fixture(scope="session")
def archive_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("format_1")
    with tarfile.open(Path(__file__).with_name("format_1_home.tar.xz")) as archive:
        archive.extractall(directory)
    return directory


@pytest.fixture
def original_home(archive_directory, monkeypatch):
    """Shared: to modify it, use `format_1_home`."""
    monkeypatch.chdir(archive_directory)  # `encoder.model` is ./encoder
    return Home.open(archive_directory / "home")


@pytest.fixture
def format_1_home(original_home, tmp_path):
    return Home.open(shutil.copytree(original_home.root, tmp_path / "home"))
