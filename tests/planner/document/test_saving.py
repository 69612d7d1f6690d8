import codecs
import datetime
import os
import sys

import pytest

from game.cli import main
from game.core.problems import InputError
from game.core.saving import storage
from game.core.session import Refused
from game.planner.document.appending import append_sections, name_dialect
from game.planner.document.document import NeedsAgreement
from game.planner.model.edits import ChangeRacks, Edit, NewShelf
from tests.planner.document.plans import DIALECT, PLAN, drag, loaded, opened, state_of, state_of_files

DAY = datetime.date(2025, 3, 14)
needs_links = pytest.mark.skipif(sys.platform == "win32", reason="making links needs a privilege there")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "plan.org").write_text(DIALECT + PLAN, "utf-8")
    return tmp_path / "plan.org"


def with_a_kettle_moved(path):
    document = opened(path)
    drag(document, "KETTLE01/pending^^^1", "A2/1")
    document.session.autosave()
    return document


def kettles_moved(document):
    return len(document.warehouse.shelf("A2/1").boxes)


def test_an_autosave_that_missed_the_saving_does_not_repeat_the_edit(path):
    document = with_a_kettle_moved(path)
    with storage.read_only():  # as after a kill, or with a home folder that cannot be written
        document.save(DAY)
    again = opened(path)
    assert (kettles_moved(again), again.unsaved) == (1, [])


def test_an_edit_that_another_window_saved_leaves_this_one(path):
    first, second = with_a_kettle_moved(path), opened(path)
    drag(second, "KETTLE01/pending^^^1", "A2/1")
    first.save(DAY)
    second.reload(*loaded(second.source), 0)
    assert (kettles_moved(second), len(second.unsaved), second.session.step) == (2, 1, 1)


def test_an_edit_is_not_added_to_a_file_of_its_own_twice(path, tmp_path):
    document = with_a_kettle_moved(path)
    with storage.read_only():
        document.save(DAY, tmp_path / "friday.org")
    again = opened(path)
    again.save(DAY, tmp_path / "friday.org")
    assert state_of_files(path, tmp_path / "friday.org") == state_of(again.warehouse) == state_of(document.warehouse)


def test_a_plan_that_was_renamed_does_not_come_back_as_edits_alone(path):
    document = with_a_kettle_moved(path)
    path.rename(path.with_name("old.org"))
    with pytest.raises(Refused, match="moved or renamed"):
        document.save(DAY)
    assert not path.exists()
    assert len(document.unsaved) == 1


def test_a_plan_that_changed_unseen_is_not_added_to(path):
    document = with_a_kettle_moved(path)
    path.write_text(DIALECT + PLAN + ":DELETE:\nKETTLE01\n", "utf-8")
    with pytest.raises(Refused, match="has changed"):
        document.save(DAY)


def test_saving_twice_without_reloading_adds_each_edit_once(path):
    document = with_a_kettle_moved(path)
    document.save(DAY)
    drag(document, "KETTLE01/pending^^^1", "A2/1")
    document.save(DAY)
    assert state_of_files(path) == state_of(document.warehouse)
    assert kettles_moved(document) == 2


@needs_links
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_saving_keeps_links(path, link):
    link(path, other := path.with_name("other.org"))
    with_a_kettle_moved(other).save(DAY)
    assert other.samefile(path)
    assert "* Edits of" in path.read_text("utf-8")


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can give a file away")
def test_saving_keeps_the_owner(path):
    os.chown(path, 1234, 5678)
    with_a_kettle_moved(path).save(DAY)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


