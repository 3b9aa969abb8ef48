"""Kokkai Lens installed outside the checkout, in a path with spaces and Japanese characters."""

import json
import os
import shutil
import site
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

import httpx
import pytest
import yaml

import kokkai_lens
from python_assets.synthetic import generate
from tests.cli import ROOT
from tests.serving import serve_ui

PACKAGED_DIRECTORIES = ("dagster_project", "dbt", "kokkai_lens", "python_assets")
UNTRACKED_FILES = (
    "dbt/target/manifest.json",
    "dbt/logs/dbt.log",
    "dbt/.user.yml",
    "my home/store.json",
)
IGNORE_BUILD_OUTPUT = shutil.ignore_patterns("__pycache__", "target", "logs", ".user.yml")
# `make install` puts uv in .uv when it is not on PATH.
UV = shutil.which("uv") or ROOT / ".uv/bin/uv"
INSTALL_COMMAND = (UV, "pip", "install", "--no-deps", "--no-build-isolation")
JOBS_QUERY = """{ workspaceOrError { ... on Workspace { locationEntries { locationOrLoadError {
    ... on RepositoryLocation { repositories { jobs { name } } } ... on PythonError { message }
} } } } }"""
DUMP_TABLES_SCRIPT = """
import json, sys, duckdb
connection = duckdb.connect(sys.argv[1], read_only=True)
tables = [name for (name,) in connection.sql("show tables").fetchall()]
rows = {name: connection.sql(f'from "{name}"').fetchall() for name in tables}
print(json.dumps([duckdb.__version__, rows], default=str))
"""


def run_command(*command, **options):
    process = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


@pytest.fixture(scope="module")
def clean_checkout(tmp_path_factory):
    checkout = tmp_path_factory.mktemp("clean")
    for name in PACKAGED_DIRECTORIES:
        shutil.copytree(ROOT / name, checkout / name, ignore=IGNORE_BUILD_OUTPUT)
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            file.copy_into(checkout, follow_symlinks=False)
    return checkout


@pytest.fixture(scope="module")
def wheel_path(clean_checkout, tmp_path_factory):
    """Built, with the sdist beside it, from a checkout that contains UNTRACKED_FILES."""
    checkout = clean_checkout.copy_into(tmp_path_factory.mktemp("dirty"), follow_symlinks=False)
    for name in UNTRACKED_FILES:
        (checkout / name).parent.mkdir(exist_ok=True)
        (checkout / name).write_text("{}")
    run_command(sys.executable, "-m", "hatchling", "build", cwd=checkout)
    return next(checkout.glob("dist/*.whl"))


class Installation:
    """A new virtual environment with only `requirement`. A .pth file adds the dependencies."""

    def __init__(self, parent_directory, requirement):
        self.directory = parent_directory / "国会 の 研究"
        prefix = self.directory / "venv"
        venv.create(prefix, symlinks=True)
        self.python, self.executable = prefix / "bin/python", prefix / "bin/kokkai"
        self.site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": str(prefix)}))
        (self.site_packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
        excluded = ("PYTHONPATH", "KOKKAI_", "DAGSTER_HOME", "NUMBA_")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(excluded)}
        self.run_command(*INSTALL_COMMAND, "--no-cache", "--python", self.python, requirement)
        self._initial_files = self._list_site_files()

    def run_command(self, *command):
        return run_command(*command, cwd=self.directory, env=self.environment)

    def run_kokkai(self, *arguments):
        return self.run_command(self.executable, *arguments)

    def check_published_home(self):
        """Query, search, export and serve the home, and assert that no other path was written."""
        code = "import kokkai_lens as k; print(k.open().table('meetings').size > 0, k.__file__)"
        assert self.run_command(self.python, "-c", code).startswith(f"True {self.site_packages}")
        assert "【自衛隊】" in self.run_kokkai("search", "自衞隊")
        self.run_kokkai("export", "複製 1", "--table", "meetings")
        assert "Fukumoto" in (self.directory / "複製 1/README.md").read_text()
        with serve_ui([self.executable], cwd=self.directory, env=self.environment) as url:
            request = {"json": {"query": JOBS_QUERY}, "timeout": 300, "trust_env": False}
            assert '"name":"build"' in httpx.post(f"{url}/graphql", **request).text
        assert self._list_site_files() ^ self._initial_files == set()
        entry_names = {path.name for path in self.directory.iterdir()}
        assert entry_names == {"venv", "kokkai-data", "複製 1"}

    def _list_site_files(self):
        """Paths and mtimes of our files, and of the libraries that cache beside their code."""
        libraries = (Path(site.getsitepackages()[0], n) for n in ("umap", "pynndescent", "dbt"))
        return {
            (path, path.stat().st_mtime_ns)
            for directory in (self.site_packages, *libraries)
            for path in directory.rglob("*")
            if path.is_file() and path.suffix != ".pyc"
        }


