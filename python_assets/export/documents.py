"""The bundle's README and codebook."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
import yaml

from python_assets.core.installation import CITATION
from python_assets.export.tables import Table

TEMPLATES = Path(__file__).with_name("templates")


def render_documents(
    tables: list[Table], files: Mapping[str, list[Path]], build_info: Mapping[str, str], notes: str
) -> dict[str, str]:
    """File name to text, for each document."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["authors"] = _format_authors
    citation = CITATION.read_text(encoding="utf-8")
    values = {"tables": tables, "files": files, "build_info": build_info, "notes": notes}
    return {"CITATION.cff": citation} | {
        name: templates.get_template(f"{name}.jinja").render(values, cff=yaml.safe_load(citation))
        for name in ("README.md", "codebook.md")
    }


def _format_authors(work: Mapping[str, Any]) -> str:
    return ", ".join(
        author.get("name") or f"{author['given-names']} {author['family-names']}"
        for author in work["authors"]
    )
