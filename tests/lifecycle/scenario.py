"""One home, fetched and scored through the real CLI, then updated a year later.

Tests restore its snapshots, so that the model trains once. Its commands run under simulated Windows
file semantics, which covers fetching, training, scoring and reporting there at no extra cost.
"""

import json
import shutil
from datetime import date
from functools import partial

import duckdb
import pandas as pd

from python_assets.storage.initialization import create_home
from tests.cli import run_kokkai
from tests.ingestion.api.fake_minutes import create_meeting_record, get_minutes_as_of
from tests.portability.windows import simulate_windows

HISTORY_COLUMNS = ("detected_at", "batch", "previous_batch")


class LifecycleScenario:
    def __init__(self, directory, service, tiny_settings):
        self.directory, self.service, self.root = directory, service, directory / "home"
        self.settings = tiny_settings | {
            "encoder": tiny_settings["encoder"] | {"backend": "torch", "precision": "fp32"},
            "api": {"pause_seconds": 0},
        }
        response_file = directory / "saved.json"
        response_file.write_text(
            json.dumps({"meetingRecord": [create_meeting_record(208, date(2022, 3, 1))]})
        )
        self.steps = {
            "import": ("import", response_file),
            "fetch": ("fetch", "--sessions", "212", "--minutes-only"),
            "update": ("update",),
        }
        create_home(self.root, **self.settings)
        service.fault_rate = 0.2
        service.meetings = get_minutes_as_of(date(2023, 4, 15))
        self.output = self.run("fetch", "--sessions", "210-211", "--api-url", service.url)
        self.output += self.run("run")
        self.old_tables = read_tables(self.root)
        shutil.copytree(self.root, directory / "old")
        service.meetings = get_minutes_as_of()
        for step in self.steps.values():
            self.output += self.run(*step)
        self.new_tables = read_tables(self.root)
        shutil.copytree(self.root, directory / "new")
        service.fault_rate = 0

    def run(self, *arguments):
        result = run_kokkai(self.root, *arguments, before=partial(simulate_windows, self.root))
        return result.stdout + result.stderr

    def restore_snapshot(self, name):
        """Restore the `old` or `new` home. Its path and mtimes are part of its cache keys."""
        shutil.rmtree(self.root)
        shutil.copytree(self.directory / name, self.root)
        self.service.meetings = get_minutes_as_of()
        self.service.requests.clear()


def read_tables(root):
    """Return every published table except build_info, without HISTORY_COLUMNS."""
    with duckdb.connect(root / "warehouse.duckdb", read_only=True) as warehouse:
        names = [name for (name,) in warehouse.sql("show tables").fetchall()]
        return {
            name: warehouse.sql(
                f"select columns(lambda c: c not in {HISTORY_COLUMNS}) from {name} order by all"
            ).df()
            for name in names
            if name != "build_info"
        }


def list_differing_tables(left, right):
    """Compare with a tolerance, since batching changes the last digits of scores."""
    names = sorted(left.keys() ^ right.keys())
    for name in left.keys() & right.keys():
        try:
            pd.testing.assert_frame_equal(left[name], right[name], rtol=1e-4, atol=1e-4)
        except AssertionError:
            names.append(name)
    return names
