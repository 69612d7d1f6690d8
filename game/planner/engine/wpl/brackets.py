"""Version 2 of WPL, in which brackets give the structure."""

import re
from collections.abc import Callable
from functools import partial

from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.grammar import AXES, KEYWORD, Grammar, Options, spelt
from game.planner.engine.wpl.nodes import Condition, Statement, Word
from game.planner.engine.wpl.scanner import UNBROKEN, WORD, Kind, ParseError, Scanner

_ENDS_A_STATEMENT = (")", "]", "}", ",", "|")
_YES_OR_NO = re.compile(r"(?:yes|no)\b")
# After a space, `^1` is the next step's selector, but `^B` can only be one more destination.
_NEXT_DESTINATION = re.compile(r">|\^(?=[^\W\d]|[#*?(~])")


class Brackets(Grammar):
    escape = "?"

    def __init__(self, scanner: Scanner, as_original: bool = False) -> None:
        super().__init__(scanner, as_original)
        self.commands |= {
            "if": self._if,
            "when": lambda at: nodes.If(at, self._condition(), self.block(), None),
            "unless": lambda at: nodes.If(at, self._condition(), None, self.block()),
            "foreach:do": self._foreach_do,
            **spelt(self._move, "to>", "to^", "to"),
            "tam": self._tag_and_move,
            "swap": self._swap,
            "fill": self._fill,
            **spelt(lambda at: nodes.SetMode(at, self.mode()), "pmode=", "p="),
            **spelt(self._set_rules, "orules=", "o=", "orules+=", "o+="),
            "empty:boxes=": partial(self._allow_empty, "boxes"),
            "empty:shelves=": partial(self._allow_empty, "shelves"),
            "tag": self._tag,
            "toggle": lambda at: nodes.Tag(at, self._tags(Kind.TAGS), toggle=True),
            **spelt(lambda at: nodes.TagShelves(at, self._tags(Kind.SHELF_TAGS)), "shelf:tag", "shelves:tag", "stag"),
            "shelf:resize": self._resize_shelves,
            "shelf:split": self._split_shelves,
            **spelt(self._resize_boxes, "bsize:max", "bsize:min", "bsize:first"),
            **spelt(partial(self.trace, "count"), "trace:count", "t:c"),
            **spelt(partial(self.trace, "orientation"), "trace:orientation", "t:o"),
        }

    def program(self) -> list[Statement]:
        statements = []
        while not self.scanner.at_end:
            if self._ends_statement():
                stray = self.scanner.here(self.scanner.peek(KEYWORD) or self.scanner.peek(UNBROKEN)[0])
                belongs = "follows no `if`" if stray.text == "else" else "is outside any bracket"
                raise ParseError(stray, f"this `{stray.text}` {belongs}")
            statements.append(self._statement())
        return statements

    def block(self) -> Statement:
        scanner = self.scanner
        if scanner.sees("{"):
            [statement] = self._enclosed("{", None, "}")
            scanner.skip()
            return statement
        if not scanner.accept("&"):
            raise scanner.expected("a block", "write it as `{ … }`, or as `& …` to take the rest of the chain")
        return self._statement()

    def bracketed(self) -> Statement:
        return nodes.group(self._enclosed("(", ",", ")"))

    def starts_two_part(self) -> bool:
        return self.scanner.sees("?")

    def title(self, options: Options) -> Word | None:
        return options.words.get("msg")

    # Statements

    def _statement(self) -> Statement:
        with self.scanner.nested():
            steps = [self._step()]
            while not self._ends_statement() and self.scanner.indent > 0:
                steps.append(self._step())
        return nodes.chain(steps)

    def _ends_statement(self) -> bool:
        scanner = self.scanner
        return scanner.at_end or scanner.sees(*_ENDS_A_STATEMENT) or scanner.peek(KEYWORD) == "else"

    def _step(self) -> Statement:
        scanner = self.scanner
        if self._ends_statement():
            raise scanner.expected("a selector or a command")
        if at := scanner.accept(";"):
            return nodes.Independent(at, (self._statement(),))
        word = scanner.peek(UNBROKEN)
        if word.startswith("("):
            step = self.bracketed()
        elif word.startswith("["):
            step = nodes.Cases(scanner.here("["), "boxes", tuple(self._enclosed("[", "|", "]")))
        elif word.startswith("/[") and word.count("[") > word.count("]"):  # `/[AB]1` is a pattern
            step = nodes.Cases(scanner.here("/["), "shelves", tuple(self._enclosed("/[", "|", "]")))
        else:
            return self.command_or_selection()
        scanner.skip()
        return step

    def _enclosed(self, opening: str, separator: str | None, closing: str) -> list[Statement]:
        scanner = self.scanner
        opened, start = scanner.take(opening), scanner.position
        statements = [self._statement()]
        while separator and scanner.accept(separator):
            statements.append(self._statement())
        if not scanner.sees(closing):
            raise self._unclosed(opened, closing, scanner.since(start))
        scanner.advance(closing)
        return statements

    def _unclosed(self, opened: Word, closing: str, inside: str) -> ParseError:
        scanner = self.scanner
        never = f"this `{opened.text}` is never closed"
        pair = opened.text[-1]
        glued = [word for word in inside.split() if word.endswith(closing) and word.count(closing) > word.count(pair)]
        if glued and closing != ")":
            return ParseError(opened, never, f"`{glued[-1]}` is one word: put a space before the `{closing}`")
        if scanner.at_end:
            return ParseError(opened, never, f"end it with `{closing}`")
        wanted = f"`{closing}` to close the `{opened.text}` of line {opened.line}"
        if self._ends_statement():
            return scanner.expected(wanted)
        return scanner.expected(wanted, "a word in the first column starts a new statement: indent it to go on")

    # Conditions

    def _if(self, at: Word) -> Statement:
        condition, then = self._condition(), self.block()
        if self.scanner.peek(KEYWORD) != "else":
            raise self.scanner.expected("`else`", "write `when` for a condition with one branch")
        self.scanner.take("else")
        return nodes.If(at, condition, then, self.block())

    def _condition(self) -> Condition:
        conjunction = partial(self._joined, "&&", nodes.AllOf, self._simple_condition)
        return self._joined("||", nodes.AnyOf, conjunction)

    def _joined(
        self, operator: str, join: Callable[[tuple[Condition, ...]], Condition], operand: Callable[[], Condition]
    ) -> Condition:
        operands = [operand()]
        while self.scanner.accept(operator):
            operands.append(operand())
        return operands[0] if len(operands) == 1 else join(tuple(operands))

    def _simple_condition(self) -> Condition:
        scanner = self.scanner
        with scanner.nested():
            if scanner.sees("!"):
                at = scanner.advance("!")
                if not scanner.peek(WORD):
                    raise ParseError(at, "no space may follow the `!` of a condition")
                return nodes.Not(self._simple_condition())
            if scanner.accept("("):
                condition = self._condition()
                if not scanner.accept(")"):
                    raise scanner.expected("`)`", "brackets hold one condition, not a chain: join with && or ||")
                return condition
            if scanner.accept("/") or scanner.peek(KEYWORD) == "with:boxes":
                return self.shelves()
            return self.boxes()

    # Commands

    def _foreach_do(self, at: Word) -> Statement:
        action = self.block()
        if not self.scanner.sees("("):
            raise self.scanner.expected("a list of selections, `( a , b )`")
        selections = self._enclosed("(", ",", ")")
        self.scanner.skip()
        return nodes.ForEachDo(at, action, tuple(selections))

    def _move(self, at: Word) -> Statement:
        options = self.options("boxes", "pmode", "orules")
        if at.text == "to":
            destinations = self._destinations()
        else:
            destinations = [nodes.Destination(self.shelves(), exit_on_top=at.text == "to^")]
        return nodes.Move(
            at, tuple(destinations), options.boxes, options.words.get("pmode"), options.words.get("orules")
        )

    def _destinations(self) -> list[nodes.Destination]:
        scanner = self.scanner
        if not scanner.sees(">", "^"):
            raise scanner.expected("`>` or `^` before the shelves", "the usual commands are `to>` and `to^`")
        destinations: list[nodes.Destination] = []
        while not destinations or self._has_next_destination():
            exit_on_top = scanner.sees("^")
            scanner.take("^" if exit_on_top else ">")
            destinations.append(nodes.Destination(self.shelves(), exit_on_top))
        return destinations

    def _has_next_destination(self) -> bool:
        scanner = self.scanner
        if scanner.touches_previous or self.as_original:
            return scanner.sees(">", "^")
        return scanner.indent > 0 and bool(scanner.peek(_NEXT_DESTINATION))

    def _tag_and_move(self, at: Word) -> Statement:
        options = Options() if self._starts_location() else self.options("orules")
        location = self.scanner.note(Kind.LOCATION, self.argument("a location"))
        return nodes.TagAndMove(at, location, options.words.get("orules"))

    def _starts_location(self) -> bool:
        """A leading colon is the partition mode of a location if what follows cannot be an orientation rule."""
        word = self.scanner.peek(UNBROKEN)
        return word.startswith(":") and word != ":<empty>" and bool(word.strip("0123456789:x!^=>|'@%*,"))

    def _swap(self, at: Word) -> Statement:
        options = self.options("debug", "sticky")
        return nodes.Swap(at, self.boxes(), options.words.get("debug"), options.words.get("sticky"))

    def _fill(self, at: Word) -> Statement:
        options = self.options("pos", "loc")
        return nodes.Fill(at, self.block(), options.words.get("pos"), options.words.get("loc"))

    def _set_rules(self, at: Word) -> Statement:
        return nodes.SetRules(at, self.rules(), self.options("for").target, keep_earlier="+" in at.text)

    def _allow_empty(self, subject: nodes.Subject, at: Word) -> Statement:
        return nodes.AllowEmpty(at, subject, self.scanner.word("`yes` or `no`", _YES_OR_NO).text == "yes")

    def _tags(self, kind: Kind) -> Word:
        scanner = self.scanner
        if not scanner.sees("#"):
            raise scanner.expected("`#` and tags", "write it as in `tag#new#lot=4`")
        scanner.advance("#")
        return scanner.note(kind, scanner.text("a tag"))

    def _tag(self, at: Word) -> Statement:
        tags, boxes = self._tags(Kind.TAGS), self.options("boxes").boxes
        if boxes or self.scanner.sees("{", "&"):
            return nodes.TagDuring(at, tags, boxes, self.block())
        return nodes.Tag(at, tags)

    def _resize_shelves(self, at: Word) -> Statement:
        shelves, options = self.shelves(), self.options("boxes", *AXES)
        words = [options.words.get(axis) for axis in AXES]
        formulas = tuple(word and self.scanner.note(Kind.FORMULA, word) for word in words)
        return nodes.ResizeShelves(at, shelves, options.boxes, formulas, self.block())

    def _split_shelves(self, at: Word) -> Statement:
        shelves, options = self.shelves(), self.options("boxes", *AXES)
        cuts = tuple(self.cuts(options.words.get(axis)) for axis in AXES)
        return nodes.SplitShelves(at, shelves, options.boxes, cuts, self.block())

    def _resize_boxes(self, at: Word) -> Statement:
        return nodes.ResizeBoxes(at, at.text.removeprefix("bsize:"), self.options("boxes").boxes, self.block())
