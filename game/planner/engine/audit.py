"""Looks over the final state for what the original passes over in silence, and finds the lines to blame."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from game.core.english import counted
from game.core.problems import suggest
from game.planner import limits
from game.planner.engine.context import Context, Finding, Note
from game.planner.engine.history import BoxChange, ShelfChange, Step
from game.planner.engine.leftovers import leftovers
from game.planner.faults import Fault, quoted
from game.planner.model import Box, BoxRecord, Shelf, Vector, Warehouse, printed_tags
from game.planner.model.colours import BOX_COLOUR_TAGS, SHELF_COLOUR_TAGS, colour_names, unknown_colours
from game.planner.model.geometry import TOLERANCE
from game.planner.model.indexes import Tagged
from game.planner.model.numbers import centimetres
from game.planner.model.tags import Tags, Values
from game.planner.placement.overlaps import overlapping_pairs
from game.planner.placement.stacking import FIRM_SHARE, RESTING_GAP, Solid, Stacks
from game.planner.syntax.patterns import Form
from game.planner.syntax.plan import Kind, Section
from game.planner.syntax.selectors import parse_selector
from game.planner.syntax.text import Memo

_SIDES = ("past the end", "past the back", "above the top")
_SUGGESTIONS = 5
_Line = tuple[int, int]
"""The index of a step, and a row of it."""
_HEAP_WORD = re.compile(
    "err|pend|left.?over|overflow|spill|unplaced|reject|default|new|coming|inbound|inbox|arriv|deliver|receiv|dock|"
    "wait|stag|hold|temp|tmp|limbo|heap|floor|fehler|rest|eingang|attente|attesa|arrivo|entrada|fout|wacht",
    re.IGNORECASE,
)
"""In the name or a tag of one of the first two shelves, it shows that the author knew of their roles."""


def audit(warehouse: Warehouse, sections: Sequence[Section], steps: Sequence[Step]) -> list[Finding]:
    """`sections` are in running order, so each step has the index of its section."""
    heaps = {warehouse.error_shelf, warehouse.pending_shelf}
    shelves = [shelf for shelf in warehouse.shelves.values() if shelf not in heaps]
    outside = [box for shelf in shelves for box in shelf.boxes.values() if _excess(box)[0] > TOLERANCE]
    overlaps = {
        max(pair, key=lambda box: box.arrival): pair
        for shelf in shelves
        for pair in islice(overlapping_pairs(shelf.boxes.values()), limits.OVERLAPPING_PAIRS)
    }
    hanging = {box: share for shelf in shelves for box, share in _lacking_support(shelf) if box not in overlaps}
    blamed = _last_moves(steps, {box.id for box in (*outside, *overlaps, *hanging)})
    kinds: list[tuple[list[Box], Callable[[list[Box]], Fault]]] = [
        (outside, _sticking_out),
        (list(overlaps), lambda boxes: _overlapping(boxes, overlaps[boxes[0]])),
        (list(hanging), lambda boxes: _hanging(boxes, hanging)),
    ]
    faults = [(line, describe(group)) for boxes, describe in kinds for line, group in _by_line(boxes, blamed).items()]
    faults += _real_shelves_as_heaps(warehouse, steps)
    notes = [*_left_over(warehouse, steps), *((index, Note(row, "warning", fault)) for (index, row), fault in faults)]
    notes += _unknown_colours(warehouse, steps)
    return [*((sections[index], note) for index, note in notes), *_idle_rules(warehouse, sections, steps)]


def _idle_rules(warehouse: Warehouse, sections: Sequence[Section], steps: Sequence[Step]) -> Iterator[Finding]:
    """Orientation rules for a style or a shelf that the plan never has."""
    rule_sections = [section for section in sections if section.kind is Kind.ORIENTATIONS]
    made = [change.after for step in steps if rule_sections for change in step.boxes if not change.before]
    known = {box.style for box in made if box} | {box.name for box in made if box and warehouse.dialect.whole_names}
    shelves = {change.after.name for step in steps for change in step.shelves if change.after}
    suggestions = iter(range(_SUGGESTIONS))
    for section in rule_sections:
        table = Context(warehouse, section).table(section)
        for row, fields in table.rows:
            try:
                selector = parse_selector(fields[0])
            except Fault:
                continue  # It was reported when the section ran.
            for noun, side, names in (("style", selector.boxes, known), ("shelf", selector.shelves, shelves)):
                if len(side.names) == 1 and side.names[0].form is Form.EXACT and side.names[0].text not in names:
                    name = side.names[0].text
                    hint = suggest(name, names) if next(suggestions, None) is not None else ""
                    message = f"this rule names the {noun} {quoted(name)}, which the plan never has"
                    field = table.span(section.lines[row][1], "selector")
                    yield section, Note(row, "warning", Fault(message, name, hint, "idle-rule"), field)


def _last_moves(steps: Sequence[Step], wanted: set[int]) -> dict[int, _Line]:
    """For each of the wanted boxes, the line that last gave it other room."""
    found = {}
    for index in reversed(range(len(steps))):
        for row, before, after, _, _ in reversed(steps[index].boxes) if wanted else ():
            if after and after.id in wanted and (not before or _room(before) != _room(after)):
                wanted.remove(after.id)
                found[after.id] = (index, row)
    return found


def _room(record: BoxRecord) -> tuple[object, ...]:
    """Tagging rounds a size to a hundredth, which is not to blame for anything."""
    return record.shelf_id, record.offset, record.orientation, [round(side, 1) for side in record.size]


def _by_line(boxes: Iterable[Box], blamed: Mapping[int, _Line]) -> dict[_Line, list[Box]]:
    lines: dict[_Line, list[Box]] = {}
    for box in boxes:
        lines.setdefault(blamed[box.id], []).append(box)
    return lines


def _some(boxes: list[Box]) -> str:
    name = quoted(boxes[0].name)
    return name if len(boxes) == 1 else f"{name} and {counted(len(boxes) - 1, 'other box', 'other boxes')}"


def _left_over(warehouse: Warehouse, steps: Sequence[Step]) -> Iterator[tuple[int, Note]]:
    """Each line's share is set beside the total, since a list of problems may show only one of them."""
    shelf, causes = warehouse.error_shelf, leftovers(warehouse, steps)
    lines = _by_line(shelf.boxes.values(), {box_id: cause[:2] for box_id, cause in causes.items()})
    for (index, row), boxes in lines.items():
        reason, count = causes[boxes[0].id].reason, len(boxes)
        if len(lines) == 1:
            message = f"{counted(count, 'box is', 'boxes are')} left on the error shelf {quoted(shelf.name)}"
        else:
            message = f"this line leaves {count:,} of the {len(causes):,} boxes on the error shelf {quoted(shelf.name)}"
        if reason or len(warehouse.shelves) > 1:
            fault = Fault(message, hint=f"{quoted(boxes[0].name)}: {reason}" if reason else "", code="left-over")
            yield index, Note(row, "warning", fault, weight=count)


