"""The user's copy of the polarity dictionary of Takamura, Inui and Okumura (pn_ja.dic)."""

from pathlib import Path
from typing import NamedTuple

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.text_decoding import DecodingError, decode_text
from python_assets.steps.inputs import FileInput
from python_assets.storage.home import Home


class Entry(NamedTuple):
    word: str
    reading: str
    part_of_speech: str
    polarity: float


# Stored as UTF-8.
DICTIONARY_FILE = FileInput(Path("raw", "dictionary", "pn_ja.dic"))


def read_entries(file: Path, encoding: str | None = None) -> list[Entry]:
    try:
        text = file.read_text(encoding) if encoding else decode_text(file.read_bytes())
    except UnicodeError, LookupError, DecodingError:
        raise UserError(
            f"{file} is not {encoding or 'UTF-8, CP932 or UTF-16'} text. Pass its encoding, such "
            "as `--encoding utf-8`."
        ) from None
    lines = text.removeprefix("\ufeff").splitlines()
    entries = []
    for line_number, line in enumerate(lines, start=1):
        try:
            entries += [_parse_entry(line)] if line.strip() else []
        except ValueError:
            raise UserError(
                f"Line {line_number} of {file} is not word:reading:part of speech:polarity, with a "
                f"polarity from -1 to 1. Got {line[:60]!r}."
            ) from None
    if not entries:
        raise UserError(f"{file} has no entries.")
    return entries


def _parse_entry(line: str) -> Entry:
    word, reading, part_of_speech, polarity = (field.strip() for field in line.split(":"))
    if not word or not -1 <= float(polarity) <= 1:
        raise ValueError(line)
    return Entry(word, reading, part_of_speech, float(polarity))


def store_dictionary(home: Home, file: Path, encoding: str | None, replace: bool = False) -> int:
    """Validate `file`, copy it into the home, and return its entry count."""
    entries = read_entries(file, encoding)
    content = "".join(":".join(map(str, entry)) + "\n" for entry in entries).encode()
    with home.lock():
        path = home.root / DICTIONARY_FILE.path
        if path.exists() and path.read_bytes() != content and not replace:
            raise UserError(f"{path} contains a different dictionary. `--replace` overwrites it.")
        files.write_bytes(path, content)
    return len(entries)
