"""Compares the speed of Kokkai Lens with that of its peers. `make bench` calls this.

KOKKAI_HOME must be a home of real minutes after `kokkai run`. It is only read.
"""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.speed.measuring import BenchmarkContext
from python_assets.core.errors import UserError
from python_assets.storage.home import Home

PARTS = (
    "scoring",
    "training",
    "student",
    "warehouse",
    "pipeline",
    "updates",
    "interfaces",
    "regressions",
    "positions",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: {' '.join(PARTS)}")
    parser.add_argument("--speeches", type=int, default=315_000, help="generated speeches")
    parser.add_argument("--directory", type=Path, default=Path("kokkai-bench"), help="is reused")
    parser.add_argument("--peer-python", default=sys.executable, help="a Python that has optimum")
    parser.add_argument("--encoder", help="time this encoder instead of the home's")
    parser.add_argument("--topics", action="store_true", help="with positions in the pipeline")
    parser.add_argument("--seed", type=int, default=0)
    options = vars(parser.parse_args())
    parts = options.pop("parts") or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"PART must be one of {', '.join(PARTS)}; got {min(unknown)}")
    try:
        bench = BenchmarkContext(
            Home.open(), **options | {"directory": options["directory"].resolve()}
        )
        print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        for part in parts:
            module = import_module(f"benchmarks.speed.{part}")
            print(f"\n## {module.__doc__.splitlines()[0]}\n", flush=True)
            module.run(bench)
    except UserError as error:
        sys.exit(f"Error: {error}")


main()
