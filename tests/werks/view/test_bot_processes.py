"""Bots from files that never answer or that end their process, which takes real workers."""

import time

import pytest

from game.werks import view
from game.werks.match import Match
from game.werks.setup import Setup, default_seats
from tools.driver import Driver


@pytest.fixture
def driver(home):
    driver = Driver(real_workers=True, paint=False)
    driver.app.change_settings(animation_speed=0)
    yield driver
    driver.close()


def play_with(driver, script, body):
    script.write_text(f"import os, time\ndef choose(position, legal):\n    {body}\n", "utf-8")
    view.play(driver.app, Match.new(Setup(default_seats([str(script), "human", "normal"]), 1, shuffle=False)))
    return driver.scene


@pytest.fixture
def stalled(driver, tmp_path):
    """A game whose first bot has gone to sleep for good, and the job that waits for it."""
    asleep = tmp_path / "asleep"
    scene = play_with(driver, tmp_path / "sleeper.py", f"os.mkdir({str(asleep)!r}); time.sleep(1e6)")
    for _ in range(12_000):
        if asleep.exists():
            return scene, scene.director.thinking
        driver.frame(0)
        time.sleep(0.005)
    raise TimeoutError


def test_a_bot_that_never_answers_is_named_and_can_be_replaced(driver, stalled):
    scene, job = stalled
    driver.frame(4)
    assert "replace it" not in scene.widgets
    driver.frame(2)
    assert driver.widget("warning").tip.startswith("sleeper.py has not answered yet.")
    driver.click("replace it")
    driver.settle()
    assert (scene.turn.player, scene.match.chairs[0].script, job.worker.alive) == (1, None, False)


def test_leaving_the_game_ends_a_bot_that_never_answers(driver, stalled):
    driver.key("escape")
    assert not stalled[1].worker.alive


def test_a_bot_that_ends_its_process_is_a_fault_of_the_bot(driver, tmp_path):
    play_with(driver, tmp_path / "quitter.py", "os._exit(3)")
    driver.settle()
    assert [problem.message for problem in driver.scene.problems] == ["the bot's process ended before it had answered"]
