"""Every step, by the group that the Dagster UI shows it in."""

from python_assets.analyses import steps as analyses
from python_assets.positions import steps as positions
from python_assets.sentiment import steps as sentiment
from python_assets.steps.step import BaseStep

# In order of priority, so that a long wait for sentiment scores is announced first.
STEPS_BY_GROUP: dict[str, tuple[BaseStep, ...]] = {
    "sentiment": sentiment.STEPS,
    "positions": (*positions.SENTENCE_STEPS, *positions.ESTIMATION_STEPS),
    "benchmarks": positions.BENCHMARK_STEPS,
    "validation": analyses.VALIDATION_STEPS,
    "regressions": analyses.REGRESSION_STEPS,
    "studies": analyses.STUDY_STEPS,
}
STEPS = {step.name: step for steps in STEPS_BY_GROUP.values() for step in steps}
