"""A step reads only what it declares, and declares only contracted models."""

from dataclasses import replace
from pathlib import Path

import duckdb
import pytest

from python_assets.pipeline import STEPS
from python_assets.sentiment.scoring import SENTIMENT_MODEL
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import FileInput
from python_assets.storage.schemas.status import CURRENT_MODELS
from tests.steps.conftest import MODEL_NAMES


def test_context_rejects_undeclared_reads(stubbed_home):
    context = StepContext(STEPS["positions"], stubbed_home, "defence")
    assert context.settings.topics["defence"].keywords
    assert list(context.query("from parties")) == ["party_id"]
    with pytest.raises(AttributeError, match="theme_sample"):
        _ = context.settings.positions.theme_sample
    with pytest.raises(KeyError, match="nuclear"):
        _ = context.settings.topics["nuclear"]
    with pytest.raises(duckdb.CatalogException, match="speech_panel"):
        context.query("from speech_panel")
    with pytest.raises(duckdb.BinderException, match="lineage_id"):
        context.query("select lineage_id from parties")
    for undeclared in (SENTIMENT_MODEL, FileInput(Path("overrides"))):
        with pytest.raises(LookupError, match="not among"):
            context.get_path(undeclared)


def test_step_rejects_undeclared_output(current_home):
    step = replace(STEPS["topics"], code_version=1000, compute=lambda _: {CURRENT_MODELS: []})
    with pytest.raises(LookupError, match="current_models"):
        step.run(current_home)


@pytest.mark.parametrize("name", STEPS)
def test_declarations_match_the_contracts_and_the_settings(stubbed_home, name):
    context = StepContext(STEPS[name], stubbed_home, "defence")
    assert len(context.compute_input_digests()) == len(STEPS[name].inputs)
    for key in STEPS[name].setting_keys:
        value = stubbed_home.settings
        for segment in key.format(partition="defence").split("."):
            value = next(iter(value.values())) if segment == "*" else dict(value)[segment]


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_steps_read_only_seeds_and_contracted_models(dbt_nodes, name):
    node = dbt_nodes[name]
    assert node["resource_type"] == "seed" or node["config"]["contract"]["enforced"]
