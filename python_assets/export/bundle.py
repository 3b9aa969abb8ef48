"""Atomic writing of a replication bundle."""

import json
from collections.abc import Sequence
from pathlib import Path

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.core.logging import report_progress
from python_assets.export.batches import TableReader
from python_assets.export.documents import render_documents
from python_assets.export.formats import csv, parquet, stata
from python_assets.export.provenance import redact_build_info
from python_assets.export.tables import list_export_tables
from python_assets.settings import write_settings
from python_assets.storage.home import Home
from python_assets.warehouse import reader

FORMATS = {"parquet": parquet, "csv": csv, "stata": stata}


def write_bundle(
    home: Home,
    directory: Path,
    file_format: str = "parquet",
    with_text: bool = False,
    table_names: Sequence[str] = (),
) -> str:
    """Return the snapshot ID. A single connection reads every table, so all are of one snapshot."""
    directory, writer = directory.expanduser().resolve(), FORMATS[file_format]
    _validate_output_directory(directory)
    # The final rename fails if files have been added to `directory` in the meantime.
    with (
        reader.open_warehouse(home, streaming=True) as connection,
        files.write_atomically(directory) as bundle,
    ):
        build_info = redact_build_info(connection)
        tables = list_export_tables(connection, table_names, with_text)
        (bundle / "data").mkdir(parents=True)
        row_count = sum(table.n_rows for table in tables)
        with report_progress("Exporting", row_count, " rows") as advance:
            readers = (TableReader(connection, table, advance) for table in tables)
            paths = {r.table.name: writer.write_table(r, bundle / "data") for r in readers}
        write_settings(bundle / "kokkai.toml", json.loads(build_info["settings"]))
        for name, text in render_documents(tables, paths, build_info, writer.NOTES).items():
            (bundle / name).write_bytes(text.encode())
        (bundle / "SHA256SUMS").write_bytes(_format_checksums(bundle).encode())
    return build_info["snapshot_id"]


def _validate_output_directory(directory: Path) -> None:
    if directory.exists() and (not directory.is_dir() or any(directory.iterdir())):
        raise UserError(f"{directory} is not an empty directory. Specify a new or empty one.")
    if directory == Path.cwd():
        raise UserError(f"{directory} is the working directory. Specify another one.")


def _format_checksums(bundle: Path) -> str:
    return "".join(
        f"{hashing.hash_file_content(path)}  {path.relative_to(bundle).as_posix()}\n"
        for path in files.list_files(bundle)
    )
