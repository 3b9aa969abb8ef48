"""Builds only the dbt nodes whose inputs changed, and records each node's outcome."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from typing import Any, TypedDict

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.storage.dataset_registry import write_empty_parts
from python_assets.storage.home import Home
from python_assets.warehouse import build_database, dbt_runner

# Data tests are selected explicitly. Unit tests do not read a user's data, and run in CI.
BUILD_ARGUMENTS = (
    "build",
    "--no-write-json",
    "--indirect-selection=empty",
    "--exclude-resource-type=unit_test",
)
DATABASE_DIGEST_KEY = "database"
PASSING_STATUSES = ("success", "pass", "warn")


class NodeOutcome(TypedDict):
    fingerprint: str
    status: str
    failures: int | None
    message: str | None
    seconds: float


class DbtBuild:
    """The build state of each model, seed and data test, keyed by dbt's unique ID."""

    def __init__(self, home: Home) -> None:
        write_empty_parts(home)
        manifest = dbt_runner.load_manifest(home)
        self.home = home
        self.nodes: dict[str, Any] = manifest["nodes"]
        self._parents = {node_id: manifest["parent_map"][node_id] for node_id in self.nodes}
        self._test_ids = {node_id for node_id in self.nodes if node_id.startswith("test.")}
        self._fingerprints = {
            source_id: hashing.hash_file_metadata(home.parquet / source["name"])
            for source_id, source in manifest["sources"].items()
        }
        project_digest = dbt_runner.hash_project(home)
        for node_id in self.sort_topologically():
            inputs = sorted(self._fingerprints[parent] for parent in self._parents[node_id])
            self._fingerprints[node_id] = hashing.compute_digest(project_digest, node_id, inputs)
        self._state_file = home.build / "ledger.json"
        state = files.read_derived_json(self._state_file)
        # The state of a killed build has no digest of the database, which dbt was changing.
        database_digest = hashing.hash_file_metadata(home.build_database)
        is_unchanged = state.pop(DATABASE_DIGEST_KEY, database_digest) == database_digest
        if not (is_unchanged and home.build_database.exists()):
            state = {}
        self.outcomes: dict[str, NodeOutcome] = {
            node_id: outcome
            for node_id, outcome in state.items()
            if outcome["fingerprint"] == self._fingerprints.get(node_id)
            and outcome["status"] in PASSING_STATUSES
        }

    def sort_topologically(self) -> list[str]:
        sorted_ids = TopologicalSorter(self._parents).static_order()
        return [node_id for node_id in sorted_ids if node_id in self.nodes]

    def is_current(self, node_id: str) -> bool:
        """Whether the node was built, or passed, on the current source files."""
        return node_id in self.outcomes and self.outcomes[node_id]["status"] in PASSING_STATUSES

    def list_stale_nodes(self) -> list[str]:
        """The names of the nodes that are not current."""
        return [node["name"] for key, node in self.nodes.items() if not self.is_current(key)]

    def run_nodes(self, node_ids: Iterable[str]) -> set[str]:
        """Update these nodes, their ancestors and their tests, in at most one dbt invocation.

        Returns the IDs that were stale. Failures are recorded in `outcomes`; see `raise_failures`.
        """
        stale_ids = {key for key in self._expand_selection(node_ids) if not self.is_current(key)}
        if not stale_ids:
            return stale_ids
        files.write_json(self._state_file, self.outcomes)
        if not self.outcomes:
            # Nothing is reusable, so this also discards removed models and a corrupt file header.
            for path in self.home.build.glob(f"{self.home.build_database.name}*"):
                files.remove_path(path)
        log.info("Building %d dbt models, seeds and tests.", len(stale_ids))
        selectors = ["fqn:" + ".".join(self.nodes[key]["fqn"]) for key in sorted(stale_ids)]
        invocation = dbt_runner.invoke_dbt(self.home, [*BUILD_ARGUMENTS, "--select", *selectors])
        if invocation.exception:
            files.remove_path(self._state_file)  # The database may be damaged; start a new one.
            raise UserError(f"dbt could not run: {invocation.exception}")
        for result in invocation.result.results:  # type: ignore[union-attr]
            message = result.message
            if result.status == "warn":
                message = self._format_warning(result.node)
                log.warning("Check %s: %s", result.node.name, message)
            self.outcomes[result.node.unique_id] = NodeOutcome(
                fingerprint=self._fingerprints[result.node.unique_id],
                status=str(result.status),
                failures=result.failures,
                message=message,
                seconds=round(result.execution_time, 2),
            )
        database_digest = hashing.hash_file_metadata(self.home.build_database)
        files.write_json(self._state_file, {**self.outcomes, DATABASE_DIGEST_KEY: database_digest})
        return stale_ids

    def raise_failures(self) -> None:
        failures = [
            f"{self.nodes[node_id]['name']}: {outcome['message']}"
            for node_id, outcome in self.outcomes.items()
            if outcome["status"] in ("error", "fail")
        ]
        if failures:
            raise UserError("dbt failed, and the warehouse is unchanged.\n" + "\n".join(failures))

    def _format_warning(self, test: Any) -> str:
        with build_database.connect(self.home) as connection:
            cursor = connection.execute(f"from ({test.compiled_code}\n) order by all limit 3")
            rows = [", ".join(map(str, row))[:200] for row in cursor.fetchall()]
        return f"{test.description} First failing rows: {'; '.join(rows)}"

    def _expand_selection(self, node_ids: Iterable[str]) -> set[str]:
        """Add the ancestors, and each test whose parents are all sources, selected or current."""
        selected_ids: set[str] = set()
        pending_ids = list(node_ids)
        while pending_ids:
            node_id = pending_ids.pop()
            if node_id in self.nodes and node_id not in selected_ids:
                selected_ids.add(node_id)
                pending_ids += self._parents[node_id]
        unbuilt_ids = {key for key in self.nodes.keys() - selected_ids if not self.is_current(key)}
        return selected_ids | {
            test_id for test_id in self._test_ids if unbuilt_ids.isdisjoint(self._parents[test_id])
        }


def build_models(home: Home, *names: str) -> DbtBuild:
    """Build the named models or seeds (default: all), and raise UserError if a node fails."""
    with home.lock():
        build = DbtBuild(home)
        node_ids = {node["name"]: node_id for node_id, node in build.nodes.items()}
        build.run_nodes([node_ids[name] for name in names] or build.nodes)
        build.raise_failures()
    return build
