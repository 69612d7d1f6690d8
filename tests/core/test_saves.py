import errno
import json
import os
from pathlib import Path

import pytest

from game.core.problems import InputError
from game.core.saving import storage
from game.core.saving.saves import list_saves, read_save
from game.core.session import Session
from tests.core.counting import Counting
from tests.core.faults import full_disk

SAMPLE = Path(__file__).parent / "samples" / "save-1.json"


def restored(path):
    session = Session(Counting())
    session.restore(read_save(path))
    return session


def play(session, action):
    session.apply(action)
    session.autosave()
    return session


def test_format_1_opens_whole_and_is_written_the_same():
    session = restored(SAMPLE)
    assert (session.state, session.seed, session.notes, session.can_redo) == ([1, 2], 7, {"hints": 2}, True)
    assert session.record().text() == SAMPLE.read_text("utf-8")


def test_a_resumed_game_keeps_its_file_and_a_new_game_gets_another():
    play(Session(Counting()), "1")
    play(restored(list_saves()[0]), "2")
    play(Session(Counting()), "5")
    assert [read_save(path).save.actions for path in list_saves("werks")] == [("5",), ("1", "2")]
    assert list_saves("planner") == []


def test_named_and_outside_saves_are_never_written_to(tmp_path):
    outside = tmp_path / "mine.json"
    outside.write_bytes(SAMPLE.read_bytes())
    assert play(restored(outside), "3").save_as("Keep")
    named = list_saves()[0]
    play(restored(named), "1")
    assert outside.read_bytes() == SAMPLE.read_bytes()
    assert (read_save(named).save.title, read_save(named).save.actions) == ("Keep", ("1", "2", "3"))


def test_two_windows_on_one_save_both_keep_their_game():
    play(Session(Counting()), "1")
    first, second = restored(list_saves()[0]), restored(list_saves()[0])
    for session, action in ((first, "2"), (second, "3"), (first, "4")):
        play(session, action)
    assert {read_save(path).save.actions for path in list_saves()} == {("1", "2", "4"), ("1", "3")}


def test_a_full_disk_gives_one_notice_and_the_game_can_still_be_resumed():
    session = play(Session(Counting()), "1")
    (path,) = list_saves()
    before = path.read_bytes()
    with full_disk():
        play(play(session, "2"), "3")
        assert len(storage.notices) == 1
        assert os.strerror(errno.ENOSPC) in storage.notices[0]
        assert list(path.parent.iterdir()) == [path]
        assert path.read_bytes() == before
        session = restored(list_saves()[0])
    session.autosave()
    assert '"3"' in path.read_text("utf-8")
    assert list_saves() == [path]


def test_a_user_folder_that_cannot_be_made_is_a_notice(home):
    home.write_text("a file is in the way", "utf-8")
    play(Session(Counting()), "1")
    assert "Could not save the game" in storage.notices[0]
    assert restored(list_saves()[0]).state == [1]


def test_what_a_kill_left_half_written_is_cleared_away():
    play(Session(Counting()), "1")
    (path,) = list_saves()
    leftover = path.with_name(f".{path.name}.123.partial")
    leftover.write_bytes(b"{")
    play(restored(path), "2")
    assert not leftover.exists()


def test_nothing_is_written_while_read_only(home):
    with storage.read_only():
        play(Session(Counting()), "1")
    assert not home.exists()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"4"', '"9"', 16, "action 3 cannot be played: The total may not pass 10"),
        ('"step": 2', '"step": 4', 12, "`step` must be at most 3"),
        ('"seed": 7', '"seed": "seven"', 9, "`seven` is not a number"),
        ('"format": 1', '"format": 2', 3, "a newer Werkhaus wrote this file"),
        (" ]\n}\n", "", 17, "the file ends too early"),
    ],
)
def test_a_bad_save_names_its_line_and_cause(tmp_path, old, new, line, cause):
    path = tmp_path / "bad.json"
    path.write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError) as raised:
        restored(path)
    (problem,) = raised.value.problems
    assert (problem.file, problem.line) == (str(path), line)
    assert cause in problem.message


def games_on_disk(home):
    return sorted(json.loads(path.read_bytes())["actions"] for path in home.glob("saves/*.json"))


def test_discarding_leaves_a_file_in_which_another_window_has_played_on(home):
    first = play(Session(Counting()), "1")
    play(restored(list_saves()[0]), "2")
    first.discard()
    assert games_on_disk(home) == [["1", "2"]]


def test_quitting_writes_what_the_disk_refused_earlier(driver, home):
    with full_disk():
        play(Session(Counting()), "1")
        driver.app.change_settings(theme="dark")
    driver.app.shut_down()
    assert games_on_disk(home) == [["1"]]
    assert json.loads((home / "settings.json").read_bytes())["theme"] == "dark"


def test_a_late_write_does_not_overwrite_another_window(home):
    session = play(Session(Counting()), "1")
    (path,) = list_saves()
    with full_disk():
        play(session, "2")
    path.write_bytes(SAMPLE.read_bytes())
    storage.retry_failed_writes()
    assert games_on_disk(home) == [["1", "2"], ["1", "2", "4"]]
    assert {read_save(each).save.actions for each in list_saves()} == {("1", "2"), ("1", "2", "4")}


def test_a_game_that_is_taken_over_stays_on_disk_until_its_successor_is_there(home):
    old, new = play(Session(Counting()), "1"), Session(Counting())
    new.apply("5")
    with full_disk():
        new.take_over(old)
    assert games_on_disk(home) == [["1"]]
    new.autosave()
    assert games_on_disk(home) == [["5"]]
