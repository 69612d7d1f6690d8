"""The samples are files that a released Werkhaus wrote. They must open for good, so never make them again."""

import json
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest

from game.core.problems import InputError
from game.core.saving import storage
from game.warehouse.files import Level, write_level
from game.warehouse.modes.campaign import campaign, extras
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.my_levels import my_levels
from game.warehouse.modes.opening import open_file
from game.warehouse.modes.play import SAVE_FORMAT
from game.warehouse.modes.progress import Progress, Result, shift_board
from tools.warehouse_levels.notation import line, puzzle

SAMPLES = Path(__file__).with_name("samples")


def test_a_campaign_save_opens_though_its_level_has_gone():
    play = open_file(SAMPLES / "save-campaign.json")
    assert (play.mode, play.title, play.subtitle, play.par, play.hints) == ("campaign", "Retired", "Campaign", 1, 1)
    assert (line(play.position.remainder()), play.redo_refusal) == ("W3: 1 | W2: 2 | W2: 3 4 > 1 2", None)


def test_a_daily_save_opens():
    play = open_file(SAMPLES / "save-daily.json")
    assert (play.mode, play.day, play.position.moves) == ("daily", date(2026, 3, 2), 1)


def test_an_endless_save_opens_without_the_dealer():
    play = open_file(SAMPLES / "save-endless.json")
    assert (play.scored, play.score, play.budget, play.dealing, play.redo_refusal) == (True, 2, 20, False, None)


def test_a_relaxed_save_opens():
    play = open_file(SAMPLES / "save-relaxed.json")
    assert (play.relaxed, play.score, len(play.position.queue)) == (True, 2, 4)


def test_stored_progress_and_the_draft_open(home):
    home.mkdir()
    for name in ("warehouse-progress.json", "warehouse-draft.json"):
        shutil.copy(SAMPLES / name, home)
    progress = Progress()
    assert progress.result(Level(puzzle("W3: 1 4 | W2: 2 | W2: 3 > 1 2"))) == Result(3, 1, hints=1)
    assert (progress.streak(date(2026, 3, 2)), progress.best("hard")) == (1, 17)
    assert line(Draft.resume().puzzle) == "W3: 1bb | W3: | W3: | W3: > 1"


def test_every_level_of_the_first_campaign_is_an_extra_with_its_stars(home):
    home.mkdir()
    shutil.copy(SAMPLES / "progress-first-campaign.json", home / "warehouse-progress.json")
    progress = Progress()
    assert [progress.result(level) for level in extras().levels] == [
        Result(3 - number % 2, level.par + number % 2) for number, level in enumerate(extras().levels)
    ]
    assert (len(extras().levels), progress.stars(campaign().levels)) == (60, 0)
    progress.record_level(campaign().levels[0], Result(3, 1))
    assert Progress().stars(extras().levels) == 150


def test_a_save_of_the_first_campaign_opens_among_the_extras():
    play = open_file(SAMPLES / "save-first-campaign.json")
    assert (play.title, play.subtitle, play.position.moves) == ("Colour Wheel", "E6-2 · Mixed colours", 1)


def test_saves_of_format_2_open_without_the_dealer():
    play = open_file(SAMPLES / "save-shifts-2.json")
    assert (play.run.shift, play.run.done, play.hints, play.dealing) == (2, 6, 1, False)
    assert play.session.summary == json.loads((SAMPLES / "save-shifts-2.json").read_text("utf-8"))["summary"]
    assert open_file(SAMPLES / "save-rival-2.json").subtitle == "To beat: 2 moves"


def test_progress_of_format_2_and_my_levels_open(home):
    home.mkdir()
    shutil.copy(SAMPLES / "warehouse-progress-2.json", home / "warehouse-progress.json")
    shutil.copy(SAMPLES / "warehouse-levels.json", home)
    progress = Progress()
    assert progress.scores(shift_board("hard"))[0].shift == 4
    assert (progress.daily(date(2026, 3, 1)), progress.longest_streak()) == (Result(2, 9), 0)
    assert [(level.name, line(level.puzzle)) for level in my_levels()] == [("Mine", "W3: 1 4 | W2: 2 | W2: 3 > 1 2")]


def test_an_action_that_cannot_be_played_names_its_line(tmp_path):
    text = (SAMPLES / "save-campaign.json").read_text("utf-8").replace('"ship 0"', '"ship 1"')
    (tmp_path / "save.json").write_text(text, "utf-8")
    with pytest.raises(InputError) as error:
        open_file(tmp_path / "save.json")
    assert "The order is for box 1" in error.value.problems[0].message
    assert '"ship 1"' in text.splitlines()[error.value.problems[0].line - 1]


def test_a_save_from_a_newer_version_is_refused(tmp_path):
    save = json.loads((SAMPLES / "save-endless.json").read_text("utf-8"))
    save["config"]["format"] = SAVE_FORMAT + 1
    (tmp_path / "save.json").write_text(json.dumps(save), "utf-8")
    with pytest.raises(storage.NewerFormat):
        open_file(tmp_path / "save.json")


@pytest.mark.parametrize(
    "name", [f"save-{mode}.json" for mode in ("campaign", "daily", "relaxed", "shifts-2", "rival-2")]
)
def test_damage_to_config_or_notes_is_an_input_error_or_harmless(tmp_path, name):
    save = json.loads((SAMPLES / name).read_text("utf-8"))
    for part in ("config", "notes"):
        for key in save[part]:
            for damage in (None, -1, "x", [[]], ["out 0"] * 9):
                (tmp_path / name).write_text(json.dumps(save | {part: save[part] | {key: damage}}), "utf-8")
                with storage.read_only(), suppress(InputError):
                    play = open_file(tmp_path / name)
                    play.restart()
                    assert play.position.done == 0


@pytest.mark.parametrize(
    ("layout", "message"), [("W1: 1 >", "no tasks"), ("W1: 1" + " | W1:" * 12 + " > 1", "has room for 12")]
)
def test_a_level_that_the_window_cannot_play_says_so(tmp_path, layout, message):
    write_level(Level(puzzle(layout)), tmp_path / "level.yaml")
    with pytest.raises(InputError, match=message):
        open_file(tmp_path / "level.yaml")
