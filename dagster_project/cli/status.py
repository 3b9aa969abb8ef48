from datetime import datetime

from python_assets.storage.home import Home

COVERAGE_ROW = "{:>7}  {:<6} {:>9} {:>7} {:>9}  {}"


def print_status() -> None:
    """Show coverage, gaps, the last update, what is stale, the models and the disk used."""
    from rich.filesize import decimal

    from python_assets.ingestion import status_report
    from python_assets.ingestion.api.download_state import read_download_state, read_subscriptions

    home = Home.open()
    subscriptions, state = read_subscriptions(home), read_download_state(home)
    coverage, build_info = status_report.read_published_summary(home)
    heading = COVERAGE_ROW.format("session", "house", "meetings", "whole", "speeches", "status")
    subscription_lines = [
        *map(str, subscriptions.spans),
        *(f"search for {words}" for words in subscriptions.searches),
    ]
    built_at = datetime.fromisoformat(build_info["built_at"]) if build_info else None
    sizes = status_report.measure_disk_usage(home)
    rows = [COVERAGE_ROW.format(*row) for row in coverage]
    sections: dict[str, list[str]] = {
        "Home": [f"{home.root}{' (synthetic data)' if home.settings.synthetic else ''}"],
        "Coverage, as published": [heading, *rows] if rows else [],
        "Gaps": status_report.describe_gaps(home, state, {row[0] for row in coverage}),
        "Updates follow": subscription_lines and [*subscription_lines, f"at {subscriptions.url}"],
        "Times": [
            f"last download  {_format_local_time(state.last_fetch)}",
            f"last update    {_format_local_time(state.last_update)}",
            f"last published {_format_local_time(built_at)}",
        ],
        "Stale": status_report.describe_staleness(home, build_info),
        "Models": [
            f"{key.removeprefix('model.'):15}{value}"
            for key, value in build_info.items()
            if key.startswith("model.")
        ],
        "Disk": [
            f"{decimal(sum(sizes.values()))} in all",
            ", ".join(f"{part} {decimal(size)}" for part, size in sizes.items()),
        ],
    }
    for title, lines in sections.items():
        print(title, *(f"  {line}" for line in lines or ["none"]), sep="\n")


def _format_local_time(timestamp: datetime | None) -> str:
    return f"{timestamp.astimezone():%Y-%m-%d %H:%M %Z}" if timestamp else "never"
