"""A week in a small crockery shop's storeroom, and its paper."""

import datetime
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from game.core.chance import Chance
from game.planner.commands import main
from game.planner.document.opening import Opening, PlanSource
from game.planner.view.loading_scene import open_plan
from tools.driver import Driver

DAY = datetime.date(2026, 5, 4)
FAMILIES = {"MUG": "mug", "PLT": "plate", "BWL": "bowl", "TEA": "teapot", "JAR": "jar"}
COLOURS = ("Blue", "Red", "White", "Green", "Black", "Ochre")
RACKS = "Rack,Bays,Levels,Length,Depth,Height,Load\n" + "".join(f"{name},3,3,120,60,50,150\n" for name in "ABCD")
ORDERS = "Order,SKU,Pieces\n1041,MUG-101,24\n1041,TEA-103,12\n1041,BWL-106,12\n1042,JAR-105,30\n1042,PLT-102,12\n"
PAGE_DPI, PAGE_GAP = 60, 14


def take(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        home, driver = Path(name), Driver((1280, 720))
        driver.app.change_settings(animation_speed=0)
        open_plan(driver.app, Opening(PlanSource((_storeroom(home),), today=DAY)))
        driver.settle()

        driver.key("mod+1")
        _enter(driver, "4 MUG-102", "30 pcs PLT-104", "JAR-101", "JAR-101", "2 MUG-1O5")
        _shoot(driver, folder / "planner-receive.png")

        (home / "orders.csv").write_text(ORDERS, "utf-8")
        driver.key("mod+2")
        driver.drop_file(home / "orders.csv")
        driver.settle()
        driver.click("use")
        _shoot(driver, folder / "planner-pick.png")

        driver.key("mod+3")
        _count(driver)
        _shoot(driver, folder / "planner-count.png")

        driver.key("escape", "escape", "l")
        _shoot(driver, folder / "planner-labels.png")
        driver.close()
        _paper(home, folder / "planner-paper.png")


def _storeroom(home: Path) -> Path:
    chance, plan = Chance(4, "stock"), home / "shop.org"
    rows = (
        f"{code}-{number},{colour} {word},{chance.between(6, 16)},{chance.choice((30, 40))},28,24,12,4\n"
        for code, word in FAMILIES.items()
        for number, colour in enumerate(COLOURS, 101)
    )
    header = "SKU,Description,Cartons,Length,Width,Height,Pieces per carton,Weight (kg)\n"
    (home / "stock.csv").write_text(header + "".join(rows), "utf-8")
    (home / "racks.csv").write_text(RACKS, "utf-8")
    _command("new", plan, "--racks", home / "racks.csv", "--stock", home / "stock.csv")
    _command("slot", plan, "--apply")
    return plan


def _count(driver: Driver) -> None:
    counting = driver.scene.week.counting
    for shelf, changes in (("A-01-1", (0,)), ("A-02-1", (0,)), ("A-01-2", (-1,)), ("A-02-2", (-2,)), ("A-03-2", (0,))):
        _enter(driver, shelf)
        boxes = driver.scene.viewing.warehouse.shelf(shelf).boxes.values()
        for at, entry in enumerate([entry for entry in counting.entries if entry.shelf == shelf]):
            _enter(driver, str(sum(box.name == entry.name for box in boxes) + sum(changes[at : at + 1])))
    _enter(driver, "A-02-3", "MUG-101")
    driver.key("mod+enter")
    driver.scene.navigator.fit_run()


def _paper(home: Path, path: Path) -> None:
    plan = home / "shop.org"
    _command("pick", plan, home / "orders.csv", "--pick-list", home / "1.pdf")
    _command("count-sheet", plan, "-o", home / "2.pdf")
    _command("labels", plan, "-o", home / "3.pdf")
    pages = []
    for file in sorted(home.glob("*.pdf")):
        with pypdfium2.PdfDocument(file) as document:
            pages.append(ImageOps.expand(document[0].render(scale=PAGE_DPI / 72).to_pil(), 1, "#8d8677"))
    width, height = pages[0].size
    picture = Image.new("RGB", (len(pages) * (width + PAGE_GAP) + PAGE_GAP, height + 2 * PAGE_GAP), "#f3eee4")
    for index, page in enumerate(pages):
        picture.paste(page, (PAGE_GAP + index * (width + PAGE_GAP), PAGE_GAP))
    picture.save(path)


def _command(*arguments: object) -> None:
    main([*map(str, arguments), "--today", DAY.isoformat()])


def _enter(driver: Driver, *lines: str) -> None:
    for line in lines:
        driver.type(line)
        driver.key("enter")


def _shoot(driver: Driver, path: Path) -> None:
    driver.settle()
    driver.app.toasts.shown.clear()
    driver.screenshot(path)
