"""Plays the Warehouse through a Driver with the mouse, for tests, screenshots and benchmarks."""

from game.ui.drawing.geometry import Point
from game.ui.drawing.tweens import ease_in_out, lerp
from game.warehouse import view
from game.warehouse.modes.play import Play
from game.warehouse.view.playing.play_scene import PlayScene
from tools.driver import Driver


def begin(driver: Driver, play: Play) -> PlayScene:
    """Open a game as the command line would, and wait for its first lorry."""
    driver.app.home()
    view.enter(driver.app, play)
    driver.settle()
    scene: PlayScene = driver.scene
    return scene


def best_actions(driver: Driver) -> tuple[str, ...]:
    """The solver's plan. Looking at it does not count as a hint."""
    driver.settle()
    actions: tuple[str, ...] = driver.scene.play.advice.actions
    return actions


def carry(driver: Driver, action: str, frames: int = 1, share: float = 1) -> Point:
    """Take hold of the action's box and move it that share of the way. Returns where the pointer ends up."""
    start, end = (rect.center for rect in driver.scene.floor.ends_of(action))
    driver.press(start)
    point: Point = start
    for frame in range(1, frames + 1):
        progress = ease_in_out(frame / frames) * share
        point = lerp(start[0], end[0], progress), lerp(start[1], end[1], progress) - 240 * progress * (1 - progress)
        driver.move(point)
    return point


def drag(driver: Driver, action: str, frames: int = 1) -> None:
    driver.release(carry(driver, action, frames))


def solve(driver: Driver) -> None:
    """Play a puzzle to its end by the shortest way."""
    for action in best_actions(driver):
        drag(driver, action)
    driver.settle()
