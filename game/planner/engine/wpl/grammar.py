"""What the two syntaxes of WPL share: selections, options, and the commands that are spelt alike in both."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.core.problems import suggest
from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.nodes import Boxes, Reference, Shelves, Statement, Word
from game.planner.engine.wpl.scanner import UNBROKEN, WORD, Kind, ParseError, Scanner, part_of

KEYWORD = re.compile(r"to[>^]|tag/|[a-z][\w:+-]*=?")
_SHELF_SELECTOR = re.compile(r"(?:<\d*-\d*>|[^\s)^>])+")
_OPTION = re.compile(r"[a-z]*:")
_CUT = re.compile(r"(?:\{[^}]*\}|[^:])+")
_PUNCTUATION = frozenset(("]", "}", "|", ",", "{", "&", "[", ";", "||", "&&"))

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

    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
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

    def need(self, wanted: str) -> None:
        """Fail unless an argument can start at the cursor."""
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
            self._starts_box_selector()
            or scanner.sees("(", *(reference.value for reference in Reference))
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
            shelves = self._shelf_selector()
            return Boxes(at, (), Word(f"#/{shelves.text}", shelves.line, shelves.column))
        at = scanner.here(scanner.peek(self.word_pattern))
        references = self._references()
        selector = self._box_selector() if self._starts_box_selector() else None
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
            return Shelves(at, (), self._box_selector(), two_part=True)
        at = scanner.here(scanner.peek(_SHELF_SELECTOR))
        references = self._references()
        if self.starts_two_part():
            return Shelves(at, references, self._box_selector(), two_part=True)
        if references and scanner.peek(_SHELF_SELECTOR) in ("", *_PUNCTUATION):
            scanner.skip()
            return Shelves(at, references)
        return Shelves(at, references, self._shelf_selector())

    def _references(self) -> tuple[Reference | Statement, ...]:
        found: list[Reference | Statement] = []
        while True:
            reference = next((each for each in Reference if self.scanner.sees(each.value)), None)
            if reference:
                self.scanner.advance(reference.value)
                found.append(reference)
            elif self.scanner.sees("("):
                found.append(self.bracketed())
            else:
                return tuple(found)

    def _starts_box_selector(self) -> bool:
        first = self.scanner.peek(WORD)[:1]
        return first.isupper() or first in ("#", "^", "!", "*", self.escape)

    def _box_selector(self) -> Word:
        word = self.scanner.word("a box selector", self.word_pattern)
        return self.scanner.note(Kind.BOX_SELECTOR, part_of(word, 1) if word.text[0] in ("?", self.escape) else word)

    def _shelf_selector(self) -> Word:
        self.need("a shelf selector")
        if self.scanner.peek(WORD) in _PUNCTUATION:
            raise self.scanner.expected("a shelf selector")
        return self.scanner.word("a shelf selector", _SHELF_SELECTOR)

    # Arguments

    def options(self, *names: str) -> Options:
        """Read any of the named options, in any order. The first name is also what a bare `:` means."""
        scanner, options, seen = self.scanner, Options(), set[str]()
        written = {f"{spelling}:": name for name in names for spelling in _SPELLINGS[name]} | {":": names[0]}
        while (prefix := scanner.peek(_OPTION)) in written:
            name, at = written[prefix], scanner.advance(prefix)
            if name in seen:
                raise ParseError(at, f"the option `{name}:` is given twice")
            if not scanner.peek(WORD):
                raise ParseError(at, f"the option `{prefix}` has no value", "leave no space after the colon")
            seen.add(name)
            if name == "boxes":
                options.boxes = self.boxes()
            elif name == "for":
                options.target = self.shelves()
            else:
                options.words[name] = self._option_value(name)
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

    def argument(self, wanted: str) -> Word:
        self.need(wanted)
        return self.scanner.text(wanted, self.word_pattern)

    def mode(self) -> Word:
        return self.scanner.note(Kind.MODE, self.argument("a partition mode"))

    def rules(self) -> Word:
        self.need("orientation rules")
        return self.scanner.note(Kind.RULES, self.scanner.word("orientation rules", UNBROKEN))

    def formulas(self) -> Word:
        """A word that may hold round brackets: only one that it did not open ends it."""
        self.need("a formula")
        text, depth = self.scanner.peek(UNBROKEN), 0
        for index, character in enumerate(text):
            depth += (character == "(") - (character == ")")
            if depth < 0:
                text = text[:index]
                break
        if text in ("", *_PUNCTUATION):
            raise self.scanner.expected("a formula")
        return self.scanner.take(text)

    def cuts(self, word: Word | None) -> tuple[nodes.Cut, ...]:
        """Divide `F:!F:…` at the colons that are outside references."""
        if word is None:
            return ()
        cuts = []
        for piece in _CUT.finditer(word.text):
            from_origin = piece[0].startswith("!")
            formula = part_of(word, piece.start() + from_origin, piece.end())
            cuts.append(nodes.Cut(self.scanner.note(Kind.FORMULA, formula), from_origin))
        return tuple(cuts)

    # Commands

    def _range(self, at: Word) -> Statement:
        return nodes.Range(at, at.text, self.boxes())

    def _assert(self, subject: nodes.Subject, some: bool, at: Word) -> Statement:
        return nodes.Assert(at, subject, some, self.title(self.options("msg")))

    def trace(self, topic: str, at: Word) -> Statement:
        options = self.options("msg", "prop") if topic == "boxes" else self.options("msg")
        return nodes.Trace(at, topic, self.title(options), options.words.get("prop"))

    def _trace_source(self, at: Word) -> Statement:
        return nodes.TraceSource(at, self.title(self.options("msg")), self.block())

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


def spelt(command: Command, *spellings: str) -> Mapping[str, Command]:
    return dict.fromkeys(spellings, command)
