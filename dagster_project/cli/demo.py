import shlex
import sys
from pathlib import Path

from dagster_project.launch import build
from python_assets.core.logging import log
from python_assets.report.update import get_index_path
from python_assets.storage.home import get_default_root

SUMMARY = """\
The demo is ready. Its data is SYNTHETIC: every member, vote and speech is invented, and it says
nothing about the real parties whose names it borrows.

  {report}
      is the report: open it in a browser
  {warehouse}
      opens read-only in any DuckDB client
  {truth}
      has the true effects, to compare the estimates with

Try:

  {set_home}
  kokkai sql "select is_government, avg(sentiment_score) from speech_panel group by 1"
  kokkai sql "select analysis, side, term, estimate, std_error from regression_results"
  kokkai ui

For real minutes, set KOKKAI_HOME to another directory and run `kokkai init`."""


def build_demo() -> None:
    """Build a whole home from a generated parliament. Needs no service and no key."""
    from python_assets.ingestion.importer import import_paths
    from python_assets.synthetic.demo import ensure_demo_home, ensure_demo_parliament

    home = ensure_demo_home(get_default_root())
    log.info("Building a synthetic parliament in %s.", home.root)
    parliament = ensure_demo_parliament(home)
    import_paths(home, parliament.importable)
    build(home)
    paths = {"report": get_index_path(home), "truth": parliament.speech_truth.parent}
    print(SUMMARY.format(**paths, warehouse=home.warehouse, set_home=format_set_home(home.root)))


def format_set_home(root: Path) -> str:
    """Return the command that sets KOKKAI_HOME to `root` in this platform's shell."""
    if sys.platform == "win32":
        quoted_root = str(root).replace("'", "''")
        return f"$env:KOKKAI_HOME = '{quoted_root}'  # in PowerShell"
    return f"export KOKKAI_HOME={shlex.quote(str(root))}"
