"""Training on labelled texts from another parliament."""

import pytest
from typer.testing import CliRunner

from dagster_project.cli.main import app
from python_assets.core.errors import UserError
from python_assets.sentiment.custom_labels import parse_labelled_texts, train_custom_model
from python_assets.sentiment.preprocessing import Preprocessor
from python_assets.sentiment.scorers import load_scorer
from python_assets.storage.initialization import create_home
from tests.cli import ROOT

ENGLISH = Preprocessor("other")


def test_model_train_on_english_example_saves_its_masked_words(tiny_settings, tmp_path):
    home = create_home(tmp_path / "home", **tiny_settings)
    example = str(ROOT / "docs" / "examples" / "english_debates.csv")
    command = ["model", "train", example, "--language=other", "--mask=support", "--mask=oppos"]
    result = CliRunner().invoke(app, command, env={"KOKKAI_HOME": str(home.root)})
    assert "| test_middle | sentiment_baseline_party |" in result.stdout, result.exception
    positive, negative, supported, opposed = load_scorer(home).score(
        [
            "A fair plan, and real progress.",
            "A careless plan, and weak.",
            "I support it.",
            "I oppose it.",
        ]
    )
    assert positive > 50 > negative
    assert supported == opposed


def test_groups_and_duplicates_share_a_split_in_any_row_order():
    rows = [{" Stance": "PRO", "group": n % 10 if n < 40 else None} for n in range(60)]
    texts = [f"Text {min(n, 40)}." for n in range(60)]
    debates = parse_labelled_texts(rows, texts, ENGLISH)
    assert set(debates.groupby("cluster")["split"].nunique()) == {1}
    assert debates["cluster"].nunique() == 11
    assert debates["split"].nunique() > 1
    assert debates.equals(parse_labelled_texts(rows[::-1], texts[::-1], ENGLISH))


@pytest.mark.parametrize(
    ("row", "text", "message"),
    [
        ({"stance": "aye"}, "Yes.", "Text 1 has `stance` 'aye'; it must be pro or con"),
        ({"label": "pro"}, "Yes.", "Text 1 has no `stance`"),
        ({"stance": "pro", "split": "holdout"}, "Yes.", "train or dev or test"),
        ({"stance": "pro"}, "...", "no words"),
        ({"stance": "pro", "split": "train"}, "Yes.", "there are 1 pro, 0 con and 0"),
    ],
)
def test_training_rejects_invalid_rows(row, text, message, home):
    with pytest.raises(UserError, match=message):
        train_custom_model(home, parse_labelled_texts([row], [text], ENGLISH), ENGLISH)
