"""The results stated in the text of Matsuo and Fukumoto (2025), sections 4.1 and 4.2.

No value is taken from a figure or a table, so anything that the text does not state is None.
"""

from dataclasses import dataclass
from typing import Any

ALPHA = 0.05
POSITIVE, NEGATIVE = "positive", "negative"
SIGNIFICANT, INSIGNIFICANT = "significant", "not significant"


@dataclass(frozen=True)
class Finding:
    sign: str | None = None
    significance: str | None = None

    def compare(self, estimate: float | None, p_value: float | None) -> dict[str, Any]:
        """Return the comparison columns. "Mostly" and "sometimes" give a null agreement."""
        sign_agrees = significance_agrees = None
        if estimate is not None and self.sign:
            sign_agrees = (estimate > 0) == (self.sign == POSITIVE)
        if p_value is not None and self.significance in (SIGNIFICANT, INSIGNIFICANT):
            significance_agrees = (p_value < ALPHA) == (self.significance == SIGNIFICANT)
            # A significant effect of the opposite sign does not agree.
            if self.significance == SIGNIFICANT and sign_agrees is False:
                significance_agrees = False
        return {
            "paper_sign": self.sign,
            "paper_significance": self.significance,
            "sign_agrees": sign_agrees,
            "significance_agrees": significance_agrees,
        }


# Section 4.1.2: the hypotheses.
EXPECTED_SIGNS = {
    ("government", "seniority"): POSITIVE,
    ("government", "electoral_time"): POSITIVE,
    ("government", "legislative_time"): NEGATIVE,
    ("government", "electoral_strength"): NEGATIVE,
    ("opposition", "seniority"): NEGATIVE,
    ("opposition", "electoral_time"): NEGATIVE,
    ("opposition", "legislative_time"): POSITIVE,
    ("opposition", "electoral_strength"): POSITIVE,
}

# Section 4.1.3, which does not report legislative time for analysis 2.
_ALL, _UPPER = (1, 2, 3, 4, 5, 6), (4, 5, 6)
_STATEMENTS = (
    (_ALL, "government", "seniority", Finding(None, INSIGNIFICANT)),
    (_ALL, "opposition", "seniority", Finding(NEGATIVE, SIGNIFICANT)),
    (_ALL, "government", "electoral_time", Finding(None, "mostly not significant")),
    (_ALL, "opposition", "electoral_time", Finding(NEGATIVE, SIGNIFICANT)),
    ((1, 3), "government", "legislative_time", Finding(NEGATIVE, SIGNIFICANT)),
    ((1, 3), "opposition", "legislative_time", Finding(POSITIVE, SIGNIFICANT)),
    (_UPPER, "government", "legislative_time", Finding(NEGATIVE, "mostly significant")),
    (_UPPER, "opposition", "legislative_time", Finding(NEGATIVE, SIGNIFICANT)),
    (_ALL, "government", "electoral_strength", Finding(None, INSIGNIFICANT)),
    (_ALL, "opposition", "electoral_strength", Finding(NEGATIVE, "sometimes significant")),
)
REGRESSION_FINDINGS = {
    (analysis, side, term): finding
    for analyses, side, term, finding in _STATEMENTS
    for analysis in analyses
}

# Section 4.2.3, by study, outcome and term. It gives p = 0.079 for sentiment on defection.
STUDY_FINDINGS = {
    ("reform_1993", "rebel", "sentiment_score"): Finding(POSITIVE, SIGNIFICANT),
    ("reform_1993", "rebel", "seniority"): Finding(None, INSIGNIFICANT),
    ("reform_1993", "rebel", "electoral_strength"): Finding(None, INSIGNIFICANT),
    ("reform_1993", "defect", "sentiment_score"): Finding(POSITIVE, INSIGNIFICANT),
    ("reform_1993", "defect", "seniority"): Finding(None, INSIGNIFICANT),
    ("reform_1993", "defect", "electoral_strength"): Finding(None, INSIGNIFICANT),
}

# Section 4.2.2. Its counts of defectors sum to either 12 or 13, so they are omitted.
STUDY_COUNTS = {
    ("reform_1993", "rebel"): {
        "meetings": 18,
        "members": 39,
        "acted": 8,
        "did_not_act": 25,
        "act_missing": 6,
    },
    ("reform_1993", "defect"): {"meetings": 18, "members": 39, "act_missing": 0},
}
