"""Sends seeded random input through every screen: `python -m tools.monkey --events 100000 --seed 1`."""

import argparse
import os
import pkgutil
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from importlib import import_module
from pathlib import Path

import game
from game.core.chance import Chance
from game.core.running.progress import Progress
from game.core.saving.paths import data_path
from game.core.saving.saves import list_saves
from game.menu.places import BY_KIND, PLACES
from game.planner.view.scene import PlannerScene
from game.planner.view.sides import Task
from game.ui.drawing.geometry import Point
from game.ui.inputs import LEFT, MIDDLE, RIGHT
from game.ui.overlays.file_picker import FilePicker
from game.ui.overlays.popup import PopupMenu
from game.ui.scene import Scene
from game.warehouse.modes.campaign import campaign
from game.warehouse.modes.draft import Draft
from game.warehouse.view.editing.editor import EditorScene
from game.werks.model import Phase
from game.werks.setup import Setup, default_seats
from game.werks.view.remote.entering import HostDialog
from game.werks.view.screens.challenges import ChallengesScene
from tools.driver import Driver
from tools.invariants import check_session
from tools.planner_player import use_a_form
from tools.warehouse_player import late_games
from tools.werks_player import FIVE_PLAYERS, match_at

SIZES = ((1024, 640), (1280, 720), (1366, 768), (1100, 1000), (1920, 700), (1920, 1080))
KEYS = ("tab", "shift+tab", "enter", "space", "left", "right", "up", "down", "home", "end", "backspace", "delete")
TEXTS = ("a", "12", "#", "*", "/", "^[", "T*/A?", "530-005", "-1", "=1+1", " ", "倉庫 é", "$[x", "{", "\\", "x" * 80)
LISTS = {
    "stock -- May.csv": "SKU,Title,Cartons,Size (mm),kg\nMUG [XL],Big mug,3,400x300x250,9\nGIFT,Voucher,1,,\n",
    "in doubt.csv": "Artikel;Menge;Bestand;Platz;L;B;H\nKRUG;9;2;A1;30;20;10,5\n",
    "racks.csv": "Rack,Bays,Levels,Length,Depth,Height\nZ,2,3,180,60,45\n",
    "order.csv": "Order,SKU,Qty\n17,MUG [XL],1\n",
}
EVENTS_A_VISIT = 400
EVENTS_A_START = 200
LEAVING = ("back", "help", "settings", "quit", "close dialog", "cancel")
ROUTES = {
    "planner.PlannerScene": (
        "click reports menu, pick Count sheet…",
        "click reports menu, pick Labels…",
        "click plan, pick Rules for places…",
        "key g, key enter, key b, key f2",
        "key g, key enter, key b, key t",
        "key 2, key up, key enter",
        "key mod+1, type 2 NOVELTY, key enter, click new product…",
    ),
    "warehouse.HubScene": ("key m", "key 4, click deal"),
    "warehouse.ResultDialog": ("click where i lost par", "click their solution"),
    "werks.SetupScene": ("page host, click name 0, type Ada, click invite friends…",),
    "werks.LobbyScene": ("click seat menu 0, pick Move to another computer…",),
}
"""From a screen to those that lie too many steps beyond it for chance."""
LATE_GAMES = {"late.json": 14, "finished.json": 999}
"""Saves of Werks by their round, since random play would never get that far."""


