"""Keep generated minutes and real ones in separate homes."""

from python_assets.core.errors import UserError
from python_assets.ingestion.minutes.archive import MinutesArchive
from python_assets.ingestion.minutes.parser import parse_response, read_body
from python_assets.ingestion.minutes.records import Meeting, Response, SpeechHit
from python_assets.storage.home import SYNTHETIC_URL, Home


def get_synthetic_flags(response: Response) -> set[bool]:
    """Contains True if `response` has a generated record, and False if it has any other."""
    records: list[Meeting | SpeechHit] = [
        *(response.meetingRecord or []),
        *(response.speechRecord or []),
    ]
    return {(record.meetingURL or "").startswith(SYNTHETIC_URL) for record in records}


def reject_mixed_minutes(home: Home, synthetic_flags: set[bool]) -> None:
    """Raise if new minutes with `synthetic_flags` do not belong in `home`."""
    if False in synthetic_flags and home.settings.synthetic:
        raise UserError(
            f"it has minutes that are not generated, and {home.root} is the demo's home; set "
            "KOKKAI_HOME to another directory, and run `kokkai init`"
        )
    if True not in synthetic_flags or home.settings.synthetic:
        return
    if False in synthetic_flags or _has_real_minutes(home):
        raise UserError(
            f"generated minutes would be mixed with real ones in {home.root}; set KOKKAI_HOME to a "
            "separate directory for them"
        )


def _has_real_minutes(home: Home) -> bool:
    """The first batch with records decides, so that a large home is not scanned."""
    for _, file in sorted(MinutesArchive(home).raw_files.items()):
        if flags := get_synthetic_flags(parse_response(read_body(file))):
            return False in flags
    return False
