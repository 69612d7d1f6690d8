"""Turns what the sections noted into problems, with repeats shown together."""

from collections.abc import Iterable
from pathlib import PurePath

from game.core.problems import Problem
from game.planner.engine.context import Note
from game.planner.syntax.places import problem_at
from game.planner.syntax.plan import Line, Plan, Section

Finding = tuple[Section, Note]

_SHOWN_OF_A_GROUP = 3
_LINES_LISTED = 6


def as_problems(plan: Plan, findings: Iterable[Finding], grouped: bool = True) -> list[Problem]:
    """Errors come first, and then warnings, each in the order of the plan's text."""
    order = {id(item): place for place, item in enumerate(plan.items)}
    groups: dict[tuple[bool, str], list[Finding]] = {}
    for section, note in sorted(findings, key=lambda finding: (order.get(id(finding[0]), 0), finding[1].row)):
        groups.setdefault((note.level == "error", note.group or note.fault.message), []).append((section, note))
    shown = [entry for group in groups.values() for entry in _summarised(group, grouped)]
    shown.sort(key=lambda entry: (order.get(id(entry[0][0]), 0), entry[0][1].row))
    problems = [*dict.fromkeys(plan.problems), *(_problem(finding, others) for finding, others in shown)]
    return sorted(problems, key=lambda problem: problem.severity != "error")


def _summarised(group: list[Finding], grouped: bool) -> list[tuple[Finding, list[Finding]]]:
    """The findings to show in full, each with those that it stands for."""
    group = list(
        {
            (section.source.file, _line(section, note)[0], note.fault.message): (section, note)
            for section, note in group
        }.values()
    )
    if not grouped or (group[0][1].level == "error" and len(group) <= 2 * _SHOWN_OF_A_GROUP):
        return [(finding, []) for finding in group]
    by_message: dict[str, list[Finding]] = {}
    for finding in group:
        by_message.setdefault(finding[1].fault.message, []).append(finding)
    # One with a suggestion is the likeliest to be a slip of the hand.
    kinds = sorted(by_message.values(), key=lambda alike: not alike[0][1].fault.hint.startswith("did you mean"))
    count = (
        _SHOWN_OF_A_GROUP if len(kinds) <= 3 * _SHOWN_OF_A_GROUP else 1 + kinds[1][0][1].fault.hint.startswith("did")
    )
    summary = [(alike[0], alike[1:]) for alike in kinds[:count]]
    summary[-1][1].extend(finding for alike in kinds[count:] for finding in alike)
    return summary


def _line(section: Section, note: Note) -> Line:
    return section.lines[note.row] if note.row >= 0 else section.opening


def _problem(finding: Finding, others: list[Finding]) -> Problem:
    section, note = finding
    notes: tuple[str, ...] = ()
    if others:
        places = [
            f"{'' if other.source.file == section.source.file else PurePath(other.source.file).name + ':'}"
            f"{_line(other, other_note)[0]}"
            for other, other_note in others
        ]
        places = list(dict.fromkeys(places))
        listed = ", ".join(places[:_LINES_LISTED]) + ", …" * (len(places) > _LINES_LISTED)
        notes = (f"{len(others):,} more like this, on line{'s' * (len(places) > 1)} {listed}",)
    severity = "error" if note.level == "error" else "warning"
    return problem_at(section.source, _line(section, note), note.fault, severity, note.column, notes)  # type: ignore[arg-type]
