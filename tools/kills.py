"""Kills the application at random moments of play, and checks each relaunch: `python -m tools.kills --kills 200`."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

from game.core.chance import Chance
from game.core.saving.files import write_atomic
from game.core.saving.paths import data_path, user_path
from game.core.saving.saves import list_saves
from game.core.session import Session
from game.menu import places
from game.planner.document.appending import append_sections
from game.planner.lists.kinds import ListKind
from game.planner.model.edits import Add, Edit
from game.warehouse import view as warehouse
from game.warehouse.dealer import Deal
from game.warehouse.dealer.shifts import opening
from game.warehouse.modes.shift_rules import ShiftRules
from game.warehouse.modes.shifts import ShiftPlay
from game.werks import view as werks
from game.werks.match import Match
from game.werks.setup import Setup, default_seats
from tools.driver import Driver
from tools.planner_player import use_a_form
from tools.warehouse_player import drag

ROOT = Path(__file__).resolve().parents[1]
LONGEST_PLAY = 0.4
MOST_GESTURES = 20_000
"""A player that gets nowhere gives up, rather than keep the run waiting."""
ENDS_OF_TURNS = ("pass", "confirm", "sell everything")


def kill_and_relaunch(kills: int, home: Path, kinds: Sequence[str] = tuple(places.BY_KIND)) -> Counter[str]:
    """Count the relaunches that resumed at the "last" action, at the one "before" it, or "elsewhere"."""
    chance, outcomes = Chance(kills, "kills"), Counter[str]()
    last_two: dict[str, list[str]] = {}
    for launch in range(kills + len(kinds)):
        kind = kinds[launch % len(kinds)]
        command = [sys.executable, "-m", "tools.kills", "--play", kind, "--seed", str(launch)]
        environment = os.environ | {"WERKHAUS_HOME": str(home)}
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as player:
            assert player.stdout is not None
            reached = [player.stdout.readline(), player.stdout.readline()]
            assert reached[-1], f"{kind} made no move"
            time.sleep(chance.fraction() * LONGEST_PLAY)
            assert player.poll() is None, f"{kind} stopped by itself"
            player.kill()
            reached += [line for line in player.stdout if line.endswith("\n")]
        if kind in last_two:
            outcomes[dict(zip(last_two[kind], ("before", "last"), strict=True)).get(reached[0], "elsewhere")] += 1
        last_two[kind] = reached[-2:]
    outcomes["damaged"] = len(list(home.rglob("damaged/*")))
    return +outcomes


class Player:
    """Resumes as the menu does, plays by random drags and clicks, and prints every position that it reaches."""

    def __init__(self, kind: str, seed: int) -> None:
        self.kind, self.seed = kind, seed
        self.driver = Driver(paint=False)
        self.chance = Chance(seed, "player")
        self._said = ""

    def play(self) -> None:
        driver = self.driver
        self._open()
        scene = driver.scene
        self._say(scene)
        save = Session.autosave

        def announced_save(session: Session[Any]) -> None:
            self._say(scene)  # first, so that a kill during the save finds this position on record
            save(session)

        with patch.object(Session, "autosave", announced_save):
            for _ in range(MOST_GESTURES):
                self.gesture(scene)
                if scene.session.finished or self.chance.below(40) == 0:
                    driver.key("mod+z")
                if driver.scene is not scene:
                    driver.key("escape")
                self._say(scene)

    def gesture(self, scene: Any) -> None:
        driver, chance = self.driver, self.chance
        start, end = ((chance.fraction() * 960, 60 + chance.fraction() * 600) for _ in range(2))
        driver.drag(start, end)
        driver.frame(0.5)
        for key in ENDS_OF_TURNS:
            if key in driver.scene.widgets and chance.below(8) == 0:
                driver.click(key)

    def position(self, scene: Any) -> str:
        return f"{scene.session.step} {zlib.crc32(repr(scene.session.actions).encode())}"

    def start(self) -> None:
        werks.play(self.driver.app, Match.new(Setup(default_seats(["human", "easy", "easy"]), self.seed)))

    def _open(self) -> None:
        app = self.driver.app
        if saves := list_saves(self.kind):
            places.open_save(app, saves[0])
        else:
            self.start()
        while app.scene.session is None:
            assert not app.scene.overlay, "the save did not open"
            self.driver.frame()

    def _say(self, scene: Any) -> None:
        position = self.position(scene)
        if position != self._said:
            self._said = position
            print(position, flush=True)


class WarehousePlayer(Player):
    """Works a run of shifts that has moves enough never to end, so that kills fall in deals and breaks too."""

    def gesture(self, scene: Any) -> None:
        driver, play = self.driver, scene.play
        driver.frame(0.5)
        if play.offers:
            driver.settle()
            if driver.scene is scene:
                driver.click("onward")
            driver.click("change 1")
        elif not play.thinking and driver.scene is scene:
            drag(driver, play.advice.actions[0])

    def start(self) -> None:
        deal = Deal("easy", self.seed, "shifts")
        warehouse.enter(self.driver.app, ShiftPlay(ShiftRules(deal, opening(deal), 2, wage=999)))


class PlannerPlayer(Player):
    """Also saves its edits into the plan, which changes no position: an edit that is lost or doubled does."""

    def play(self) -> None:
        def append_slowly(path: Path, text: str) -> None:
            append_sections(path, text)
            time.sleep(LONGEST_PLAY / 8)  # so that many kills fall between the plan's file and the autosave

        with patch("game.planner.document.document.append_sections", append_slowly):
            super().play()

    def gesture(self, scene: Any) -> None:
        match self.chance.below(7):
            case 0:
                super().gesture(scene)
            case 1 if scene.editor.document.unsaved and not scene.working:
                self.driver.key("mod+s", "enter")
                assert not scene.editor.document.unsaved, "the edits were not saved"
            case 2 | 3:
                self._scan(scene)
            case 4 | 5:
                use_a_form(self.driver, self.chance, scene)
                if self.driver.scene is not scene:
                    self.driver.scene.close()
                scene.sides.end()
            case _:
                scene.editor.apply(Edit("Add a tin", (Add("Tin", "", (10, 10, 10)),)))
                self.driver.frame()

    def _scan(self, scene: Any) -> None:
        """A line of a delivery, an order or a count, which is applied now or left for later."""
        driver, chance = self.driver, self.chance
        if not scene.viewing.warehouse.boxes:
            return
        box = chance.choice(list(scene.viewing.warehouse.boxes.values()))
        driver.key(chance.choice(("mod+1", "mod+2", "mod+3")))
        for line in (box.shelf.name, box.name):
            driver.type(line)
            driver.key("enter")
        for _ in range(chance.below(3)):
            driver.key("mod+enter" if driver.scene is scene else "escape")
        if driver.scene is not scene:
            driver.key("escape")
        scene.sides.end()

    def position(self, scene: Any) -> str:
        document = scene.editor.document
        warehouse = document.timeline.warehouse_at_end()
        shelves = [(shelf.name, shelf.max) for shelf in warehouse.shelves.values()]
        boxes = sorted((box.name, box.shelf.name, box.offset, box.extent) for box in warehouse.boxes.values())
        lines = [[(each.name, each.cartons) for each in document.lines.get(kind, ())] for kind in ListKind]
        facts = document.records, lines, shelves, boxes
        return f"{len(document.records)} {zlib.crc32(repr(facts).encode())}"

    def start(self) -> None:
        plan = user_path("garage.org")
        write_atomic(plan, data_path("plans", "garage.org").read_bytes())
        places.open_file(self.driver.app, plan)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--only", choices=places.BY_KIND, help="one scene, not each in turn")
    parser.add_argument("--play", choices=places.BY_KIND, help=argparse.SUPPRESS)
    parser.add_argument("--seed", type=int, default=0, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        {"warehouse": WarehousePlayer, "planner": PlannerPlayer}.get(arguments.play, Player)(
            arguments.play, arguments.seed
        ).play()
        return 1
    with tempfile.TemporaryDirectory() as home:
        outcomes = kill_and_relaunch(
            arguments.kills, Path(home), [arguments.only] if arguments.only else [*places.BY_KIND]
        )
    print(dict(outcomes))
    return 0 if outcomes.keys() <= {"last", "before"} else 1


if __name__ == "__main__":
    sys.exit(main())
