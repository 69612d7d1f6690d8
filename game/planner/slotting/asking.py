"""Checks what a job is given: its selectors, and the numbers and rules in the plan's tags. Raises InputError."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.core.problems import InputError, Problem, suggest
from game.planner.engine.history import Step
from game.planner.engine.selection import matching_boxes, named_shelves, select_boxes, select_shelves
from game.planner.faults import Fault, quoted
from game.planner.model import Box, BoxRecord, Shelf, ShelfRecord, Warehouse
from game.planner.placement.stacking import amount
from game.planner.placement.storage import is_storage
from game.planner.slotting.job import GOALS, MOST_EFFORT, PREFERENCES, USUAL_EFFORT, Goal, Job, Preference
from game.planner.slotting.rules import rules_of
from game.planner.syntax.places import faults_as_errors, problem_at
from game.planner.syntax.plan import Kind, Section, Source
from game.planner.syntax.selectors import Selector, parse_simple

_OF_BOXES = {"kg": ("a weight in kg", 1e5), "picks": ("a number of picks", 1e9)}
_OF_SHELVES = {"walk": ("a walk in metres", 1e5), "max-kg": ("a load in kg", 1e7)}
"""What each is, and the most that makes sense."""
_MOST_PROBLEMS = 20
_NUMBER_TAG = re.compile(r"[#,](kg|picks|walk|max-kg)=(-?)([0-9.]+)")
_MAKING = (Kind.BOXES, Kind.STOCKTAKE, Kind.SHELVES)


def job_for(
    warehouse: Warehouse,
    goal: Goal = "put-away",
    *,
    prefer: Preference = "together",
    boxes: str | None = None,
    sources: str | None = None,
    targets: str | None = None,
    max_moves: int | None = None,
    effort: int = USUAL_EFFORT,
    seed: int = 0,
) -> Job:
    """From selectors, as the command takes them. Raises ValueError for what the command calls wrong usage."""
    if goal not in GOALS or prefer not in PREFERENCES:
        raise ValueError(f"the goals are {', '.join(GOALS)}, and one can prefer {', '.join(PREFERENCES)}")
    if goal == "clear" and sources is None:
        raise ValueError("say which shelves to clear")
    if not 0 <= effort <= MOST_EFFORT or (max_moves or 0) < 0:
        raise ValueError(f"the effort goes from 0 to {MOST_EFFORT:,}, and the moves cannot be negative")
    job = Job(goal, prefer, most_moves=max_moves, effort=effort, seed=seed)
    if boxes is not None:
        job = job._replace(boxes=frozenset(box.id for box in chosen_boxes(warehouse, boxes, "--boxes")))
    if sources is not None:
        job = job._replace(sources=frozenset(shelf.id for shelf in chosen_shelves(warehouse, sources, "--from")))
    if targets is not None:
        job = job._replace(targets=frozenset(shelf.id for shelf in stock_shelves(warehouse, targets, "--to")))
    return job


def chosen_boxes(warehouse: Warehouse, selector: str, option: str) -> list[Box]:
    with faults_as_errors(option, selector):
        if found := select_boxes(warehouse, selector):
            return found
        raise Fault(f"no box matches {quoted(selector)}", selector, suggest(selector, warehouse.styles.names()))


def chosen_shelves(warehouse: Warehouse, selector: str, option: str) -> list[Shelf]:
    """A name, a pattern such as `E03*|W*#low`, or a selector with a `/`. A bay's name stands for its shelves."""
    with faults_as_errors(option, selector):
        wanted = selector.removeprefix("/")
        patterns, mark, tests = wanted.partition("#")
        # In the plan's language a `*` stops at a `/`.
        either = "|".join(f"{each}|{each.removeprefix('!')}/*" for each in patterns.split("|")) if patterns else ""
        found = warehouse.shelves_called(selector) or named_shelves(warehouse, either + mark + tests)
        if found := found or (select_shelves(warehouse, selector) if "/" in selector else []):
            return found
        names = warehouse.shelf_names.names()
        is_start = any(name.startswith(wanted) for name in names)
        hint = f"for all whose names start so, write {quoted(wanted + '*')}" if is_start else suggest(wanted, names)
        raise Fault(f"no shelf matches {quoted(selector)}", selector, hint)


