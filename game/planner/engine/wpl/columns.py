"""Version 1 of WPL exactly as the original planner reads it, where the column of every word counts.

`indented` has the reading that the original's manual suggests, and the commands.
"""

import re
from functools import partial
from typing import NamedTuple

from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.grammar import PUNCTUATION, spelt
from game.planner.engine.wpl.indented import VERSION_2_OPTION, Indented
from game.planner.engine.wpl.nodes import Reference, Statement, Word
from game.planner.engine.wpl.scanner import UNBROKEN, WORD, Kind, Scanner, part_of

_MARKER = re.compile(r"\|\|?|[&;]|//|/(?= )")
_BLOCKS = {"&": "chain", ";": "aside", "|": "boxes", "||": "boxes", "/": "shelves", "//": "shelves"}
_STARTS_A_FORMULA = re.compile(r"[-0-9{(!]")


class _Line(NamedTuple):
    steps: list[Statement]
    groups: list[Statement]
    """Of the lines under it. Each runs in the result of the one before."""

    @property
    def whole(self) -> Statement:
        return nodes.chain([*self.steps, *self.groups])

    def as_case(self, marker: Word) -> Statement:
        """The last group, or with none all but the first step, only acts on what the case collects."""
        parts, cut = [*self.steps, *self.groups], -1 if self.groups else 1
        action = [nodes.Independent(marker, (nodes.chain(parts[cut:]),))] if len(parts) > 1 else []
        return nodes.chain([*parts[:cut], *action])


class Columns(Indented):
    shelf_pattern = WORD
    references = (Reference.OTHERS, Reference.PARENT, Reference.EVERYTHING)

    def __init__(self, scanner: Scanner) -> None:
        super().__init__(scanner, as_original=True)
        self._step_column = 0
        self._block_end = -1
        del self.commands["trace:box"]
        self.commands |= {
            "t:c": partial(self.trace, "count"),
            "t:o": partial(self.trace, "orientation"),
            "trace:count": partial(self.trace, "count"),
            "trace:orules": partial(self.trace, "orientation"),
            **spelt(self._assert_shelves, "assert:shelves", "assert:noshelves"),
        }

    # Lines

    def program(self) -> list[Statement]:
        statements = []
        while not self.scanner.at_end:
            if self.scanner.indent:
                raise self.scanner.expected("a statement that starts in the first column")
            statements.append(self._statement().whole)
        return statements

    def block(self) -> Statement:
        return nodes.group(self._block_lines())

    def _block_lines(self) -> list[Statement]:
        scanner = self.scanner
        if scanner.at_end or scanner.indent <= self._step_column:
            raise scanner.missing("a block", "its lines start to the right of the command")
        lines = [line.whole for line in self._aligned()]
        self._block_end = scanner.position
        return lines

    def _aligned(self) -> list[_Line]:
        column, lines = self.scanner.indent, [self._statement()]
        while not self.scanner.at_end and self.scanner.indent == column:
            lines.append(self._statement())
        return lines

    def _statement(self) -> _Line:
        scanner, column = self.scanner, self.scanner.indent
        with scanner.nested():
            if scanner.peek(_MARKER):
                return _Line([self._marked_lines()], [])
            line = _Line(self._steps(), [])
            while not scanner.at_end and scanner.indent > column:
                line.groups.append(nodes.group([child.whole for child in self._aligned()]))
            return line

    def _steps(self) -> list[Statement]:
        """Up to the end of the line. After a block, a line to the right of its command carries the line on."""
        scanner, steps = self.scanner, []
        while not scanner.peek(_MARKER):
            column = self._step_column = scanner.indent
            steps.append(self._step())
            carries_on = scanner.position == self._block_end and scanner.indent > column
            if scanner.at_end or (scanner.on_new_line and not carries_on):
                return steps
        return [*steps, self._marked_lines()]

    def _marked_lines(self) -> Statement:
        scanner = self.scanner
        first, column, lines = scanner.here(scanner.peek(_MARKER)), scanner.indent, []
        kind = _BLOCKS[first.text]
        while scanner.indent == column and _BLOCKS.get(scanner.peek(_MARKER)) == kind:
            lines.append(self._marked_line(scanner.take(scanner.peek(_MARKER))))
        if kind in ("chain", "aside"):
            return nodes.chain(lines) if kind == "chain" else nodes.Independent(first, tuple(lines))
        return nodes.Cases(first, "boxes" if kind == "boxes" else "shelves", tuple(lines))

    def _marked_line(self, marker: Word) -> Statement:
        scanner = self.scanner
        if _BLOCKS[marker.text] == "shelves":
            steps: list[Statement] = [self.shelves()]
            while marker.text == "//" and not scanner.on_new_line:
                steps.append(self.shelves())
            if not scanner.on_new_line:
                steps.append(nodes.Independent(marker, (self._statement().whole,)))
            return nodes.chain(steps)
        self.need("a selector or a command")
        if _BLOCKS[marker.text] != "boxes" or scanner.peek(_MARKER):
            return self._statement().whole
        lines = self._aligned()
        if marker.text == "|" and len(lines) == 1:
            return lines[0].as_case(marker)
        return nodes.group([line.whole for line in lines])

    # Words

    def starts_two_part(self) -> bool:
        return self.scanner.sees(self.escape)

    def sees_bracket(self) -> bool:
        return False

    def starts_box_selector(self, after_reference: bool = False) -> bool:
        first = self.scanner.peek(WORD)[:1]
        return bool(first) and (after_reference or not (first.islower() or first == "["))

    def box_selector(self) -> Word:
        word = self.scanner.word("a box selector")
        if word.text in PUNCTUATION or word.text[0] in "({":
            self.scanner.suspect(word)
        return self.scanner.note(Kind.BOX_SELECTOR, part_of(word, 1) if word.text[0] == self.escape else word)

    def shelf_selector(self, pattern: re.Pattern[str] | None = None) -> Word:
        word = super().shelf_selector(pattern)
        if VERSION_2_OPTION.match(word.text) or word.text.count("[") > word.text.count("]"):
            self.scanner.suspect(word)
        return word

    def argument(self, wanted: str, any_word: bool = False) -> Word:
        self.need(wanted)
        return self.scanner.word(wanted, UNBROKEN)

    def formulas(self) -> Word:
        if not self.scanner.peek(_STARTS_A_FORMULA):
            raise self.scanner.expected("a formula")
        return super().formulas()

    def refuse_version_2(self, wanted: str) -> None:
        """The original takes any word where it expects one."""

    # Commands

    def title_and_label(self, at: Word, has_label: bool = False) -> tuple[Word | None, Word | None]:
        title = None if at.text.startswith(("t:", "a:")) else self.argument("a title")
        label = self.argument("a property") if has_label and self._follows("with") else None
        return title, label and self.scanner.note(Kind.TEMPLATE, label)

    def _assert_shelves(self, at: Word) -> Statement:
        title, _ = self.title_and_label(at)
        return nodes.Assert(at, "shelves", at.text == "assert:shelves", title, original_tests_boxes=True)

    def _foreach_do(self, at: Word) -> Statement:
        action, *selections = self._block_lines()
        return nodes.ForEachDo(at, action, tuple(selections)) if selections else action

    def _tag_and_move(self, at: Word) -> Statement:
        if self.scanner.sees("o:", "orules:"):
            self.scanner.suspect(at)
        return super()._tag_and_move(at)

    def _rule_target(self) -> nodes.Shelves:
        word = self._two_part_selector()
        return nodes.Shelves(word, (), word, two_part=True)