@needs_links
@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize(
    "command",
    [
        ["render", "-o", "out.svg"],
        ["render", "--per-run", "-o", "run.svg"],
        ["export", "-o", "out.svg.org"],
        ["view", "--screenshot", "out.png"],
    ],
)
def test_no_output_replaces_a_file_of_the_plan(path, link, command, monkeypatch, capsys):
    monkeypatch.chdir(path.parent)
    assert main(["planner", *command, "plan.org"]) == 0
    output = min(set(path.parent.glob("*.*")) - {path})
    output.unlink()
    link(path, output)
    assert main(["planner", *command, "plan.org"]) == 1
    assert "part of the plan" in capsys.readouterr().err
    assert path.read_text("utf-8") == DIALECT + PLAN


def test_a_whp_plan_stays_in_the_original_language_unless_the_user_agrees(path):
    path.write_text(f"#+DIALECT: whp\n{PLAN}", "utf-8")
    document = with_a_kettle_moved(path)
    document.save(DAY)
    assert ":Edits:" not in path.read_text("utf-8")
    assert state_of_files(path) == state_of(document.warehouse)
    document.apply(Edit("A new rack", (ChangeRacks(added=(((NewShelf("C1", (90, 40, 40)),),),)),)))
    with pytest.raises(NeedsAgreement):
        document.save(DAY)
    document.save(DAY, agreed=True)
    assert ":Racks:" in path.read_text("utf-8")


def test_an_edit_that_the_plan_has_broken_is_saved_as_a_comment(path):
    document = opened(path)
    document.apply(Edit("A new rack", (ChangeRacks(added=(((NewShelf("C1", (90, 40, 40)),),),)),)))
    path.write_text(DIALECT + PLAN.replace("SPARE,", "C1,"), "utf-8")
    document.reload(*loaded(document.source), 0)
    assert "already a shelf called `C1`" in document.unsaved[0].fault
    document.save(DAY)
    assert "-- add C1 size 90x40x40" in path.read_text("utf-8")
    assert state_of_files(path) == state_of(document.warehouse)


@pytest.mark.parametrize(
    ("mark", "encoding", "line_end", "ending"),
    [
        (b"", "utf-8", "\n", ":END:\n"),
        (b"", "utf-8", "\n", ""),
        (codecs.BOM_UTF8, "utf-8", "\r\n", ":END:"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n", ":END:\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n", ":END:\n"),
        (b"", "cp1252", "\r", ":END:\n"),
    ],
)
def test_appending_keeps_every_byte_of_the_plan(tmp_path, mark, encoding, line_end, ending):
    text = DIALECT + "Café notes\n" + PLAN.removesuffix(":END:\n") + ending
    path, original = tmp_path / "plan.org", mark + text.replace("\n", line_end).encode(encoding)
    path.write_bytes(original)
    document = opened(path)
    drag(document, "SAUCER01", "A2/1")
    document.save(DAY)
    added = path.read_bytes().removeprefix(original).decode(encoding)
    assert added.lstrip().startswith(f"* Edits of 2025-03-14{line_end}** 3 x SAUCER01 to A2/1{line_end}")
    assert state_of_files(path) == state_of(document.warehouse)


def test_edits_go_above_the_line_that_ends_the_plan(tmp_path):
    path = tmp_path / "plan.org"
    path.write_bytes(b"* Old\n-- END of plan\nscraps\n")
    append_sections(path, "* New\n")
    assert path.read_bytes() == b"* Old\n\n* New\n-- END of plan\nscraps\n"


@pytest.mark.parametrize(
    ("name", "content"), [("plan.org", b"caf\xe9\n"), ("plan.org", b"a picture\0"), ("a.csv", b"a,b\n")]
)
def test_a_file_that_cannot_take_the_text_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError):
        append_sections(tmp_path / name, "* 棚\n")
    assert (tmp_path / name).read_bytes() == content


def test_the_dialect_line_goes_first_but_after_a_byte_order_mark(tmp_path):
    path = tmp_path / "plan.org"
    path.write_bytes(codecs.BOM_UTF8 + b":SHELVES:\r\n")
    name_dialect(path, "whp")
    assert path.read_bytes() == codecs.BOM_UTF8 + b"#+DIALECT: whp\r\n:SHELVES:\r\n"
