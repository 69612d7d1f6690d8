"""The pictures in docs/warehouse/playing.md."""

from pathlib import Path

from game.ui.drawing.tweens import lerp
from game.warehouse import view
from game.warehouse.model import Order
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.progress import Progress, Result
from game.warehouse.rules import is_relocation, legal_actions, parse
from game.warehouse.view.editing.editor import EditorScene
from tools.driver import Driver
from tools.warehouse_player import begin, best_actions, carry, drag


def take(folder: Path) -> None:
    driver = Driver((1600, 900))
    try:
        _game(driver, folder / "warehouse-play.png")
        driver.resize((1280, 720))
        _map(driver, folder / "warehouse-campaign.png")
        driver.app.change_settings(theme="dark")
        _editor(driver, folder / "warehouse-editor.png")
    finally:
        driver.close()


def _game(driver: Driver, path: Path) -> None:
    """A box in mid-air during an order, at a moment when several racks light up for it."""
    game = begin(driver, EndlessPlay.new("normal", 8))
    while True:
        action, position = best_actions(driver)[0], game.play.position
        choices = [each for each in legal_actions(position) if parse(each).source == parse(action).source]
        if is_relocation(action) and isinstance(position.task, Order) and len(choices) >= 3:
            break
        drag(driver, action)
    x, y = carry(driver, action, frames=16, share=0.4)
    for step in range(1, 9):
        driver.move((x + 7 * step, lerp(y, 240, step / 8)))
    driver.screenshot(path)
    driver.lose_focus()


def _map(driver: Driver, path: Path) -> None:
    chapters = campaign().chapters
    solved = [level for chapter in chapters[: len(chapters) * 2 // 3] for level in chapter.levels][:-2]
    for number, level in enumerate(solved):
        over = number % 5 == 2
        Progress().record_level(level, Result(3 - over, (level.par or 0) + over))
    driver.app.home()
    view.start(driver.app)
    driver.click("campaign")
    driver.move((0, 0))
    driver.settle()
    driver.screenshot(path)


def _editor(driver: Driver, path: Path) -> None:
    driver.app.push(EditorScene(driver.app, Draft(campaign().levels[-8])))
    driver.click("yellow box")
    driver.move((0, 0))
    driver.settle()
    driver.screenshot(path)
