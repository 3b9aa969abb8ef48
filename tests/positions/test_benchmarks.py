"""Benchmark import, and correlations on simulated legislators with known values."""

from datetime import date

import numpy as np
import pandas as pd
import pytest
from scipy.stats import spearmanr

from python_assets.core.errors import UserError
from python_assets.ingestion.importer import import_paths
from python_assets.positions.benchmarks.comparison import correlate
from python_assets.storage.schemas.reference import OWN_BENCHMARKS


def import_benchmark(home, name, content, encoding="utf-8"):
    (file := home.root.parent / name).write_bytes(content.encode(encoding))
    import_paths(home, [file])
    return OWN_BENCHMARKS.read(home).to_pandas()


def test_import_requires_only_name_and_value(home):
    rows = import_benchmark(
        home, "調査.csv", "候補者調査\n氏名,値\n森一,－1.5\n林二,\n原三,.5\n", "cp932"
    )
    assert rows.value.fillna(99).tolist() == [-1.5, 99, 0.5]
    assert set(rows.benchmark) == {"調査"}


def test_reimport_replaces_only_the_same_benchmark_and_topic(home):
    import_benchmark(home, "a.csv", "name,value,topic,date\n森一,1,sea,2021/10/31\n林二,2,hill,\n")
    import_benchmark(home, "b.csv", "name,value\n森一,5\n")
    rows = import_benchmark(home, "c.csv", "name,value,topic,benchmark\n原三,3,hill,a\n")
    assert sorted(zip(rows.benchmark, rows.value, strict=True)) == [("a", 1), ("a", 3), ("b", 5)]
    assert rows.as_of_date.dropna().tolist() == [date(2021, 10, 31)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,value\n森一,賛成\n", "row 2: value '賛成' is not a number"),
        ("name;value\n森一;-1,250\n", "is not a number"),
        ("name,value\n森一,1e999\n", "is not a number"),
        ("name,value,date\n森一,1,2021-01-01\n林二,1,\n", "rows 2 and 3 differ in date"),
        ("name,value,topics\n森一,1,sea\n", "did you mean topic"),
    ],
)
def test_import_rejects_invalid_benchmark(home, content, message):
    with pytest.raises(UserError, match=message):
        import_benchmark(home, "survey.csv", content)


def simulate_legislators(seed=0, n=400):
    """Four well-separated parties, with true variation within each."""
    rng = np.random.default_rng(seed)
    centre = rng.integers(0, 4, n)
    return pd.DataFrame(
        {
            "legislator_id": np.arange(n).astype(str),
            "party": centre.astype(str),
            "expert_position": centre / 3,
            "value": centre + rng.normal(0, 0.4, n),
            "is_party_score": False,
        }
    )


def correlate_methods(values, **methods):
    positions = pd.concat(
        values[["legislator_id"]].assign(method=method, position=position)
        for method, position in methods.items()
    )
    return {row["method"]: row for row in correlate(positions, values)}


def test_party_only_method_correlates_overall_but_not_within_parties():
    legislators = simulate_legislators()
    noise = np.random.default_rng(1).normal(0, 0.1, len(legislators))
    rows = correlate_methods(
        legislators, pair=legislators.expert_position + noise, text=legislators.value + noise
    )
    party_only, individual = rows["pair"], rows["text"]
    expected = spearmanr(legislators.expert_position + noise, legislators.value).statistic
    assert party_only["spearman"] == pytest.approx(expected)
    assert party_only["ci_low"] < expected < party_only["ci_high"]
    assert party_only["party_order"] == pytest.approx(1)
    assert party_only["within_party_ci_low"] < 0 < party_only["within_party_ci_high"]
    assert individual["within_party_ci_low"] > 0.9
    assert party_only["spearman"] < individual["party_alone"] < individual["spearman"]
    assert individual["party_means_alone"] == pytest.approx(individual["party_alone"])


def test_within_party_interval_has_nominal_false_positive_rate():
    def is_false_positive(seed):
        legislators = simulate_legislators(seed, n=60)
        noise = np.random.default_rng([seed, 1]).normal(0, 0.15, len(legislators))
        row = correlate_methods(legislators, pair=legislators.expert_position + noise)["pair"]
        return not row["within_party_ci_low"] < 0 < row["within_party_ci_high"]

    assert 1 <= sum(map(is_false_positive, range(100))) <= 12


def test_party_level_benchmark_omits_within_party_and_flags_circular_methods():
    legislators = simulate_legislators()
    scores = legislators.assign(value=legislators.expert_position, is_party_score=True)
    rows = correlate_methods(
        scores, pair=legislators.value, text=legislators.value, combined=legislators.value
    )
    assert {method: row["is_circular"] for method, row in rows.items()} == {
        "pair": False,
        "text": True,
        "combined": True,
    }
    assert "within_party" not in rows["pair"]
    assert rows["combined"]["party_order"] is None


def test_undefined_correlations_are_null():
    legislators = simulate_legislators()
    assert correlate_methods(legislators.head(9), pair=1.0) == {}
    assert correlate_methods(legislators, pair=1.0)["pair"]["spearman"] is None
    independents = legislators.assign(party=None, expert_position=np.nan)
    row = correlate_methods(independents, pair=legislators.value)["pair"]
    assert (row["within_party"], row["party_alone"], row["party_means_alone"]) == (None,) * 3
