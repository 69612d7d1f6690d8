from contextlib import suppress

import pytest

from game.core.chance import Chance
from game.core.saving import storage
from game.core.session import Refused
from game.warehouse.files import Level, read_levels
from game.warehouse.modes.draft import Draft
from game.warehouse.rulebook import rulebook
from tools.warehouse_levels.notation import line, puzzle

START = "W3: 1bb 2mb | R1: | G2: 3sg > +4mr 1 4"


def draft():
    return Draft(Level(puzzle(START, "Mine")))


def test_the_verdict_follows_the_edits():
    made = Draft()
    assert (made.verdict, made.play_refusal) == ("Add a task", "Add a task first")
    lower, _ = made.add_box(0, "big", "blue"), made.add_box(0, "small", "blue")
    made.add_order(lower.id)
    assert made.verdict == "Thinking…"
    made.settle()
    assert (made.verdict, made.play_refusal, made.level.par) == ("Par 1", None, 1)
    for shelf in (1, 2, 3):
        made.set_shelf(shelf, colour="red")
    made.settle()
    assert (made.verdict, made.play_refusal) == ("Impossible", "These tasks cannot be done")


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda made: made.add_box(2, "big", "green"), "cannot stand on a small one"),
        (lambda made: made.set_shelf(0, colour="red"), "cannot take a blue box"),
        (lambda made: made.set_shelf(0, height=1), "Take a box off"),
        (lambda made: made.set_shelf(1, height=0), "1 to 9 boxes tall"),
        (lambda made: made.set_box(1, size="small"), "cannot stand on a small one"),
        (lambda made: made.move_box(1, 1), "cannot take a blue box"),
        (lambda made: made.add_order(1), "already ordered"),
        (lambda made: made.add_order(8), "There is no box 8"),
        (lambda made: made.move_task(2, 0), "cannot be ordered before it is delivered"),
    ],
)
def test_an_edit_that_breaks_a_rule_is_refused(edit, reason):
    made = draft()
    with pytest.raises(Refused, match=reason):
        edit(made)
    assert (line(made.puzzle), made.can_undo) == (START, False)


@pytest.mark.parametrize(
    ("edit", "result"),
    [
        (lambda made: made.remove_box(1), "W3: 2mb | R1: | G2: 3sg > +4mr 4"),
        (lambda made: made.remove_task(0), "W3: 1bb 2mb | R1: | G2: 3sg > 1"),
        (lambda made: made.remove_shelf(0), "R1: | G2: 3sg > +4mr 4"),
        (lambda made: made.move_box(4, 1), "W3: 1bb 2mb | R1: 4mr | G2: 3sg > 1 4"),
        (lambda made: made.move_task(1, 0), "W3: 1bb 2mb | R1: | G2: 3sg > 1 +4mr 4"),
        (lambda made: made.set_box(4, colour="cyan"), "W3: 1bb 2mb | R1: | G2: 3sg > +4mc 1 4"),
    ],
)
def test_an_edit_keeps_the_tasks_in_step_and_can_be_undone(edit, result):
    made = draft()
    edit(made)
    made.undo()
    assert (line(made.puzzle), made.unsaved) == (START, False)
    made.redo()
    assert (line(made.puzzle), made.unsaved) == (result, True)


def test_whatever_is_done_the_draft_saves_as_a_valid_level(tmp_path):
    made, chance, tables = draft(), Chance("edits"), rulebook()
    for _ in range(400):
        shelf, box = chance.below(len(made.puzzle.shelves)), chance.between(1, 9)
        size, colour = chance.choice(tables.sizes), chance.choice(tables.box_colours)
        edits = [
            (made.add_shelf, chance.choice(list(tables.shelf_colours))),
            *[(made.add_box, shelf, size, colour)] * 3,
            (made.remove_shelf, shelf),
            (made.move_box, box, shelf),
            (made.set_box, box, size, colour),
            (made.add_delivery, size, colour),
            (made.add_order, box),
            (made.remove_box, box),
        ]
        edit, *arguments = chance.choice(edits)
        with storage.read_only(), suppress(Refused):
            edit(*arguments)
    made.save(tmp_path / "mine.yaml")
    assert read_levels(tmp_path / "mine.yaml")[0].puzzle == made.puzzle


def test_the_draft_is_kept_until_the_next_launch(tmp_path):
    made = draft()
    made.rename("Mine\n2")
    assert (Draft.resume().puzzle, Draft.resume().unsaved) == (puzzle(START, "Mine 2"), True)
    made.save(tmp_path / "mine.json")
    assert not Draft.resume().unsaved


def test_two_windows_do_not_destroy_the_other_draft(home):
    first, second = Draft.resume(), Draft.resume()
    first.add_box(0, "big", "red")
    first.rename("First")
    assert not (home / "output").exists()
    second.rename("Second")
    second.add_shelf()
    (rescued,) = (home / "output").iterdir()
    assert read_levels(rescued)[0].puzzle == first.puzzle
    assert Draft.resume().puzzle == second.puzzle
