"""Each library's own functions confirm that it sends no usage data."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.cli import ROOT, build_environment

PROBE_SCRIPT = """
import dagster_project
from dagster._core.telemetry_upload import is_running_in_test
from dbt import tracking
from huggingface_hub import constants
from openvino_telemetry import Telemetry
from python_assets.storage.home import Home
from python_assets.warehouse.dbt_runner import invoke_dbt
from ray._common.usage.usage_lib import usage_stats_enabled
invoke_dbt(Home.open(), ["list", "--select", "nothing"])
print(is_running_in_test(), constants.HF_HUB_DISABLE_TELEMETRY, Telemetry.opted_out_by_env(),
      tracking.active_user.do_not_track, not usage_stats_enabled())
"""


def test_import_disables_usage_reporting_in_each_library(home):
    variables = build_environment(home.root)
    environment = {key: variables[key] for key in ("PATH", "KOKKAI_HOME", "PYTHONPATH")}
    output = subprocess.check_output([sys.executable, "-c", PROBE_SCRIPT], env=environment)
    assert output.split() == [b"True"] * 5


@pytest.mark.parametrize("has_dagster_home", [False, True])
def test_dagster_dev_in_repository_root_uploads_nothing(has_dagster_home, tmp_path, monkeypatch):
    from dagster._cli.utils import get_possibly_temporary_instance_for_cli
    from dagster._core.telemetry_upload import is_running_in_test as is_upload_disabled

    for name in (".env", "dagster.yaml"):
        shutil.copy(ROOT / name, tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in ("DAGSTER_DISABLE_TELEMETRY", "DAGSTER_HOME", "BUILDKITE", "TF_BUILD"):
        monkeypatch.delenv(name, raising=False)
    if has_dagster_home:
        (tmp_path / "other").mkdir()
        monkeypatch.setenv("DAGSTER_HOME", str(tmp_path / "other"))
    assert not is_upload_disabled()
    # `dagster dev` starts the webserver and the daemon inside this block.
    with get_possibly_temporary_instance_for_cli() as instance:
        assert is_upload_disabled()
        assert has_dagster_home or not instance.telemetry_enabled


def test_root_dagster_yaml_equals_packaged_one():
    packaged_file = ROOT / "dagster_project" / "dagster.yaml"
    assert (ROOT / "dagster.yaml").read_bytes() == packaged_file.read_bytes()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # from importing ray.serve
def test_documented_ray_head_command_disables_usage_stats():
    """Only the head node reports, and it reads the option, not the driver's environment."""
    from ray.scripts.scripts import start

    page = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    [options] = re.findall(r"ray start (--head[^#\n]*)", page)
    assert start.make_context("start", options.split()).params["disable_usage_stats"]
