"""SIGKILL and a full disk at seeded points: the warehouse stays valid, and a rerun recovers."""

import random
import signal
from collections import Counter
from functools import partial

import pytest

from tests.cli import run_process
from tests.lifecycle.fault_injection import install_failure
from tests.lifecycle.scenario import list_differing_tables, read_tables

# Each phase's command, then its injection points: (pattern, max_occurrence, max_delay).
PHASES = {
    "import": ("import", [(r"^(open|os.rename) .*-imported-.*unfinished", 5, 0)]),
    "fetch": (
        "fetch",
        [(r"^socket.connect", 5, 0.005), (r"^os.rename .*(-fetched-|downloads.json)", 4, 0)],
    ),
    "corrections": ("update", [(r"^(open|os.rename) .*(-fetched-|downloads.json)", 10, 0)]),
    "dbt": (
        "update",
        [(r"^open .*/dbt/run/.*\.sql', 'w", 20, 0.05), (r"^os.rename .*/ledger.json", 2, 0)],
    ),
    "scoring": (
        "update",
        [(r"^open .*/models/sentiment/.*vocab", 1, 0.1), (r"/speech_sentiment/\.sentiment", 3, 0)],
    ),
    "publishing": (
        "update",
        [
            (r"^duckdb.connect .*scratch.*/warehouse", 1, 0.2),
            (r"^os.(chmod|rename) .*(\.warehouse|published.json)", 6, 0),
        ],
    ),
}


def run_with_failure(scenario, failure, phase, rng):
    """Run the phase's command with one injected failure, and return whether the command failed."""
    step, points = PHASES[phase]
    pattern, max_occurrence, max_delay = rng.choice(points)
    injection = [failure, pattern, rng.randint(1, max_occurrence), rng.uniform(0, max_delay)]
    result = run_process(
        scenario.root, scenario.steps[step], before=partial(install_failure, *injection)
    )
    print(phase, injection, result.returncode, result.stderr[-300:].splitlines()[-1:])
    actual = read_tables(scenario.root)
    snapshots = (scenario.old_tables, scenario.new_tables)
    assert not all(list_differing_tables(actual, tables) for tables in snapshots), injection
    is_injected = "[disk full]" in result.stderr or result.returncode == -signal.SIGKILL
    assert is_injected or result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    return result.returncode != 0


def run_with_failures(scenario, failures, seed):
    """Go from `old` to `new` with each (failure, phase), and count those that stop a command."""
    scenario.restore_snapshot("old")
    rng, failure_counts = random.Random(seed), Counter()
    for step, command in scenario.steps.items():
        for failure, phase in failures:
            if PHASES[phase][0] == step:
                failure_counts[failure, phase] += run_with_failure(scenario, failure, phase, rng)
        scenario.run(*command)
    assert list_differing_tables(read_tables(scenario.root), scenario.new_tables) == []
    assert list(scenario.root.rglob("*.unfinished*")) == []
    return failure_counts


def test_commands_recover_from_kills_and_full_disk(scenario):
    failures = [("kill", "import"), ("kill", "fetch"), ("kill", "dbt"), ("kill", "scoring")]
    failures += [("disk", "publishing"), ("kill", "publishing")]
    assert run_with_failures(scenario, failures, seed=0) == dict.fromkeys(failures, 1)


@pytest.mark.long
def test_commands_recover_from_fifty_kills_in_all_phases(scenario):
    kills = [("kill", phase) for phase in PHASES for _ in range(1 if phase == "scoring" else 2)]
    failure_counts = sum(
        (run_with_failures(scenario, kills, seed) for seed in range(1, 7)), Counter()
    )
    assert failure_counts.total() >= 50 and set(failure_counts) == set(kills)


@pytest.mark.long
def test_commands_recover_from_full_disk_in_every_phase(scenario):
    failures = [("disk", phase) for phase in PHASES]
    assert run_with_failures(scenario, failures, seed=7) == dict.fromkeys(failures, 1)
