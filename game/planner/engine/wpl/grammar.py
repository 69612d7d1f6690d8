"""What the two syntaxes of WPL share: selections, options, and the commands that are spelt alike in both."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from game.core.problems import suggest
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.nodes import Boxes, Reference, Shelves, Statement, Word
from game.planner.engine.wpl.scanner import UNBROKEN, WORD, Kind, ParseError, Scanner, part_of

KEYWORD = re.compile(r"to[>^]|tag/|[a-z][\w:+-]*=?")
SHELF_SELECTOR = re.compile(r"(?:<\d*-\d*>|[^\s)^>])+")
_OPTION = re.compile(r"[a-z]*:")
_CUT = re.compile(r"(?:\{[^}]*\}|[^:])+")
_NEXT_CUT = re.compile(r"[ \t]*:[ \t]*(?=[0-9{(!])")
_REST_OF_LINE = re.compile(r".*")
PUNCTUATION = frozenset(("]", "}", "|", ",", "{", "&", "[", ";", "||", "&&"))

# Every spelling of each option; the first is the one that messages show.
_SPELLINGS = {
    "boxes": ("boxes", "box", "b"),
    "pmode": ("pmode", "p"),
    "orules": ("orules", "o"),
    "debug": ("debug", "d"),
    "sticky": ("sticky", "s"),
    "pos": ("pos", "p"),
    "loc": ("loc", "l"),
    "for": ("for", "f"),
    "length": ("length", "l"),
    "width": ("width", "w"),
    "height": ("height", "h"),
    "msg": ("msg", "message", "m"),
    "prop": ("prop", "property", "pr"),
}
AXES = ("length", "width", "height")

Command = Callable[[Word], Statement]


@dataclass
class Options:
    boxes: Boxes | None = None
    target: Shelves | None = None
    words: dict[str, Word] = field(default_factory=dict)


class Grammar(ABC):
    """A recursive-descent parser, to be completed with one syntax's statements, blocks and commands."""

    escape: str  # written before a box selector that would otherwise read as a command
    word_pattern = WORD
    shelf_pattern = SHELF_SELECTOR
    references: tuple[Reference, ...] = tuple(Reference)

    def __init__(self, scanner: Scanner, as_original: bool = False) -> None:
        self.scanner = scanner
        self.as_original = as_original
        self.commands: dict[str, Command] = {
            "delete": nodes.Delete,
            "foreach:shelf": lambda at: nodes.ForEachShelf(at, self.block()),
            "foreach:box": lambda at: nodes.ForEachBox(at, self.boxes(), self.block()),
            "shelf:full": lambda at: nodes.FullShelves(at, self.shelves(), self.block()),
            **dict.fromkeys(("from", "after", "before", "upto"), self._range),
            **spelt(partial(self._assert, "boxes", True), "assert:boxes", "a:b"),
            **spelt(partial(self._assert, "boxes", False), "assert:noboxes", "a:nob"),
            **spelt(partial(self._assert, "shelves", True), "assert:shelves", "a:s"),
            **spelt(partial(self._assert, "shelves", False), "assert:noshelves", "a:nos"),
            **spelt(partial(self.trace, "boxes"), "trace:boxes", "trace:box", "t:b"),
            **spelt(partial(self.trace, "shelves"), "trace:shelves", "t:s"),
            **spelt(self._trace_source, "trace:pretty", "t:p"),
        }

    @abstractmethod
    def program(self) -> list[Statement]: ...

    @abstractmethod
    def block(self) -> Statement: ...

    @abstractmethod
    def bracketed(self) -> Statement:
        """The `(statement)` at the cursor, leaving the cursor right after it."""

    @abstractmethod
    def starts_two_part(self) -> bool:
        """Whether the shelf selector at the cursor is an escaped `boxes/shelves` one."""

    @abstractmethod
    def title(self, options: Options) -> Word | None: ...

    def need(self, wanted: str, any_word: bool = False) -> None:
        """Fail unless an argument can start at the cursor. With `any_word`, it may look like an option."""
        if self.scanner.at_end:
            raise self.scanner.missing(wanted)

    def command_or_selection(self) -> Statement:
        scanner = self.scanner
        keyword = scanner.peek(KEYWORD)
        if keyword in self.commands:
            return self.commands[keyword](scanner.take(keyword))
        if scanner.accept("/") or keyword == "with:boxes":
            return self.shelves()
        if self.starts_boxes():
            return self.boxes()
        raise self._unknown_word(keyword)

    # Selections

    def starts_boxes(self) -> bool:
        scanner = self.scanner
        return (
            self.starts_box_selector()
            or self.sees_bracket()
            or scanner.sees(*(reference.value for reference in self.references))
            or scanner.peek(KEYWORD) in ("in", "in:shelves")
        )

    def boxes(self) -> Boxes:
        scanner = self.scanner
        self.need("a box selector")
        if not self.starts_boxes():
            raise scanner.expected("a box selector", self._escape_hint())
        keyword = scanner.peek(KEYWORD)
        if keyword == "in:shelves":
            return Boxes(scanner.take(keyword), (Reference.CROSSED,))
        if keyword == "in":
            at = scanner.take(keyword)
            shelves = self.shelf_selector(WORD if self.as_original else None)
            if "^" in shelves.text:
                return Boxes(at, (), shelves, names_shelves=True)
            return Boxes(at, (), Word(f"#/{shelves.text}", shelves.line, shelves.column))
        at = scanner.here(scanner.peek(self.word_pattern))
        references = self._references()
        selector = self.box_selector() if self.starts_box_selector(bool(references)) else None
        scanner.skip()
        return Boxes(at, references, selector)

    def shelves(self) -> Shelves:
        scanner = self.scanner
        self.need("a shelf selector")
        keyword = scanner.peek(KEYWORD)
        if keyword == "with:boxes":
            return Shelves(scanner.take(keyword), (Reference.CROSSED,))
        if scanner.peek(UNBROKEN) == "with":
            at = scanner.take(keyword)
            self.need("a box selector")
            return Shelves(at, (), self.box_selector(), two_part=True)
        at = scanner.here(scanner.peek(self.shelf_pattern))
        references = self._references()
        if self.starts_two_part():
            pattern = self.shelf_pattern if self.as_original else self.word_pattern
            word = part_of(scanner.word("a selector", pattern), 1)
            return Shelves(at, references, scanner.note(Kind.BOX_SELECTOR, word), two_part=True)
        if references and scanner.peek(self.shelf_pattern) in ("", *PUNCTUATION):
            scanner.skip()
            return Shelves(at, references)
        return Shelves(at, references, self.shelf_selector())

    def _references(self) -> tuple[Reference | Statement, ...]:
        found: list[Reference | Statement] = []
        while True:
            reference = next((each for each in self.references if self.scanner.sees(each.value)), None)
            if reference:
                self.scanner.advance(reference.value)
                found.append(reference)
            elif self.sees_bracket():
                found.append(self.bracketed())
            else:
                return tuple(found)

    def sees_bracket(self) -> bool:
        return self.scanner.sees("(")

    def starts_box_selector(self, after_reference: bool = False) -> bool:
        first = self.scanner.peek(WORD)[:1]
        return first.isupper() or first in ("#", "^", "!", "*", self.escape)

    def box_selector(self) -> Word:
        word = self.scanner.word("a box selector", self.word_pattern)
        return self.scanner.note(Kind.BOX_SELECTOR, part_of(word, 1) if word.text[0] in ("?", self.escape) else word)

    def shelf_selector(self, pattern: re.Pattern[str] | None = None) -> Word:
        self.need("a shelf selector")
        if self.scanner.peek(WORD) in PUNCTUATION:
            raise self.scanner.expected("a shelf selector")
        return self.scanner.word("a shelf selector", pattern or self.shelf_pattern)

    # Arguments

    def options(self, *names: str) -> Options:
        """Read any of the named options, in any order. The first name is also what a bare `:` means."""
        scanner, options, seen = self.scanner, Options(), list[str]()
        written = {f"{spelling}:": name for name in names for spelling in _SPELLINGS[name]} | {":": names[0]}
        while (prefix := scanner.peek(_OPTION)) in written:
            name, at = written[prefix], scanner.advance(prefix)
            if name in seen and not self.as_original:
                raise ParseError(at, f"the option `{name}:` is given twice")
            if not scanner.peek(WORD):
                raise ParseError(at, f"the option `{prefix}` has no value", "leave no space after the colon")
            seen.append(name)
            if name == "boxes":
                options.boxes = self.boxes()
            elif name == "for":
                options.target = self.shelves()
            else:
                options.words[name] = self._option_value(name)
        if lost := _lost_by_the_original(seen, names[-3:]):
            scanner.departures.append((at, f"loses the option `{lost}:` when the options stand in this order"))
        return options

    def _option_value(self, name: str) -> Word:
        if name == "pmode":
            return self.mode()
        if name == "orules":
            return self.rules()
        if name in AXES:
            return self.formulas()
        word = self.scanner.text("a text", self.word_pattern)
        return self.scanner.note(Kind.TEMPLATE, word) if name in ("loc", "prop") else word

    def argument(self, wanted: str, any_word: bool = False) -> Word:
        self.need(wanted, any_word)
        return self.scanner.text(wanted, self.word_pattern)

    def mode(self) -> Word:
        return self.scanner.note(Kind.MODE, self.argument("a partition mode", any_word=True))

    def rules(self) -> Word:
        self.need("orientation rules", any_word=True)
        return self.scanner.note(Kind.RULES, self.scanner.word("orientation rules", UNBROKEN))

    def formulas(self) -> Word:
        """A word that may hold round brackets and, for the original, spaces inside brackets and round a `:`."""
        self.need("a formula")
        line = self.scanner.peek(_REST_OF_LINE if self.as_original else UNBROKEN)
        text = line[: _end_of_formulas(line)]
        if text in ("", *PUNCTUATION):
            raise self.scanner.expected("a formula")
        return self.scanner.take(text)

    def cuts(self, word: Word | None) -> tuple[nodes.Cut, ...]:
        """Divide `F:!F:…` at the colons that are outside references."""
        if word is None:
            return ()
        cuts = []
        for piece in _CUT.finditer(word.text):
            text = piece[0].strip()
            start, from_origin = piece.end() - len(piece[0].lstrip()), text.startswith("!")
            formula = part_of(word, start + from_origin, start + len(text))
            cuts.append(nodes.Cut(self.scanner.note(Kind.FORMULA, formula), from_origin))
        return tuple(cuts)

    # Commands

    def _range(self, at: Word) -> Statement:
        return nodes.Range(at, at.text, self.boxes())

    def _assert(self, subject: nodes.Subject, some: bool, at: Word) -> Statement:
        return nodes.Assert(at, subject, some, self.title_and_label(at)[0])

    def title_and_label(self, at: Word, has_label: bool = False) -> tuple[Word | None, Word | None]:
        options = self.options("msg", "prop") if has_label else self.options("msg")
        return self.title(options), options.words.get("prop")

    def trace(self, topic: str, at: Word) -> Statement:
        return nodes.Trace(at, topic, *self.title_and_label(at, topic == "boxes"))

    def _trace_source(self, at: Word) -> Statement:
        return nodes.TraceSource(at, self.title_and_label(at)[0], self.block())

    # Errors

    def _unknown_word(self, keyword: str) -> ParseError:
        if not keyword:
            return self.scanner.expected("a selector or a command", self._escape_hint())
        if keyword.startswith("version:"):
            return ParseError(self.scanner.here(keyword), "the version must start the first line, with no indent")
        hint = suggest(keyword, [*self.commands, "in:shelves", "with:boxes"]) or self._escape_hint()
        return ParseError(self.scanner.here(keyword), f"`{keyword}` is not a command", hint)

    def _escape_hint(self) -> str:
        word = self.scanner.peek(WORD)
        return f"to select boxes of that name, write `{self.escape}{word}`" if word[:1].isalnum() else ""


def _end_of_formulas(line: str) -> int:
    """At a space outside all brackets, or at a `)` that closes none."""
    end = depth = 0
    while end < len(line):
        sign = line[end]
        if not depth and (joint := _NEXT_CUT.match(line, end)):
            end = joint.end()
        elif not depth and (sign.isspace() or sign == ")"):
            break
        else:
            depth = max(0, depth + (sign in "({") - (sign in ")}"))
            end += 1
    return end


def _lost_by_the_original(written: list[str], names: tuple[str, ...]) -> str:
    """Of three options, it keeps only the last run of the first two that the third does not interrupt."""
    if len(names) < 3:
        return ""
    runs = [set(run) for is_third, run in groupby(written, names[2].__eq__) if not is_third]
    return next((name for name in names[:2] if name in written and name not in runs[-1]), "")


def spelt(command: Command, *spellings: str) -> Mapping[str, Command]:
    return dict.fromkeys(spellings, command)
