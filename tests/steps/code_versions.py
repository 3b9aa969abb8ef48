"""Records each cached step's code version beside a digest of its code.

Run `python -m tests.steps.code_versions` after changing a step's code.
"""

import ast
import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import grimp

from python_assets.core.hashing import compute_digest
from python_assets.core.installation import PARSER_VERSION
from python_assets.ingestion.minutes import archive as minutes_archive
from python_assets.ingestion.tables import archive as table_archive
from python_assets.pipeline import STEPS
from python_assets.steps.row_step import RowStep

RECORD = Path(__file__).with_suffix(".json")
# These move data and never change a value.
INFRASTRUCTURE = ("core", "settings", "storage", "warehouse", "steps")


def hash_source(source):
    """Digest the syntax tree, which has no comments, without its docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        has_body = isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef))
        if has_body and ast.get_docstring(node) is not None:
            del node.body[0]
    return compute_digest(ast.dump(tree))


@cache
def hash_module(name):
    return hash_source(Path(find_spec(name).origin).read_text(encoding="utf-8"))


def describe_steps():
    graph = grimp.build_graph("python_assets", cache_dir=None)
    versions = {
        "minutes parser": (minutes_archive.__name__, PARSER_VERSION),
        "table parser": (table_archive.__name__, table_archive.CODE_VERSION),
    }
    for step in STEPS.values():
        if step.is_cached:
            root = (step.create_executor if isinstance(step, RowStep) else step.compute).__module__
            versions[step.name] = root, step.code_version
    descriptions = {}
    for name, (root, version) in versions.items():
        modules = sorted({root, *graph.find_upstream_modules(root)} - {"python_assets"})
        digests = [hash_module(m) for m in modules if m.split(".")[1] not in INFRASTRUCTURE]
        descriptions[name] = f"version {version}, {compute_digest(digests)}"
    return descriptions


if __name__ == "__main__":
    RECORD.write_text(json.dumps(describe_steps(), indent=2) + "\n", encoding="utf-8")
