"""Writes settings.md from the settings' fields, and tables.md from dbt's descriptions."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

from pydantic import BaseModel

from python_assets.settings import Settings
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from python_assets.warehouse import dbt_runner
from python_assets.warehouse.build_info import BUILD_INFO_TABLE

SETTINGS_OPENING = """\
# Settings

Settings are in `kokkai.toml` in the home. An unknown key is an error that suggests the right one.
A variable `KOKKAI_SECTION__KEY` overrides one setting: `KOKKAI_SENTIMENT__SEED=1 kokkai run`.
Changed training settings take effect with `kokkai run --retrain`.
"""
TABLES_OPENING = """\
# Tables

These are in schema `main` of `warehouse.duckdb`. Null means unknown. Every column has a comment:

    kokkai sql "select column_name, comment from duckdb_columns where table_name = 'speeches'"
"""


def settings_page() -> str:
    return "\n".join([SETTINGS_OPENING, *_sections(Settings, "")])


def _sections(section: type[BaseModel], path: str) -> Iterator[str]:
    rows, inner = [], []
    for key, field in section.model_fields.items():
        kind, inner_path = field.annotation, f"{path}.{key}".lstrip(".")
        if _is_section(kind):
            inner += _sections(kind, inner_path)  # type: ignore[arg-type]
        elif (arguments := get_args(kind)) and _is_section(arguments[-1]):
            inner += _sections(arguments[-1], f"{inner_path}.NAME")
        else:
            default = None if field.is_required() else field.get_default(call_default_factory=True)
            shown = json.dumps(default, ensure_ascii=False, default=str)
            rows.append(
                _row(f"`{key}`", "" if default is None else f"`{shown}`", field.description)
            )
    heading = f"## `[{path}]`" if path else "## Top level"
    if rows:
        yield "\n".join([heading, "", "| Key | Default | Meaning |", "|---|---|---|", *rows, ""])
    yield from inner


def _is_section(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def tables_page(home: Home) -> str:
    groups = defaultdict(list, status=[BUILD_INFO_TABLE])
    for node in dbt_runner.load_manifest(home)["nodes"].values():
        if (node["resource_type"], node["schema"]) == ("model", "main"):
            groups[node["fqn"][-2]].append(node)
    lines = [TABLES_OPENING]
    for group, tables in sorted(groups.items()):
        lines += [f"## {group.replace('_', ' ').capitalize()}", ""]
        lines += ["| Table | Holds | Columns |", "|---|---|---|"]
        for table in sorted(tables, key=lambda table: table["name"]):
            columns = ", ".join(table["columns"])
            lines.append(_row(f"`{table['name']}`", table["description"], columns))
        lines.append("")
    return "\n".join(lines)


def _row(*cells: str | None) -> str:
    return "| " + " | ".join(" ".join((c or "").split()).replace("|", "\\|") for c in cells) + " |"


if __name__ == "__main__":
    Path(__file__).with_name("settings.md").write_text(settings_page(), encoding="utf-8")
    with TemporaryDirectory() as folder:
        page = tables_page(create_home(Path(folder)))
    Path(__file__).with_name("tables.md").write_text(page, encoding="utf-8")
