"""Reads text files however they were saved."""

import math
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.core.problems import InputError, Problem, file_error

MIB = 1024 * 1024
STANDARD_INPUT = "<stdin>"
_MARK = "\ufeff"
_WIDE_WITHOUT_MARK = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


class StoredText(NamedTuple):
    """A file's text with its own line ends. `mark + text.encode(codec)` is the file again, byte for byte."""

    text: str
    codec: str = "utf-8"
    mark: bytes = b""


class Unreadable(InputError):
    """The system would not hand the file over. Its content may well be sound, so it must be left as it is."""


class WrongEncoding(InputError):
    """The file is text, but not in an encoding that was tried."""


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


def decode(content: bytes, file: str, encoding: str = "") -> str:
    """As `read_text`. An `encoding` that the user has named is not second-guessed."""
    text = stored_text(content, file, encoding).text
    if "\r" in text:
        text = re.sub("\r\r\n|\r\n?", "\n", text)
    # Joined files carry a mark at the start of each part, and DOS tools end a file with Ctrl-Z.
    return text.lstrip(_MARK).replace("\n" + _MARK, "\n").removesuffix("\x1a")


def stored_text(content: bytes, file: str, encoding: str = "") -> StoredText:
    """The text, and what it takes to write it back. Raises InputError unless the bytes are text."""
    codec = encoding or _codec_of(content)
    try:
        text = content.decode(codec)
    except UnicodeError as error:
        line = content[: getattr(error, "start", 0)].decode(codec, "ignore").count("\n") + 1
        cause = f"is not valid {codec} text" if encoding else "mixes UTF-8 with another encoding, or is in a rare one"
        if encoding or b"\0" not in content:
            raise WrongEncoding(Problem(file, line, 1, f"the file {cause}", "save it again as UTF-8")) from None
        text = content.decode("latin-1")
    if "\0" in text:
        raise file_error(file, "this is not a text file", line=text.count("\n", 0, text.index("\0")) + 1)
    return StoredText(text[1:], codec, _MARK.encode(codec)) if text.startswith(_MARK) else StoredText(text, codec)


def _codec_of(content: bytes) -> str:
    # Wide text is full of zeros, and is often valid UTF-8 as well.
    is_wide = 4 * content.count(0) > len(content)
    with suppress(UnicodeDecodeError):
        if not is_wide:
            content.decode()
            return "utf-8"
    from charset_normalizer import from_bytes

    allowed = ["utf_16", "utf_32", *(_WIDE_WITHOUT_MARK if is_wide else ["cp1252"])]
    found = from_bytes(content, threshold=math.inf, cp_isolation=allowed, preemptive_behaviour=False).best()
    # Windows-1252 almost never forms a UTF-8 sequence by chance, so a file with one is damaged UTF-8.
    if found is None or (found.encoding == "cp1252" and not content.decode("utf-8", "ignore").isascii()):
        return "utf-8"
    byte_order = ("_le" if content[0] == 0xFF else "_be") if found.bom else ""
    return (found.encoding + byte_order).replace("_", "-")


def fold(name: str) -> str:
    """A header, key or keyword without what people vary: case, spacing, punctuation and `color` for `colour`."""
    return "".join(filter(str.isalnum, name.casefold())).replace("color", "colour")
