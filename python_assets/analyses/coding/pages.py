"""One HTML page for each coder, with the paired texts and no other data about a speech."""

import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files as package_files
from pathlib import Path
from string import Template

from python_assets.analyses.coding.study import Study
from python_assets.core import files


def write_pages(study: Study, directory: Path) -> list[Path]:
    pages = {coder: directory / f"{study.name}-coder-{coder:02}.html" for coder in study.coders}
    for coder, path in pages.items():
        files.write_bytes(path, render_page(study, coder).encode())
    return list(pages.values())


def render_page(study: Study, coder: int) -> str:
    texts = {speech.speech_id: speech.text for speech in study.speeches}
    pairs = [[texts[p.speech_a], texts[p.speech_b]] for p in study.pairs if p.coder == coder]
    task = {"studyId": study.study_id, "coder": coder, "pairs": pairs}
    html, style, script = (
        (package_files(__package__) / f"page.{extension}").read_text("utf-8")
        for extension in ("html", "css", "js")
    )
    return Template(html).substitute(
        style=style,
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        # Escaping < prevents a speech from closing the script element.
        task=json.dumps(task, ensure_ascii=False).replace("<", "\\u003c"),
    )
