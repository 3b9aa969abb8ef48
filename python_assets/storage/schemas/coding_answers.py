"""Coders' pairwise choices: imported by `ingestion`, analysed by `analyses`."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset

CODING_ANSWERS = Dataset(
    "coding_answers",
    pa.schema(
        {
            "study": pa.string(),
            "coder_kind": pa.string(),
            "coder": pa.int32(),
            "pair": pa.int32(),
            "speech_a": pa.string(),
            "speech_b": pa.string(),
            "choice": pa.string(),
        }
    ),
)
