"""Every layout of `kokkai import`. If two match a table, the earlier one is used."""

from python_assets.ingestion.tables.layouts import (
    benchmarks,
    bills,
    custom_results,
    elections,
    labels,
    rosters,
    yanai,
)

LAYOUTS = (
    custom_results.CUSTOM_RESULTS,
    elections.REED_SMITH,
    elections.REED_SMITH_2021,
    elections.ASANO,
    *yanai.LAYOUTS,
    *rosters.LAYOUTS,
    bills.BILLS,
    labels.SENTENCE_LABELS,
    benchmarks.BENCHMARKS,
)
