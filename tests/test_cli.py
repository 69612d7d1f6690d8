import os
import subprocess
import sys

import pytest
from PIL import Image

from game import __version__
from tests.conftest import ROOT

WINDOW_COMMANDS = ["", "warehouse play --seed 1", "werks play --seed 1", "planner view"]


def command(*arguments):
    return [sys.executable, str(ROOT / "main.py"), *map(str, arguments)]


def run(*arguments, cwd=None, **environment):
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR", "PYGAME_HIDE_SUPPORT_PROMPT")
    environment = {name: value for name, value in os.environ.items() if name not in desktop} | environment
    return subprocess.run(command(*arguments), cwd=cwd, env=environment, capture_output=True, encoding="utf-8")


def test_version_and_help(werkhaus):
    assert werkhaus("--version")[:2] == (0, f"werkhaus {__version__}\n")
    status, out, _ = werkhaus("--help")
    assert status == 0
    assert all(name in out for name in ("warehouse", "werks", "planner", "whp"))


@pytest.mark.parametrize("arguments", ["planer", "--size big", "--size 5x5", "werks", "warehouse", "planner"])
def test_wrong_usage_exits_with_2(werkhaus, arguments):
    status, out, err = werkhaus(*arguments.split())
    assert (status, out) == (2, "")
    assert "usage:" in err


@pytest.mark.parametrize("arguments", WINDOW_COMMANDS)
def test_a_screenshot_needs_no_display_and_writes_no_user_state(arguments, tmp_path, home):
    result = run(*arguments.split(), "--size", "1100x700", "--screenshot", "shot.png", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    with Image.open(tmp_path / "shot.png") as image:
        assert image.size == (1100, 700)
        assert len(image.getcolors(10**6)) > 500
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_what_to_do():
    result = run()
    assert result.returncode == 1
    assert "--screenshot" in result.stderr
    assert "Traceback" not in result.stderr


def test_with_pygame_beside_pygame_ce_it_says_what_to_do(tmp_path):
    for folder in ("pygame", "pygame-2.6.1.dist-info", "pygame_ce-2.5.8.dist-info"):
        (tmp_path / folder).mkdir()
    (tmp_path / "pygame" / "__init__.py").write_text("raise ImportError", "utf-8")
    result = run(PYTHONPATH=str(tmp_path))
    assert result.returncode == 1
    assert "pip uninstall -y pygame pygame-ce" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        "warehouse deal --seed 1 --difficulty easy",
        "werks simulate --players easy,easy,easy --games 1 --seed 1 --json",
        "planner dump data/plans/garage.org",
    ],
)
def test_commands_that_draw_nothing_do_not_import_pygame(arguments):
    result = run(*arguments.split(), cwd=ROOT, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert "game.cli" in result.stderr
    assert "pygame" not in result.stderr


def test_text_survives_a_locale_that_is_not_utf8(tmp_path):
    level = tmp_path / "entrepôt 倉庫.yaml"
    level.write_text("name: Café 倉庫\nshelves: [{colour: red, height: 1, boxes: []}]\ntasks: []\n", "utf-8")
    result = run("warehouse", "solve", level, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert result.returncode == 0, result.stderr
    assert "Café 倉庫" in result.stdout


def test_output_piped_into_head_ends_quietly():
    arguments = command("werks", "simulate", "--players", "easy,easy,easy", "--games", 500, "--seed", 1, "--json")
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        complaints = [line for line in process.stderr.read().decode().splitlines() if "%" not in line]
    assert (process.returncode, complaints) == (0, [])


def test_an_unexpected_error_is_a_sentence_and_a_log(werkhaus, monkeypatch, home):
    monkeypatch.setattr("game.werks.commands.main", lambda arguments: 1 / 0)
    status, _, err = werkhaus("werks")
    (log,) = (home / "logs").iterdir()
    assert status == 1
    assert str(log) in err
    assert "Traceback" not in err
    assert "Traceback" in log.read_text("utf-8")


def test_half_a_character_in_a_file_is_quoted_by_its_escape(tmp_path):
    level = tmp_path / "level.json"
    level.write_bytes(rb'{"shelves": [{"colour": "\ud800", "height": 1, "boxes": []}], "tasks": []}')
    result = run("warehouse", "solve", level)
    assert result.returncode == 1
    assert r"`colour` cannot be `\ud800`" in result.stderr.splitlines()[0]
