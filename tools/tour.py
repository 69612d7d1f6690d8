"""Leads a Driver from screen to screen. `python -m tools.tour FOLDER [AREA...]` takes each in two sizes and themes."""

import argparse
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import product
from pathlib import Path

from game.menu.places import BY_KIND
from game.planner.picture.examples import EXAMPLES
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.draft import Draft
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.shifts import ShiftPlay
from game.warehouse.view.editing.editor import EditorScene
from game.werks import view as werks
from game.werks.model import Phase
from game.werks.view.remote.playing import RemotePlayScene
from tools.driver import Driver
from tools.screenshots.lists import PACKING_LIST
from tools.warehouse_player import begin, late_games
from tools.werks_player import FIVE_PLAYERS, match_at
from tools.werks_remote.window import Friends

Stops = Iterator[str]
"""The name of each screen, given while it shows."""


def _aside(driver: Driver, name: str, *keys: str, click: str = "", pick: str = "") -> Stops:
    """Open a dialog, a menu or a task, and come back."""
    scene = driver.scene
    driver.key(*keys)
    if click:
        driver.click(click)
    if pick:
        driver.pick(pick)
    yield name
    if driver.scene is not scene:
        driver.app.scenes[driver.app.scenes.index(scene) + 1].close()
    else:
        scene.sides.end()
    driver.settle()


def menu(driver: Driver, folder: Path) -> Stops:
    yield "title"
    yield from _aside(driver, "settings", "mod+,")
    yield from _aside(driver, "files", "mod+o")
    for play in late_games().values():
        begin(driver, play)
    werks.play(driver.app, match_at(2, Phase.SELL, FIVE_PLAYERS[:3], seed=1))
    for example in EXAMPLES:
        driver.app.home()
        driver.drop_file(example.path)
        driver.settle()
    driver.app.home()
    yield "title-with-saves"
    yield from _aside(driver, "saves", "l")
    (folder / "noise.json").write_text("{")
    driver.drop_file(folder / "noise.json")
    yield "problems"


def warehouse(driver: Driver, folder: Path) -> Stops:
    games = late_games()
    begin(driver, games["showpiece.json"])
    yield "result"
    yield from _aside(driver, "review", click="where i lost par")
    driver.key("enter")
    yield "chapter"
    begin(driver, games["break.json"])
    yield "break"
    begin(driver, games["stuck.json"])
    yield "stuck"
    begin(driver, ShiftPlay.new("normal", 3))
    yield "shift"
    begin(driver, PuzzlePlay.campaign(campaign().levels[-1]))
    yield "level"
    yield from _aside(driver, "queue", "q")
    yield from _aside(driver, "how-to-play", click="how to play")
    driver.click("back")
    yield "campaign"
    driver.click("back")
    yield "hub"
    for name, key in (("endless", "2"), ("daily", "3"), ("deals", "4"), ("no-levels", "m")):
        yield from _aside(driver, name, key)
    driver.app.push(EditorScene(driver.app, Draft(campaign().levels[-7])))
    yield "editor"
    driver.key("k")
    yield from _aside(driver, "code", "mod+c")
    driver.scene.close()
    yield from _aside(driver, "my-levels", "m")


