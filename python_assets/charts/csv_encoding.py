"""The CSV format of the tables in <home>/figures and in the report."""

import pandas as pd

from python_assets.core.csv_escaping import escape_csv_formula


def encode_csv(frame: pd.DataFrame, is_synthetic: bool) -> bytes:
    if is_synthetic:
        frame = frame.assign(data="synthetic")
    text = frame.map(escape_csv_formula).to_csv(index=False, lineterminator="\n")
    # The byte-order mark makes Excel read UTF-8.
    return text.encode("utf-8-sig")
