import pytest

from game.werks import view
from game.werks.model import Phase
from tools.werks_player import match_at

THREE = ("human", "normal", "normal")


@pytest.fixture
def table(driver):
    """Opens a game at a person's turn, with animation and painting off, and returns its scene."""

    def open_table(round_=1, phase=Phase.DEVELOP, players=THREE, seed=4, match=None):
        view.play(driver.app, match or match_at(round_, phase, players, seed))
        driver.settle()
        return driver.scene

    driver.app.change_settings(animation_speed=0)
    driver.paint = False
    return open_table
