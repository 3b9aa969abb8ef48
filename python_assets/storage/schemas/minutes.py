"""Every version of every speech that was ever received. dbt selects the current ones."""

from collections.abc import Iterable, Iterator

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from python_assets.storage.dataset import Dataset
from python_assets.storage.home import Home

# A meeting record with no speeches is one row whose speech columns are null.
MINUTES = Dataset(
    "minutes",
    pa.schema(
        {
            "batch": pa.string(),
            "origin": pa.string(),
            "received_at": pa.timestamp("us"),
            "is_meeting_record": pa.bool_(),
            "meeting_id": pa.string(),
            "session": pa.int32(),
            "house_name": pa.string(),
            "meeting_name": pa.string(),
            "issue": pa.string(),
            "meeting_date": pa.date32(),
            "is_in_recess": pa.bool_(),
            "meeting_url": pa.string(),
            "speech_id": pa.string(),
            "speech_order": pa.int32(),
            "speaker_name": pa.string(),
            "speaker_reading": pa.string(),
            "speaker_group": pa.string(),
            "speaker_position": pa.string(),
            "speaker_role": pa.string(),
            "label": pa.string(),
            "text": pa.string(),
            # Speech 0's text has its own column, so that reading agendas scans no speech text.
            "header": pa.string(),
            "text_hash": pa.int64(),
            "url": pa.string(),
            "updated_at": pa.timestamp("us"),
        }
    ),
)


def read_speech_texts(home: Home, key_batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    """Yield `text_hash` and `text` for rows of `text_hash` and `batch`; opens only those parts."""
    for rows in key_batches:
        grouped = pa.table(rows).group_by("batch", use_threads=False)
        for batch, hashes in zip(*grouped.aggregate([("text_hash", "list")]).columns, strict=True):
            with pq.ParquetFile(MINUTES.get_part_path(home, batch.as_py())) as file:
                speeches = file.read(["text_hash", "text"], use_threads=False)
            speeches = speeches.filter(pc.is_valid(speeches["text"]))
            yield speeches.take(pc.index_in(hashes.values, speeches["text_hash"].combine_chunks()))
