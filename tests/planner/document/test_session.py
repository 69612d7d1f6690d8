import datetime
import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.problems import InputError
from game.core.saving.saves import list_saves, read_save
from game.core.saving.storage import NewerFormat
from game.planner.document.document import PlanDocument
from game.planner.document.opening import PlanSource
from game.planner.document.session import SavedSession
from game.planner.picture.examples import EXAMPLES
from tests.planner.document.plans import DIALECT, PLAN, document_of, drag, loaded, opened, state_of

SAMPLE = Path(__file__).parent / "samples" / "planner-1.json"


def altered(tmp_path, change):
    document = json.loads(SAMPLE.read_text(encoding="utf-8"))
    change(document)
    (tmp_path / "save.json").write_text(json.dumps(document, indent=1), encoding="utf-8")
    return read_save(tmp_path / "save.json")


def resumed(file):
    saved = SavedSession.read(file)
    return PlanDocument(saved.source, *loaded(saved.source), saved)


def test_a_save_keeps_the_lines_that_were_not_applied():
    [line] = resumed(read_save(SAMPLE.with_name("planner-2.json"))).lines["delivery"]
    assert (line.name, line.cartons, line.size, line.batch.file) == ("VASE", 2, (20, 20, 30), "note.csv")


@pytest.mark.parametrize("version", [1, 2])
def test_a_save_of_each_version_opens_and_replays(version):
    document = resumed(read_save(SAMPLE.with_name(f"planner-{version}.json")))
    assert document.source == PlanSource((EXAMPLES[0].path,), dialect="standard", today=datetime.date(2025, 3, 14))
    assert document.session.camera == (850, 420.5, 0.75)
    document.redo()
    done = [(made.written.title, len(made.step.boxes), made.fault) for made in document.unsaved]
    assert done == [("12 x TEALIGHT to DOCK.IN", 12, ""), ("GARLANDS-SAGE to DOCK.IN", 1, "")]


def test_a_move_of_version_1_does_not_hide_its_leftovers(tmp_path):
    document = resumed(altered(tmp_path, lambda save: save.update(actions=["Too many\n#,DOCK.IN"])))
    assert "left over" in document.unsaved[0].fault


def test_a_save_from_a_later_version_is_refused(tmp_path):
    with pytest.raises(NewerFormat):
        SavedSession.read(altered(tmp_path, lambda save: save["config"].update(version=3)))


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
        SavedSession.read(altered(tmp_path, change))
    assert refusal.value.problems[0].line > 1


def test_a_plan_has_one_save_however_often_it_is_opened(tmp_path):
    for name in ("plan.org", "other.org"):
        (tmp_path / name).write_text(DIALECT + PLAN, "utf-8")
    first = opened(tmp_path / "plan.org")
    drag(first, "SAUCER01", "A2/1")
    first.session.autosave()
    again = opened(tmp_path / "plan.org")
    again.session.camera = (1, 2, 3)
    again.session.autosave()
    assert state_of(again.warehouse) == state_of(first.warehouse)
    assert len(list_saves("planner")) == 1
    assert opened(tmp_path / "other.org").unsaved == []


def test_another_reading_keeps_the_edits_and_what_was_undone():
    document = document_of()
    drag(document, "SAUCER01", "A2/1")
    drag(document, "SAUCER01", "SPARE")
    document.undo()
    document.session.autosave()
    document.read_as(replace(document.source, trial_dialect="whp"))
    [path] = list_saves("planner")
    saved = SavedSession.read(read_save(path))
    assert (saved.source.trial_dialect, saved.file.save.step, len(saved.edits)) == ("whp", 1, 2)
