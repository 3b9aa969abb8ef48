"""Estimates each study."""

from python_assets.analyses.paper_findings import STUDY_COUNTS, STUDY_FINDINGS, Finding
from python_assets.analyses.studies.datasets import DATASETS
from python_assets.analyses.studies.samples import Sample, read_samples
from python_assets.analyses.terms import Row
from python_assets.core.errors import InsufficientDataError
from python_assets.core.logging import log
from python_assets.settings.studies import Study
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

STATUS_STEP = "studies"


def compute_studies(context: StepContext) -> Outputs:
    tables: list[list[Row]] = [[] for _ in DATASETS]
    reasons = {}
    for (study, outcome), sample in read_samples(context).items():
        results, predictions = estimate_study(sample, context.settings.studies[study])
        for row in results:
            finding = STUDY_FINDINGS.get((study, outcome, row["term"]), Finding())
            row |= finding.compare(row.get("estimate"), row.get("p_value"))
        counts = _compare_counts(sample.counts, STUDY_COUNTS.get((study, outcome), {}))
        for table, rows in zip(tables, (results, predictions, sample.members, counts), strict=True):
            table += [{"study": study, "outcome": outcome} | row for row in rows]
        name = f"study {study}, {outcome}"
        reasons[name] = results[0].get("reason")
        if not reasons[name] and not context.settings.synthetic:
            _warn_of_differences(name, counts)
    tables.append(create_status_rows(STATUS_STEP, reasons))
    return dict(zip((*DATASETS, ANALYSIS_STATUS), tables, strict=True))


def estimate_study(sample: Sample, study: Study) -> tuple[list[Row], list[Row]]:
    """Return a row for each term, estimable or not, and the predicted probabilities."""
    try:
        if sample.missing_inputs:
            raise InsufficientDataError(f"It needs {'; and '.join(sample.missing_inputs)}.")
        from python_assets.analyses.studies.logit import fit_logit

        members = [member for member in sample.members if member["is_in_model"]]
        return fit_logit(members, study.terms, study.estimator)
    except InsufficientDataError as error:
        return [{"term": term, "reason": str(error)} for term in [*study.terms, "intercept"]], []


def _compare_counts(counts: dict[str, int], paper_counts: dict[str, int]) -> list[Row]:
    return [
        {"counted": counted, "n": counts.get(counted), "paper_n": paper_counts.get(counted)}
        for counted in counts | paper_counts
    ]


def _warn_of_differences(name: str, counts: list[Row]) -> None:
    differences = [
        f"{row['counted']} {row['n']}, not {row['paper_n']}"
        for row in counts
        if row["paper_n"] not in (None, row["n"])
    ]
    if differences:
        log.warning("The sample of %s differs from the paper's: %s.", name, "; ".join(differences))
