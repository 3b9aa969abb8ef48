"""Messages and progress. The CLI prints them on stderr, and Dagster shows them in the run's log."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

log = logging.getLogger("python_assets")

LOG_INTERVAL_SECONDS = 30


@contextmanager
def report_progress(description: str, total: int, unit: str) -> Iterator[Callable[[int], None]]:
    """Yield `increment(amount)`. Shows a progress bar on a terminal, and log lines elsewhere."""
    from tqdm import tqdm

    started_at, completed, logged_at = time.monotonic(), 0, float("-inf")
    with tqdm(desc=description, total=total, unit=unit, unit_scale=True, disable=None) as bar:

        def increment(amount: int) -> None:
            nonlocal completed, logged_at
            completed += amount
            bar.update(amount)
            now = time.monotonic()
            is_due = now - logged_at > LOG_INTERVAL_SECONDS or completed == total
            if is_due and not sys.stderr.isatty():
                logged_at = now
                options = {"prefix": description, "unit": unit, "unit_scale": True}
                log.info(tqdm.format_meter(completed, total, now - started_at, **options))

        yield increment
