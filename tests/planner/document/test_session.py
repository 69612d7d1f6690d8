import datetime
import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.problems import InputError
from game.core.saving.saves import list_saves, read_save
from game.core.saving.storage import NewerFormat
from game.planner.document.opening import PlanSource
from game.planner.document.session import PlannerSession
from game.planner.picture.examples import EXAMPLES

SAMPLE = Path(__file__).parent / "samples" / "planner-1.json"


def altered(tmp_path, change):
    document = json.loads(SAMPLE.read_text(encoding="utf-8"))
    change(document)
    (tmp_path / "save.json").write_text(json.dumps(document, indent=1), encoding="utf-8")
    return read_save(tmp_path / "save.json")


def test_a_version_1_save_opens():
    session = PlannerSession.from_save(read_save(SAMPLE))
    assert session.source == PlanSource((EXAMPLES[0].path,), dialect="standard", today=datetime.date(2025, 3, 14))
    assert session.camera == (850, 420.5, 0.75)
    assert [drag.title for drag in session.state] == ["12 x TEALIGHT to DOCK.IN"]
    assert session.redo()
    assert session.state[1].rows == ("GARLANDS#'SAGE/pending^^^1,:DOCK.IN",)


def test_a_save_from_a_later_version_is_refused(tmp_path):
    with pytest.raises(NewerFormat):
        PlannerSession.from_save(altered(tmp_path, lambda save: save["config"].update(version=2)))


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save["config"].update(dialect="french"),
        lambda save: save["config"].update(today="Friday"),
        lambda save: save["config"].update(files="plan.org"),
        lambda save: save["notes"].update(camera={"x": "left", "y": 0, "scale": 1}),
        lambda save: save.update(actions=["only a title"]),
        lambda save: save.update(actions=["title\nA,B\n:DELETE:\n*"]),
    ],
)
def test_a_damaged_save_names_its_line(tmp_path, change):
    with pytest.raises(InputError) as refusal:
        PlannerSession.from_save(altered(tmp_path, change))
    assert refusal.value.problems[0].line > 1


def test_a_plan_has_one_save_however_often_it_is_opened(tmp_path):
    source = PlanSource((tmp_path / "plan.org",))
    first = PlannerSession.continuing(source)
    first.apply("MUG to A\nMUG,:A")
    first.autosave()
    again = PlannerSession.continuing(source)
    again.camera = (1, 2, 3)
    again.autosave()
    assert again.actions == first.actions
    assert len(list_saves("planner")) == 1
    assert PlannerSession.continuing(PlanSource((tmp_path / "other.org",))).actions == []


def test_another_reading_keeps_the_moves_and_what_was_undone(tmp_path):
    session = PlannerSession(PlanSource((tmp_path / "plan.org",)))
    session.apply("MUG to A\nMUG,:A")
    session.apply("MUG to B\nMUG,:B")
    session.undo()
    session.autosave()
    session.moved_to(replace(session.source, trial_dialect="whp"))
    [path] = list_saves("planner")
    moved = PlannerSession.from_save(read_save(path))
    assert (moved.source.trial_dialect, moved.step, len(moved.log)) == ("whp", 1, 2)