def planner(driver: Driver, folder: Path) -> Stops:
    BY_KIND["planner"].view.start(driver.app)
    yield "example"
    plan = Path(shutil.copytree(EXAMPLES[0].path.parent, folder / "harbour"), EXAMPLES[0].path.name)
    driver.drop_file(plan)
    driver.settle()
    scene = driver.scene
    for name, key in (("open", "o"), ("new", "n"), ("reports", "e"), ("picture", "i")):
        yield from _aside(driver, name, f"mod+{key}")
    for name, key in (("shortcuts", "f1"), ("labels", "l"), ("put-away", "u")):
        yield from _aside(driver, name, key)
    yield from _aside(driver, "plan-menu", click="plan")
    yield from _aside(driver, "rules", click="plan", pick="Rules for places…")
    yield from _aside(driver, "add-racks", click="plan", pick="Add racks…")
    yield from _aside(driver, "count-sheet", click="reports menu", pick="Count sheet…")
    box = next(box for box in scene.viewing.warehouse.boxes.values() if box.style == "FIREPITS")
    scene.navigator.go_to(box)
    scene.sides.show_left("timeline")
    yield "box"
    for name, key in (("product", "f2"), ("tags", "t"), ("add", "a")):
        scene.focus("map")
        yield from _aside(driver, name, key)
    scene.sides.show_right("history")
    yield "history"
    yield from _aside(driver, "source", click="show in the plan")
    scene.sides.show_right("fits")
    scene.sides.show_left("changes")
    yield "find-room"
    scene.navigator.go_to(box.shelf)
    scene.sides.show_right("details")
    scene.sides.show_left("outline")
    yield "shelf"
    for name, key in (("rack", "f2"), ("removal", "delete"), ("shelf-views", "v")):
        scene.focus("map")
        yield from _aside(driver, name, key)
    for name, key, line in (
        ("receive", "1", f"3 {box.name}"),
        ("pick", "2", f"2 {box.name}"),
        ("count", "3", box.shelf.name),
    ):
        driver.key(f"mod+{key}")
        driver.type(line)
        yield from _aside(driver, name, "enter")
    driver.key("mod+1")
    driver.type("2 NOVELTY")
    driver.key("enter")
    yield from _aside(driver, "new-product", click="new product…")
    scene.sides.end()
    scene.viewing.select(box)
    scene.focus("map")
    scene.refresh()
    driver.key("delete")
    yield from _aside(driver, "work-list", "mod+p")
    yield from _aside(driver, "save", "mod+s")
    (folder / "packing list.csv").write_text(PACKING_LIST, "utf-8")
    driver.drop_file(folder / "packing list.csv")
    yield "list"
    driver.app.home()
    (folder / "wrong.org").write_text(":Shelves:\nname,comment,length\nA,,x\n:END:\n", "utf-8")
    driver.drop_file(folder / "wrong.org")
    yield "errors"


def table(driver: Driver, folder: Path) -> Stops:
    werks.start(driver.app)
    yield "setup"
    yield from _aside(driver, "rules", "r")
    yield from _aside(driver, "challenges", "c")
    werks.play(driver.app, match_at(8, Phase.PRODUCE, FIVE_PLAYERS[:4], seed=5))
    yield "table"
    yield from _aside(driver, "history", "l")
    driver.app.home()
    werks.play(driver.app, match_at(99, Phase.SELL, FIVE_PLAYERS[:3], seed=4))
    yield "result"
    yield from _aside(driver, "statistics", click="statistics")
    yield from _aside(driver, "turning-point", click="regret 0")


def remote(driver: Driver, folder: Path) -> Stops:
    with closing(Friends(driver)) as friends:
        werks.start(driver.app)
        driver.choose("page", "join")
        yield "join"
        driver.choose("page", "host")
        yield "seats"
        driver.click("name 0")
        driver.type("Ada")
        driver.click("invite friends…")
        yield "hosting"
        driver.choose("place", "computer")
        driver.click("open")
        client = driver.scene.client
        friends.until(lambda: client.table)
        friends.join(client.ticket.invitation, "Ben").request("chat", text="Cy is making tea. Two minutes!")
        friends.until(lambda: client.table.chat)
        yield "lobby"
        friends.join(client.ticket.invitation, "Cy")
        friends.until(lambda: isinstance(driver.scene, RemotePlayScene) and driver.scene.turn)
        yield "table"
        yield from _aside(driver, "company", "t")


AREAS: dict[str, Callable[[Driver, Path], Stops]] = {
    each.__name__: each for each in (menu, warehouse, planner, table, remote)
}


def tour(area: str, driver: Driver, folder: Path) -> Stops:
    """Each screen is at rest when it is named. `folder` is for the files that the tour needs."""
    driver.app.change_settings(animation_speed=0)
    for name in AREAS[area](driver, folder):
        driver.scene.refresh()
        driver.settle()
        yield f"{area}-{name}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tour", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=f"any of {', '.join(AREAS)}; all by default")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for area in arguments.areas or AREAS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["WERKHAUS_HOME"] = home
            with closing(Driver()) as driver:
                for name in tour(area, driver, Path(home)):
                    for size, theme in product(((1024, 640), (1920, 1080)), ("light", "dark")):
                        driver.app.change_settings(theme=theme)
                        driver.resize(size)
                        driver.move((0, 0))
                        driver.settle()
                        driver.screenshot(arguments.folder / f"{name}-{size[0]}-{theme}.png")


if __name__ == "__main__":
    main()
