"""The decisions of `make install`. uv, pip and curl are stubs, so nothing is downloaded."""

import shutil
import subprocess

import pytest

from tests.cli import ROOT

UV_STUB = """
echo "$*" >> uv.log
case "$1 $2" in
    venv*) mkdir -p .venv/bin && touch .venv/pyvenv.cfg && cp stubs/python .venv/bin ;;
    "pip compile") test ! -e index-unreachable ;;
esac
"""


def write_script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def checkout(tmp_path):
    directory = tmp_path / "my checkout"
    stubs = directory / "stubs"
    stubs.mkdir(parents=True)
    for name in ("Makefile", ".python-version", "pyproject.toml", "constraints.txt"):
        (ROOT / name).copy_into(directory)
    for command in ("make", "sh", "cat", "cp", "mkdir", "rm", "touch", "test", "echo"):
        (stubs / command).symlink_to(shutil.which(command))
    write_script(stubs / "uv", UV_STUB)
    write_script(
        stubs / "python", f"echo Python {(ROOT / '.python-version').read_text().strip()}.0"
    )
    return directory


def run_make_install(checkout):
    environment = {"PATH": str(checkout / "stubs")}
    options = {"cwd": checkout, "env": environment, "capture_output": True, "text": True}
    return subprocess.run(["make", "install"], **options)


def get_install_commands(checkout):
    """Run `make install`, and return every `uv pip install` command so far."""
    process = run_make_install(checkout)
    assert process.returncode == 0, process.stderr
    lines = (checkout / "uv.log").read_text().splitlines()
    return [line for line in lines if line.startswith("pip install")]


@pytest.mark.parametrize("state", ["current", "other_python", "incomplete"])
def test_install_rebuilds_only_unusable_environment(checkout, state):
    get_install_commands(checkout)
    (checkout / ".venv/user-package").touch()
    if state == "other_python":
        write_script(checkout / ".venv/bin/python", "echo Python 3.11.7")
    elif state == "incomplete":
        (checkout / ".venv/installed").unlink()
    assert len(get_install_commands(checkout)) == (1 if state == "current" else 2)
    assert (checkout / ".venv/user-package").exists() == (state == "current")


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("unrelated", "--torch-backend cpu --constraints"),
        ("stubs/nvidia-smi", "--torch-backend auto --constraints"),
        ("index-unreachable", ".venv --constraints"),
    ],
)
def test_install_selects_torch_backend(checkout, script, expected):
    write_script(checkout / script, "")
    assert expected in get_install_commands(checkout)[0]


def test_install_uses_uv_installer_without_pip(checkout):
    (checkout / "stubs/uv").rename(checkout / "uv")
    write_script(checkout / "stubs/python3", "exit 1")
    assert "Put uv on PATH" in run_make_install(checkout).stderr
    installer = 'mkdir -p "$UV_UNMANAGED_INSTALL" && cp uv "$UV_UNMANAGED_INSTALL"'
    write_script(checkout / "stubs/curl", f"echo '{installer}'")
    assert len(get_install_commands(checkout)) == 1
