"""Cuts WPL text into words. What ends a word depends on what the parser expects, so there is no token list."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from itertools import accumulate

from game.planner.engine.wpl.nodes import Word

MAX_NESTING = 60

WORD = re.compile(r"[^\s)]+")
UNBROKEN = re.compile(r"\S+")
_BLANK = re.compile(r"(?:\s+|--(?:[ \t-].*|$)|\{-(?s:.*?)-\})*", re.MULTILINE)
_QUOTED = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\", "'": "'"}


class Kind(Enum):
    """Words written in one of the small languages that WPL shares with the other sections."""

    BOX_SELECTOR = auto()
    TAGS = auto()
    SHELF_TAGS = auto()
    RULES = auto()
    MODE = auto()
    FORMULA = auto()
    LOCATION = auto()
    TEMPLATE = auto()


class ParseError(Exception):
    def __init__(self, word: Word, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.word = word
        self.message = message
        self.hint = hint


class Scanner:
    """A cursor over numbered lines. After `skip` it rests on the start of a word, or at the end."""

    def __init__(self, lines: Sequence[tuple[int, str]]) -> None:
        self._text = "\n".join(text for _, text in lines)
        self._numbers = [number for number, _ in lines] or [1]
        self._starts = [0, *accumulate(len(text) + 1 for _, text in lines[:-1])]
        self._depth = 0
        self.previous = Word("", self._numbers[0], 1)
        self._previous_end = 0
        self.position = 0
        self.noted: list[tuple[Kind, Word]] = []
        self.departures: list[tuple[Word, str]] = []
        """Where a fault of the original is not copied, with what the original does there."""
        self.suspected: Word | None = None
        """The first word that version 1 accepts, though it was surely written for version 2."""

    @property
    def at_end(self) -> bool:
        return self.position == len(self._text)

    @property
    def indent(self) -> int:
        """The cursor's distance from the margin, as an editor with tabs of eight shows it."""
        return len(self._text[self._starts[self._row()] : self.position].expandtabs())

    @property
    def on_new_line(self) -> bool:
        return self.at_end or self._numbers[self._row()] != self.previous.line

    @property
    def touches_previous(self) -> bool:
        return self.position == self._previous_end

    def since(self, position: int) -> str:
        return self._text[position : self.position]

    def skip(self) -> None:
        """Pass white space and comments."""
        self.position += len(self.peek(_BLANK))
        if self.sees("{-"):
            hint = "end it with `-}`; if a block starts here, write `{ -`"
            raise ParseError(self.here("{-"), "this comment is never closed", hint)

    def sees(self, *texts: str) -> bool:
        return self._text.startswith(texts, self.position)

    def peek(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self._text, self.position)
        return match[0] if match else ""

    def here(self, text: str) -> Word:
        row = self._row()
        return Word(text, self._numbers[row], self.position - self._starts[row] + 1)

    def advance(self, text: str) -> Word:
        """Consume `text`, which is at the cursor, and stop right after it."""
        self.previous = self.here(text)
        self.position = self._previous_end = self.position + len(text)
        return self.previous

    def take(self, text: str) -> Word:
        """Consume `text`, which is at the cursor, and go on to the next word."""
        word = self.advance(text)
        self.skip()
        return word

    def accept(self, text: str) -> Word | None:
        return self.take(text) if self.sees(text) else None

    def word(self, wanted: str, pattern: re.Pattern[str] = WORD) -> Word:
        text = self.peek(pattern)
        if not text:
            raise self.expected(wanted)
        return self.take(text)

    def text(self, wanted: str, pattern: re.Pattern[str] = WORD) -> Word:
        """A quoted string, or a word that does not open a block."""
        if self.sees("{"):
            raise self.expected(wanted)
        if not self.sees('"'):
            return self.word(wanted, pattern)
        quoted = self.peek(_QUOTED)
        if not quoted:
            raise ParseError(self.here('"'), "this quotation is never closed", 'end it with " on the same line')
        word = self.take(quoted)
        text = _ESCAPE.sub(lambda match: _ESCAPED.get(match[1], match[0]), quoted[1:-1])
        return Word(text, word.line, word.column + 1)

    def note(self, kind: Kind, word: Word) -> Word:
        """Remember `word`, to be checked once it is known which syntax the program is in."""
        self.noted.append((kind, word))
        return word

    def suspect(self, word: Word) -> None:
        self.suspected = self.suspected or word

    def expected(self, wanted: str, hint: str = "") -> ParseError:
        if self.at_end:
            return self.missing(wanted, hint)
        found = self.peek(UNBROKEN)
        if not found:
            return ParseError(self.previous, f"expected {wanted} right after `{self.previous.text}`", hint)
        return ParseError(self.here(found), f"expected {wanted}, not `{found}`", hint)

    def missing(self, wanted: str, hint: str = "") -> ParseError:
        return ParseError(self.previous, f"expected {wanted} after `{self.previous.text}`", hint)

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise ParseError(self.previous, f"statements are nested more than {MAX_NESTING} deep")
        yield
        self._depth -= 1

    def _row(self) -> int:
        return bisect_right(self._starts, self.position) - 1


def part_of(word: Word, start: int, end: int | None = None) -> Word:
    return Word(word.text[start:end], word.line, word.column + start)
