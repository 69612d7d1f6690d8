import json
from pathlib import Path

from game.core.saving import storage
from game.core.saving.settings import Settings, load_settings, save_settings
from game.core.saving.stores import Store
from tests.core.faults import unreadable


def add_win(facts):
    facts["wins"] = facts.get("wins", 0) + 1


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)


def test_two_windows_add_to_the_same_facts():
    first, second = Store("scores"), Store("scores")
    for store in (first, second, first):
        store.update(add_win)
    assert second.read() == {"wins": 3}


def test_a_damaged_file_is_set_aside_and_the_previous_copy_is_used(home):
    store = Store("scores")
    for _ in range(3):
        store.update(add_win)
    store.path.write_text('{"format": 1, "wi', "utf-8")
    assert store.update(add_win) == {"wins": 3}
    assert (home / "damaged" / "scores.json").read_text("utf-8") == '{"format": 1, "wi'
    assert len(storage.notices) == 1


def test_a_newer_file_is_left_untouched_while_play_goes_on():
    store = Store("scores")
    write(store.path, b'{"format": 2, "wins": 40}')
    assert store.update(add_win) == {"wins": 1}
    assert store.path.read_bytes() == b'{"format": 2, "wins": 40}'
    assert "newer Werkhaus" in storage.notices[0]


def test_an_older_format_is_migrated():
    store = Store("scores", 2, migrations={1: lambda facts: {"wins": facts["won"]}})
    write(store.path, b'{"format": 1, "won": 4}')
    store.update(add_win)
    assert json.loads(store.path.read_text("utf-8")) == {"format": 2, "wins": 5}


def test_changes_that_could_not_be_written_are_written_later(home):
    store = Store("scores")
    home.write_text("a file is in the way", "utf-8")
    assert store.update(add_win) == {"wins": 1}
    home.unlink()
    store.update(add_win)
    assert Store("scores").read() == {"wins": 2}


def test_settings_format_1_opens_whole(home):
    write(home / "settings.json", (Path(__file__).parent / "samples" / "settings-1.json").read_bytes())
    assert load_settings() == Settings(0.25, 0, 1.1, "dark", True)
    assert save_settings(theme="light") == Settings(0.25, 0, 1.1, "light", True)


def test_settings_edited_in_another_style_read_the_same(home):
    write(home / "settings.json", '{"Format": 1,\r\n\t"Volume": "0,5", "THEME": "Dark"}'.encode("utf-16"))
    assert load_settings() == Settings(volume=0.5, theme="dark")


def test_a_file_that_cannot_be_read_just_now_is_not_taken_for_damaged(home):
    store = Store("scores")
    for _ in range(3):
        store.update(add_win)
    with unreadable(store.path):
        store.update(add_win)
    assert "cannot read the file" in storage.notices[0]
    assert store.update(add_win) == {"wins": 5}
    assert not (home / "damaged").exists()
