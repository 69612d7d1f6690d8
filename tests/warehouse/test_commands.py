import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.warehouse import view
from game.warehouse.dealer import Deal, deal
from game.warehouse.files import Level, level_values
from tests.conftest import ROOT
from tools.warehouse_levels.notation import puzzle

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture
def two_puzzles(tmp_path):
    levels = [Level(puzzle("R2: 1by 2sw | W1: > 1 +3mr", "good")), Level(puzzle("W2: 1 2 > 1", "stuck"))]
    (tmp_path / "two.json").write_text(json.dumps({"puzzles": [*map(level_values, levels)]}), "utf-8")
    return tmp_path / "two.json"


@pytest.fixture
def launched(monkeypatch, werkhaus):
    """Runs `warehouse play`, and returns the game that it hands to the window."""

    def run(*arguments):
        games = []
        monkeypatch.setattr(view, "launch", lambda play, options: games.append(play) or 0)
        assert werkhaus("warehouse", "play", *arguments) == (0, "", "")
        return games[0]

    return run


def test_solve_prints_a_line_of_json_for_each_puzzle(werkhaus, two_puzzles):
    status, out, err = werkhaus("warehouse", "solve", two_puzzles, "--json", "--time-limit", "2,5")
    good, stuck = map(json.loads, out.splitlines())
    assert (status, err, list(good)) == (0, "", ["name", "status", "relocations", "seconds", "actions"])
    assert (good["status"], good["relocations"], good["actions"]) == ("optimal", 1, ["move 0 1", "ship 0", "shelve 0"])
    assert (stuck["name"], stuck["status"], stuck["relocations"], stuck["actions"]) == ("stuck", "impossible", None, [])


def test_solve_prints_words_for_a_person(werkhaus, two_puzzles):
    lines = werkhaus("warehouse", "solve", two_puzzles)[1].splitlines()
    assert lines[0].startswith("good: optimal, 1 relocation (")
    assert lines[1] == "   1. move 0 1    Move box 2 from shelf A to shelf B"
    assert lines[-1].startswith("stuck: impossible")


def test_a_faulty_file_gives_status_1_and_no_result(werkhaus, two_puzzles):
    two_puzzles.write_text(two_puzzles.read_text("utf-8").replace('"id": 2', '"id": 1', 1), "utf-8")
    status, out, err = werkhaus("warehouse", "solve", two_puzzles)
    assert (status, out) == (1, "")
    assert "two.json:1:" in err
    assert "shelf A (the 1st): box number 1 is repeated" in err


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "solve",
        "solve x --time-limit -1",
        "solve x --time-limit nan",
        "deal --seed 1",
        "deal --seed x --difficulty easy",
        "deal --seed 1 --difficulty brutal",
        "deal --seed 1 --difficulty easy --count 0",
        "play --puzzle 1",
        "play x --relaxed",
        "play --code 000-007 --seed 1",
    ],
)
def test_wrong_usage_gives_status_2(werkhaus, arguments):
    assert werkhaus("warehouse", *arguments.split())[:2] == (2, "")


def test_dealt_puzzles_can_be_solved_and_played_by_code(werkhaus, launched, tmp_path):
    out = werkhaus("warehouse", "deal", "--seed", "-3", "--difficulty", "easy", "--count", "3")[1]
    (tmp_path / "dealt.json").write_text(out, "utf-8")
    dealt = json.loads(out)["puzzles"]
    solved = map(json.loads, werkhaus("warehouse", "solve", tmp_path / "dealt.json", "--json")[1].splitlines())
    assert [each["relocations"] for each in solved] == [each["optimal_relocations"] for each in dealt]
    assert level_values(launched("--code", dealt[2]["code"]).level) == dealt[2]


def test_another_process_deals_the_same_and_needs_no_pygame():
    script = (
        "import sys; from game.cli import main; main('warehouse deal --seed 4 --difficulty normal'.split());"
        f"main(['warehouse', 'solve', {str(SAMPLES / 'level.yaml')!r}]); assert 'pygame' not in sys.modules"
    )
    environment = os.environ | {"PYTHONHASHSEED": "77"}
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=True)
    assert json.loads(result.stdout.splitlines()[1]) == level_values(deal(Deal("normal", 4)))


def test_play_opens_what_it_is_given(launched, two_puzzles):
    assert launched("--seed", "5").code == Deal("normal", 5, "shifts").code
    assert launched("--seed", "5", "--classic").code == Deal("normal", 5, "endless").code
    assert launched("--seed", "5", "--difficulty", "Hard", "--relaxed").code == Deal("hard", 5, "relaxed").code
    assert launched(two_puzzles).title == "good"
    assert launched(two_puzzles, "--puzzle", "2").title == launched(two_puzzles, "--puzzle", "stuck").title == "stuck"
    assert launched(SAMPLES / "save-endless.json").score == 2


@pytest.mark.parametrize(
    ("arguments", "message"), [(["--code", "AAA-AAB"], "mistyped"), ([SAMPLES / "level.yaml", "--puzzle", "x"], "`x`")]
)
def test_play_explains_what_it_cannot_open(werkhaus, arguments, message):
    status, _, err = werkhaus("warehouse", "play", *arguments)
    assert status == 1
    assert message in err
