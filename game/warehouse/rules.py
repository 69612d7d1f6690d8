"""The three actions (move, shelve, ship), when each is legal, and why not in words for a player."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.english import counted, listed
from game.core.session import Refused
from game.warehouse.model import Box, Delivery, Order, Position, Puzzle, Shelf, shelf_letter
from game.warehouse.rulebook import rulebook

_ACTION = re.compile(r"move ([0-9]{1,4}) ([0-9]{1,4})|shelve ([0-9]{1,4})|ship ([0-9]{1,4})")


class Action(NamedTuple):
    """A shelving has no source and a shipping has no target: the box comes from a dock, or goes to one."""

    verb: str
    source: int | None
    target: int | None


def move(source: int, target: int) -> str:
    return f"move {source} {target}"


def shelve(target: int) -> str:
    return f"shelve {target}"


def ship(source: int) -> str:
    return f"ship {source}"


def parse(action: str) -> Action:
    found = _ACTION.fullmatch(action)
    if not found:
        raise Refused(f"`{action[:40]}` is not an action")
    if found[1]:
        return Action("move", int(found[1]), int(found[2]))
    return Action("shelve", None, int(found[3])) if found[3] else Action("ship", int(found[4]), None)


def is_relocation(action: str) -> bool:
    return action.startswith("move")


def is_handling(action: str) -> bool:
    """Whether it is one of these three actions, and not one that a way of playing adds."""
    return bool(_ACTION.fullmatch(action))


def placement_refusal(shelf: Shelf, stack: Sequence[Box], box: Box) -> str | None:
    """Why the box cannot go on top of this stack, or None if it can."""
    tables = rulebook()
    if not tables.takes(shelf.colour, box.colour):
        taken = listed(tables.shelf_colours[shelf.colour])
        return f"A {shelf.colour} shelf cannot take a {box.colour} box, only {taken} ones"
    if len(stack) >= shelf.height:
        return f"That shelf is full: it is only {counted(shelf.height, 'box', 'boxes')} tall"
    if stack and not tables.supports(stack[-1].size, box.size):
        return f"A {box.size} box cannot stand on a {stack[-1].size} one"
    return None


def refusal(position: Position, action: str) -> str | None:
    """Why the action is not allowed, or None if it is."""
    try:
        _checked(position, parse(action))
    except Refused as refused:
        return refused.reason
    return None


def legal_actions(position: Position) -> list[str]:
    shelves = range(len(position.shelves))
    actions = [*map(ship, shelves), *map(shelve, shelves), *(move(a, b) for a in shelves for b in shelves)]
    return [action for action in actions if refusal(position, action) is None]


def apply(position: Position, action: str) -> None:
    """Change the position, or raise Refused and leave it as it was."""
    parsed = parse(action)
    box = _checked(position, parsed)
    if parsed.source is not None:
        position.stacks[parsed.source].pop()
    if parsed.target is not None:
        position.stacks[parsed.target].append(box)
    if parsed.verb == "move":
        position.moves += 1
    else:
        del position.queue[0]
        position.done += 1


def played(puzzle: Puzzle, actions: Iterable[str]) -> Position:
    """The position after the actions. Raises Refused."""
    position = puzzle.start()
    for action in actions:
        apply(position, action)
    return position


def postponed(actions: Iterable[str]) -> tuple[str, ...]:
    """The same solution with no move made for an earlier task than it has to be, which is how a person would play it.

    Actions on different shelves can change places, so a move waits unless the end of the task depends on it.
    """
    done: list[str] = []
    waiting: list[str] = []
    for action in actions:
        if is_relocation(action):
            waiting.append(action)
            continue
        touched, needed, later = set(parse(action)[1:]), [action], list[str]()
        for earlier in reversed(waiting):
            if touched.isdisjoint(shelves := parse(earlier)[1:]):
                later.insert(0, earlier)
            else:
                touched.update(shelves)
                needed.insert(0, earlier)
        done, waiting = done + needed, later
    return tuple(done)


def handled(position: Position, action: str) -> Box:
    """The box that a legal action moves, shelves or ships."""
    return _checked(position, parse(action))


def describe(position: Position, action: str) -> str:
    """A legal action in words, such as "Move box 7 from shelf A to shelf C"."""
    parsed = parse(action)
    words = f"{parsed.verb.capitalize()} box {_checked(position, parsed).id}"
    if parsed.source is not None:
        words += f" from shelf {shelf_letter(parsed.source)}"
    if parsed.target is not None:
        words += f" {'to' if parsed.verb == 'move' else 'on'} shelf {shelf_letter(parsed.target)}"
    return words


def _checked(position: Position, action: Action) -> Box:
    """The box that a legal action handles."""
    for shelf in (action.source, action.target):
        if shelf is not None and shelf >= len(position.shelves):
            raise Refused(f"There is no shelf {shelf_letter(shelf)}")
    if position.task is None:
        raise Refused("There is no task to do")
    box = _delivered_box(position) if action.source is None else position.top(action.source)
    if box is None:
        raise Refused("That shelf is empty")
    if action.target is None:
        _check_shipping(position, box)
    elif action.source == action.target:
        raise Refused(f"Box {box.id} is already on that shelf")
    elif reason := placement_refusal(position.shelves[action.target], position.stacks[action.target], box):
        raise Refused(reason)
    return box


def _delivered_box(position: Position) -> Box:
    if not isinstance(position.task, Delivery):
        raise Refused("No delivery is waiting at the dock")
    return position.task.box


def _check_shipping(position: Position, box: Box) -> None:
    task = position.task
    if isinstance(task, Delivery):
        raise Refused(f"No box can leave until box {task.box.id} is shelved")
    if isinstance(task, Order) and task.box_id != box.id:
        raise Refused(f"The order is for box {task.box_id}, not box {box.id}")
