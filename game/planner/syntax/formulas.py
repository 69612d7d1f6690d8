"""Size formulas, such as `200-{A_:usedLength}`, and the wildcards in their references."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.core.reading.numbers import parse_number
from game.planner import limits
from game.planner.faults import Fault, quoted

_NUMBER = re.compile(r"-?[0-9]+(?:[.,][0-9]+)?(?:[eE][+-]?[0-9]+)?")
_LEVELS = ("&|", "+-", "*/")
_OPERATORS: dict[str, Callable[[float, float], float]] = {
    "&": min,
    "|": max,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_WILDCARD = re.compile(r"\\.|\[..\]|.", re.DOTALL)


class Reference(NamedTuple):
    name: str
    accessor: str | None = None

    def __str__(self) -> str:
        return f"{{{self.name}}}" if self.accessor is None else f"{{{self.name}:{self.accessor}}}"


class Formula(NamedTuple):
    text: str
    steps: tuple[float | Reference | str, ...]
    """In postfix order; a text is an operator."""
    constant: float | None = None
    """Its value, if it has no reference."""

    def evaluate(self, look_up: Callable[[Reference], float]) -> float:
        stack: list[float] = []
        for step in self.steps:
            if not isinstance(step, str):
                stack.append(look_up(step) if isinstance(step, Reference) else step)
            elif (right := stack.pop()) == 0 and step == "/":
                raise Fault(f"the formula {quoted(self.text)} divides by zero", self.text)
            else:
                stack[-1] = _OPERATORS[step](stack[-1], right)
        if not abs(stack[0]) <= limits.SIZE:
            raise Fault(f"{quoted(self.text)} is beyond the limit of {limits.SIZE:,.0f} cm", self.text)
        return stack[0]


@lru_cache(maxsize=16_384)
def parse_formula(text: str) -> Formula:
    """An empty formula is `{%}`: the shelf itself."""
    if len(text) > limits.PATTERN_LENGTH:
        raise Fault(f"a formula may have at most {limits.PATTERN_LENGTH:,} characters", text)
    return _Parser(text.strip() or "{%}").formula()


def is_formula(text: str) -> bool:
    try:
        parse_formula(text)
    except Fault:
        return False
    return True


class _Parser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._place = 0
        self._steps: list[float | Reference | str] = []

    def formula(self) -> Formula:
        self._expression(0, 0)
        if self._next:
            raise self._fault("an operator")
        formula = Formula(self._text, tuple(self._steps))
        return formula if "{" in self._text else formula._replace(constant=formula.evaluate(lambda _: 0.0))

    @property
    def _next(self) -> str:
        return self._text[self._place : self._place + 1]

    def _expression(self, level: int, depth: int) -> None:
        if level == len(_LEVELS):
            self._skip_spaces(depth)
            self._operand(depth)
            self._skip_spaces(depth)
            return
        self._expression(level + 1, depth)
        while (sign := self._next) and sign in _LEVELS[level]:
            self._place += 1
            self._expression(level + 1, depth)
            self._steps.append(sign)

    def _operand(self, depth: int) -> None:
        if number := _NUMBER.match(self._text, self._place):
            self._steps.append(read_size(number[0]))
            self._place = number.end()
        elif self._next == "{":
            inside, closed, _ = self._text[self._place + 1 :].partition("}")
            if not closed:
                raise Fault("this `{` is never closed", "{" + inside)
            name, colon, accessor = inside.partition(":")
            self._steps.append(Reference(name, accessor if colon else None))
            self._place += len(inside) + 2
        elif self._next == "(":
            self._group(depth + 1)
        else:
            raise self._fault("a number, a `{reference}` or `(`")

    def _group(self, depth: int) -> None:
        if depth > limits.FORMULA_DEPTH:
            raise Fault(f"brackets may nest at most {limits.FORMULA_DEPTH} deep", self._text)
        self._place += 1
        self._expression(0, depth)
        if self._next != ")":
            raise self._fault("`)`")
        self._place += 1

    def _skip_spaces(self, depth: int) -> None:
        """They may stand only inside brackets."""
        while depth and self._next == " ":
            self._place += 1

    def _fault(self, expected: str) -> Fault:
        rest = self._text[self._place :]
        hint = ""
        if re.fullmatch(r"\s*(mm|cm|m|in)", rest):
            hint = "sizes are in centimetres, written without a unit"
        elif " " in self._text:
            hint = "leave out the spaces"
        found = f"found {quoted(rest)}" if rest else "it ends here"
        return Fault(f"the formula {quoted(self._text)} needs {expected}, but {found}", self._text, hint)


def read_size(text: str) -> float:
    """A number with a decimal point or a decimal comma."""
    try:
        return float(text) if _NUMBER.fullmatch(text) and "," not in text else parse_number(text)
    except ValueError as error:
        raise Fault(str(error), text.strip()) from None


@lru_cache(maxsize=4_096)
def referenced_name(reference: str, own: str) -> str:
    """The name that a reference's wildcards make of the name of the shelf being defined."""
    if reference == "%":
        return own
    written = []
    cursor = 0
    for wildcard in _WILDCARD.finditer(reference):
        if cursor >= len(own):
            written.append(reference[wildcard.start() :])
            break
        sign, after = wildcard[0], reference[wildcard.end() :]
        if sign in ("%", "*"):
            found = own.find(after[0], cursor) if after else -1
            end = max(cursor, len(own) - len(after)) if sign == "%" else len(own) if found < 0 else found
            written.append(own[cursor:end])
            cursor = end
        elif len(sign) == 2:
            written.append(sign[1])
        else:
            written.append(_one_character(sign, own[cursor]))
            cursor += 1
    return "".join(written)


def _one_character(sign: str, current: str) -> str:
    if len(sign) == 4:
        code = ord(sign[1]) + ord(sign[2]) - ord(current)
    elif sign in "-_+":
        code = ord(current) + "-_+".index(sign) - 1
    else:
        return sign
    return chr(code) if 0 <= code < 0xD800 or 0xE000 <= code <= 0x10FFFF else "\ufffd"