def _lacking_support(shelf: Shelf) -> Iterator[tuple[Box, float]]:
    """With the share of each one's base that rests on something. Most boxes stand squarely on their like."""
    boxes = shelf.boxes.values()
    tops = {(*box.offset[:2], *box.far[:2], round(box.far[2], 1)) for box in boxes}
    doubtful = [
        box
        for box in boxes
        if box.offset[2] > RESTING_GAP and (*box.offset[:2], *box.far[:2], round(box.offset[2], 1)) not in tops
    ]
    if doubtful:
        stacks = Stacks(shelf, {(box.offset, box.far): box for box in boxes}.values())
        shares: Memo[tuple[Vector, Vector], float] = Memo(lambda corners: stacks.support(Solid(0, "", "", *corners)))
        yield from ((box, share) for box in doubtful if (share := shares[box.offset, box.far]) < FIRM_SHARE)


def _hanging(boxes: list[Box], shares: Mapping[Box, float]) -> Fault:
    worst = min(boxes, key=shares.__getitem__)
    share = math.floor(100 * shares[worst])
    state = f"rests on other boxes with only {share}% of its base" if share else "hangs in the air"
    hint = f"{quoted(worst.name)} at {worst.position} on {quoted(worst.shelf.name)} {state}"
    return Fault(f"{_some(boxes)} {'lacks' if len(boxes) == 1 else 'lack'} support", hint=hint, code="unsupported")


