"""Make a response that is imported again take precedence over later imports that differ."""

from collections.abc import Collection, Mapping
from datetime import datetime

from python_assets.core import files
from python_assets.core.logging import log
from python_assets.ingestion.minutes.archive import Batch, MinutesArchive
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import MINUTES

_CONFLICT_QUERY = """
    with records as (
        select
            batch, received_at, speech_id, updated_at,
            hash(*columns(* exclude (
                batch, origin, received_at, is_meeting_record, text, header, updated_at
            ))) as content_hash
        from {scan}
    )
    select
        repeated.batch,
        later.batch,
        bool_or(later.updated_at > coalesce(repeated.updated_at, '-infinity')) as is_updated
    from records as repeated
    inner join records as later using (speech_id)
    where
        repeated.batch in (select unnest($repeated))
        and later.batch in (select unnest($others))
        and later.received_at > repeated.received_at
        and later.content_hash != repeated.content_hash
    group by all
    order by all
"""


def reapply_batches(
    home: Home, timestamps: Mapping[Batch, datetime], added: Collection[Batch]
) -> dict[Batch, int]:
    """Store each overridden batch again at its new timestamp, and return their speech counts.

    The batches of one command, `timestamps` and `added`, are not compared with each other, so
    repeating a command changes nothing.
    """
    archive = MinutesArchive(home)
    earliest = min((batch.received_at for batch in timestamps), default=datetime.max)
    own_digests = {batch.digest for batch in (*timestamps, *added)}
    others = {
        batch.name: file
        for batch, file in archive.raw_files.items()
        if batch.origin == "imported"
        and batch.received_at > earliest
        and batch.digest not in own_digests
    }
    if not others:
        return {}
    import duckdb

    archive.restore_parts()
    repeated = {batch.name: batch for batch in timestamps}
    with duckdb.connect() as connection:
        conflicts = connection.execute(
            _CONFLICT_QUERY.format(scan=MINUTES.get_scan_sql(home)),
            {"repeated": list(repeated), "others": list(others)},
        ).fetchall()
    for name in dict.fromkeys(other for _, other, is_updated in conflicts if is_updated):
        log.warning(
            f"{others[name]} has a version with a later updateTime, which takes precedence. "
            "Delete that file if it is wrong."
        )
    speech_counts = {}
    with files.stage_writes() as stage:
        for batch in {repeated[name] for name, _, is_updated in conflicts if not is_updated}:
            encoded = archive.copy_batch(batch, timestamps[batch])
            archive.stage_batch(stage, encoded)
            speech_counts[batch] = encoded.speech_count
    return speech_counts
