"""Looks over the final state for what the original passes over in silence, and finds the lines to blame."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice

from game.core.english import counted
from game.core.problems import suggest
from game.planner import limits
from game.planner.engine.context import Context, Finding, Note
from game.planner.engine.history import BoxChange, ShelfChange, Step
from game.planner.faults import Fault, quoted
from game.planner.model import Box, BoxRecord, Warehouse
from game.planner.model.colours import BOX_COLOUR_TAGS, SHELF_COLOUR_TAGS, colour_names, unknown_colours
from game.planner.model.geometry import TOLERANCE
from game.planner.model.indexes import Tagged
from game.planner.model.numbers import centimetres
from game.planner.model.tags import Tags, Values
from game.planner.placement.overlaps import overlapping_pairs
from game.planner.syntax.patterns import Form
from game.planner.syntax.plan import Kind, Section
from game.planner.syntax.selectors import parse_selector

_SIDES = ("past the end", "past the back", "above the top")
_SUGGESTIONS = 5
_Blame = tuple[int, BoxChange]
"""The index of a step, and the change in it."""


def audit(warehouse: Warehouse, sections: Sequence[Section], steps: Sequence[Step]) -> list[Finding]:
    """`sections` are in running order, so each step has the index of its section."""
    error_shelf = warehouse.error_shelf
    # Boxes wait in a heap on these two, unless the plan has so few shelves that they are real ones.
    heaps = {error_shelf, warehouse.pending_shelf}
    shelves = [shelf for shelf in warehouse.shelves.values() if shelf not in heaps]
    leftovers = list(error_shelf.boxes.values())
    outside = [box for shelf in shelves for box in shelf.boxes.values() if _excess(box)[0] > TOLERANCE]
    overlaps = {
        max(pair, key=lambda box: box.arrival): pair
        for shelf in shelves
        for pair in islice(overlapping_pairs(shelf.boxes.values()), limits.OVERLAPPING_PAIRS)
    }
    blamed = _last_changes(steps, {box.id for box in (*outside, *overlaps)}, _takes_other_room)
    blamed |= _last_changes(steps, {box.id for box in leftovers}, _reaches_its_shelf)
    findings = []
    kinds: list[tuple[str, list[Box], Callable[[list[Box], BoxChange], Fault | None]]] = [
        ("left over", leftovers, lambda boxes, change: _left_over(boxes, change, len(warehouse.shelves))),
        ("outside", outside, lambda boxes, _: _sticking_out(boxes)),
        ("overlap", list(overlaps), lambda boxes, _: _overlapping(boxes, overlaps[boxes[0]])),
    ]
    for group, boxes, describe in kinds:
        for (index, row), (change, together) in _by_line(boxes, blamed).items():
            if fault := describe(together, change):
                findings.append((sections[index], Note(row, "warning", fault, 0, group)))
    findings += _idle_rules(warehouse, sections, steps)
    return findings + [(sections[index], note) for index, note in _unknown_colours(warehouse, steps)]


def _idle_rules(warehouse: Warehouse, sections: Sequence[Section], steps: Sequence[Step]) -> Iterator[Finding]:
    """Orientation rules for a style or a shelf that the plan never has."""
    rule_sections = [section for section in sections if section.kind is Kind.ORIENTATIONS]
    made = [change.after for step in steps if rule_sections for change in step.boxes if not change.before]
    known = {box.style for box in made if box} | {box.name for box in made if box and warehouse.dialect.whole_names}
    shelves = {change.after.name for step in steps for change in step.shelves if change.after}
    suggestions = iter(range(_SUGGESTIONS))
    for section in rule_sections:
        for row, fields in Context(warehouse, section).table(section).rows:
            try:
                selector = parse_selector(fields[0])
            except Fault:
                continue  # It was reported when the section ran.
            for noun, side, names in (("style", selector.boxes, known), ("shelf", selector.shelves, shelves)):
                if len(side.names) == 1 and side.names[0].form is Form.EXACT and side.names[0].text not in names:
                    name = side.names[0].text
                    hint = suggest(name, names) if next(suggestions, None) is not None else ""
                    fault = Fault(f"this rule names the {noun} {quoted(name)}, which the plan never has", name, hint)
                    yield section, Note(row, "warning", fault, 0, "idle rule")


def _last_changes(steps: Sequence[Step], wanted: set[int], counts: Callable[[BoxChange], bool]) -> dict[int, _Blame]:
    """For each of the wanted boxes, the last change that counts."""
    found = {}
    for index in reversed(range(len(steps))):
        for change in reversed(steps[index].boxes) if wanted else ():
            after = change.after
            if after and after.id in wanted and counts(change):
                wanted.remove(after.id)
                found[after.id] = (index, change)
    return found


def _reaches_its_shelf(change: BoxChange) -> bool:
    _, before, after, reason = change
    return bool(reason) or not (before and after) or before.shelf_id != after.shelf_id


def _takes_other_room(change: BoxChange) -> bool:
    _, before, after, _ = change
    return not (before and after) or _room(before) != _room(after)


def _room(record: BoxRecord) -> tuple[object, ...]:
    """Tagging rounds a size to a hundredth, which is not to blame for anything."""
    return record.shelf_id, record.offset, record.orientation, [round(side, 1) for side in record.size]


def _by_line(boxes: list[Box], blamed: Mapping[int, _Blame]) -> dict[tuple[int, int], tuple[BoxChange, list[Box]]]:
    lines: dict[tuple[int, int], tuple[BoxChange, list[Box]]] = {}
    for box in boxes:
        index, change = blamed[box.id]
        lines.setdefault((index, change.row), (change, []))[1].append(box)
    return lines


def _some(boxes: list[Box]) -> str:
    name = quoted(boxes[0].name)
    return name if len(boxes) == 1 else f"{name} and {counted(len(boxes) - 1, 'other box', 'other boxes')}"


def _left_over(boxes: list[Box], change: BoxChange, shelf_count: int) -> Fault | None:
    if shelf_count == 1 and not change.reason:
        return None
    message = f"{counted(len(boxes), 'box is', 'boxes are')} left on the error shelf {quoted(boxes[0].shelf.name)}"
    return Fault(message, hint=f"{quoted(boxes[0].name)}: {change.reason}" if change.reason else "")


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
    return Fault(f"{_some(boxes)} {verb} out of {quoted(boxes[0].shelf.name)}", boxes[0].name, hint)


def _overlapping(boxes: list[Box], pair: tuple[Box, Box]) -> Fault:
    first, second = (f"{quoted(box.name)} at {box.position}" for box in pair)
    verb = "overlaps another box" if len(boxes) == 1 else "overlap other boxes"
    hint = f"{first} shares room with {second}"
    return Fault(f"{_some(boxes)} {verb} on {quoted(boxes[0].shelf.name)}", boxes[0].name, hint)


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
        fault = Fault(f"{quoted(colour)} is not a colour", colour, near or "define it in a `:Colours:` section")
        yield index, Note(row, "warning", fault, 0, "colour")
