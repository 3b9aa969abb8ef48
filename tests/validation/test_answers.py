"""Importing coders' files without losing a stored answer."""

import pytest

from python_assets.analyses.coding.answers import add_answers, read_answers
from python_assets.analyses.coding.study import get_studies_directory, save_study
from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.ingestion.coder_answers import read_answer_files
from tests.validation.simulated_coders import make_study

STUDY, _ = make_study(coders=2)


@pytest.fixture
def import_rows(home, tmp_path):
    """Import one file for each list of `coder,coder_kind,pair,choice` rows."""
    save_study(home, STUDY)

    def import_rows(*sheets, replace=False, study_id=STUDY.study_id):
        paths = [tmp_path / f"{number}.csv" for number in range(len(sheets))]
        for path, rows in zip(paths, sheets, strict=True):
            lines = [f"{study_id},{row}\n" for row in rows]
            path.write_text("".join(["study_id,coder,coder_kind,pair,choice\n", *lines]))
        return add_answers(home, read_answer_files(paths), replace)

    return import_rows


def read_choices(home):
    answers = read_answers(get_studies_directory(home), STUDY)
    return {key: answer.choice for key, answer in answers.items()}


def test_add_answers_accumulates_and_ignores_blanks(home, import_rows):
    assert import_rows(["1,simulated,1,A", "1,simulated,2,"], ["2,simulated,1,ｂ"]) == 2
    assert import_rows(["1,simulated,1,", "1,simulated,2,B"]) == 1
    before = hashing.hash_file_metadata(home.raw)
    assert import_rows(["1,simulated,1,A"]) == 0
    assert hashing.hash_file_metadata(home.raw) == before
    assert read_choices(home) == {(1, 1): "A", (1, 2): "B", (2, 1): "B"}


def test_changed_answer_needs_replace_and_keeps_earlier_batch(home, import_rows):
    import_rows(["1,simulated,1,A"])
    [first_batch] = (home.raw / "coding/main/answers").iterdir()
    first_content = first_batch.read_bytes()
    with pytest.raises(UserError, match=r"chose B in pair 1, but A in 0\.csv; `--replace`"):
        import_rows(["1,simulated,1,B"])
    assert import_rows(["1,simulated,1,B"], replace=True) == 1
    assert read_choices(home) == {(1, 1): "B"}
    assert first_batch.read_bytes() == first_content


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("3,simulated,1,A", "coder 3 of main-.* has no pair 1"),
        ("1,simulated,66,A", "has no pair 66"),
        ("1,simulated,2,C", "'C' is not one of a, b"),
        ("2,human,1,A", "coder_kind is human, but the study's other answers are simulated"),
        ("1,simulated,1,B", "import only one of the two"),
    ],
)
def test_invalid_row_aborts_the_whole_import(home, import_rows, row, message):
    with pytest.raises(UserError, match=rf"1\.csv: row 2: .*{message}.*Nothing was imported"):
        import_rows(["1,simulated,1,A"], [row], replace=True)
    assert read_choices(home) == {}


def test_add_answers_rejects_study_id_of_another_draw(import_rows):
    with pytest.raises(UserError, match=f"the home has: {STUDY.study_id}"):
        import_rows(["1,simulated,1,A"], study_id=make_study(seed=2)[0].study_id)


def test_read_answer_files_rejects_coder_page(tmp_path):
    (tmp_path / "main-coder-01.html").write_text("<!doctype html>")
    with pytest.raises(UserError, match="the file that Save answers makes"):
        read_answer_files([tmp_path / "main-coder-01.html"])
