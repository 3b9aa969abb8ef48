"""Builds format_1_home.tar.xz with the code of commit 1f82da2, from generated data.

Run it in a checkout of that commit, with that checkout's Python 3.11 environment:

    PYTHONPATH=. .venv/bin/python path/to/build_format_1_home.py

The archive holds `home`, its `encoder`, and the meetings that the fake service served.
"""

import gzip
import json
import os
import tarfile
from collections import Counter
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from python_assets.store.home import Home
from python_assets.store.settings import write_settings
from tests.api.fake_service import FakeService
from tests.validation.simulated import simulate, write_answers

from dagster_project.cli.main import app
from python_assets.analyses.coding.study import read_study
from python_assets.synthetic import generate
from tests import tiny_bert

ARCHIVE = Path(__file__).resolve().with_name("format_1_home.tar.xz")
EXCLUDED_NAMES = {".last-request", ".lock", "build", "coding", "dagster", "figures", "report"}
# Sessions 180 and 189 are fetched whole. Of session 174, a search fetches the debates.
SERVED_SESSIONS = (174, 180, 189)
VOCABULARY_CHARACTERS = 200
DICTIONARY = (
    "評価:ひょうか:名詞:0.9\n期待:きたい:名詞:0.7\n問題:もんだい:名詞:-0.8\n政府:せいふ:名詞:-0.1\n"
)
SETTINGS = {
    "synthetic": True,
    "api": {"pause_seconds": 0},
    "encoder": {"model": "./encoder", "window_tokens": 128},
    "sentiment": {"learning_rate": 0.003, "epochs": 1},
    "positions": {"bootstrap_draws": 100, "classifier": {"max_epochs": 1}},
    # The default anchors are real members, and settings are published in build_info.
    "topics": {
        "defence": {
            # At least 10 members use a keyword, so the `text` method runs. Fewer than 10 use one
            # in an opinion, so UMAP and BERTopic do not run: their compilation takes minutes.
            "keywords": ["抜本的", "削減", "膨張", "訓練", "防衛計画"],
            "anchor_for": "盾守剛志",
            "anchor_against": "宵坂太一",
        },
        "nuclear": {"enabled": False, "anchor_for": "灯台力也", "anchor_against": "風車陽菜"},
    },
}


def run_kokkai(*arguments):
    app([str(argument) for argument in arguments], standalone_mode=False)


def save_encoder(meetings):
    """`save_tiny_bert` takes its vocabulary from the characters of the .py files in SOURCES."""
    counts = Counter("".join(speech["speech"] for m in meetings for speech in m["speechRecord"]))
    characters = "".join(character for character, _ in counts.most_common(VOCABULARY_CHARACTERS))
    Path("vocabulary").mkdir()
    Path("vocabulary/characters.py").write_text(characters, encoding="utf-8")
    tiny_bert.SOURCES = (Path("vocabulary"),)
    tiny_bert.save_tiny_bert(Path("encoder"))


def add_source_data(home, parliament):
    meetings = {
        path: json.loads(gzip.decompress(path.read_bytes()))["meetingRecord"]
        for path in sorted(parliament.minutes.iterdir())
    }
    save_encoder([meeting for records in meetings.values() for meeting in records])
    served_paths = [path for path in meetings if meetings[path][0]["session"] in SERVED_SESSIONS]
    imported_paths = [path for path in meetings if path not in served_paths]
    run_kokkai("import", *imported_paths, parliament.elections, parliament.sentence_types)

    served_meetings = [meeting for path in served_paths for meeting in meetings[path]]
    Path("served_meetings.json").write_bytes(
        json.dumps(served_meetings, ensure_ascii=False).encode()
    )
    with FakeService(served_meetings) as service:
        options = ("--debates", "--minutes-only", "--api-url", service.url)
        run_kokkai("fetch", "--sessions", "180-189", *options)

    Path("pn_ja.dic").write_text(DICTIONARY, encoding="cp932")
    run_kokkai("dictionary", "pn_ja.dic")
    with (home.overrides / "groups.csv").open("a", encoding="utf-8") as file:
        file.write("民主党・新緑風会,upper,,,青空党,a fictional party\n")


def add_coding_study(home, parliament):
    run_kokkai("coding", "draw", "--allow-fewer", "--coders", 4, "--group-size", 4)
    study = read_study(home, "main")
    truth = pd.read_parquet(parliament.speech_truth).set_index("speech_id")
    log_odds = truth["stance"].map({"pro": 90, "con": 10}).fillna(truth["sentiment"]) / 10
    answers_file = write_answers(Path("answers.csv"), study, simulate(study, log_odds))
    run_kokkai("coding", "import", answers_file)


def build_home():
    home = Home(Path("home").resolve())
    os.environ["KOKKAI_HOME"] = str(home.root)
    write_settings(home.settings_file, SETTINGS)
    run_kokkai("init")
    parliament = generate(Path("generated"), 400, debate_share=0.25, labelled_sentences=150)
    add_source_data(home, parliament)
    run_kokkai("run", "--scorer", "bert")
    add_coding_study(home, parliament)
    run_kokkai("run", "--scorer", "fast")


def filter_member(member):
    path = Path(member.name)
    if path.parent == Path("home") and path.name in EXCLUDED_NAMES:
        return None
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mtime = int(member.mtime)
    return member


def write_archive():
    with tarfile.open(ARCHIVE, "w:xz", preset=9) as archive:
        for name in ("home", "encoder", "served_meetings.json"):
            archive.add(name, filter=filter_member)


if __name__ == "__main__":
    with TemporaryDirectory() as directory, chdir(directory):
        build_home()
        write_archive()
