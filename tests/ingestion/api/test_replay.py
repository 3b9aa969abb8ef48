"""Updates converge on real minutes, served by the replay server in the shared directory."""

import subprocess
import sys
from contextlib import contextmanager

from python_assets.storage.home import Home
from tests.ingestion.api.helpers import fetch_sessions, read_stored_speeches, run_update


@contextmanager
def start_replay_server(shared, data, as_of, *options):
    command = [sys.executable, shared / "tools" / "ndl_replay.py", "--data", data]
    command += ["--as-of", as_of, "--corrections", "0.5", "--lifetime", "300", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


def test_update_converges_on_real_minutes_despite_faults_and_corrections(
    make_home, shared, tmp_path, monkeypatch
):
    for session in (213, 214, 215, 216):
        name = f"session-{session}.json.gz"
        (tmp_path / name).symlink_to(shared / "data" / "minutes" / name)
    updated, clean = make_home(rotation_requests=0).root, make_home("clean").root
    for seed, day in enumerate(("2024-10-01", "2024-12-01", "2025-02-15", "2025-12-31")):
        with start_replay_server(
            shared, tmp_path, day, "--faults", "0.2", "--seed", str(seed)
        ) as url:
            monkeypatch.setenv("KOKKAI_API__URL", url)
            run_update(Home(updated)) if seed else fetch_sessions(Home(updated), "213")
    with start_replay_server(shared, tmp_path, "2025-12-31") as url:
        monkeypatch.setenv("KOKKAI_API__URL", url)
        fetch_sessions(Home(clean))
    assert read_stored_speeches(Home(updated)) == read_stored_speeches(Home(clean))
    assert any("訂正いたします" in text for _, text in read_stored_speeches(Home(updated)).values())
