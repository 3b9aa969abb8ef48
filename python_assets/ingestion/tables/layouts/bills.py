"""Bills before the lower house, as SmartNews publishes them: by session, or all in gian.csv."""

import re
from datetime import date

from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.date_inference import infer_bill_session
from python_assets.ingestion.tables.date_parsers import parse_date
from python_assets.ingestion.tables.layout import Column, Layout
from python_assets.storage.schemas.reference import BILLS as DATASET


def _split_date_and_result(cell: str) -> tuple[str, str]:
    """Split 令和 3年 5月11日／修正 at the last slash, since the date may contain slashes too."""
    match = re.fullmatch(r"(.*)[／/](\D*)", cell_parsers.parse_text(cell))
    if not match:
        raise ValueError("is not a date and a result joined by ／")
    return match[1].strip(), match[2].strip()


def _parse_stage_date(cell: str) -> date | None:
    date_text, _ = _split_date_and_result(cell)
    return parse_date(date_text) if date_text else None


def _parse_stage_result(cell: str) -> str | None:
    return _split_date_and_result(cell)[1] or None


def _define_stage_columns(house: str, prefix: str) -> tuple[Column, ...]:
    referral = f"{prefix}付託年月日／{prefix}付託委員会"
    committee = f"{prefix}審査終了年月日／{prefix}審査結果"
    plenary = f"{prefix}審議終了年月日／{prefix}審議結果"
    return (
        Column(f"{house}_committee", referral, _parse_stage_result, nullable=True),
        Column(f"{house}_referral_date", referral, _parse_stage_date, nullable=True),
        Column(f"{house}_committee_date", committee, _parse_stage_date, nullable=True),
        Column(f"{house}_committee_result", committee, _parse_stage_result, nullable=True),
        Column(f"{house}_vote_date", plenary, _parse_stage_date, nullable=True),
        Column(f"{house}_result", plenary, _parse_stage_result, nullable=True),
    )


_parse_groups = cell_parsers.make_list_parser(";；", cell_parsers.parse_text)

BILLS = Layout(
    "SmartNews's lower-house bills",
    DATASET,
    (
        Column("session", "掲載回次", cell_parsers.parse_integer, optional=True),
        Column("submitted_session", "提出回次", cell_parsers.parse_integer),
        Column("bill_kind", "議案種類", nullable=True),
        Column("bill_number", "番号", cell_parsers.parse_integer, nullable=True),
        Column("title", "議案件名", cell_parsers.parse_prose),
        Column("status", "審議状況", nullable=True),
        Column("submitter", "議案提出者", cell_parsers.parse_prose, optional=True),
        Column("progress_url", "経過情報URL", optional=True),
        Column("lower_received_date", "衆議院議案受理年月日", parse_date, optional=True),
        *_define_stage_columns("lower", "衆議院"),
        Column("lower_attitude", "衆議院審議時会派態度", nullable=True),
        Column("groups_for", "衆議院審議時賛成会派", _parse_groups, nullable=True),
        Column("groups_against", "衆議院審議時反対会派", _parse_groups, nullable=True),
        *_define_stage_columns("upper", "参議院"),
    ),
    scope=("session",),
    infer_fields=infer_bill_session,
    repeated_headings=("議案件名",),
)
