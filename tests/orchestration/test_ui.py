"""`kokkai ui` in a real browser."""

import time

import pytest

from python_assets.storage.initialization import create_home
from tests.browser import open_page
from tests.cli import COMMAND, build_environment, query_warehouse, run_kokkai
from tests.serving import serve_ui

pytestmark = pytest.mark.long


def launch_build(page, url, home):
    """Click the job's button, and return the run once it has finished."""
    import dagster as dg

    with dg.DagsterInstance.from_config(str(home.root / "dagster")) as instance:
        initial_run_count = instance.get_runs_count()
        page.goto(f"{url}/locations/dagster_project.definitions/jobs/build")
        page.get_by_role("button", name="Materialize all").click(timeout=300_000)
        # Dagster warns that the downloads upstream have never run.
        page.get_by_role("button", name="Confirm").click(timeout=120_000)
        for _ in range(1200):
            runs = instance.get_runs()
            if len(runs) > initial_run_count and runs[0].is_finished:
                return runs[0]
            time.sleep(1)
    pytest.fail("the run did not finish")


def test_ui_runs_build_job(parliament, tiny_settings, tmp_path):
    home = create_home(tmp_path / "home", **tiny_settings)
    ui = serve_ui(COMMAND, env=build_environment(home.root))
    with ui as url, open_page(viewport={"width": 1800, "height": 1100}) as page:
        failed_run = launch_build(page, url, home)
        assert failed_run.is_failure
        page.goto(f"{url}/runs/{failed_run.run_id}?logs=type%3ASTEP_FAILURE")
        page.get_by_text("kokkai fetch --sessions").first.wait_for(timeout=120_000)

        run_kokkai(home.root, "import", *parliament.importable)
        assert launch_build(page, url, home).is_success
        page.goto(f"{url}/assets/computed/speech_sentiment")
        page.get_by_text("reused").first.wait_for(timeout=120_000)
        assert page.blocked_urls == []
    assert query_warehouse(home.root, "from speech_sentiment limit 1")
    assert "Nothing has changed" in run_kokkai(home.root, "run").stderr
