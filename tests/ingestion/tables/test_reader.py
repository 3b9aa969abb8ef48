import csv
import io
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from python_assets.core.errors import UserError
from python_assets.ingestion.tables import file_readers, reader
from python_assets.ingestion.tables.layouts import LAYOUTS
from python_assets.ingestion.tables.layouts.overrides import OVERRIDES

HEADER = "house,election_date,tier,district,seats,name,votes,elected"
ROW = "lower,2021-10-31,smd,架空1区,1,山川 太郎,123456,1"
PARTIES = "block,party,pr_wins,votes\n東北,桜党,2,500000\n"


def read_rows(directory, content, name="table.csv"):
    (directory / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return [row for table in reader.read_file(directory / name, LAYOUTS) for row in table.rows]


def create_workbook(**sheets):
    book, buffer = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


@settings(max_examples=60)
@given(
    candidates=st.dictionaries(
        st.text("山川髙﨑表能あゆポー々", min_size=2, max_size=5),
        st.integers(0, 3_000_000),
        min_size=1,
        max_size=4,
    ),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "cp932", "utf-16"]),
    delimiter=st.sampled_from(",\t"),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    title=st.sampled_from([[], [["令和3年 選挙結果"], []]]),
    order=st.permutations(range(9)),
)
def test_read_file_is_independent_of_encoding_delimiter_and_column_order(
    tmp_path_factory, candidates, encoding, delimiter, newline, title, order
):
    rows = [[f" {heading.title()}" for heading in HEADER.split(",")] + ["備考"]] + [
        [
            "衆議院",
            "令和 3年10月31日",
            "SMD",
            "架空１区",
            "１",
            f"{name}　　",
            f"{votes:,}",
            "当",
            "a,b",
        ]
        for name, votes in candidates.items()
    ]
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter, lineterminator=newline).writerows(
        title + [[row[index] for index in order] for row in rows] + [[""] * 9]
    )
    actual = read_rows(tmp_path_factory.getbasetemp(), buffer.getvalue().encode(encoding))
    assert {row["name"]: row["votes"] for row in actual} == candidates
    assert {(r["house"], r["election_date"], r["district"], r["is_elected"]) for r in actual} == {
        ("lower", date(2021, 10, 31), "架空1区", True)
    }


def test_read_file_reads_typed_cells_of_every_matching_sheet(tmp_path):
    row = ["lower", date(2021, 10, 31), "smd", "架空1区", 1, "山川 太郎", 123456.5, True]
    content = create_workbook(
        notes=[["出典"]],
        first=[["結果"], HEADER.split(","), row],
        second=[HEADER.split(","), ROW.replace("1区", "2区").split(",")],
    )
    actual = read_rows(tmp_path, content, "book.xlsx")
    assert [(r["election_date"], r["votes"], r["is_elected"], r["source_row"]) for r in actual] == [
        (date(2021, 10, 31), 123456.5, True, 3),
        (date(2021, 10, 31), 123456, True, 2),
    ]


def test_read_file_rejects_near_match_beside_valid_sheet(tmp_path):
    content = create_workbook(
        good=[HEADER.split(","), ROW.split(",")], bad=[HEADER.split(",")[:-1]]
    )
    with pytest.raises(UserError, match=r"sheet bad, row 1: .* is missing elected"):
        read_rows(tmp_path, content, "book.xlsx")


