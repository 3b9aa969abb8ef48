"""Write the report, unless it is current.

A report is index.html plus ASSET_DIRECTORY; other files in the output directory are not modified.
Each build has its own subdirectory there, so replacing index.html switches the site atomically.
"""

import re
from importlib.metadata import version
from pathlib import Path
from string import Template

from python_assets.charts.figure_manifest import list_saved_files
from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.core.installation import hash_installation
from python_assets.storage.home import Home

SITE_SOURCES = Path(__file__).parent / "site"
ASSET_DIRECTORY = "kokkai-report-files"
_SIGNATURE = b'<meta name="generator" content="Kokkai Lens">'
_GENERATED_NAME = re.compile(r"[0-9a-f]{16}|vega-.+\.js|\..+\.unfinished")


def get_index_path(home: Home, out: Path | None = None) -> Path:
    return (out or home.root / "report").expanduser().resolve() / "index.html"


def update_report(home: Home, out: Path | None = None) -> bool:
    """Return whether the report had to be written."""
    index = get_index_path(home, out)
    _validate_output_directory(home, index)
    with home.lock_if_writable():
        report_directory = index.parent / ASSET_DIRECTORY / _hash_inputs(home)
        library = report_directory.with_name(f"vega-{version('vl-convert-python')}.js")
        state_file = report_directory.with_name("written.json")
        outputs = (index, report_directory, library)
        if files.read_derived_json(state_file).get("files") == hashing.hash_file_metadata(*outputs):
            return False
        _write_site(home, *outputs)
        _remove_stale_files(index, keep={report_directory, library})
        files.write_json(state_file, {"files": hashing.hash_file_metadata(*outputs)})
    return True


def _hash_inputs(home: Home) -> str:
    sources = (file.read_bytes() for file in files.list_files(SITE_SOURCES))
    return hashing.compute_digest(
        hashing.hash_file_metadata(home.warehouse, home.figures), hash_installation(), *sources
    )


def _validate_output_directory(home: Home, index: Path) -> None:
    out = index.parent
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. `--out` must be a directory.")
    if index.is_dir() or (index.exists() and _SIGNATURE not in index.read_bytes()):
        raise UserError(
            f"{index} is not a Kokkai Lens report, and was not overwritten. Move it, or pass "
            "another directory to `kokkai report --out`."
        )
    # A run would detect the report's files as changed input.
    run_inputs = (home.raw, home.overrides, home.parquet, home.models, home.figures, home.build)
    if any(map(out.is_relative_to, run_inputs)):
        raise UserError(f"{out} is inside a data directory of the home. Use another `--out`.")


def _write_site(home: Home, index: Path, report_directory: Path, library: Path) -> None:
    from python_assets.report.contents import generate_site_files
    from python_assets.warehouse.reader import connect

    with connect(home) as warehouse, files.stage_writes() as stage:
        if not library.exists():
            import vl_convert

            bundle = vl_convert.javascript_bundle("window.vegaEmbed = vegaEmbed;")
            stage(library).write_bytes(bundle.encode())
        staged = stage(report_directory)
        site_files = generate_site_files(warehouse, list_saved_files(home.figures))
        for name, content in (*_bundle_static_files(), *site_files):
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
        page = Template((SITE_SOURCES / "index.html").read_text(encoding="utf-8")).substitute(
            assets=ASSET_DIRECTORY, digest=report_directory.name, library=library.name
        )
        stage(index).write_bytes(page.encode())
        files.remove_path(report_directory)  # an incomplete directory of the same name


def _bundle_static_files() -> list[tuple[str, bytes]]:
    """The scripts are concatenated, because a file: page cannot import modules."""
    scripts = [*sorted(SITE_SOURCES.glob("*/*.js")), SITE_SOURCES / "main.js"]
    joined = b"\n".join(script.read_bytes() for script in scripts)
    return [
        ("app.js", b'"use strict";\n{\n' + joined + b"}\n"),
        ("style.css", (SITE_SOURCES / "style.css").read_bytes()),
    ]


def _remove_stale_files(index: Path, keep: set[Path]) -> None:
    assets = (index.parent / ASSET_DIRECTORY).iterdir()
    generated = {path for path in assets if _GENERATED_NAME.fullmatch(path.name)}
    temporary = index.parent.glob(files.TEMPORARY_NAME_PATTERN.replace("*", f"{index.name}.*"))
    for path in (*(generated - keep), *temporary):
        files.remove_path(path)
