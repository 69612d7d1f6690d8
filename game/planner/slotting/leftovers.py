"""The boxes that a proposal leaves where they are, grouped by cause, each with what would help."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from game.core.english import counted
from game.planner.engine.history import Step
from game.planner.engine.leftovers import leftovers as first_failures
from game.planner.faults import quoted
from game.planner.model import ORIENTATIONS, Box, Shelf, Warehouse
from game.planner.model.geometry import TOLERANCE, Option, turn, volume
from game.planner.model.numbers import dimensions
from game.planner.placement.room import too_big
from game.planner.slotting.arrangement import Snapshot
from game.planner.slotting.layout import Layout
from game.planner.slotting.pieces import Lot, Slot
from game.planner.slotting.problem import Problem
from game.planner.slotting.search import Search

NO_ROOM = "no room is left"
_MOST_FAILURES = 3
_ANY_WAY = tuple(map(Option, ORIENTATIONS))


class Leftover(NamedTuple):
    cause: str
    help: str
    boxes: tuple[int, ...]
    products: tuple[tuple[str, int], ...]
    """Names and counts, the most first."""
    failures: tuple[str, ...] = ()
    """The moves of the plan that first sent some of them to the error shelf. See `with_failures`."""


class _Room(NamedTuple):
    shelf: Shelf
    form: int
    length: float
    kg: float


def leftovers(problem: Problem, best: Snapshot, layout: Layout, advice: Iterable[str] = ()) -> list[Leftover]:
    """The largest group first."""
    movers, placed = problem.movers, {placing.box for line in layout.lines for placing in line.placings}
    groups: dict[str, tuple[str, list[Box]]] = {
        "pinned": ("unpin them", movers.pinned),
        "under or behind boxes that stay": ("move those too", [*movers.blocked, *layout.stuck]),
        "beyond the limit on moves": (f"allow {counted(len(movers.over_budget), 'more move')}", movers.over_budget),
    }
    lots: dict[Lot, list[Box]] = {}
    for box in movers.homeless:
        if box.id not in placed and box not in layout.stuck:
            lots.setdefault(problem.lot_of[box.id], []).append(box)
    room = _room_left(problem, best) if lots else []
    for lot, boxes in sorted(lots.items(), key=lambda item: -len(item[1])):
        cause, help = _cause(problem, lot, room)
        groups.setdefault(cause, (help, []))[1].extend(boxes)
    if NO_ROOM in groups:
        boxes = groups[NO_ROOM][1]
        groups[NO_ROOM] = "; ".join([*advice, _more_room(problem, boxes)]), boxes
    found = [
        Leftover(cause, help, tuple(box.id for box in boxes), tuple(Counter(box.name for box in boxes).most_common()))
        for cause, (help, boxes) in groups.items()
        if boxes
    ]
    return sorted(found, key=lambda group: -len(group.boxes))


def with_failures(
    groups: list[Leftover], warehouse: Warehouse, history: Callable[[], Sequence[Step]]
) -> list[Leftover]:
    """`history` is only called if some of the boxes are on the error shelf."""
    if not any(key in warehouse.error_shelf.boxes for group in groups for key in group.boxes):
        return groups
    steps = history()
    failed = first_failures(warehouse, steps)

    def failures(group: Leftover) -> Iterator[str]:
        found = [failed[key] for key in group.boxes if key in failed]
        reasons = {(each.step, each.row): each.reason for each in reversed(found)}
        moves = Counter((each.step, each.row) for each in found).most_common()
        for (index, row), count in moves[:_MOST_FAILURES]:
            step = steps[index]
            line = f"{PurePath(step.source.file).name}:{step.line_of(row)}, {quoted(step.text(row).strip())}"
            reason = reasons[index, row]
            yield (
                f"{count:,} first failed at {line}: {reason}"
                if reason
                else f"{count:,} came to the error shelf by {line}"
            )
        if others := moves[_MOST_FAILURES:]:
            rest = sum(count for _, count in others)
            yield f"{rest:,} came to the error shelf by {counted(len(others), 'other line')}"

    return [group._replace(failures=tuple(failures(group))) for group in groups]


def what_rules_cost(search: Search) -> Iterator[str]:
    """Eases each limit of the orientation rules in turn, and tries. So the gain is one that can really be had."""
    problem = search.problem
    search.arrangement.restore(search.best)
    short = [lot for lot in search.arrangement.short if lot.ranking]
    waiting = sum(lot.waiting for lot in short)
    options = [option for lot in problem.lots for options in lot.options for option in options]
    deepest = max((shelf.max[1] for shelf in problem.targets), default=0.0)
    depths = [
        option.most_depth
        for lot in problem.lots
        for options in lot.options
        for option in options
        if (option.most_depth + 1) * turn(lot.size, option.orientation)[1] <= deepest
    ]
    easings: dict[str, Callable[[Option], Option]] = {}
    if depths:
        rows = min(depths) + 1
        words = {2: "two", 3: "three"}.get(rows, str(rows))
        easings[f"{words} deep"] = lambda option: option._replace(most_depth=max(rows, option.most_depth))
    if any(option.most_levels is not None for option in options):
        easings["stacking higher"] = lambda option: option._replace(most_levels=None)
    if any(option.most_columns is not None for option in options):
        easings["more stacks side by side"] = lambda option: option._replace(most_columns=None)
    for words, ease in easings.items() if short else ():
        with search.eased(ease):
            search.fill()
            gain = waiting - sum(lot.waiting for lot in short)
        if gain > 0:
            yield f"{words} would store {gain:,} more"


def _room_left(problem: Problem, best: Snapshot) -> list[_Room]:
    """The search itself may be elsewhere just now."""
    lifted, lengths = set(best.lifted), dict[Slot, float]()
    for slot in problem.slots:
        left, right = slot.stretch(lifted.__contains__)
        lengths[slot] = right - left + TOLERANCE
    loads = {slot.load: slot.load.at_first for slot in problem.slots}
    for pile in best.lifted:
        loads[pile.slot.load] += pile.kg
    for slot, lot, count in best.blocks:
        if slot in lengths:
            lengths[slot] -= lot.shape.widths[slot.form][count]
        if slot.load in loads:
            loads[slot.load] -= count * lot.kg
    return [_Room(slot.shelf, slot.form, length, loads[slot.load]) for slot, length in lengths.items()]


def _cause(problem: Problem, lot: Lot, room: list[_Room]) -> tuple[str, str]:
    if not problem.site.spots:
        return "the plan has no shelves for stock", "add racks"
    fitting = [shelf for shelf in problem.targets if not too_big("", shelf.max, lot.size, problem.options(lot, shelf))]
    if not fitting:
        return _misfit(problem, lot)
    needs = lot.shape.needs(1)
    with_room = [slot for slot in room if needs[slot.form] <= slot.length]
    allowed = [slot for slot in with_room if slot.shelf.id not in lot.barred]
    if allowed and all(slot.kg < lot.kg for slot in allowed):
        nearest = max(allowed, key=lambda slot: slot.kg)
        return "too heavy for the shelves with room", (
            f"{lot.boxes[0].name} weighs {lot.kg:,.6g} kg, and {nearest.shelf.name} may carry "
            f"{max(0.0, nearest.kg):,.1f} kg more; a higher max-kg would help"
        )
    barred = [slot.shelf for slot in with_room if slot.shelf.id in lot.barred]
    if barred or all(shelf.id in lot.barred for shelf in fitting):
        by_rule = problem.zones.barred(lot.boxes[0])
        shelf = next((each for each in barred or fitting if each.id not in by_rule), (barred or fitting)[0])
        if shelf.id not in by_rule:
            return "the shelves with room were refused", f"allow {shelf.name} after all"
        selectors = ", ".join(problem.zones.concerning(lot.boxes[0]))
        return f"the rule for {selectors} keeps them off the other shelves", f"let them go to {shelf.name}"
    return NO_ROOM, ""


def _misfit(problem: Problem, lot: Lot) -> tuple[str, str]:
    name = lot.boxes[0].name
    if not problem.targets:
        return "no shelf is left to go to", "allow more shelves"
    for shelf in problem.targets:
        if not too_big("", shelf.max, lot.size, _ANY_WAY):
            return "they only fit in a way that their rule forbids", f"turned, {name} would fit on {shelf.name}"
    for shelf in problem.site.spots:
        if not too_big("", shelf.max, lot.size, _ANY_WAY):
            return "too big for the chosen shelves", f"{shelf.name} is large enough for {name}"
    nearest = min(problem.targets, key=lambda shelf: _lack(lot, shelf))
    help = f"{name} is {dimensions(lot.size)} cm, and {nearest.name} comes nearest with {dimensions(nearest.max)}"
    return "too big for every shelf", f"{help}; check its size, or add a larger shelf"


def _lack(lot: Lot, shelf: Shelf) -> float:
    return max(side - room for side, room in zip(sorted(lot.size), sorted(shelf.max), strict=True))


def _more_room(problem: Problem, boxes: list[Box]) -> str:
    needed = math.fsum(box.volume for box in boxes)
    usual = math.fsum(volume(shelf.max) for shelf in problem.targets) / len(problem.targets)
    shelves = counted(math.ceil(needed / usual / 0.7 - TOLERANCE), "more shelf", "more shelves")
    others = len(problem.site.spots) > len(problem.targets) + len(problem.job.sources or ())
    ways = ["allow other shelves"] * others + ["tidy up"] * any(shelf.boxes for shelf in problem.targets)
    ways.append(f"add about {shelves}")
    return f"they come to {needed / 1e6:,.{2 if needed < 1e7 else 0}f} m³, so {', or '.join(ways)}"
