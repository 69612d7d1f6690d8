"""Short runs of the two tools that try to break the whole application."""

import pytest

from tools.kills import kill_and_relaunch
from tools.monkey import rampage


@pytest.mark.parametrize("seed", [1, 2])
def test_random_input_crashes_nothing_and_breaks_no_rule(seed, tmp_path):
    visits = rampage(seed, 1200, tmp_path)
    assert visits["planner.PlannerScene"] > 0
    assert len(visits) >= 10


def test_a_killed_game_resumes_at_its_last_action_or_the_one_before(home):
    outcomes = kill_and_relaunch(3, home)
    assert outcomes["last"] + outcomes["before"] == outcomes.total() == 3


def test_a_kill_while_edits_are_saved_neither_loses_nor_doubles_one(home):
    # How far a player gets before its kill depends on the machine, so this goes on until one has saved.
    for kills in range(3, 13):
        outcomes = kill_and_relaunch(kills, home, ["planner"])
        assert outcomes["last"] + outcomes["before"] == outcomes.total() == kills
        if "\n- edit " in (home / "garage.org").read_text("utf-8"):
            return
    pytest.fail("no edit was ever saved")
