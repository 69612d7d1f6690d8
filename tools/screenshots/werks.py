"""The pictures of Werks."""

from pathlib import Path

from game.werks import view
from game.werks.model import Phase
from tools.driver import Driver
from tools.werks_player import FIVE_PLAYERS, click_turn, match_at, sensible_turn

FOUR_PLAYERS = FIVE_PLAYERS[:4]


def take(folder: Path) -> None:
    driver = Driver((1600, 900))

    def shoot(name: str) -> None:
        driver.move((0, 0))
        driver.settle()
        driver.screenshot(folder / f"werks-{name}.png")

    view.play(driver.app, match_at(12, Phase.DEVELOP, FOUR_PLAYERS, seed=5))
    driver.settle()
    driver.click("advise me")
    shoot("table")

    driver.resize((1280, 720))
    driver.key("r")
    driver.choose("pages", "chart")
    shoot("obsolescence")

    match = match_at(14, Phase.PRODUCE, FIVE_PLAYERS, seed=3)
    view.play(driver.app, match)
    driver.settle()
    click_turn(driver, sensible_turn(match)[:-1])
    shoot("production")

    view.play(driver.app, match_at(99, Phase.SELL, FOUR_PLAYERS, seed=5))
    shoot("result")

    driver.app.home()
    view.start(driver.app)
    shoot("setup")
    driver.close()
