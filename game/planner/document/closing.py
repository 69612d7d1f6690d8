"""Closes a period: writes a fresh plan that starts from the final state of another, which is left as it is."""

import datetime
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.core.problems import file_error, printable
from game.core.reading.text import MIB
from game.core.running.locales import readable
from game.core.saving.files import write_atomic
from game.planner import limits
from game.planner.document.loading import read
from game.planner.document.opening import PlanSource
from game.planner.document.writing import MOST_IN_A_LINE, add_lines, section
from game.planner.document.written import records_of
from game.planner.engine.runner import Outcome, run
from game.planner.model import Box, Warehouse
from game.planner.model.edits import Add, Placing
from game.planner.model.geometry import DEFAULT_ORIENTATIONS
from game.planner.model.tags import WAYS
from game.planner.reports.reprint import exact_export, note_lines, racking_lines
from game.planner.reports.wording import grouped, lines
from game.planner.stockwork.catalogue import Catalogue, plain_tags
from game.planner.stockwork.new_plan import check_new_name
from game.planner.stockwork.receipts import receipts_in
from game.planner.syntax.reader import read_text_plan

DAYS_REMEMBERED = 60
"""For how long before its start a fresh plan knows which deliveries and orders were applied."""
_HEAD = """\
#+TITLE: {title}

This plan starts from the stock of {today}. What led to that is in {old}.

"""


def close_period(outcome: Outcome, path: Path, today: datetime.date) -> None:
    """The outcome must have its history. Raises InputError or OSError."""
    check_new_name(path)
    since = datetime.date.fromordinal(max(today.toordinal() - DAYS_REMEMBERED, 1)).isoformat()
    receipts = receipts_in(note for record in records_of(outcome.plan) for note in record.notes)
    names = (printable(readable(name)) for name in (path.stem, Path(outcome.plan.name).name))
    head = _HEAD.format(title=next(names), today=today.isoformat(), old=next(names))
    tail = _sold_out(outcome) + lines(note_lines(str(receipt) for receipt in receipts if receipt.date >= since))
    text = head + (_in_words(outcome) or exact_export(outcome.warehouse, outcome.plan)) + tail
    if len(text.encode("utf-8", "replace")) > limits.FILE_BYTES:
        raise file_error(path, f"the plan would be over {limits.FILE_BYTES // MIB} MiB, and so could not be read back")
    write_atomic(path, text)


def close_period_of(source: PlanSource, path: Path, today: datetime.date) -> None:
    """The worker's job. It reads the plan afresh, since its last run may be from before the latest saving."""
    outcome = run(read(source), today=source.today, history=True)
    outcome.raise_errors()
    close_period(outcome, path, today)


def _in_words(outcome: Outcome) -> str | None:
    """The plan's own racking and a line for each block of cartons, if that gives the same warehouse."""
    warehouse, last_ids = outcome.warehouse, [step.counters_after.last_id for step in outcome.steps]
    # A section for each step that brought cartons in, since that tells the oldest where there is no date.
    arrivals = grouped(warehouse.boxes.values(), lambda box: bisect_left(last_ids, box.id)).values()
    text = lines([f"#+DIALECT: {warehouse.dialect.name}", "* The storeroom", *racking_lines(outcome.plan)])
    text += "* The opening stock, oldest first\n"
    text += "".join(section("Edits", _stock_lines(warehouse, boxes)) for boxes in arrivals)
    again = run(read_text_plan(text), today=warehouse.today)
    return text if not again.errors and _seen(again.warehouse) == _seen(warehouse) else None


def _stock_lines(warehouse: Warehouse, boxes: list[Box]) -> Iterator[str]:
    def kind(box: Box) -> object:
        return box.style, box.content, box.size, box.shelf, box.orientation, tuple(sorted(box.tags.items()))

    for alike in grouped(boxes, kind).values():
        model = Add(alike[0].style, alike[0].content, alike[0].size, tags=plain_tags(alike[0].tags))
        places = [Placing(box.id, box.shelf.id, box.offset, box.orientation) for box in alike]
        for first in range(0, len(places), MOST_IN_A_LINE):
            yield from add_lines(warehouse, replace(model, places=tuple(places[first : first + MOST_IN_A_LINE])), "")


def _sold_out(outcome: Outcome) -> str:
    adds = [
        Add(each.style, each.content, each.size, 0, {**each.tags, WAYS: each.allowed} if each.allowed else each.tags)
        for each in Catalogue(outcome.warehouse, outcome.steps).sold_out.values()
    ]
    known = [line for add in adds for line in add_lines(outcome.warehouse, add, DEFAULT_ORIENTATIONS[0])]
    return "* Products that are out of stock\n" + section("Edits", known) if known else ""


def _seen(warehouse: Warehouse) -> object:
    """All that can tell two warehouses apart, but for ids and the order of their boxes."""

    def facts(box: Box) -> object:
        measures = tuple(round(each, 4) for each in (*box.size, *box.offset))
        ways = box.orientation, box.allowed, box.priorities, box.start
        return box.style, box.content, turns[box.shelf], measures, ways, tuple(sorted(box.tags.items()))

    turns = {shelf: turn for turn, shelf in enumerate(warehouse.shelves.values())}
    layout = [[[(turns[shelf], mirrored) for shelf, mirrored in bay] for bay in run] for run in warehouse.layout]
    return [shelf.record()[1:] for shelf in turns], layout, Counter(map(facts, warehouse.boxes.values()))
