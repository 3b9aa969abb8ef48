"""Decode a user's file or a response."""

import logging

from python_assets.core.errors import UserError

# Tried in this order, after the encoding of a byte-order mark.
_ENCODINGS = ("utf-8", "cp932", "euc-jp")
_ACCEPTED_ENCODINGS = (*_ENCODINGS, "utf-16le", "utf-16be")

# It warns of replaced characters even for empty input, and `decode_text` raises for real ones.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class DecodingError(UserError):
    """The bytes are not valid in any supported encoding."""


def decode_text(data: bytes) -> str:
    """Return the text of `data`, without its byte-order mark."""
    # Statistical detectors misread texts of a few characters, even in valid UTF-8.
    from bs4.dammit import UnicodeDammit

    result = UnicodeDammit(data, user_encodings=list(_ENCODINGS))
    text = result.unicode_markup or ""
    is_lossy = result.contains_replacement_characters
    if text and (is_lossy or result.original_encoding not in _ACCEPTED_ENCODINGS):
        raise DecodingError(
            "it is truncated, or is not UTF-8, CP932 or UTF-16 text; download it again, or save it "
            "as UTF-8"
        )
    return text
