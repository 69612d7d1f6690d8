"""Reads text files however they were saved."""

import codecs
import os
import re
import sys
from pathlib import Path

from game.core.problems import InputError, Problem, file_error

MIB = 1024 * 1024
STANDARD_INPUT = "<stdin>"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Unreadable(InputError):
    """The system would not hand the file over. Its content may well be sound, so it must be left as it is."""


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content. Raises InputError if it cannot be read or has more than `limit` bytes."""
    try:
        with path.open("rb") as file:
            too_large = path.stat().st_size > limit
            content = b"" if too_large else file.read(limit + 1)
    except FileNotFoundError:
        raise file_error(path, "there is no such file") from None
    except (OSError, ValueError) as error:
        # Windows reports a folder as a lack of permission.
        cause = "it is a folder" if os.path.isdir(path) else getattr(error, "strerror", error)
        raise Unreadable(Problem(str(path), 1, 1, f"cannot read the file: {cause}")) from None
    if too_large or len(content) > limit:
        raise file_error(path, f"the file is larger than the limit of {limit / MIB:g} MiB")
    return content


def read_text(path: Path, limit: int) -> str:
    """The text of a UTF-8, UTF-16, UTF-32 or Windows-1252 file, with every line end as a line feed."""
    return decode(read_bytes(path, limit), str(path))


def read_standard_input(limit: int) -> str:
    """As `read_text`. A closed input is an empty one."""
    content = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    if len(content) > limit:
        raise file_error(STANDARD_INPUT, f"the input is larger than the limit of {limit / MIB:g} MiB")
    return decode(content, STANDARD_INPUT)


def decode(content: bytes, file: str) -> str:
    encoding = encoding_of(content)
    if encoding in ("utf-8", "cp1252") and b"\0" in content:
        encoding = "latin-1"  # never fails, so that a picture or an archive is refused as that, below
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content[: error.start].decode(encoding, "ignore").count("\n") + 1
        cause = "mixes UTF-8 with another encoding" if encoding == "utf-8" else f"is not valid {encoding} text"
        raise file_error(file, f"the file {cause}", "save it again as UTF-8", line) from None
    if "\r" in text:
        text = re.sub("\r\r\n|\r\n?", "\n", text)
    if "\0" in text:
        raise file_error(file, "this is not a text file", line=text.count("\n", 0, text.index("\0")) + 1)
    # Joined files carry a mark at the start of each part, and DOS tools end a file with Ctrl-Z.
    return text.lstrip("\ufeff").replace("\n\ufeff", "\n").removesuffix("\x1a")


def encoding_of(content: bytes) -> str:
    """The name of the codec that the bytes were most likely written with."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    sample = content[:1024]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) // 4 and min(even, odd) <= len(sample) // 50:
        return "utf-16-be" if even > odd else "utf-16-le"
    # Windows-1252 text almost never forms a UTF-8 sequence by chance, so one is proof enough.
    if content.isascii() or not content.decode("utf-8", "ignore").isascii():
        return "utf-8"
    return "cp1252"


def fold(name: str) -> str:
    """A header, key or keyword without what people vary: case, spacing, punctuation and `color` for `colour`."""
    return "".join(filter(str.isalnum, name.casefold())).replace("color", "colour")
