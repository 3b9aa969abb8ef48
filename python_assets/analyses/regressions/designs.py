"""The six analyses of Matsuo and Fukumoto's Figure 4, and the data that each one needs."""

from dataclasses import dataclass

SIDES = {"government": True, "opposition": False}
STRENGTH = "electoral_strength"
_COMMON_TERMS = ("seniority", "electoral_time", "legislative_time")


@dataclass(frozen=True)
class Design:
    number: int
    label: str
    sample: str
    house: str
    tier: str | None
    """The analyses of one tier add electoral strength, which list members do not have."""
    data_source: str
    """The source of its covariates, named in `reason` when they are missing."""

    @property
    def terms(self) -> tuple[str, ...]:
        return (*_COMMON_TERMS, STRENGTH) if self.tier else _COMMON_TERMS


@dataclass(frozen=True)
class Specification:
    """The paper's model, or a sensitivity check that changes one thing in it."""

    label: str
    period_effects: tuple[str, ...] = ()
    keeps_debates: bool = True


PAPER = Specification("Paper's model")
# Within a legislator, seniority plus electoral time is nearly calendar time. Fixed effects by
# term or session would absorb both, so the periods are coarser.
CHECKS = {
    "decade_effects": Specification("Decade effects", ("decade",)),
    "prime_minister_effects": Specification("Prime-minister effects", ("prime_minister",)),
    "without_debates": Specification("Without debates", keeps_debates=False),
}

DESIGNS = (
    Design(
        1,
        "Lower: all",
        "lower house",
        "lower",
        None,
        "the roster of lower-house terms (Shugiin_data_ALL.csv, from `kokkai fetch --reference`)",
    ),
    Design(
        2,
        "Lower: SNTV",
        "lower house, SNTV districts (to 1993)",
        "lower",
        "sntv",
        "the lower-house votes of 1947-1993 (Reed-Smith-JHRED-CANDIDATES.dta, from Harvard "
        "Dataverse, doi:10.7910/DVN/QFEPXD)",
    ),
    Design(
        3,
        "Lower: SMD",
        "lower house, single-member districts",
        "lower",
        "smd",
        "the single-member district votes (hr96-26.csv, from `kokkai fetch --reference`)",
    ),
    Design(
        4,
        "Upper: all",
        "upper house",
        "upper",
        None,
        "the upper-house roster and results (giin.csv and hc_results_pref_1965-2022.csv, from "
        "`kokkai fetch --reference`)",
    ),
    Design(
        5,
        "Upper: prefectures",
        "upper house, prefectural districts",
        "upper",
        "prefectural",
        "the prefectural district votes (hc_results_pref_1965-2022.csv, from "
        "`kokkai fetch --reference`)",
    ),
    Design(
        6,
        "Upper: national",
        "upper house, national district (to 1980)",
        "upper",
        "national",
        "the national district votes of 1947-1980 (no open table is known: import them as your "
        "own election results, with tier `national`)",
    ),
)
