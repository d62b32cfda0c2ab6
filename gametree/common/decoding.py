"""From a file's bytes to its text: UTF-8, UTF-16, Windows-1252, or UTF-32 with a byte-order mark.

Libraries that detect encodings expect prose, and misread boards as short as "×··/·O·/···".
"""

import codecs
from typing import NamedTuple


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Raises UnicodeError if the bytes are not text."""
    encoding = _encoding_of(data)
    return Decoded(data.decode(encoding), encoding)


def _encoding_of(data: bytes) -> str:
    # UTF-32 comes first, because one of its marks begins with one of UTF-16's.
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data.rstrip(b"\0") or data[1:] == b"\0":
        # Zero bytes within text mean UTF-16, with two bytes for a character. The high byte is
        # mostly zero and takes few other values, and big-endian text has it first.
        even, odd = ((len(set(half)), -half.count(0)) for half in (data[::2], data[1::2]))
        return "utf-16-be" if even < odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeError:
        return "cp1252"
    return "utf-8-sig"  # which drops a byte-order mark, if there is one
