"""A coding study, stored immutably in raw/coding/<name>/study.json."""

import ntpath
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

import msgspec

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.steps.inputs import FileInput
from python_assets.storage.home import Home

STUDY_FILES = FileInput(Path("raw", "coding"))


@dataclass(frozen=True)
class Speech:
    """A speech sampled by score has a `level`; a debate's middle third has a `stance`."""

    speech_id: str
    text: str
    level: int | None = None
    drawn_score: float | None = None
    stance: Literal["pro", "con"] | None = None


@dataclass(frozen=True)
class Pair:
    coder: int
    pair: int
    speech_a: str
    speech_b: str


@dataclass(frozen=True)
class Study:
    name: str
    seed: int
    model_id: str
    speeches: list[Speech]
    pairs: list[Pair]

    @cached_property
    def study_id(self) -> str:
        """Distinguishes this sample from another with the same name."""
        return f"{self.name}-{hashing.compute_digest(msgspec.json.encode(self.pairs))[:8]}"

    @property
    def coders(self) -> list[int]:
        return sorted({pair.coder for pair in self.pairs})


def get_studies_directory(home: Home) -> Path:
    return home.root / STUDY_FILES.path


def validate_new_study_name(home: Home, name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_]{0,39}", name):
        raise UserError(
            f"Invalid study name {name!r}. Use up to 40 of a-z, 0-9 and _, starting with a letter."
        )
    if ntpath.isreserved(name):
        raise UserError(f"The study name {name!r} is a reserved file name on Windows. Use another.")
    if (directory := get_studies_directory(home) / name).exists():
        raise UserError(
            f"The study `{name}` already exists, and coders may be answering it. "
            f"Pass another `--name`, or delete {directory} with its answers."
        )


def save_study(home: Home, study: Study) -> None:
    with home.lock():
        validate_new_study_name(home, study.name)
        with files.write_atomically(get_studies_directory(home) / study.name) as temporary_path:
            files.write_json(temporary_path / "study.json", msgspec.to_builtins(study))


def read_studies(directory: Path) -> list[Study]:
    studies = []
    for file in sorted(directory.glob("[!.]*/study.json")):
        studies.append(read_record(file, Study))
        if studies[-1].name != file.parent.name:
            raise UserError(
                f"{file.parent} contains the study `{studies[-1].name}`. Rename the directory to "
                "match, or move it out of the home."
            )
    return studies


def read_study(home: Home, name: str) -> Study:
    studies = {study.name: study for study in read_studies(get_studies_directory(home))}
    if name not in studies:
        hint = f"The home has: {', '.join(studies)}." if studies else "Run `kokkai coding draw`."
        raise UserError(f"There is no study {name!r}. {hint}")
    return studies[name]


def read_record[T](file: Path, record_type: type[T]) -> T:
    try:
        return msgspec.json.decode(file.read_bytes(), type=record_type)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise UserError(f"{file} is corrupt ({error}). Restore it from a backup.") from None
