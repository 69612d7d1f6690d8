"""Version 1 of WPL, in which indentation and aligned markers give the structure."""

import re
from functools import partial

from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.grammar import AXES, KEYWORD, Grammar, Options, spelt
from game.planner.engine.wpl.nodes import Statement, Word
from game.planner.engine.wpl.scanner import UNBROKEN, Kind, ParseError, Scanner, part_of

_MARKER = re.compile(r"\|\|?|[&;]|//?(?=\s|$)")
_REST_OF_LINE = re.compile(r".*")
_BLOCKS = {"&": "chain", ";": "chain", "|": "boxes", "||": "boxes", "/": "shelves", "//": "shelves"}
_MODE = re.compile(r"(?:(?:right|above|behind|best|corner\d+|overlap|oright|oaligned|sorted|--[>|^]|[-:~_%]),?)+")
VERSION_2_OPTION = re.compile(r"(?:boxes|box|b|pmode|p|orules|o|length|l|width|w|height|h):|:\S")
_VERSION_2_ONLY = re.compile(
    rf"/?\[(?![^\s\]]*\])|{VERSION_2_OPTION.pattern}"
    r"|(?:tag|stag|toggle|shelf:tag|shelves:tag)#|(?:pmode|p|orules|o|empty:\w+)\+?=|(?:t:[co]|trace:orientation|to|shelf:split)$|[\])},]$"
)


