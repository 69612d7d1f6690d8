"""The planner on its bundled example, then the storeroom that the manual's first page sets up."""

import shutil
import tempfile
from pathlib import Path

from game.core.chance import Chance
from game.planner.picture.examples import EXAMPLES
from tools.driver import Driver
from tools.screenshots import planner_picture

FAMILIES = {
    "MUG": ("mug", "40,28,22"), "PLT": ("plate", "30,30,20"), "BWL": ("bowl", "40,30,22"),
    "TEA": ("teapot", "60,30,40"), "JAR": ("jar", "30,20,21"), "VAS": ("vase", "24,30,42"),
    "CND": ("candle", "30,28,14"), "TWL": ("tea towel", "58,30,22"), "GLS": ("glass", "39,29,21"),
    "TRY": ("tray", "58,40,14"),
}  # fmt: skip
COLOURS = ("Blue", "Red", "White", "Green", "Black", "Ochre")


def take(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        plan = Path(shutil.copytree(EXAMPLES[0].path.parent, Path(home, EXAMPLES[0].name)), EXAMPLES[0].path.name)
        driver = Driver((1600, 900))
        driver.app.change_settings(animation_speed=0)
        driver.drop_file(plan)
        driver.settle()
        _site(driver, folder)
        driver.resize((1280, 720))
        _racks(driver, folder)
        _stock(driver, Path(home, "stock.csv"), folder)
        _changes(driver, folder)
        driver.close()
    planner_picture.take(folder)


def _site(driver: Driver, folder: Path) -> None:
    viewing = driver.scene.viewing
    viewing.select(next(box for box in viewing.warehouse.boxes.values() if box.style == "FIREPITS"))
    driver.key("r")
    _shoot(driver, folder / "planner-site.png")


def _racks(driver: Driver, folder: Path) -> None:
    driver.key("mod+n")
    driver.type("Corner shop")
    driver.click("load 1")
    driver.type("150")
    driver.click("add a rack")
    driver.click("copy the aisle")
    driver.click("add a rack")
    driver.click("add a rack")
    driver.click("bays 6")
    driver.type("2")
    driver.click("bays 5")
    driver.type("4")
    _shoot(driver, folder / "planner-new.png")
    driver.click("confirm")
    driver.settle()


def _stock(driver: Driver, path: Path, folder: Path) -> None:
    chance = Chance(4, "stock")
    rows = (
        f"{code}-{number},{colour} {word},{chance.between(5, 15)},{size},{chance.between(3, 8)}\n"
        for code, (word, size) in FAMILIES.items()
        for number, colour in enumerate(COLOURS, 101)
    )
    path.write_text("SKU,Description,Cartons,Length,Width,Height,Weight (kg)\n" + "".join(rows), "utf-8")
    driver.drop_file(path)
    driver.settle()
    driver.click("add")
    driver.click("put away")
    _shoot(driver, folder / "planner-first-stock.png")
    driver.click("accept proposal")
    driver.key("mod+s", "enter")
    driver.settle()
    driver.key("/")
    driver.type("blue mug")
    driver.key("enter", "escape")
    driver.click("clear the search")
    driver.key("r")
    _shoot(driver, folder / "planner-storeroom.png")


def _changes(driver: Driver, folder: Path) -> None:
    driver.key("shift+a", "shift+a", "f2")
    driver.click("levels")
    driver.type("5")
    driver.click("height")
    driver.type("35")
    _shoot(driver, folder / "planner-rack.png")
    driver.key("escape", "mod+e")
    driver.settle()
    driver.click("sort by boxes")
    _shoot(driver, folder / "planner-reports.png")


def _shoot(driver: Driver, path: Path) -> None:
    driver.move((0, 0))
    driver.settle()
    driver.app.toasts.shown.clear()
    driver.screenshot(path)
