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
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.opening import open_file
from game.warehouse.modes.progress import Progress, Result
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


def test_an_action_that_cannot_be_played_names_its_line(tmp_path):
    text = (SAMPLES / "save-campaign.json").read_text("utf-8").replace('"ship 0"', '"ship 1"')
    (tmp_path / "save.json").write_text(text, "utf-8")
    with pytest.raises(InputError) as error:
        open_file(tmp_path / "save.json")
    assert "The order is for box 1" in error.value.problems[0].message
    assert '"ship 1"' in text.splitlines()[error.value.problems[0].line - 1]


def test_a_save_from_a_newer_version_is_refused(tmp_path):
    save = json.loads((SAMPLES / "save-endless.json").read_text("utf-8"))
    save["config"]["format"] += 1
    (tmp_path / "save.json").write_text(json.dumps(save), "utf-8")
    with pytest.raises(storage.NewerFormat):
        open_file(tmp_path / "save.json")


@pytest.mark.parametrize("name", ["save-campaign.json", "save-daily.json", "save-relaxed.json"])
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