class Indented(Grammar):
    escape = "`"
    word_pattern = UNBROKEN

    def __init__(self, scanner: Scanner, as_original: bool = False) -> None:
        super().__init__(scanner, as_original)
        self._margin = -1  # the lines indented past this column belong to the line being read
        self._step_start = -1
        self.commands |= {
            "foreach:do": self._foreach_do,
            **spelt(self._move, "to>", "to^"),
            "tam": self._tag_and_move,
            "swap": self._swap,
            "with": lambda at: nodes.Shelves(at, (), self._two_part_selector(), two_part=True),
            "place": lambda at: nodes.SetMode(at, self.mode()),
            **spelt(self._set_rules, "orules", "orules+"),
            **spelt(partial(self._allow_empty, "boxes"), "empty-boxes:yes", "empty-boxes:no"),
            **spelt(partial(self._allow_empty, "shelves"), "empty-shelves:yes", "empty-shelves:no"),
            "tag": lambda at: nodes.Tag(at, self._tags(Kind.TAGS)),
            "tog": lambda at: nodes.Tag(at, self._tags(Kind.TAGS), toggle=True),
            **spelt(lambda at: nodes.TagShelves(at, self._tags(Kind.SHELF_TAGS)), "tag:shelves", "tag/"),
            "tag:for": self._tag_during,
            "shelf:resize": self._resize_shelves,
            "split": self._split_shelves,
            **spelt(self._resize_boxes, "bsize:max", "bsize:min", "bsize:first"),
            "trace:count": partial(self._titled_trace, "count"),
            "trace:orules": partial(self._titled_trace, "orientation"),
        }

    def program(self) -> list[Statement]:
        if self.scanner.indent > 0 and not self.scanner.at_end:
            raise self.scanner.expected("a statement that starts in the first column")
        return self._indented_lines()

    def block(self) -> Statement:
        steps = self._rest_of_line()
        if not steps:
            raise self.scanner.missing("a block of indented lines")
        return nodes.chain(steps)

    def bracketed(self) -> Statement:
        raise ParseError(self.scanner.here("("), "version 1 has no brackets")

    def starts_two_part(self) -> bool:
        word = self.scanner.peek(UNBROKEN)
        return word.startswith("`") or (word.startswith("?") and "/" in word)

    def title(self, options: Options) -> Word | None:
        """The next word, unless it starts a step."""
        if "msg" in options.words or not self._may_be_a_title() or self.starts_boxes():
            return options.words.get("msg")
        return self.argument("a title")

    def _may_be_a_title(self) -> bool:
        scanner = self.scanner
        if scanner.on_new_line or scanner.peek(_MARKER) or scanner.sees("/", "[", "("):
            return False
        return scanner.peek(KEYWORD) not in (*self.commands, "in", "in:shelves", "with:boxes")

    def need(self, wanted: str, any_word: bool = False) -> None:
        scanner = self.scanner
        if scanner.at_end or (scanner.on_new_line and scanner.position != self._step_start):
            raise scanner.missing(wanted)
        if _VERSION_2_ONLY.match(scanner.peek(UNBROKEN)) and not any_word:
            self.refuse_version_2(wanted)

    def refuse_version_2(self, wanted: str) -> None:
        raise self.scanner.expected(wanted, "this is written as in version 2")

    # Lines

    def _indented_lines(self) -> list[Statement]:
        scanner, statements = self.scanner, []
        column = scanner.indent
        while not scanner.at_end and scanner.indent > self._margin:
            if scanner.indent != column:
                raise ParseError(scanner.here(scanner.peek(UNBROKEN)), "this line is not aligned with those above it")
            statements.append(self._marked_lines() if scanner.peek(_MARKER) else self._line(column))
        return statements

    def _line(self, margin: int) -> Statement:
        outer, self._margin = self._margin, margin
        step = nodes.chain([self._step(), *self._rest_of_line()])
        self._margin = outer
        return step

    def _step(self) -> Statement:
        self._step_start = self.scanner.position
        with self.scanner.nested():
            return self.command_or_selection()

    def _rest_of_line(self) -> list[Statement]:
        """The steps up to the end of the line, and then one for the lines indented under it."""
        scanner, steps = self.scanner, []
        while not scanner.on_new_line:
            steps.append(self._marked_lines() if scanner.peek(_MARKER) else self._step())
        with scanner.nested():
            below = self._indented_lines()
        return [*steps, nodes.group(below)] if below else steps

    def _marked_lines(self) -> Statement:
        """The lines whose markers are of one kind and stand in one column."""
        scanner, outer = self.scanner, self._margin
        first = scanner.here(scanner.peek(_MARKER))
        kind, self._margin, lines = _BLOCKS[first.text], scanner.indent, []
        with scanner.nested():
            while scanner.indent == self._margin and _BLOCKS.get(scanner.peek(_MARKER)) == kind:
                lines.append(self._marked_line(scanner.take(scanner.peek(_MARKER))))
        self._margin = outer
        if kind == "chain":
            return nodes.chain(lines)
        return nodes.Cases(first, "boxes" if kind == "boxes" else "shelves", tuple(lines))

    def _marked_line(self, marker: Word) -> Statement:
        scanner = self.scanner
        steps: list[Statement] = [self.shelves()] if marker.text in ("/", "//") else []
        while marker.text == "//" and not scanner.on_new_line and not scanner.peek(_MARKER):
            steps.append(self.shelves())
        steps += self._rest_of_line()
        if not steps:
            raise scanner.missing("a selector or a command")
        if marker.text == ";":
            return nodes.Independent(marker, (nodes.chain(steps),))
        if marker.text in ("|", "/") and len(steps) > 1:
            return nodes.chain([steps[0], nodes.Independent(marker, (nodes.chain(steps[1:]),))])
        return nodes.chain(steps)

    # Commands

    def _follows(self, keyword: str) -> bool:
        """Consume `keyword` if it is the next word on this line."""
        scanner = self.scanner
        return not scanner.on_new_line and scanner.peek(UNBROKEN) == keyword and bool(scanner.take(keyword))

    def _foreach_do(self, at: Word) -> Statement:
        with self.scanner.nested():
            lines = self._indented_lines() if self.scanner.on_new_line else []
        if len(lines) < 2:
            raise ParseError(at, "`foreach:do` needs indented lines: the action, and then the selections")
        return nodes.ForEachDo(at, lines[0], tuple(lines[1:]))

    def _move(self, at: Word) -> Statement:
        mode = self.mode() if self._starts_mode() else None
        rules = self.rules() if self._follows("orules") else None
        return nodes.Move(at, (nodes.Destination(self.shelves(), at.text == "to^"),), None, mode, rules)

    def _starts_mode(self) -> bool:
        """A last word is the destination, even if it is `~` or `right`."""
        words = self.scanner.peek(_REST_OF_LINE).split()
        return len(words) > 1 and bool(_MODE.fullmatch(words[0])) and words[1] != "--"

    def _tag_and_move(self, at: Word) -> Statement:
        if self.scanner.sees("o:", "orules:"):
            self.refuse_version_2("a location")
        location = self.scanner.note(Kind.LOCATION, self.argument("a location", any_word=True))
        return nodes.TagAndMove(at, location, self.rules() if self._follows("with") else None)

    def _swap(self, at: Word) -> Statement:
        debug = self.argument("a tag name") if self._follows("debug") else None
        sticky = self.argument("tag names") if self._follows("sticky") else None
        return nodes.Swap(at, self.boxes(), debug, sticky)

    def _two_part_selector(self) -> Word:
        word = self.argument("a box selector")
        return self.scanner.note(Kind.BOX_SELECTOR, part_of(word, 1) if word.text.startswith("`") else word)

    def _set_rules(self, at: Word) -> Statement:
        rules = self.rules()
        return nodes.SetRules(at, rules, self._rule_target() if self._follows("for") else None, at.text == "orules+")

    def _rule_target(self) -> nodes.Shelves:
        return self.shelves()

    def _allow_empty(self, subject: nodes.Subject, at: Word) -> Statement:
        return nodes.AllowEmpty(at, subject, at.text.endswith("yes"))

    def _tags(self, kind: Kind) -> Word:
        if self.scanner.touches_previous and self.scanner.previous.text != "tag/":
            raise self.scanner.expected("a space and tags", "this is written as in version 2")
        word = self.argument("tags")
        if word.text.startswith("#"):
            self.scanner.departures.append((word, "also sets a tag with an empty name here"))
        return self.scanner.note(kind, part_of(word, 1) if word.text.startswith("#") else word)

    def _tag_during(self, at: Word) -> Statement:
        boxes = self.boxes()
        return nodes.TagDuring(at, self._tags(Kind.TAGS), boxes, self.block())

    def _resize_shelves(self, at: Word) -> Statement:
        shelves = self.shelves()
        formulas = tuple(self.scanner.note(Kind.FORMULA, self.formulas()) for _ in AXES)
        return nodes.ResizeShelves(at, shelves, None, formulas, self.block())

    def _split_shelves(self, at: Word) -> Statement:
        shelves = self.shelves()
        boxes = self.boxes() if self._follows("for") else None
        cuts = tuple(self.cuts(self.formulas()) for _ in AXES)
        return nodes.SplitShelves(at, shelves, boxes, cuts, self.block())

    def _resize_boxes(self, at: Word) -> Statement:
        return nodes.ResizeBoxes(at, at.text.removeprefix("bsize:"), self.boxes(), self.block())

    def _titled_trace(self, topic: str, at: Word) -> Statement:
        title = self.options("msg").words.get("msg")
        if title is None and not self._may_be_a_title():
            raise self.scanner.missing("a title")
        return nodes.Trace(at, topic, title or self.argument("a title"))
