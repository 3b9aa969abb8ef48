"""Whether the published warehouse is current, determined from file metadata alone."""

from python_assets.core import files, hashing
from python_assets.core.installation import hash_installation
from python_assets.storage.home import Home

RECORD_NAME = "published.json"
# These settings control where and how steps execute, and change no result.
EXECUTION_SETTINGS = {"api", "ray", "database_memory_gb"}


def hash_user_edits(home: Home) -> str:
    """Digest the inputs that a user can edit during a run: overrides, settings and code."""
    settings = home.settings.model_dump(mode="json", exclude=EXECUTION_SETTINGS)
    settings["debate_searches"] = home.settings.api.debate_searches  # selects training debates
    return hashing.compute_digest(
        hashing.hash_file_metadata(home.overrides), settings, hash_installation()
    )


def hash_inputs(home: Home, edits_at_start: str | None = None) -> str:
    """Digest all of a run's inputs. `edits_at_start` is an earlier `hash_user_edits`."""
    return hashing.compute_digest(
        hashing.hash_file_metadata(home.raw), edits_at_start or hash_user_edits(home)
    )


def record_publication(home: Home, input_digest: str | None, analysed: bool) -> None:
    record = {"inputs": input_digest, "outputs": _hash_outputs(home)}
    record["analysed"] = _hash_results(home) if analysed else None
    files.write_json(home.root / RECORD_NAME, record)


def is_published(home: Home) -> bool:
    record = files.read_derived_json(home.root / RECORD_NAME)
    return record.get("inputs") == hash_inputs(home) and record["outputs"] == _hash_outputs(home)


def has_current_analyses(home: Home, input_digest: str | None) -> bool:
    """Whether every model and analysis ran on `input_digest`, and their outputs are unchanged."""
    record = files.read_derived_json(home.root / RECORD_NAME)
    return (record.get("inputs"), record.get("analysed")) == (input_digest, _hash_results(home))


def _hash_results(home: Home) -> str:
    return hashing.hash_file_metadata(home.parquet, home.models, home.figures)


def _hash_outputs(home: Home) -> str:
    databases = hashing.hash_file_metadata(home.warehouse, home.warehouse_wal, home.build_database)
    return hashing.compute_digest(_hash_results(home), databases)
