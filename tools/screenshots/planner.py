"""The planner on its bundled example: the whole site, then the job that the manual walks through."""

import shutil
import tempfile
from pathlib import Path

from game.planner.picture.examples import EXAMPLES
from game.planner.view.scene import PlannerScene
from tools.driver import Driver
from tools.screenshots import planner_picture


def take(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as copy:
        plan = Path(shutil.copytree(EXAMPLES[0].path.parent, Path(copy, EXAMPLES[0].name)), EXAMPLES[0].path.name)
        driver = Driver((1600, 900))
        driver.drop_file(plan)
        driver.settle()
        _site(driver, driver.scene, folder)
        driver.resize((1280, 720))
        _delivery(driver, driver.scene, folder)
        driver.close()
    planner_picture.take(folder)


def _site(driver: Driver, scene: PlannerScene, folder: Path) -> None:
    box = next(box for box in scene.viewing.warehouse.boxes.values() if box.style == "FIREPITS")
    scene.viewing.select(box)
    driver.key("r")
    _shoot(driver, folder / "planner-site.png")
    driver.key("escape", "escape")


def _delivery(driver: Driver, scene: PlannerScene, folder: Path) -> None:
    scene.sidebar.outline.opened.clear()
    driver.key("0", "/")
    driver.type("#delivery/pending")
    driver.key("escape")
    _shoot(driver, folder / "planner-job-delivery.png")
    driver.click("find room")
    driver.key("home")
    _shoot(driver, folder / "planner-job-room.png")
    driver.click("use fit")
    driver.click("select nothing")
    driver.click("find room")
    shelf = scene.inspector.suggested_shelf
    driver.click("select nothing")
    driver.click("move all")
    if shelf and (area := scene.viewing.area_of(shelf)):
        scene.navigator.look_at(shelf)
        driver.settle()
        driver.move(scene.map.rect_of(area))
    _shoot(driver, folder / "planner-job-move.png")
    driver.key("enter", "mod+p")
    _shoot(driver, folder / "planner-job-list.png")


def _shoot(driver: Driver, path: Path) -> None:
    driver.settle()
    driver.app.toasts.shown.clear()
    driver.screenshot(path)