def _real_shelves_as_heaps(warehouse: Warehouse, steps: Sequence[Step]) -> Iterator[tuple[_Line, Fault]]:
    """The first two shelves get their roles by standing first, whatever they were meant for."""
    roles = {warehouse.pending_shelf: "pending shelf, where new boxes are heaped"}
    roles[warehouse.error_shelf] = "error shelf, where leftovers are heaped"
    real = [
        shelf for shelf in reversed(roles) if not _HEAP_WORD.search(" ".join((shelf.name, *printed_tags(shelf.tags))))
    ]
    if not real:
        return
    said = (f"{quoted(shelf.name)} is taken for the {roles[shelf]}" for shelf in real)
    hint = "the first two shelves get these roles; put a row such as `error|pending,,600,120,200,` above the others"
    lines = ((index, made.row) for index, step in enumerate(steps) for made in step.shelves if made.id == real[0].id)
    yield next(lines), Fault(", and ".join(said), real[0].name, hint, "real-shelf-as-heap")


def _excess(box: Box) -> tuple[float, str]:
    (x, y, z), (length, width, height) = box.far, box.shelf.max
    if x <= length and y <= width and z <= height and min(box.offset) >= 0:
        return 0.0, ""
    return max(*zip((x - length, y - width, z - height), _SIDES, strict=True), (-min(box.offset), "before the start"))


def _sticking_out(boxes: list[Box]) -> Fault:
    worst = max(boxes, key=_excess)
    excess, side = _excess(worst)
    verb = "sticks" if len(boxes) == 1 else "stick"
    hint = f"{quoted(worst.name)} at {worst.position} reaches {centimetres(excess)} {side}"
    return Fault(f"{_some(boxes)} {verb} out of {quoted(boxes[0].shelf.name)}", boxes[0].name, hint, "sticks-out")


def _overlapping(boxes: list[Box], pair: tuple[Box, Box]) -> Fault:
    first, second = (f"{quoted(box.name)} at {box.position}" for box in pair)
    verb = "overlaps another box" if len(boxes) == 1 else "overlap other boxes"
    hint = f"{first} shares room with {second}"
    return Fault(f"{_some(boxes)} {verb} on {quoted(boxes[0].shelf.name)}", boxes[0].name, hint, "overlap")


def _tag_histories(steps: Sequence[Step], wanted: set[int]) -> dict[int, list[tuple[int, int, Tags]]]:
    """The step, the row and the resulting tags of every change to these boxes and shelves."""
    histories: dict[int, list[tuple[int, int, Tags]]] = {holder: [] for holder in wanted}
    for index, step in enumerate(steps if wanted else ()):
        changes: list[BoxChange | ShelfChange] = [*step.shelves, *step.boxes]
        for change in changes:
            if (after := change.after) and after.id in wanted:
                histories[after.id].append((index, change.row, after.tags))
    return histories


def _unknown_colours(warehouse: Warehouse, steps: Sequence[Step]) -> Iterator[tuple[int, Note]]:
    """One warning for each unknown colour, at the line that gave it to the first box or shelf that has it."""
    unknown: dict[str, tuple[int, str, Values]] = {}
    holders: list[tuple[Sequence[str], Sequence[Tagged]]] = [
        (BOX_COLOUR_TAGS, list(warehouse.boxes.values())),
        (SHELF_COLOUR_TAGS, list(warehouse.shelves.values())),
    ]
    for keys, items in holders:
        for key in keys:
            for values, holder in {item.tags[key]: item.id for item in reversed(items) if key in item.tags}.items():
                for colour in unknown_colours(values, warehouse.colours):
                    unknown[colour] = min(unknown.get(colour, (holder, key, values)), (holder, key, values))
    histories = _tag_histories(steps, {holder for holder, _, _ in unknown.values()})
    for count, (colour, (holder, key, values)) in enumerate(sorted(unknown.items(), key=lambda entry: entry[1])):
        index, row = next((index, row) for index, row, tags in histories[holder] if tags.get(key) == values)
        near = suggest(colour.lstrip("_"), [*warehouse.colours, *colour_names()]) if count < _SUGGESTIONS else ""
        hint = near or "define it in a `:Colours:` section"
        yield index, Note(row, "warning", Fault(f"{quoted(colour)} is not a colour", colour, hint, "no-colour"))
