"""Putting a delivery away in the bundled example, and what is left when there is too little room."""

import shutil
import tempfile
from pathlib import Path

from game.planner.picture.examples import EXAMPLES
from tools.driver import Driver


def take(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as copy:
        plan = Path(shutil.copytree(EXAMPLES[0].path.parent, Path(copy, EXAMPLES[0].name)), EXAMPLES[0].path.name)
        driver = Driver((1280, 720))
        driver.app.change_settings(animation_speed=0)
        driver.drop_file(plan)
        driver.settle()
        driver.key("u")
        driver.settle()
        driver.click(driver.widget("proposal").row_rect(0))
        _shoot(driver, folder / "planner-put-away.png")

        shelf = driver.scene.sides.task.line.shelf_name
        driver.click("to shelves")
        driver.type(shelf)
        driver.key("enter")
        driver.settle()
        driver.choose("proposal page", "left")
        _shoot(driver, folder / "planner-leftovers.png")
        driver.close()


def _shoot(driver: Driver, path: Path) -> None:
    driver.move((400, 26))
    driver.settle()
    driver.screenshot(path)