def test_archives_contain_all_sources_and_no_untracked_file(clean_checkout, wheel_path):
    expected = {
        str(path.relative_to(clean_checkout))
        for name in PACKAGED_DIRECTORIES
        for path in (clean_checkout / name).rglob("*")
        if path.is_file()
    }
    sdist_path = next(wheel_path.parent.glob("*.tar.gz"))
    with tarfile.open(sdist_path) as sdist, zipfile.ZipFile(wheel_path) as wheel:
        sdist_names = {name.partition("/")[2] for name in sdist.getnames()}
        wheel_names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        assert any(name.endswith("licenses/LICENSE") for name in wheel.namelist())
    assert {name for name in sdist_names if "/" in name} == expected
    assert {".python-version", "CITATION.cff", "LICENSE", "README.md"} <= sdist_names
    assert wheel_names == {
        f"python_assets/{name}" if name.startswith(("dbt/", "CITATION.cff")) else name
        for name in {*expected, "CITATION.cff"}
    }


def test_citation_version_matches_package_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == kokkai_lens.__version__


def test_wheel_builds_warehouse_and_serves_ui(wheel_path, tmp_path):
    installation = Installation(tmp_path, wheel_path)
    installation.run_kokkai("init")
    installation.run_kokkai("import", generate(tmp_path / "generated", speeches=200).minutes)
    installation.run_kokkai("run", "--until", "warehouse")
    installation.check_published_home()
    # UMAP is too slow for this test, so check numba's cache directory instead.
    code = "import kokkai_lens, numba; print(numba.config.CACHE_DIR)"
    assert "kokkai-lens" in installation.run_command(installation.python, "-c", code)


@pytest.mark.long
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_demo_runs_outside_checkout(origin, clean_checkout, wheel_path, tiny_settings, tmp_path):
    requirement = wheel_path
    if origin == "git":
        repository = clean_checkout.copy(tmp_path / "repository", follow_symlinks=False)
        git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org")
        for arguments in (["init"], ["add", "."], ["commit", "--message", "All"]):
            run_command(*git, *arguments)
        requirement = f"git+{repository.as_uri()}"
    installation = Installation(tmp_path, requirement)
    installation.environment["KOKKAI_ENCODER__MODEL"] = tiny_settings["encoder"]["model"]
    assert "The demo is ready" in installation.run_kokkai("demo")
    assert len(kokkai_lens.open(installation.directory / "kokkai-data").table("position_map")) > 0
    installation.check_published_home()


@pytest.mark.long
@pytest.mark.parametrize("platform", ["x86_64-manylinux_2_28", "windows", "macos"])
def test_constraints_pin_every_dependency_to_a_wheel(platform, wheel_path):
    constraints = ROOT / "constraints.txt"
    # unidic-lite is data alone, and watchdog has no wheel for macOS.
    options = "--only-binary :all: --no-binary unidic-lite --no-binary watchdog"
    options += f" --no-header --no-annotate --python-platform {platform}"
    resolved_pins = run_command(
        *(UV, "pip", "compile", "-", "--python", sys.executable, "-c", constraints),
        *options.split(),
        input=f"kokkai-lens[dev] @ {wheel_path.as_uri()}",
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
    ).splitlines()
    unpinned = set(resolved_pins) - set(constraints.read_text().split())
    assert all(pin.startswith(("kokkai-lens", "cuda-", "nvidia-", "triton=")) for pin in unpinned)
    assert any(pin.startswith("torch==") for pin in resolved_pins)


def test_duckdb_1_4_reads_every_table(scored_home, tmp_path):
    run_command(*INSTALL_COMMAND, "--python", sys.executable, "--target", tmp_path, "duckdb==1.4.*")
    dump_command = (sys.executable, "-c", DUMP_TABLES_SCRIPT, scored_home.warehouse)
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    version, tables = json.loads(run_command(*dump_command, env=environment))
    assert version.startswith("1.4.")
    assert len(tables["speeches"]) >= 800
    assert tables == json.loads(run_command(*dump_command))[1]


def test_checkout_contains_no_package_index_url():
    """Index pages and package downloads, as lock files record them, have these path shapes."""
    pattern = r"https?://[^ ]+(/simple\b|/whl/|/packages/|\.whl\b|\.tgz\b)"
    command = ["git", "grep", "--no-index", "--exclude-standard", "-InE", pattern]
    process = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (process.returncode, process.stdout) == (1, "")
