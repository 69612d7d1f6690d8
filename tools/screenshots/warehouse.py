"""The pictures in docs/warehouse."""

from pathlib import Path

from game.ui.drawing.tweens import lerp
from game.warehouse.model import Order
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.progress import Progress, Result
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.rules import is_relocation, legal_actions, parse
from game.warehouse.view.editing.editor import EditorScene
from tools.driver import Driver
from tools.warehouse_player import begin, best_actions, carry, drag, solve, work_shift

LESSON = "wrong-address"


def take(folder: Path) -> None:
    driver = Driver((1600, 900))
    try:
        _run(driver, folder)
        driver.resize((1280, 720))
        _map(driver, folder / "warehouse-campaign.png")
        _lesson(driver, folder)
        driver.app.change_settings(theme="dark")
        _editor(driver, folder / "warehouse-editor.png")
    finally:
        driver.close()


def _run(driver: Driver, folder: Path) -> None:
    """The first break, and then a box in mid-air during an order, at a moment when several racks light up for it."""
    game = begin(driver, ShiftPlay.new("normal", 3))
    work_shift(driver)
    driver.resize((1280, 720))
    _still(driver, folder / "warehouse-break.png")
    driver.resize((1600, 900))
    driver.click("change 3")
    while True:
        action, position = best_actions(driver)[0], game.play.position
        choices = [each for each in legal_actions(position) if parse(each).source == parse(action).source]
        if is_relocation(action) and isinstance(position.task, Order) and len(choices) >= 2:
            break
        drag(driver, action)
    _in_the_air(driver, action, folder / "warehouse-play.png")


def _map(driver: Driver, path: Path) -> None:
    levels = campaign().levels
    for number, level in enumerate(levels[:8]):
        over = number % 5 == 4
        Progress().record_level(level, Result(3 - over, (level.par or 0) + over))
    begin(driver, PuzzlePlay.campaign(levels[9]))
    drag(driver, best_actions(driver)[0])
    driver.click("back")
    _still(driver, path)


def _lesson(driver: Driver, folder: Path) -> None:
    driver.click(LESSON)
    driver.settle()
    _in_the_air(driver, "shelve 1", folder / "warehouse-lift.png")
    driver.click("hint")
    driver.click("more help")
    _still(driver, folder / "warehouse-hint.png")
    drag(driver, "shelve 1")
    solve(driver)
    driver.click("where i lost par")
    _still(driver, folder / "warehouse-review.png")
    driver.app.home()


def _in_the_air(driver: Driver, action: str, path: Path) -> None:
    x, y = carry(driver, action, frames=16, share=0.4)
    for step in range(1, 9):
        driver.move((x + 7 * step, lerp(y, 200, step / 8)))
    driver.screenshot(path)
    driver.lose_focus()


def _still(driver: Driver, path: Path) -> None:
    driver.move((0, 0))
    driver.settle()
    driver.screenshot(path)


def _editor(driver: Driver, path: Path) -> None:
    driver.app.push(EditorScene(driver.app, Draft(campaign().levels[-7])))
    driver.click("yellow box")
    _still(driver, path)
