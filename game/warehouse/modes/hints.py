"""The idea behind the next best action, read from the best plan and put so that it does not give the move away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.english import ordinal
from game.warehouse import rules
from game.warehouse.model import Box, Delivery, Order, Position
from game.warehouse.rulebook import rulebook

STANDING, IDEA, MOVE = 1, 2, 3


class Hint(NamedTuple):
    step: int
    text: str
    box_id: int | None = None
    """The box that an idea is about."""
    action: str | None = None


class _Handling(NamedTuple):
    box: Box
    source: int | None
    target: int | None
    later: bool
    """Whether it is for a task after the present one."""


def idea(position: Position, plan: Sequence[str]) -> Hint:
    first, *rest = _handlings(position, plan)
    box, task = first.box, position.task
    if first.target is None:
        return _about(box, f"Nothing stands on box {box.id}, so it can leave at once")
    beneath = [] if first.source is None else position.stacks[first.source][:-1]
    covered = _first_order(position, beneath, box)
    if first.source is not None and not (covered and task == Order(covered.id)):
        if covered and not _lands_first(rest, first.source, covered):
            return _about(covered, f"Box {covered.id} leaves {_turn(position, covered)}: dig towards it while you can")
        if needy := _next_on(rest, first.source):
            if needy.box == box:
                return _about(box, f"Box {box.id} has to step aside, and can then come back")
            return _needs(position, needy, beneath)
    others = [shelf for shelf in _places(position, box) if shelf not in (first.source, first.target)]
    waiting = [needy for shelf in others if (needy := _next_on(rest, shelf, as_it_stands=True)) and needy.box != box]
    for needy in waiting:
        shelf = needy.target or 0
        if rules.placement_refusal(position.shelves[shelf], [*position.stacks[shelf], box], needy.box):
            return _needs(position, needy, position.stacks[shelf])
    buried = _first_order(position, position.stacks[first.target], box)
    spared = [order for shelf in others if (order := _first_order(position, position.stacks[shelf], box))]
    if buried and len(spared) < len(others):
        return _about(buried, f"It pays to cover box {buried.id} for a while, though it has to leave")
    if spared and not buried:
        return _about(spared[0], f"Box {spared[0].id} leaves {_turn(position, spared[0])}, so keep it uncovered")
    if waiting:
        return _needs(position, waiting[0], position.stacks[waiting[0].target or 0])
    if covered:
        return _about(covered, f"Box {covered.id} has to be uncovered")
    if isinstance(task, Delivery) and first.source is None:
        return _about(box, f"Box {box.id} can be shelved without moving anything")
    return _about(box, f"Box {box.id} will be more use on another shelf")


def lesson(position: Position, played: str, plan: Sequence[str]) -> str:
    """Why the action that was played is worse than the plan's first."""
    (mistake,), (best, *rest) = _handlings(position, [played]), _handlings(position, plan)
    if mistake.target is not None:
        stack = position.stacks[mistake.target]
        harmless = best.target is None or not _first_order(position, position.stacks[best.target], best.box)
        if harmless and (buried := _first_order(position, stack, mistake.box)):
            return f"It covered box {buried.id}, which leaves {_turn(position, buried)}"
        if (needy := _next_on([best, *rest], mistake.target, as_it_stands=True)) and needy.box != mistake.box:
            return f"It took the place that box {needy.box.id} needs{' later' * needy.later}"
    return idea(position, plan).text


def _needs(position: Position, needy: _Handling, stack: Sequence[Box]) -> Hint:
    """Names whichever rule makes that place scarce."""
    box, tables = needy.box, rulebook()
    colour = position.shelves[needy.target or 0].colour
    if not all(tables.takes(shelf.colour, box.colour) for shelf in position.shelves):
        want = f"a {colour} shelf"
    elif not all(tables.supports(each.size, box.size) for pile in position.stacks for each in pile):
        want = "a wide enough base" if stack else "a bare shelf"
    else:
        return _about(
            box, f"Box {box.id} {'will need' if needy.later else 'needs'} a place where it is in nobody’s way"
        )
    return _about(box, f"Box {box.id} needs {want}{' later' * needy.later}")


def _about(box: Box, text: str) -> Hint:
    return Hint(IDEA, text, box.id)


def _handlings(position: Position, plan: Sequence[str]) -> Iterator[_Handling]:
    ahead = position.remainder().start()
    for action in plan:
        _, source, target = rules.parse(action)
        yield _Handling(rules.handled(ahead, action), source, target, ahead.done > 0)
        rules.apply(ahead, action)


def _places(position: Position, box: Box) -> list[int]:
    racks = enumerate(zip(position.shelves, position.stacks, strict=True))
    return [index for index, (shelf, stack) in racks if not rules.placement_refusal(shelf, stack, box)]


def _next_on(plan: Sequence[_Handling], shelf: int, *, as_it_stands: bool = False) -> _Handling | None:
    """What the plan next puts on the shelf. With `as_it_stands`, only if it takes nothing off before that."""
    first = next((each for each in plan if each.target == shelf or (as_it_stands and each.source == shelf)), None)
    return first if first and first.target == shelf else None


def _lands_first(plan: Sequence[_Handling], shelf: int, order: Box) -> bool:
    """Whether something is put on the shelf before the ordered box leaves it."""
    return next(each for each in plan if each.target == shelf or each.box == order).box != order


def _first_order(position: Position, stack: Sequence[Box], cover: Box) -> Box | None:
    """The box of the stack that leaves first, if that is before `cover` does."""
    boxes = {Order(box.id): box for box in (*stack, cover)}
    first = next((boxes[task] for task in position.queue if isinstance(task, Order) and task in boxes), cover)
    return None if first == cover else first


def _turn(position: Position, box: Box) -> str:
    place = position.queue.index(Order(box.id))
    return ordinal(place + 1) if place else "now"
