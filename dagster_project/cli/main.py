import logging
import sys

import typer

from dagster_project.cli import (
    coding,
    demo,
    dictionary,
    export,
    fetch,
    importing,
    init,
    model,
    positions,
    report,
    run,
    score,
    search,
    sql,
    status,
    ui,
)
from python_assets.core.errors import UserError
from python_assets.core.logging import log

app = typer.Typer(
    description="A warehouse of Japanese Diet minutes. It works in KOKKAI_HOME, or ./kokkai-data.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command("demo")(demo.build_demo)
app.command("init")(init.init_home)
app.command("fetch")(fetch.fetch_minutes)
app.command("import")(importing.import_files)
app.command("run")(run.run_pipeline)
app.command("update")(fetch.update_minutes)
app.command("status")(status.print_status)
app.command("report")(report.write_report)
app.command("ui")(ui.start_ui)
app.command("sql")(sql.run_query)
app.command("search")(search.search_speeches)
app.command("export")(export.export_bundle)
app.command("score")(score.score_texts)
app.command("positions")(positions.print_positions)
app.command("dictionary")(dictionary.import_dictionary)
app.add_typer(coding.app, name="coding")
app.add_typer(model.app, name="model")


def main() -> None:
    # A pipe on Japanese Windows is CP932, which has no 𠮷. CSV and JSON are always UTF-8.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    # On a full disk, each line that dbt fails to log would print a traceback.
    logging.raiseExceptions = False
    try:
        app(prog_name="kokkai")
    except (UserError, OSError) as error:
        sys.exit(f"Error: {error}")
