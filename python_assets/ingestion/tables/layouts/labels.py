"""Sentences labelled by type, which train the opinion classifier."""

from python_assets.ingestion.tables.cell_parsers import make_choice_parser, parse_prose
from python_assets.ingestion.tables.layout import Column, Layout
from python_assets.storage.schemas import reference

_TYPES = {
    "opinion": "意見文",
    "fact": "事実文",
    "description": "説明文",
    "question": "質問文",
    "other": "その他",
}

SENTENCE_LABELS = Layout(
    "sentences labelled by type",
    reference.SENTENCE_LABELS,
    (
        Column("text", "speech|text", parse_prose, nullable=True),
        Column(
            "label", parse=make_choice_parser({name: name for name in _TYPES.values()} | _TYPES)
        ),
        Column("source_group", "record_position|source_group", optional=True),
    ),
    scope=("text",),
)
