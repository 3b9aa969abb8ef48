"""The settings that add excluded speech types to the analyses."""

import pytest

from python_assets.analyses.steps import INCLUDED_TYPES_STEP
from python_assets.analyses.validation.datasets import INCLUDED_SPEECH_TYPES
from python_assets.storage.initialization import create_home

EXCLUDED_TYPES = ("resolution_reading", "bill_reading", "report", "procedure")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, set()),
        ({"sentiment": {"method": "paper"}}, {("sentiment", name) for name in EXCLUDED_TYPES}),
        (
            {"analysis": {"include_speech_types": ["report"]}},
            {("sentiment", "report"), ("positions", "report")},
        ),
    ],
)
def test_settings_select_the_included_types(tmp_path, settings, expected):
    home = create_home(tmp_path / "home", profile="compact", **settings)
    INCLUDED_TYPES_STEP.run(home)
    rows = INCLUDED_SPEECH_TYPES.read(home).to_pylist()
    assert {(row["analysis"], row["speech_type"]) for row in rows} == expected
