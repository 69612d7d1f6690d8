"""Writes a WPL tree as version 2 text that reads back as the same program."""

import re
from collections.abc import Iterable, Sequence
from textwrap import indent

from game.planner.engine.wpl import nodes
from game.planner.engine.wpl.grammar import SHELF_SELECTOR
from game.planner.engine.wpl.nodes import Boxes, Condition, Reference, Shelves, Statement, Word

WIDTH = 72  # brackets that hold more than this are laid out one statement to a line
_PLAIN_TEXT = re.compile(r'[^\s){"][^\s)]*')
_AXES = "lwh"


def format_program(statements: Iterable[Statement]) -> str:
    # Only a statement's first word may stand in the first column, and `* ` there would be a heading.
    texts = (format_step(statement).replace("\n", "\n  ") for statement in statements)
    return "".join(f"{'?' if text.startswith('*') else ''}{text}\n" for text in ("version:2", *texts))


def format_step(step: Statement) -> str:
    return _words(*(_structure(step) or _command(step)))


def format_condition(condition: Condition) -> str:
    match condition:
        case nodes.Not(negated):
            return f"!{_operand(negated)}"
        case nodes.AllOf(conditions):
            return " && ".join(map(_operand, conditions))
        case nodes.AnyOf(conditions):
            return " || ".join(map(_operand, conditions))
    text = format_step(condition)
    return f"?{text}" if text.startswith("!") else text


def _operand(condition: Condition) -> str:
    text = format_condition(condition)
    return f"( {text} )" if isinstance(condition, nodes.AllOf | nodes.AnyOf) else text


def _structure(step: Statement) -> list[str]:
    match step:
        case Boxes():
            return [_boxes(step)]
        case Shelves():
            return [f"/{_shelves(step)}"]
        case nodes.Range(_, side, boxes):
            return [side, _boxes(boxes)]
        case nodes.Chain(_, (*leading, last)):
            return [*(_closed(each) for each in leading), format_step(last)]
        case nodes.Independent(_, (only,)):
            return [";", format_step(only)]
        case nodes.Independent(_, steps):
            return [_enclosed("(", ",", ")", steps)]
        case nodes.Cases(_, subject, branches):
            return [_enclosed("[" if subject == "boxes" else "/[", "|", "]", branches)]
        case nodes.If(_, condition, then, otherwise) if then and otherwise:
            return ["if", format_condition(condition), _block(then), "else", _block(otherwise)]
        case nodes.If(_, condition, then, otherwise):
            return ["when" if then else "unless", format_condition(condition), _block(then), _block(otherwise)]
        case nodes.ForEachShelf(_, block):
            return ["foreach:shelf", _block(block)]
        case nodes.ForEachBox(_, boxes, block):
            return ["foreach:box", _boxes(boxes), _block(block)]
        case nodes.ForEachDo(_, action, selections):
            return ["foreach:do", _block(action), _enclosed("(", ",", ")", selections)]
    return _block_command(step)


def _block_command(step: Statement) -> list[str]:
    match step:
        case nodes.Fill(_, block, position_tag, shelf_name):
            return ["fill", _text("pos:", position_tag), _text("loc:", shelf_name), _block(block)]
        case nodes.TagDuring(_, tags, boxes, block):
            return [_text("tag#", tags), _boxes_option(boxes), _block(block)]
        case nodes.FullShelves(_, shelves, block):
            return ["shelf:full", _shelves(shelves), _block(block)]
        case nodes.ResizeShelves(_, shelves, boxes, formulas, block):
            sizes = [_raw(f"{axis}:", formula) for axis, formula in zip(_AXES, formulas, strict=True)]
            return ["shelf:resize", _shelves(shelves), _boxes_option(boxes), *sizes, _block(block)]
        case nodes.SplitShelves(_, shelves, boxes, cuts, block):
            sizes = [f"{axis}:{_cuts(each)}" for axis, each in zip(_AXES, cuts, strict=True) if each]
            return ["shelf:split", _shelves(shelves), _boxes_option(boxes), *sizes, _block(block)]
        case nodes.ResizeBoxes(_, size, boxes, block):
            return [f"bsize:{size}", _boxes_option(boxes), _block(block)]
        case nodes.TraceSource(_, title, block):
            return ["trace:pretty", _text("msg:", title), _block(block)]
    return []


