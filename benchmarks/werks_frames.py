"""Frame times of Werks at 1920x1080: `python -m benchmarks.werks_frames`.

A person plays a whole five-player game with the mouse at normal speed, and then looks back over it.
"""

from benchmarks.frames import TimedDriver, timed_driver
from game.werks import view
from game.werks.model import Phase
from game.werks.view.screens.playing import PlayScene
from tools.werks_player import FIVE_PLAYERS, click_turn, match_at, sensible_turn

BUDGET_MILLISECONDS = 8
FRAME_SECONDS = 1 / 60


def play(driver: TimedDriver) -> None:
    match = match_at(1, Phase.DEVELOP, FIVE_PLAYERS, seed=3)
    view.play(driver.app, match)
    scene, turns, watched = driver.scene, 0, 0
    while isinstance(driver.scene, PlayScene):
        if scene.turn:
            for space in match.state.spaces:
                driver.move(scene.board.places.row(space.id))
            click_turn(driver, sensible_turn(match))
            turns += 1
        else:
            driver.frame(FRAME_SECONDS)
            watched += 1
    driver.report("A whole game", BUDGET_MILLISECONDS)
    print(f"{match.state.round} rounds: {turns} turns to decide, {watched * FRAME_SECONDS / 60:.1f} minutes to watch")


def look_back(driver: TimedDriver) -> None:
    driver.key("escape", "l")
    for _ in range(200):
        driver.key("left")
        driver.frame()
    driver.key("p")
    for _ in range(2000):
        driver.frame(FRAME_SECONDS)
    driver.report("Looking back and replay", BUDGET_MILLISECONDS)
    driver.key("p")
    driver.settle()
    print(f"At rest: {sum(driver.frame() for _ in range(600))} of 600 frames drawn")


def main() -> None:
    with timed_driver() as driver:
        play(driver)
        look_back(driver)


if __name__ == "__main__":
    main()