def stock_shelves(warehouse: Warehouse, selector: str, option: str) -> list[Shelf]:
    with faults_as_errors(option, selector):
        if found := [shelf for shelf in chosen_shelves(warehouse, selector, option) if is_storage(warehouse, shelf)]:
            return found
        hint = "the error and pending shelves, separators and virtual shelves are never used"
        raise Fault(f"{quoted(selector)} matches no shelf that stock is kept on", selector, hint)


def check_rule(warehouse: Warehouse, selector: str) -> None:
    """Raises Fault unless a shelf can keep this selector, and it means some product of the plan."""
    if not selector or ";" in selector or "/" in selector.replace("\\/", ""):
        raise Fault(
            "a rule names boxes by style and tags alone, with no `;` or `/`", selector, "write it like `MUG*#sale`"
        )
    simple = parse_simple(selector)
    is_out_of_stock = simple.names and any(simple.matches_name(style) for style, _ in warehouse.unstocked)
    if not is_out_of_stock and not matching_boxes(warehouse, Selector(simple)):
        hint = suggest(selector, warehouse.styles.names()) or "correct the rule, or drop it"
        raise Fault(f"no box matches {quoted(selector)}", selector, hint)


class _BadTag(NamedTuple):
    owner: Box | Shelf
    key: str
    fault: Fault


def check_tags(
    warehouse: Warehouse, written: Iterable[Step | Section] = (), history: Callable[[], Sequence[Step]] = tuple
) -> None:
    """`history` is only called if something is wrong, to find the line that gave the tag."""
    bad = [*{(each.key, each.fault.about): each for each in _bad_tags(warehouse)}.values()][:_MOST_PROBLEMS]
    steps = history() if bad else ()
    if problems := [*(_located(each, steps) for each in bad), *islice(_negatives(written), _MOST_PROBLEMS)]:
        raise InputError(*sorted(problems, key=lambda each: (each.file, each.line)))


def _negatives(written: Iterable[Step | Section]) -> Iterator[Problem]:
    """In the plan's language `kg=-5` takes the value 5 off the tag, so it leaves nothing to find on the box."""
    given = set()
    for part in written:
        texts = part.texts if isinstance(part, Step) else [text for _, text in part.lines]
        for row, text in enumerate(texts):
            for key, sign, number in _NUMBER_TAG.findall(text):
                if not sign:
                    given.add((key, number))
                elif part.kind in _MAKING or (key, number) not in given:
                    fault = Fault(f"`{key}` cannot be negative", f"-{number}")
                    line = part.line_of(row) if isinstance(part, Step) else part.lines[row][0]
                    yield problem_at(part.source, (line, text), fault)


def _bad_tags(warehouse: Warehouse) -> Iterator[_BadTag]:
    owners: list[Box | Shelf] = [*{id(box.tags): box for box in warehouse.boxes.values()}.values()]
    for owner in (*owners, *warehouse.shelves.values()):
        for key, (meaning, most) in (_OF_BOXES if isinstance(owner, Box) else _OF_SHELVES).items():
            if key in owner.tags and ((number := amount(owner.tags, key)) is None or number > most):
                value = ";".join(owner.tags[key])
                message = f"{quoted(f'{key}={value}' if value else key)} on {owner.name} is not {meaning}"
                hint = f"write one number from 0 to {most:,.0f}, with a point for decimals and no unit"
                yield _BadTag(owner, key, Fault(message, value or key, hint))
    for (key, selector), (shelf, *_) in rules_of(warehouse).items():
        try:
            check_rule(warehouse, selector)
        except Fault as fault:
            yield _BadTag(shelf, key, Fault(f"`{key}` on {shelf.name}: {fault.message}", selector, fault.hint))


def _located(bad: _BadTag, steps: Sequence[Step]) -> Problem:
    def value(record: BoxRecord | ShelfRecord | None) -> object:
        return record.tags.get(bad.key) if record else None

    for step in reversed(steps):
        for change in reversed(step.boxes) if isinstance(bad.owner, Box) else reversed(step.shelves):
            if change.id == bad.owner.id and value(change.before) != value(change.after):
                return problem_at(step.source, (step.line_of(change.row), step.text(change.row)), bad.fault)
    return problem_at(Source("<plan>"), (1, ""), bad.fault)
