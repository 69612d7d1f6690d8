import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.core.saving.paths import data_path
from game.werks import rules
from game.werks.simulation import wilson_interval
from tests.conftest import ROOT
from tests.werks.positions import coins, new_table

PASSER = "def choose(position, legal):\n    return legal[-1]\n"


@pytest.fixture
def games(werkhaus):
    def run(players, *arguments):
        status, out, _ = werkhaus("werks", "simulate", "--players", players, "--json", "--jobs", 1, *arguments)
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]

    return run


@pytest.fixture
def bot(tmp_path):
    def write(source):
        (tmp_path / "my bot.py").write_text(source, "utf-8")
        return str(tmp_path / "my bot.py")

    return write


def test_a_logged_game_replays_to_its_result(games):
    played = games("normal,easy,Easy,normal", "--games", 6, "--seed", 4)
    assert len({tuple(game["players"]) for game in played}) > 1
    for game in played:
        assert list(game) == ["players", "rounds", "coins", "winners", "log"]
        assert sorted(game["players"]) == ["easy", "easy", "normal", "normal"]
        state = new_table(4)
        for action in game["log"]:
            rules.apply(state, action)
        assert (state.round, coins(state), list(state.winners)) == (game["rounds"], game["coins"], game["winners"])


def test_the_seed_reproduces_games_in_any_number_of_processes(games, bot):
    source = "import random\ndef choose(position, legal):\n    return random.choice(legal)\n"
    players = f"normal,easy,{bot(source)}"
    alone = games(players, "--games", 3, "--seed", 7)
    assert games(players, "--games", 4, "--seed", 7, "--jobs", 2)[:3] == alone
    assert games(players, "--games", 1, "--seed", 8)[0] != alone[0]


def test_options_reach_the_game(games):
    (game,) = games("easy,easy,easy", "--games", 1, "--edition", "winsome", "--buy-and-ship")
    state = new_table(3, buy_and_ship=True, house_coins=True)
    for action in game["log"]:
        rules.apply(state, action)
    assert coins(state) == game["coins"]


def test_win_rates_come_with_intervals(werkhaus):
    status, out, _ = werkhaus("werks", "simulate", "--players", "normal,easy,easy", "--games", 5)
    rows = re.findall(r"^(\w+) +(\d) +([\d.]+) +[\d.]+% +[\d.]+% to [\d.]+%", out, re.MULTILINE)
    assert (status, [row[:2] for row in rows]) == (0, [("normal", "1"), ("easy", "2")])
    assert sum(float(row[2]) for row in rows) == 5
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_an_endless_game_is_stopped(games, bot):
    (game,) = games(",".join([bot(PASSER)] * 3), "--games", 1)
    assert (game["rounds"], game["winners"], game["log"].count("pass")) == (200, [], 600)


def test_a_bot_is_shown_the_position_only_when_it_has_a_choice(werkhaus, bot):
    spy = "import json\ndef choose(position, legal):\n    print(json.dumps([position, legal]))\n"
    path = bot(spy + "    position.clear()\n    return legal.pop(0)\n")
    _, out, err = werkhaus("werks", "simulate", "--players", f"{path},normal,normal", "--games", 1, "--json")
    game, asked = json.loads(out), [json.loads(line) for line in err.splitlines() if line.startswith("[")]
    position = asked[0][0]
    assert list(position) == ["round", "phase", "player", "order", "players", "spaces"]
    assert position["players"][position["player"]] == {
        "coins": 12,
        "developed": [1],
        "cards": [{"locomotive": 1, "units": 1, "spent": 0}],
    }
    last = {"id": 14, "status": "inactive", "cards": 4, "initial": 0, "existing": [], "customers": 0}
    assert position["spaces"][13] == last
    assert all(len(legal) > 1 and game["players"][seen["player"]] == path for seen, legal in asked)
    assert {seen["phase"] for seen, _ in asked} == {"develop", "produce", "sell"}


def test_the_manuals_example_bot_finishes_its_games(games, bot):
    source = re.search(r"```python\n(.*?)```", (ROOT / "docs/werks/bots.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    assert all(game["winners"] for game in games(",".join([bot(source)] * 3), "--games", 2))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\n", ":1:1: error: this bot has no function `choose`"),
        ("\ndef choose(:\n", ":2:1: error: this is not valid Python"),
        ("\n\nimport no_such_module\n", ":3:1: error: the bot raised ModuleNotFoundError"),
        ("def choose(position, legal):\n    return 1 / 0\n", ":2:1: error: the bot raised ZeroDivisionError"),
        ("def choose(position, legal):\n    raise SystemExit(0)\n", ":2:1: error: the bot raised SystemExit"),
        ("\ndef choose(position, legal):\n    return 'develop 14'\n", ":2:1: error: `choose` returned 'develop 14'"),
    ],
)
def test_a_faulty_bot_is_reported_at_its_line(werkhaus, bot, source, message):
    status, out, err = werkhaus("werks", "simulate", "--players", f"easy,easy,{bot(source)}", "--games", 1)
    assert (status, out) == (1, "")
    assert f"my bot.py{message}" in err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("simulate --players easy,easy", 2, "3 to 5 players, not 2"),
        ("simulate --players easy,easy,norml", 2, "did you mean `normal`?"),
        ("simulate --players easy,easy,human", 2, "`human` cannot play here"),
        ("simulate --players easy,easy,absent.py", 1, "absent.py:1:1: error: there is no such file"),
        ("simulate --games 0", 2, "it must be from 1 to"),
        (f"play --seed {10**40}", 2, "it must be from"),
        ("simulate --board absent.csv", 1, "there is no such file"),
        ("play absent.json", 1, "there is no such file"),
        ("play save.json --seed 0", 2, "--seed is for a new game"),
        ("", 2, "COMMAND"),
    ],
)
def test_wrong_input_and_wrong_usage(werkhaus, arguments, status, message):
    found, out, err = werkhaus("werks", *arguments.split())
    assert (found, out) == (status, "")
    assert message in err


def test_check_prints_the_board_and_its_differences(werkhaus, tmp_path):
    path = tmp_path / "board.csv"
    path.write_text(data_path("werks-board.csv").read_text("utf-8").replace("4,2,1,4,3", "4,2,1,3,3"), "utf-8")
    status, out, _ = werkhaus("werks", "check", path)
    assert (status, out.splitlines()[-2:]) == (0, ["14 locomotives and 42 cards", "General I has pool 3 instead of 4"])
    status, _, err = werkhaus("werks", "simulate", "--board", path, "--players", "easy,easy,easy,easy")
    assert status == 1
    assert "Everyone starts with a General I card, but this board has only 3" in err


def test_simulating_does_not_import_pygame():
    code = "import sys, game.cli; game.cli.main(['werks', 'simulate', '--games', '1']); print('pygame' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(ROOT), capture_output=True, encoding="utf-8", check=True
    )
    assert done.stdout.endswith("False\n")
