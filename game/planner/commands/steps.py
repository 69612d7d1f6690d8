"""Options that name a step of a plan, by its number or by a heading."""

from collections.abc import Sequence

from game.core.problems import suggest
from game.planner.engine.history import Step
from game.planner.engine.runner import Outcome
from game.planner.engine.timeline import Timeline
from game.planner.faults import Fault, quoted
from game.planner.model import Warehouse
from game.planner.syntax.places import faults_as_errors

_LISTING = "`planner render --list` shows them"


def state_at(outcome: Outcome, step: str | None, option: str) -> Warehouse:
    """The state at the step that `option` names, or the final state. The plan must have run with history."""
    if step is None:
        return outcome.warehouse
    with faults_as_errors(option, step):
        done = steps_done(outcome.steps, step)
    timeline = Timeline(outcome.steps, outcome.setting)
    timeline.seek(done)
    return timeline.warehouse


def steps_done(steps: Sequence[Step], text: str) -> int:
    """A count of sections, or those up to the end of the one heading that has `text` in it."""
    if text.isascii() and text.isdigit() and len(text) < 10:
        if not 1 <= int(text) <= len(steps):
            raise Fault(f"the steps of this plan go from 1 to {len(steps)}", hint=_LISTING)
        return int(text)
    wanted = text.casefold()
    headings = {heading: done for done, step in enumerate(steps, 1) for heading in step.headings}
    found = [name for name in headings if name.casefold() == wanted] or [
        name for name in headings if wanted in name.casefold()
    ]
    if len(found) > 1:
        raise Fault(f"{quoted(text)} is part of several headings", hint=", ".join(map(quoted, found[:6])))
    if not found:
        raise Fault(f"no heading has {quoted(text)} in it", hint=suggest(text, headings) or _LISTING)
    return headings[found[0]]
