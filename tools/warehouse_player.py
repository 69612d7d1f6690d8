"""Plays the Warehouse through a Driver with the mouse, for tests, screenshots and benchmarks."""

from game.core.saving import storage
from game.ui.drawing.geometry import Point
from game.ui.drawing.tweens import ease_in_out, lerp
from game.warehouse import view
from game.warehouse.dealer import Deal
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.play import Play
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shift_rules import ShiftRules
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.view.playing.play_scene import PlayScene
from tools.driver import Driver
from tools.warehouse_levels.notation import puzzle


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


def work_shift(driver: Driver) -> None:
    """Play a run of shifts by the best plans, up to its next break."""
    play = driver.scene.play
    while not play.run.shift_is_done:
        drag(driver, best_actions(driver)[0])
    driver.settle()


def late_games() -> dict[str, Play]:
    """Games at points that random play would never reach: a break, a dead end, and a showpiece solved off par."""
    with storage.read_only():
        at_break = ShiftPlay.new("easy", 1)
        while not at_break.run.shift_is_done:
            at_break.act(_plan_of(at_break)[0])
        stuck = ShiftPlay(ShiftRules(Deal("easy", 1, "shifts"), puzzle("W2: 1 | W1: 2 | W1: >"), 2, wage=9))
        for action in ("judge 0", "deal in 3 big red par 0", "deal in 4 small blue par 0", "deal out 1 par 1"):
            stuck.session.apply(action)
        stuck.act("shelve 2")
        level = campaign().chapters[0].levels[-1]
        solved = PuzzlePlay("campaign", level, rival=_plan_of(PuzzlePlay.campaign(level)))
        for action in ("move 0 4", "move 4 0", *solved.rival):
            solved.act(action)
    return {"break.json": at_break, "stuck.json": stuck, "showpiece.json": solved}


def _plan_of(play: Play) -> tuple[str, ...]:
    play.settle()
    return play.advice.actions if play.advice else ()
