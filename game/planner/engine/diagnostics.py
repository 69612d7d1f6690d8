"""Turns what the sections noted into problems, with repeats shown together."""

from collections.abc import Iterable, Sequence
from pathlib import PurePath

from game.core.problems import Problem, Suggestion
from game.planner.engine.context import Finding
from game.planner.syntax.places import Severity, problem_at
from game.planner.syntax.plan import Line, Plan

_A_PAGE = 20
"""Up to this many errors, or warnings, are all shown in full."""
_SHOWN_OF_A_GROUP = 2
_LINES_LISTED = 6


def as_problems(plan: Plan, findings: Iterable[Finding], grouped: bool = True) -> list[Problem]:
    """Errors come first, and then warnings, each in the order of the plan's text."""
    order = {id(item): place for place, item in enumerate(plan.items)}

    def place(finding: Finding) -> tuple[int, int]:
        return order.get(id(finding[0]), 0), finding[1].row

    distinct = {(one[0].source.file, _line(one)[0], one[1].fault.message): one for one in findings}
    ordered = sorted(distinct.values(), key=place)
    errors = [finding for finding in ordered if finding[1].level == "error"]
    warnings = [finding for finding in ordered if finding[1].level != "error" and not _follows_from(errors, finding)]
    problems = list(dict.fromkeys(plan.problems))
    for alike in (errors, warnings):
        shown = _summarised(alike) if grouped and len(alike) > _A_PAGE else [[finding] for finding in alike]
        shown.sort(key=lambda together: place(together[0]))
        problems += [_problem(first, sorted(others, key=place)) for first, *others in shown]
    return sorted(problems, key=lambda problem: problem.severity != "error")


def _follows_from(errors: Sequence[Finding], warning: Finding) -> bool:
    """Boxes that a refused row would have made are not worth a warning in every row that selects them."""
    note = warning[1]
    return note.fault.code in ("no-style", "no-tag") and any(note.fault.about in _line(error)[1] for error in errors)


def _summarised(findings: list[Finding]) -> list[list[Finding]]:
    """Lists of which the first is shown in full, and stands for the rest."""
    groups: dict[str, dict[str, list[Finding]]] = {}
    for finding in findings:
        message = finding[1].fault.message
        groups.setdefault(finding[1].fault.code or message, {}).setdefault(message, []).append(finding)
    summary = []
    for by_message in groups.values():
        # One with a suggestion is the likeliest to be a slip of the hand.
        kinds = sorted(by_message.values(), key=lambda alike: (not _has_suggestion(alike[0]), -alike[0][1].weight))
        count = max(1, sum(_has_suggestion(alike[0]) for alike in kinds[:_SHOWN_OF_A_GROUP]))
        summary += [*kinds[: count - 1], [finding for alike in kinds[count - 1 :] for finding in alike]]
    return summary


def _has_suggestion(finding: Finding) -> bool:
    return isinstance(finding[1].fault.hint, Suggestion)


def _line(finding: Finding) -> Line:
    section, note = finding
    return section.lines[note.row] if note.row >= 0 else section.opening


def _problem(finding: Finding, others: list[Finding]) -> Problem:
    section, note = finding
    notes: tuple[str, ...] = ()
    if others:
        places = list(dict.fromkeys(_short_place(other, section.source.file) for other in others))
        listed = ", ".join(places[:_LINES_LISTED]) + ", …" * (len(places) > _LINES_LISTED)
        notes = (f"{len(others):,} more like this, on line{'s' * (len(places) > 1)} {listed}",)
    severity: Severity = "error" if note.level == "error" else "warning"
    return problem_at(
        section.source, _line(finding), note.fault, severity, code=note.code, field=note.field, notes=notes
    )


def _short_place(finding: Finding, known_file: str) -> str:
    file, number = finding[0].source.file, _line(finding)[0]
    return str(number) if file == known_file else f"{PurePath(file).name}:{number}"
