"""An edit as the plan holds it: a heading, a list of notes, and sections."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.core.english import capitalised
from game.core.problems import Problem, printable
from game.core.session import Refused
from game.planner.engine.runner import runs_in_turn
from game.planner.model import Warehouse
from game.planner.stockwork.receipts import receipts_in
from game.planner.syntax.plan import Heading, Kind, Plan
from game.planner.syntax.reader import read_text_plan

SOURCE_NAME = "your edits"
OWN_KINDS = frozenset((Kind.EDITS, Kind.RACKS, Kind.STATE))
"""The sections that the original planner does not know."""
_MARK = re.compile(r"edit [0-9a-f]{10}")


class Record(NamedTuple):
    """A heading of the plan, with the list under it."""

    title: str
    notes: tuple[str, ...]

    @property
    def mark(self) -> str:
        """The note by which a session knows that the plan holds its edit already, or ""."""
        return next(iter(self.marks), "")

    @property
    def marks(self) -> list[str]:
        """An export lists those of many edits under one heading."""
        return list(filter(_MARK.fullmatch, self.notes))


class Written(NamedTuple):
    record: Record
    sections: str

    def __str__(self) -> str:
        title, notes = self.record
        return "".join([f"** {title}\n", *(f"- {note}\n" for note in notes), self.sections])

    @property
    def title(self) -> str:
        return self.record.title

    @classmethod
    def of(cls, title: str, notes: Iterable[str], sections: str) -> "Written":
        """Title and notes may hold anything, and stay text."""
        return cls(Record(_one_line(title) or "Edit", tuple(filter(None, map(_one_line, notes)))), sections)

    @classmethod
    def parse(cls, action: str) -> "Written":
        """The opposite of `str`. Raises Refused."""
        found = re.fullmatch(r"\*\* (\S.*)\n((?:- .*\n)*)(?s:(.+\n))", action)
        if not found or "\r" in action or re.search(r"^\s*-- END ", action, re.MULTILINE):
            raise Refused("An edit is a heading, followed by sections of a plan")
        return cls(Record(found[1], tuple(line[2:] for line in found[2].split("\n")[:-1])), found[3])


def records_of(plan: Plan) -> Iterator[Record]:
    for item in plan.items:
        if isinstance(item, Heading) and (notes := tuple(line[2:] for line in item.prose if line.startswith("- "))):
            yield Record(item.text, notes)


def lasting_notes(records: Iterable[Record]) -> Iterator[str]:
    """Those by which an edit, a delivery or an order is known to have been applied."""
    for record in records:
        yield from (*record.marks, *map(str, receipts_in(record.notes)))


def is_beyond_original(plan: Plan) -> bool:
    return any(section.kind in OWN_KINDS or section.source.is_beyond_original for section in plan.sections)


def read_sections(text: str, warehouse: Warehouse, base: Path) -> Plan:
    """Raises Refused for sections that, once saved, would run before the rest of the plan and so change it."""
    plan = read_text_plan(text, name=SOURCE_NAME, directory=base, dialect=warehouse.dialect.name)
    for section in plan.sections:
        if not runs_in_turn(section):
            raise Refused(f"A {section.kind} section holds for the whole plan, so it cannot be an edit")
    return plan


def refusal(problem: Problem) -> Refused:
    place = "" if problem.file == SOURCE_NAME else f"{Path(problem.file).name}, line {problem.line}: "
    return Refused(place + problem.message if place else capitalised(problem.message))


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())
