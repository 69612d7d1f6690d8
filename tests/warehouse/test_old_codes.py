"""`samples/codes.json` is what a released Werkhaus dealt. People share codes, so never make it again."""

import json
from pathlib import Path

import pytest

from game.core.saving import storage
from game.warehouse.dealer import deal
from game.warehouse.modes.opening import from_code
from tools.warehouse_levels.notation import line

DEALT = json.loads(Path(__file__).with_name("samples").joinpath("codes.json").read_text("utf-8"))


@pytest.mark.parametrize("code", DEALT["puzzles"])
def test_a_puzzle_code_deals_what_it_dealt(code):
    level = deal(from_code(code))
    assert f"{line(level.puzzle)} = {level.par}" == DEALT["puzzles"][code]


@pytest.mark.parametrize("code", DEALT["runs"])
def test_an_endless_code_answers_the_same_play_with_the_same_tasks(code):
    log = DEALT["runs"][code]["log"].split(", ")
    with storage.read_only():
        play = from_code(code)
        assert line(play.position.remainder()) == DEALT["runs"][code]["warehouse"]
        play.settle()
        for action in log:
            if not action.startswith("deal"):
                play.act(action)
                play.settle()
    assert play.session.actions == log


SHIFTS = json.loads(Path(__file__).with_name("samples").joinpath("shift-codes.json").read_text("utf-8"))


@pytest.mark.parametrize("code", SHIFTS)
def test_a_code_of_shifts_answers_the_same_play_with_the_same_tasks_stock_and_offers(code):
    log = SHIFTS[code]["log"]
    with storage.read_only():
        play = from_code(code)
        assert line(play.position.remainder()) == SHIFTS[code]["warehouse"]
        play.settle()
        while play.session.step < len(log):
            play.choose(play.offers[0]) if play.offers else play.act(log[play.session.step])
            play.settle()
    assert play.session.actions == log