@pytest.mark.parametrize(
    ("last_row", "cause"),
    [
        (ROW, "it repeats row 3"),
        (ROW.replace("123456", "123,456"), "it has 9 cells and the header has 8"),
        (ROW[:-4], "it has 7 cells"),
        (ROW.replace("123456", "多数"), "votes '多数' is not a number"),
        (ROW.replace("山川 太郎", ""), "name is empty"),
        (ROW.replace("山川 太郎", "合計"), "name '合計' marks a total"),
        (ROW.replace("山川", '"山川'), "a quoted cell is not closed"),
        (ROW.replace("smd", "national"), "the lower house has no tier national"),
        (ROW.replace("区,1", "区,3"), "an smd district has 1 seat"),
        (ROW.replace("2021-10-31", "10/31/2021"), "election_date '10/31/2021' is not a date"),
    ],
)
def test_read_file_error_names_row_and_cause(tmp_path, last_row, cause):
    with pytest.raises(UserError, match=f"^row 4: {cause}"):
        read_rows(tmp_path, f"title\n{HEADER}\n{ROW}\n{last_row}\n")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", f"{HEADER},votes\n{ROW},1", "row 1: two columns are headed votes"),
        ("a.csv", f"{HEADER},valid vote\n{ROW},1", "did you mean valid_votes"),
        ("a.csv", f"{HEADER}\n{ROW}".replace(",", ";").replace("123", "123."), "row 2: .* decimal"),
        ("a.csv", f"{HEADER}\n{ROW}\n".encode() + b"\x81\x20\xff", "not UTF-8, CP932 or UTF-16"),
        ("a.csv", "kanji,kana,url\n山川,やまかわ,https://www.sangiin.go.jp/", "row 2: .* kaiha"),
        ("a.xlsx", create_workbook(a=[["x"]])[:-50], "not a readable .xlsx"),
        ("a.dta", b"not Stata", "not a readable .dta"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_read_file_rejects_ambiguous_or_corrupt_file(tmp_path, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read_rows(tmp_path, content, name)


def test_read_file_enforces_row_and_size_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_ROWS", 1)
    with pytest.raises(UserError, match="row 3: the limit for a table is 1 rows"):
        read_rows(tmp_path, f"{HEADER}\n{ROW}\n{ROW}")
    monkeypatch.setattr(file_readers, "MAX_BYTES", 100_000)
    with pytest.raises(UserError, match="the limit for a table"):  # small only while zipped
        read_rows(
            tmp_path, create_workbook(a=[[f"{n}" + "x" * 30_000] for n in range(5)]), "a.xlsx"
        )


@pytest.mark.parametrize(
    ("name", "content", "year"),
    [
        ("hr2024_saved_2026.csv", PARTIES, 2024),
        ("2021年.csv", PARTIES, 2021),
        ("hr2024.csv", "year,block,party,pr_wins,votes\n令和3年,東北,桜党,2,500000", 2021),
        ("hr2024.csv", PARTIES + "近畿,日本維新の会,10,3180219", 2021),
    ],
)
def test_election_year_is_inferred_from_content_before_file_name(tmp_path, name, content, year):
    assert {row["election_year"] for row in read_rows(tmp_path, content, name)} == {year}


@pytest.mark.parametrize("name", ["parties.csv", "saved 2026-03-01.csv", "2021 and 2024.csv"])
def test_read_file_rejects_missing_or_ambiguous_year(tmp_path, name):
    with pytest.raises(UserError, match="add a column headed year"):
        read_rows(tmp_path, PARTIES, name)


def test_real_files_without_names_are_dated_correctly_or_rejected(tmp_path, shared):
    def read_without_name(file):
        return read_rows(tmp_path, file.read_bytes())

    directory = shared / "data" / "reference"
    for file in directory.glob("elections/h[rc]20*.csv"):
        assert {row["election_year"] for row in read_without_name(file)} == {int(file.name[2:6])}
    for file in directory.glob("bills/*.csv"):
        if (session := int(file.stem[5:])) in (191, 194, 199, 202, 205):
            with pytest.raises(UserError, match="which session"):
                read_without_name(file)
        else:
            assert {row["session"] for row in read_without_name(file)} == {session}
    for name in ("Shugiin.csv", "Sangiin.csv"):
        assert read_without_name(directory / "rosters" / name)[0]["as_of_date"] == date(2024, 8, 31)


def test_layout_fields_exist_in_dataset_schema():
    for layout in (*LAYOUTS, *OVERRIDES.values()):
        fields = {column.field for column in layout.columns} | {*layout.constants, *layout.scope}
        assert fields <= set(layout.dataset.schema.names), layout.title


SPEAKERS = "speaker_name,house,from_date,until_date,legislator_id,note\n"


def read_speakers(directory, content):
    (directory / "speakers.csv").write_bytes(content)
    return reader.read_file(directory / "speakers.csv", [OVERRIDES["speakers.csv"]])[0].rows


def test_read_file_prefers_utf8_over_cp932(tmp_path):
    content = f"{SPEAKERS}村岡敏英,lower,,,p0123456789a,\n".encode()
    assert content.decode("cp932") != content.decode()
    assert [row["speaker_name"] for row in read_speakers(tmp_path, content)] == ["村岡敏英"]


@pytest.mark.parametrize(
    ("row", "cause"), [("ﾔﾏｶﾜ太郎,lower,,,user-1,", "half-width kana"), ("以上", "it has 1 cells")]
)
def test_read_file_rejects_garbled_name_or_note_in_overrides(tmp_path, row, cause):
    with pytest.raises(UserError, match=f"row 2: .*{cause}"):
        read_speakers(tmp_path, f"{SPEAKERS}{row}\n".encode())