def _command(step: Statement) -> list[str]:
    match step:
        case nodes.Move():
            return _move(step)
        case nodes.TagAndMove(_, location, rules):
            return ["tam", _raw("orules:", rules), _text("", location)]
        case nodes.Swap(_, boxes, debug, sticky):
            return ["swap", _text("debug:", debug), _text("sticky:", sticky), _boxes(boxes)]
        case nodes.SetMode(_, mode):
            return [_raw("pmode=", mode)]
        case nodes.SetRules(_, rules, target, keep_earlier):
            return [_raw("orules+=" if keep_earlier else "orules=", rules), f"for:{_shelves(target)}" if target else ""]
        case nodes.AllowEmpty(_, subject, allowed):
            return [f"empty:{subject}={'yes' if allowed else 'no'}"]
        case nodes.Tag(_, tags, toggle):
            return [_text("toggle#" if toggle else "tag#", tags)]
        case nodes.TagShelves(_, tags):
            return [_text("shelf:tag#", tags)]
        case nodes.Assert(_, subject, some, title):
            return [f"assert:{'' if some else 'no'}{subject}", _text("msg:", title)]
        case nodes.Trace(_, topic, title, label):
            return [f"trace:{topic}", _text("msg:", title), _text("prop:", label)]
        case nodes.Delete():
            return ["delete"]
    raise TypeError(f"no text for {step!r}")


def _move(move: nodes.Move) -> list[str]:
    options = [_boxes_option(move.boxes), _raw("pmode:", move.mode), _raw("orules:", move.rules)]
    parts = [("^" if part.exit_on_top else ">", _shelves(part.shelves)) for part in move.destinations]
    if len(parts) == 1:
        return [f"to{parts[0][0]}", *options, parts[0][1]]
    return ["to", *options, "".join(sign + shelves for sign, shelves in parts)]


def _closed(step: Statement) -> str:
    """A step that is followed by others, in brackets if a `;` in it would take them in."""
    last = step
    while isinstance(last, nodes.Chain):
        last = last.steps[-1]
    takes_the_rest = isinstance(last, nodes.Independent) and len(last.steps) == 1
    return _enclosed("(", ",", ")", [step]) if takes_the_rest else format_step(step)


def _enclosed(opening: str, separator: str, closing: str, steps: Sequence[Statement]) -> str:
    texts = [format_step(step) for step in steps]
    line = f"{opening} {f' {separator} '.join(texts)} {closing}"
    if len(line) <= WIDTH and "\n" not in line:
        return line
    signs = [opening, *[separator] * (len(texts) - 1)]
    lines = [f"{sign} {indent(text, '  ').lstrip()}" for sign, text in zip(signs, texts, strict=True)]
    return "\n".join(["", *lines, closing])


def _block(step: Statement | None) -> str:
    return _enclosed("{", "", "}", [step]) if step else ""


def _boxes(boxes: Boxes) -> str:
    if boxes.references == (Reference.CROSSED,) and boxes.selector is None:
        return "in:shelves"
    if boxes.selector is None:
        return _references(boxes.references)
    text = boxes.selector.text
    if boxes.names_shelves:
        return f"in {text}"
    plain = text[:1].isupper() or text.startswith(("#", "^", "!", "*"))
    return f"{_references(boxes.references)}{'' if plain else '?'}{text}"


def _shelves(shelves: Shelves) -> str:
    if shelves.references == (Reference.CROSSED,) and shelves.selector is None:
        return "with:boxes"
    if shelves.selector is None:
        return _references(shelves.references)
    text = shelves.selector.text if shelves.two_part else shelves.selector.text.replace("[^", "[!")
    if not shelves.references and not SHELF_SELECTOR.fullmatch(text) and text:  # It would end at a `^` or `>`.
        return f"with ?{'' if shelves.two_part else '/'}{text}"
    return f"{_references(shelves.references)}{'?' if shelves.two_part else ''}{text}"


def _references(references: Iterable[Reference | Statement]) -> str:
    return "".join(each.value if isinstance(each, Reference) else f"( {format_step(each)} )" for each in references)


def _cuts(cuts: Iterable[nodes.Cut]) -> str:
    return ":".join(_raw("!" if cut.from_origin else "", cut.formula) for cut in cuts)


def _boxes_option(boxes: Boxes | None) -> str:
    return f"boxes:{_boxes(boxes)}" if boxes else ""


def _raw(prefix: str, word: Word | None) -> str:
    return prefix + word.text if word else ""


def _text(prefix: str, word: Word | None) -> str:
    if word is None or _PLAIN_TEXT.fullmatch(word.text):
        return _raw(prefix, word)
    escaped = word.text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\r", "\\r")
    return f'{prefix}"{escaped}"'


def _words(*words: str) -> str:
    return " ".join(filter(None, words)).replace(" \n", "\n").lstrip("\n")
