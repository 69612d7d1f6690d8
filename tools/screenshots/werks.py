"""The pictures of Werks. `python -m tools.screenshots.werks FOLDER` takes the table in every size and theme instead."""

import argparse
import os
import tempfile
from itertools import product
from pathlib import Path

from game.werks import challenges, view
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.view.screens.challenges import ChallengesScene
from tools.driver import Driver
from tools.werks_player import FIVE_PLAYERS, click_turn, match_at, sensible_turn

THREE_PLAYERS, FOUR_PLAYERS = FIVE_PLAYERS[:3], FIVE_PLAYERS[:4]


def take(folder: Path) -> None:
    driver = Driver((1600, 900), paint=False)
    driver.app.change_settings(animation_speed=0)

    def shoot(name: str) -> None:
        driver.move((0, 0))
        driver.settle()
        driver.screenshot(folder / f"werks-{name}.png")

    _open(driver, match_at(13, Phase.PRODUCE, FOUR_PLAYERS, seed=5))
    driver.click("advise me")
    shoot("table")

    driver.resize((1280, 720))
    driver.key("r")
    driver.choose("pages", "chart")
    shoot("obsolescence")

    _open(driver, match_at(8, Phase.DEVELOP, THREE_PLAYERS, seed=4))
    driver.move(driver.scene.board.places.pile(driver.scene.turn.offered()[0]))
    driver.settle()
    driver.screenshot(folder / "werks-develop.png")

    _open(driver, match := match_at(13, Phase.PRODUCE, THREE_PLAYERS, seed=4))
    click_turn(driver, sensible_turn(match)[:-1])
    shoot("production")

    puzzle = next(each for each in challenges.puzzles() if each.held)
    _open(driver, Match.new(puzzle.setup("Player 1"), puzzle.opening))
    for card in puzzle.held:
        driver.click(f"hold {card}")
    shoot("holding")

    _open(driver, match_at(99, Phase.SELL, THREE_PLAYERS, seed=4))
    shoot("result")
    driver.click(f"regret {len(driver.scene.regrets) - 1}")
    shoot("turning-point")

    driver.app.home()
    view.start(driver.app)
    shoot("setup")
    driver.app.push(ChallengesScene(driver.app))
    shoot("challenges")
    driver.close()


def take_gallery(folder: Path) -> None:
    driver = Driver(paint=False)
    driver.app.change_settings(animation_speed=0)
    for players, (round_, phase) in product((3, 5), ((1, Phase.DEVELOP), (8, Phase.SELL), (16, Phase.PRODUCE))):
        _open(driver, match := match_at(round_, phase, FIVE_PLAYERS[:players], seed=1))
        if phase is Phase.PRODUCE:
            click_turn(driver, sensible_turn(match)[:-1])
        for size, theme in product(((1024, 640), (1920, 1080)), ("light", "dark")):
            driver.resize(size)
            driver.app.change_settings(theme=theme)
            driver.move((0, 0))
            driver.settle()
            driver.screenshot(folder / f"{players}-players-round-{match.state.round}-{size[0]}-{theme}.png")
    driver.close()


def _open(driver: Driver, match: Match) -> None:
    driver.app.home()
    view.play(driver.app, match)
    driver.settle()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    target = parser.parse_args().folder
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WERKHAUS_HOME"] = home
        take_gallery(target)
