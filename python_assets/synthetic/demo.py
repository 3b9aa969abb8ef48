"""The home of `kokkai demo`, and the parliament that is generated for it."""

from pathlib import Path

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from python_assets.synthetic.members import ANCHORS
from python_assets.synthetic.parliament import Parliament, generate

# Sized for two CPU cores: scoring and training are most of the demo's time.
SPEECH_COUNT = 4_000
# The generated sentences are regular enough to be learnt in two epochs.
_TRAINING = {"max_epochs": 2, "learning_rate": 1e-4}
SETTINGS = {
    "synthetic": True,
    "profile": "compact",
    "sentiment": _TRAINING | {"epochs": 1},
    "positions": {"classifier": _TRAINING},
    "topics": {
        topic: {"anchor_for": pair["for"], "anchor_against": pair["against"]}
        for topic, pair in ANCHORS.items()
    },
}


def ensure_demo_home(root: Path) -> Home:
    """Create the demo's home, or open an existing demo home. Reject any other home."""
    home = Home(root)
    has_settings = home.settings_file.exists()
    is_used = has_settings or any(map(Path.exists, (home.format_file, home.raw, home.warehouse)))
    if is_used and not (has_settings and home.settings.synthetic):
        raise UserError(
            f"{root} is a home for real minutes, and the demo would mix synthetic ones into it. "
            "Set KOKKAI_HOME to a separate directory, such as kokkai-demo."
        )
    return Home.open(root) if home.format_file.exists() else create_home(root, **SETTINGS)


def ensure_demo_parliament(home: Home) -> Parliament:
    """Generated once and reused, so that a newer generator never adds a second parliament."""
    directory = home.root / "generated"
    with home.lock():
        if not directory.exists():
            with files.write_atomically(directory) as temporary_directory:
                generate(temporary_directory, SPEECH_COUNT, rebellion=True)
    return Parliament.from_directory(directory)