class Monkey:
    """Works within `folder`: it drops files from there, and no file picker may give a scene any other."""

    def __init__(self, driver: Driver, seed: int, folder: Path) -> None:
        self.driver = driver
        self.chance = Chance(seed, "monkey")
        self.folder = folder
        self.visits: Counter[str] = Counter()
        self._files = _files_to_drop(folder)
        self._starts = self._starting_places()
        self._tried: Counter[tuple[str, str]] = Counter()
        weights: dict[Callable[[], object], int] = {
            self._click: 26,
            self._explore: 16,
            self._drag: 16,
            self._key: 14,
            self._shortcut: 10,
            self._hover: 5,
            self._wait: 8,
            self._wheel: 3,
            self._type: 3,
            self._work: 4,
            self._fill_in: 5,
            self._hold: 2,
            self._upset: 3,
        }
        self._gestures = [gesture for gesture, weight in weights.items() for _ in range(weight)]

    def step(self) -> None:
        driver = self.driver
        self._keep_moving(self.visits.total())
        self.visits[self._screen] += 1
        # Painting is most of the cost, and any state lasts for several gestures.
        driver.paint = self.chance.below(3) == 0
        self._confine()
        if not self._take_a_route():
            self.chance.choice(self._gestures)()
        if self.visits.total() % 10 == 0:
            for scene in driver.app.scenes:
                if scene.session:
                    check_session(scene.session)

    @property
    def _screen(self) -> str:
        scene = self.driver.scene
        return _name_of(type((isinstance(scene, PlannerScene) and scene.sides.task) or scene))

    def _take_a_route(self) -> bool:
        """Soon for one that it has not taken, then ever more seldom. It stops where the way is not open."""
        driver, screen = self.driver, self._screen
        route = min(ROUTES.get(screen, [""]), key=lambda route: self._tried[screen, route])
        if not route or self.chance.below(2 + 10 * self._tried[screen, route]):
            return False
        verbs: dict[str, Callable[[str], object]] = {"page": partial(driver.choose, "page")}
        for verb, _, target in (step.partition(" ") for step in route.split(", ")):
            driver.scene.arrange()
            needed = {"click": target, "page": "page", "pick": "menu"}.get(verb)
            if needed and needed not in driver.scene.widgets:
                break
            if verb == "pick" and target not in [item.label for item in driver.scene.items]:
                break
            (verbs.get(verb) or getattr(driver, verb))(target)
        self._tried[screen, route] += 1
        return True

    def _explore(self) -> None:
        """The control, shortcut or item of a menu that it has tried least, since chance misses what lies three deep."""
        driver, scene, screen = self.driver, self.driver.scene, self._screen
        scene.arrange()
        ways: dict[str, Callable[[], object]]
        if isinstance(scene, PopupMenu):
            ways = {item.label: partial(driver.pick, item.label) for item in scene.items if not item.disabled}
        else:
            usable = [each.key for each in scene.widgets if each.focusable and not each.disabled]
            ways = {key: partial(driver.click, key) for key in usable if key not in LEAVING}
            ways |= {each.description: partial(driver.key, each.chords[0]) for each in scene.shortcuts if each.action}
        if ways:
            way = min(ways, key=lambda way: self._tried[screen, way] + self.chance.fraction())
            self._tried[screen, way] += 1
            ways[way]()

    def _click(self) -> None:
        self.driver.click(self._place(), self.chance.choice((LEFT,) * 12 + (MIDDLE, RIGHT)))

    def _drag(self) -> None:
        self.driver.press(self._anywhere() if self.chance.below(2) else self._place())
        self.driver.move(self._anywhere())
        self.driver.release(self._anywhere())

    def _keep_moving(self, count: int) -> None:
        """Give each scene its turn, and lead the monkey back to it when it has strayed."""
        app, place = self.driver.app, PLACES[count // EVENTS_A_VISIT % len(PLACES)]
        there = any(type(scene).__module__.startswith(f"game.{place.kind}") and scene.session for scene in app.scenes)
        if count % EVENTS_A_START == 0 or (count % 50 == 0 and not there):
            app.home()
            starts = self._starts[place.kind]
            name = min(starts, key=lambda name: self._tried[place.kind, name] + self.chance.fraction())
            self._tried[place.kind, name] += 1
            starts[name]()

    def _starting_places(self) -> dict[str, dict[str, Callable[[], object]]]:
        driver, app = self.driver, self.driver.app

        def dropping(*patterns: str) -> dict[str, Callable[[], object]]:
            paths = sorted(path for pattern in patterns for path in self.folder.glob(pattern))
            return {path.name: partial(driver.drop_file, path) for path in paths}

        starts: dict[str, dict[str, Callable[[], object]]] = {
            "warehouse": {**dropping("warehouse-*.json"), "editor": self._edit_a_level},
            "werks": {
                **dropping(*LATE_GAMES),
                "lobby": partial(self._host_a_table, "human"),
                "remote": partial(self._host_a_table, "easy"),
                "challenges": lambda: app.push(ChallengesScene(app)),
            },
            "planner": {**dropping("shoe-shop.org", "garage.org"), "delivery": self._put_away},
        }
        return {
            kind: {**own, "menu": partial(driver.click, kind), "start": partial(BY_KIND[kind].view.start, app)}
            for kind, own in starts.items()
        }

    def _edit_a_level(self) -> None:
        BY_KIND["warehouse"].view.start(self.driver.app)
        self.driver.key("m")
        self.driver.app.push(EditorScene(self.driver.app, Draft(self.chance.choice(campaign().levels[:12]))))

    def _put_away(self) -> None:
        for name in ("garage.org", "stock -- May.csv"):
            self.driver.drop_file(self.folder / name)
            self.driver.paint = True
            self.driver.settle()
        self.driver.key("enter", "u")

    def _host_a_table(self, second: str) -> None:
        """With a free seat it stays in the lobby, until the monkey puts a bot there."""
        self.driver.app.push(HostDialog(self.driver.app, Setup(default_seats(["human", second, "easy"]), 0), 0))
        self.driver.click("open")

    def _key(self) -> None:
        self.driver.key(self.chance.choice(KEYS if self.chance.below(12) else ("escape", "f1", "mod+,", "f11")))

    def _shortcut(self) -> None:
        scene = self.driver.app.scene
        chords = [chord for shortcut in scene.shortcuts for chord in shortcut.chords]
        chords += [chord for widget in scene.widgets for chord in widget.shortcuts]
        self.driver.key(self.chance.choice(chords or KEYS))

    def _hover(self) -> None:
        self.driver.move(self._place())
        self.driver.frame(0.5)

    def _wait(self) -> None:
        for _ in range(self.chance.between(1, 6)):
            self.driver.frame(self.chance.choice((0.02, 0.1, 1)))

    def _wheel(self) -> None:
        self.driver.wheel(self._anywhere(), self.chance.choice((-9, -1, 0.3, 1, 9)))

    def _type(self) -> None:
        self.driver.type(self.chance.choice(TEXTS))

    def _work(self) -> None:
        """Scans or drops lines that the open plan knows, which random text would never hit."""
        driver, chance, scene = self.driver, self.chance, self.driver.scene
        if not (isinstance(scene, PlannerScene) and scene.viewing.warehouse.boxes):
            self._type()
            return
        if not scene.sides.task:
            driver.key(chance.choice(("mod+1", "mod+2", "mod+3")))
        box, number = chance.choice(list(scene.viewing.warehouse.boxes.values())), chance.below(12)
        if chance.below(6) == 0:
            rows = f'Shelf,SKU,Qty\n"{box.shelf.name}","{box.name}",{number}\n'
            (self.folder / "lines.csv").write_text(rows, "utf-8")
            driver.drop_file(self.folder / "lines.csv")
            return
        lines = (
            box.name,
            box.shelf.name,
            f"{number} {box.name}",
            f"{number} pcs {box.name}",
            f"{number}",
            f"{box.name}O",
        )
        for _ in range(chance.between(1, 3)):
            driver.type(chance.choice(lines))
            driver.key("enter")
            self._confine()

    def _fill_in(self) -> None:
        scene = next((each for each in self.driver.app.scenes if isinstance(each, PlannerScene)), None)
        if scene is None:
            self._click()
        elif scene.sides.task and scene is self.driver.scene and self.chance.below(3) == 0:
            self.driver.key("escape")
        else:
            use_a_form(self.driver, self.chance, scene)

    def _hold(self) -> None:
        """Something else happens in the middle of a drag."""
        self.driver.press(self._anywhere())
        self.driver.move(self._anywhere())
        self.chance.choice((self._upset, self._key, self._shortcut, self._wait, self._wheel))()
        self._confine()
        self.driver.release(self._anywhere() if self.chance.below(3) else (-20, -20))

    def _upset(self) -> None:
        kind = self.chance.below(8)
        if kind == 0:
            self.driver.drop_file(self.chance.choice([*self._files, *list_saves()[:2]]))
        elif kind < 3:
            self.driver.resize(self.chance.choice(SIZES))
        else:
            self.driver.lose_focus()

    def _anywhere(self) -> Point:
        bounds = self.driver.app.scene.bounds
        return self.chance.fraction() * bounds.w, self.chance.fraction() * bounds.h

    def _place(self) -> Point:
        """Mostly on a control, and seldom on one that leaves the screen."""
        self.driver.scene.arrange()
        avoided = ("back", "help", "settings") if self.chance.below(10) else ()
        rects = [widget.rect for widget in self.driver.scene.widgets if widget.focusable and widget.key not in avoided]
        if not rects or self.chance.below(5) == 0:
            return self._anywhere()
        rect = self.chance.choice(rects)
        return rect.x + self.chance.fraction() * rect.w, rect.y + self.chance.fraction() * rect.h

    def _confine(self) -> None:
        picker = self.driver.scene
        if isinstance(picker, FilePicker) and not isinstance(picker.chosen, _Confined):
            picker.chosen = _Confined(picker.chosen, self.folder)


class _Confined:
    def __init__(self, chosen: Callable[[Path], object], folder: Path) -> None:
        self._chosen, self._folder = chosen, folder.resolve()

    def __call__(self, path: Path) -> None:
        if path.resolve().is_relative_to(self._folder):
            self._chosen(path)


def _name_of(screen: type) -> str:
    return f"{screen.__module__.split('.')[1]}.{screen.__name__}"


def all_screens() -> set[str]:
    """Every scene, dialog and task, but for those that only others are built on."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if {"ui", "menu", "view"} & set(module.name.split(".")):
            import_module(module.name)
    screens: list[type] = [Scene, Task]
    for screen in screens:
        screens += screen.__subclasses__()
    return {_name_of(each) for each in screens if each.__module__.startswith("game.") and not each.__subclasses__()}


def _files_to_drop(folder: Path) -> list[Path]:
    """Good files of each kind, the same cut in half, and some that are nothing of ours."""
    sources = [*data_path("plans").glob("*.org"), *data_path().glob("*.csv"), *data_path("warehouse").rglob("*.yaml")]
    files = [folder, folder / "absent.org"]
    for source in sorted(sources):
        files += [Path(shutil.copy(source, folder)), folder / f"half-{source.name}"]
        files[-1].write_bytes(source.read_bytes()[: source.stat().st_size // 2])
    for name, round_ in LATE_GAMES.items():
        match = match_at(round_, Phase.PRODUCE, FIVE_PLAYERS, seed=round_)
        (folder / name).write_text(match.session.record().text(), "utf-8")
    for name, play in late_games().items():
        (folder / f"warehouse-{name}").write_text(play.session.record().text(), "utf-8")
    for name, text in LISTS.items():
        files.append(folder / name)
        files[-1].write_text(text, "utf-8")
    for name in ("noise.json", "noise.png", "noise.xlsx"):
        files.append(folder / name)
        files[-1].write_bytes(bytes(range(256)))
    return files


def rampage(seed: int, events: int, folder: Path) -> Counter[str]:
    """Returns how many events each screen got. Any crash or broken rule is raised."""
    with chdir(folder), Progress(f"Seed {seed}", "event") as progress:
        driver = Driver()
        try:
            monkey = Monkey(driver, seed, folder)
            for done in range(events):
                monkey.step()
                progress(done, events)
        finally:
            driver.close()
    return monkey.visits


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1, help="the first seed; each 4,000 events take the next")
    arguments = parser.parse_args()
    visits: Counter[str] = Counter()
    failures = 0
    for seed, done in enumerate(range(0, arguments.events, 4000), arguments.seed):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["WERKHAUS_HOME"] = str(Path(folder, "home"))
            try:
                visits += rampage(seed, min(4000, arguments.events - done), Path(folder))
            except Exception:
                failures += 1
                print(f"seed {seed} failed:\n{traceback.format_exc()}", flush=True)
    print(", ".join(f"{screen} {count:,}" for screen, count in visits.most_common()))
    print(f"Never reached: {', '.join(sorted(all_screens() - set(visits))) or 'none'}")
    print(f"{visits.total():,} events on {len(visits)} screens, {failures} failures")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
