"""The repository can be checked out and imported on Windows and macOS."""

import ntpath
import re
import subprocess

import pytest

from python_assets.core.installation import PACKAGE_DIRECTORY
from tests.cli import ROOT

POSIX_ONLY_PATTERN = re.compile(
    r"(import|from) (fcntl|grp|pwd|resource|termios)\b"
    r"|os\.(exec[lv]|fork|getuid|killpg|sched_|sysconf)|signal\.SIG(ALRM|HUP|KILL|PIPE|USR)"
    r"|%-[dmHI]"
)


def run_git(*arguments):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")


def test_tracked_paths_are_valid_and_unique_ignoring_case():
    paths = run_git("ls-files", "-z").split("\0")[:-1]
    assert [path for path in paths if ntpath.isreserved(path) or (ROOT / path).is_symlink()] == []
    assert len({path.casefold() for path in paths}) == len(paths)


def test_checkout_with_autocrlf_keeps_line_endings(tmp_path):
    run_git("-c", "core.autocrlf=true", "checkout-index", f"--prefix={tmp_path}/", "Makefile")
    assert b"\r" not in (tmp_path / "Makefile").read_bytes()


def test_source_uses_no_posix_only_module_signal_or_date_format():
    packages = (PACKAGE_DIRECTORY, ROOT / "dagster_project", ROOT / "kokkai_lens")
    sources = [path for package in packages for path in package.rglob("*.py")]
    assert [path for path in sources if POSIX_ONLY_PATTERN.search(path.read_text("utf-8"))] == []
