import pytest

from python_assets.analyses.regressions.results import compare_with_paper


@pytest.mark.parametrize(
    ("key", "estimate", "p_value", "expected"),
    [
        ((1, "opposition", "seniority"), -1, 0.01, (True, True)),
        ((1, "opposition", "seniority"), -1, 0.2, (True, False)),
        ((1, "opposition", "seniority"), 1, 0.01, (False, False)),
        ((1, "opposition", "seniority"), None, None, (None, None)),
        # The text gives no sign for the first, says "mostly" of the second, and omits the third.
        ((1, "government", "seniority"), 1, 0.2, (None, True)),
        ((4, "government", "legislative_time"), -1, 0.2, (True, None)),
        ((2, "opposition", "legislative_time"), 1, 0.01, (None, None)),
    ],
)
def test_comparison_agrees_only_with_stated_findings(key, estimate, p_value, expected):
    row = dict(zip(("analysis", "side", "term"), key, strict=True))
    actual = compare_with_paper(row | {"estimate": estimate, "p_value": p_value})
    assert (actual["sign_agrees"], actual["significance_agrees"]) == expected
