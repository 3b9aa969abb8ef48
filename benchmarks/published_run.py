"""L(u)PIN's published run of 2024-03-31, as a benchmark table for `kokkai import`.

    python benchmarks/published_run.py DIRECTORY > lupin.csv

DIRECTORY has lupin_<topic>_<axis>.json, the 1-D plots of github.com/kkatodus/kokkai_analysis
(AGPL). They are the authors' data, and no part of this project.
"""

import argparse
import csv
import json
import sys
from pathlib import Path

RUN_DATE = "2024-03-31"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    directory = parser.parse_args().directory
    plots = sorted(directory.glob("lupin_*_*.json"))
    if not plots:
        parser.error(f"{directory} contains no lupin_<topic>_<axis>.json")
    writer = csv.writer(sys.stdout)
    writer.writerow(["benchmark", "topic", "date", "house", "name", "value"])
    for plot in plots:
        _, topic, axis = plot.stem.split("_")
        for point in json.loads(plot.read_bytes())["data"]:
            row = [point["house"], point["repr"], point["x"]]
            writer.writerow([f"lupin_{axis}", topic, RUN_DATE, *row])


if __name__ == "__main__":
    main()
