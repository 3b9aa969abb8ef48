import pytest

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.storage.home import Home
from tests.cli import run_kokkai


def test_init_creates_paper_home_once(tmp_path):
    assert "kokkai init" in run_kokkai(tmp_path, "run", ok=False).stderr
    run_kokkai(tmp_path, "init")
    assert "a home already" in run_kokkai(tmp_path, "init", "--profile", "compact", ok=False).stderr
    assert Home.open(tmp_path).settings.encoder.model == "tohoku-nlp/bert-base-japanese-v3"


def test_init_rejects_profile_that_conflicts_with_existing_settings(tmp_path):
    (tmp_path / "kokkai.toml").write_text("[sentiment]\nseed = 3")
    assert "at its top" in run_kokkai(tmp_path, "init", "--profile", "compact", ok=False).stderr
    run_kokkai(tmp_path, "init")
    assert Home.open(tmp_path).settings.sentiment.seed == 3


def test_open_rejects_newer_format_version(home):
    files.write_json(home.format_file, {"format_version": 99})
    with pytest.raises(UserError, match="Upgrade"):
        Home.open(home.root)


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[sentiment]\nmax_epoch = 2", "Did you mean `max_epochs`"),
        ("[sentimant]\nseed = 2", "Did you mean `sentiment`"),
        ("[topics.defence]\nkeyword = ['a']", "Did you mean `keywords`"),
        ("profile = 'large'", "'paper' or 'compact'"),
        ("profile = ['paper']", "'paper' or 'compact'"),
        ("profile = ", "Cannot read the settings"),
    ],
)
def test_settings_error_names_invalid_key_or_value(home, toml, message):
    home.settings_file.write_text(toml)
    with pytest.raises(UserError, match=message):
        _ = Home.open(home.root).settings


def test_environment_variable_overrides_one_setting(home, monkeypatch):
    home.settings_file.write_text("[sentiment]\nseed = 1\npatience = 5")
    monkeypatch.setenv("KOKKAI_SENTIMENT__SEED", "2")
    sentiment = Home.open(home.root).settings.sentiment
    assert (sentiment.seed, sentiment.patience) == (2, 5)
