"""The lines of Edits and Racks: a verb, then words under keywords, as in `move 2 MUG from A1 to B2 at ^0,0,0*2x1x1`.

Every name is plain text. One that holds a space or a quote, or is a keyword, is quoted as JSON quotes a string.
"""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

from game.core.problems import suggest
from game.planner import limits
from game.planner.faults import Fault, Span, quoted
from game.planner.model.geometry import ORIENTATIONS, Vector, turn
from game.planner.syntax.text import number

NEXT_BAY = "|"
KEYWORDS = frozenset(
    ("content", "size", "having", "from", "on", "to", "at", "each", "with", "as", "name", "bottom", NEXT_BAY)
)
DECIMALS = 6

_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_WORD = re.compile(rf'(?:[^\s"]|{_QUOTED})++|"')
_BLOCK = re.compile(
    rf"([{re.escape(ORIENTATIONS)}])(?:([^,]+),([^,]+),([^,*]+)(?:\*(\d{{1,6}})x(\d{{1,6}})x(\d{{1,6}}))?)?"
)


class Word(NamedTuple):
    text: str
    written: str
    start: int

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.written)

    def fault(self, message: str, hint: str = "") -> Fault:
        return Fault(message, self.written, hint, span=self.span)


class Form(NamedTuple):
    """What a verb takes. An `at` is filed with the shelf before it, as `from at`."""

    example: str
    subjects: int
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


class Sentence(NamedTuple):
    verb: Word
    subjects: list[Word]
    clauses: dict[str, list[Word]]

    def one(self, keyword: str) -> Word:
        first, *others = self.clauses[keyword]
        if others:
            raise others[0].fault(f"`{keyword}` takes one word", "put quotes round a name that has a space in it")
        return first

    def many(self, keyword: str) -> list[Word]:
        return self.clauses.get(keyword, [])


class Block(NamedTuple):
    """Places for boxes that lie alike, packed from a corner: so many columns, so many deep, so many high."""

    orientation: str
    corner: Vector
    counts: tuple[int, int, int] = (1, 1, 1)

    @property
    def total(self) -> int:
        return self.counts[0] * self.counts[1] * self.counts[2]

    def offsets(self, size: Vector) -> Iterator[Vector]:
        """Stack after stack, each from the floor up, so that a box too few leaves none in the air."""
        (x, y, z), (a, b, c) = self.corner, turn(size, self.orientation)
        for i, j, k in product(*map(range, self.counts)):
            yield x + i * a, y + j * b, z + k * c

    def __str__(self) -> str:
        repeat = "*{}x{}x{}".format(*self.counts) if self.total > 1 else ""
        return f"{self.orientation}{','.join(map(distance_text, self.corner))}{repeat}"


def words_of(line: str) -> Iterator[Word]:
    """Up to a remark."""
    for found in _WORD.finditer(line):
        written = found[0]
        if written in ("--", "-->"):
            return
        word = Word(written, written, found.start())
        if '"' not in written:
            yield word
            continue
        if written == '"':
            raise word.fault("this quote is never closed")
        try:
            text = re.sub(_QUOTED, lambda part: json.loads(part[0]), written)
            text.encode()  # JSON can spell half of a character
        except ValueError:
            raise word.fault("this text has a `\\` that stands for nothing", "write `\\\\` for a backslash") from None
        yield word._replace(text=text)


def parse_sentence(line: str, forms: Mapping[str, Form]) -> Sentence:
    verb, *words = list(words_of(line)) or [Word("", "", 0)]
    form = forms.get(verb.text.lower())
    if form is None:
        hint = suggest(verb.text, forms) or f"a line here starts with one of: {', '.join(forms)}"
        raise verb.fault(f"{quoted(verb.text)} is nothing that this section can do", hint)
    hint = f"write it like `{form.example}`"
    sentence = Sentence(verb._replace(text=verb.text.lower()), [], {})
    keyword, gathered, opening = "", sentence.subjects, verb
    for word in words:
        if (written := word.written.lower()) not in KEYWORDS:
            gathered.append(word)
            continue
        if not gathered:
            break
        keyword, opening = f"{keyword} at" if written == "at" else written, word
        if keyword in sentence.clauses or keyword not in (*form.required, *form.optional):
            raise word.fault(f"`{written}` does not belong here", hint)
        gathered = sentence.clauses[keyword] = []
    if not gathered:
        raise opening.fault(f"something must follow `{opening.written}`", hint)
    if len(sentence.subjects) != form.subjects:
        raise sentence.subjects[-1].fault(f"`{sentence.verb.text}` has too many or too few words after it", hint)
    if missing := [keyword for keyword in form.required if keyword not in sentence.clauses]:
        raise verb.fault(f"this line lacks `{missing[0]}`", hint)
    return sentence


def parse_count(word: Word) -> int:
    if not re.fullmatch("[0-9]{1,9}", word.text) or int(word.text) > limits.BOXES:
        raise word.fault(f"{quoted(word.text)} is not a number of boxes, up to {limits.BOXES:,}")
    return int(word.text)


def parse_distance(word: Word, text: str | None = None) -> float:
    value = number(word.text if text is None else text)
    if value is None or abs(value) > limits.SIZE:
        raise word.fault(f"{quoted(word.text)} is not in plain numbers of centimetres", "write decimals with a point")
    return value


def parse_size(word: Word) -> Vector:
    sides = word.text.lower().replace("×", "x").split("x")
    if len(sides) != 3:
        raise word.fault(f"{quoted(word.text)} is not a size", "write length, width and height, as in `60x40x35`")
    length, width, height = (parse_distance(word, side) for side in sides)
    if min(length, width, height) < limits.SMALLEST_SIDE:
        raise word.fault("every side must be above 0")
    return length, width, height


def parse_block(word: Word) -> Block:
    """An orientation alone stands for one box in the shelf's corner."""
    found = _BLOCK.fullmatch(word.text)
    if not found:
        hint = "write an orientation and three distances, as in `^40,0,0`, and `*3x1x2` after it for a block"
        raise word.fault(f"{quoted(word.text)} is not a place", hint)
    x, y, z = (parse_distance(word, text or "0") for text in found.group(2, 3, 4))
    columns, deep, high = (int(text or 1) for text in found.group(5, 6, 7))
    return Block(found[1], (x, y, z), (columns, deep, high))


def parse_tag(word: Word) -> tuple[str, str | None]:
    """`key`, `key=value`, or `-key` for none."""
    key, _, value = word.text.partition("=")
    return (key[1:], None) if word.written.startswith("-") else (key, value)


def word_text(text: str) -> str:
    """What reads back as this text."""
    if text.isprintable() and not re.search(r'[ "]|^-|^$', text) and text.lower() not in KEYWORDS:
        return text
    return json.dumps(text, ensure_ascii=not text.isprintable())


def tag_text(key: str, value: str | None) -> str:
    if value is None:
        return f"-{word_text(key)}"
    return f"{word_text(key)}={word_text(value)}" if value else word_text(key)


def distance_text(value: float) -> str:
    return f"{round(value, DECIMALS) + 0:.{DECIMALS}f}".rstrip("0").rstrip(".")


def size_text(size: Vector) -> str:
    return "x".join(map(distance_text, size))
