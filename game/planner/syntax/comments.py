"""The parts of a file that Org treats as commented out: comment and example blocks, and `COMMENT` headings."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_SIGN = re.compile(r"COMMENT|(?i:#\+begin_(?:comment|example))")
_BLOCK = re.compile(r"\s*#\+(begin|end)_(comment|example)(?:\s|$)", re.IGNORECASE)
_HEADING = re.compile(r"(\*+)\s+(?=\S)((?:(?:TODO|DONE)\s+)?(?:\[#\w+\]\s+)?COMMENT(?:\s|$))?")


class Commented(NamedTuple):
    parts: list[range]
    """Of the indexes of lines."""
    unclosed: list[int]
    """Lines that start a block which never ends, and so is none."""


def commented_out(text: str, lines: Sequence[str]) -> Commented:
    found = Commented([], [])
    if "COMMENT" not in text and ("#+" not in text or not _SIGN.search(text)):
        return found
    block_ends, index = _block_ends(lines), 0
    while index < len(lines):
        end = index + 1
        if index in block_ends and block_ends[index] is None:
            found.unclosed.append(index)
        elif last := block_ends.get(index):
            found.parts.append(range(index, end := last + 1))
        elif (heading := _HEADING.match(lines[index])) and heading[2]:
            while end < len(lines) and not _ends_subtree(lines[end], len(heading[1])):
                end = (block_ends.get(end) or end) + 1
            found.parts.append(range(index, end))
        index = end
    return found


def _block_ends(lines: Sequence[str]) -> dict[int, int | None]:
    """For each line that begins a block, the next that ends one of its kind."""
    ends: dict[int, int | None] = {}
    nearest: dict[str, int] = {}
    for index in reversed(range(len(lines))):
        if block := _BLOCK.match(lines[index]):
            if block[1].lower() == "end":
                nearest[block[2].lower()] = index
            else:
                ends[index] = nearest.get(block[2].lower())
    return ends


def _ends_subtree(line: str, level: int) -> bool:
    """`* -- remark` and `* ,A1` are rows that select every box."""
    heading = _HEADING.match(line)
    return bool(heading and len(heading[1]) <= level and not line[heading.end(1) :].lstrip().startswith(("-- ", ",")))
