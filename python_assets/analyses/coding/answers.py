"""Coders' answers. Each import adds an immutable batch file to the study's directory."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec

from python_assets.analyses.coding.study import (
    Study,
    get_studies_directory,
    read_record,
    read_studies,
)
from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.storage.home import Home


@dataclass(frozen=True)
class Answer:
    coder: int
    pair: int
    choice: Literal["A", "B"]
    coder_kind: Literal["human", "model", "simulated"]
    source: str


type Answers = dict[tuple[int, int], Answer]


def read_answers(directory: Path, study: Study) -> Answers:
    """Return each coder's latest answer to each pair. `directory` contains all studies."""
    batches = (read_record(file, list[Answer]) for file in _list_batches(directory, study))
    return {(answer.coder, answer.pair): answer for batch in batches for answer in batch}


def add_answers(
    home: Home, sheets: Mapping[Path, Iterable[Mapping[str, Any]]], replace: bool = False
) -> int:
    """Store the new and changed answers in `sheets` atomically, and return their count."""
    directory = get_studies_directory(home)
    with home.lock(), files.stage_writes() as stage:
        studies = {study.study_id: study for study in read_studies(directory)}
        stored = {key: read_answers(directory, study) for key, study in studies.items()}
        pair_keys = {(key, p.coder, p.pair) for key, study in studies.items() for p in study.pairs}
        incoming: dict[str, Answers] = {key: {} for key in studies}
        for file, rows in sheets.items():
            for row in rows:
                study_id, key = row["study_id"], (row["coder"], row["pair"])
                try:
                    if study_id not in studies:
                        known = ", ".join(studies) or "none"
                        raise ValueError(f"unknown study_id {study_id}; the home has: {known}")
                    if (study_id, *key) not in pair_keys:
                        raise ValueError(f"coder {key[0]} of {study_id} has no pair {key[1]}")
                    if row["choice"]:
                        answer = Answer(*key, row["choice"], row["coder_kind"], file.name)
                        _check_conflicts(answer, stored[study_id], incoming[study_id], replace)
                        incoming[study_id][key] = answer
                except ValueError as error:
                    raise UserError(
                        f"Cannot import {file}: row {row['source_row']}: {error}. "
                        "Nothing was imported."
                    ) from None
        added_count = 0
        for study_id, study in studies.items():
            choices = {key: answer.choice for key, answer in stored[study_id].items()}
            if new := [a for key, a in incoming[study_id].items() if a.choice != choices.get(key)]:
                number = max(
                    (int(path.stem) for path in _list_batches(directory, study)), default=0
                )
                batch = directory / study.name / "answers" / f"{number + 1:06}.json"
                stage(batch).write_bytes(msgspec.json.encode(new))
                added_count += len(new)
    return added_count


def _check_conflicts(answer: Answer, stored: Answers, incoming: Answers, replace: bool) -> None:
    kind = next(iter((stored or incoming).values()), answer).coder_kind
    if kind != answer.coder_kind:
        raise ValueError(
            f"coder_kind is {answer.coder_kind}, but the study's other answers are {kind}; draw "
            "the same study under another `--name` for each coder_kind"
        )
    key = (answer.coder, answer.pair)
    for previous, fix in (
        (incoming.get(key), "import only one of the two"),
        (None if replace else stored.get(key), "`--replace` overwrites the stored answer"),
    ):
        if previous and previous.choice != answer.choice:
            raise ValueError(
                f"coder {answer.coder} chose {answer.choice} in pair {answer.pair}, but "
                f"{previous.choice} in {previous.source}; {fix}"
            )


def _list_batches(directory: Path, study: Study) -> list[Path]:
    return sorted((directory / study.name / "answers").glob("[0-9]" * 6 + ".json"))
