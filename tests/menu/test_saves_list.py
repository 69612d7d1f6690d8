"""What the title menu and the load list make of several saves."""

import pygame

from game.core.saving.saves import list_saves
from game.warehouse.files import Level
from game.warehouse.modes.puzzle import PuzzlePlay
from game.werks.model import Phase
from tools.warehouse_levels.notation import puzzle
from tools.werks_player import FIVE_PLAYERS, match_at


def test_continue_passes_over_games_that_have_ended(driver):
    PuzzlePlay.custom(Level(puzzle("W2: 1 2 | W2: > 1", "Left"))).act("move 0 1")
    PuzzlePlay.custom(Level(puzzle("W2: 1 > 1", "Ended"))).act("ship 0")
    assert driver.widget("enter warehouse").label == "Continue"
    driver.click("enter warehouse")
    assert driver.scene.play.title == "Left"


def test_each_save_has_a_picture_of_its_own(driver):
    for layout in ("W2: 1 2 | W2: > 1", "R3: 1 2 | B2: > 1"):
        PuzzlePlay.custom(Level(puzzle(layout))).act("move 0 1")
    for round_ in (2, 6):
        match_at(round_, Phase.PRODUCE, FIVE_PLAYERS, seed=round_).session.autosave()
    driver.key("l")
    driver.settle()
    rows = map(driver.scene.list.row_rect, range(len(list_saves())))
    pictures = {
        pygame.image.tobytes(driver.app.surface.subsurface(row.x + 12, row.y + 8, 80, 44), "RGB") for row in rows
    }
    assert len(pictures) == len(list_saves()) == 4
