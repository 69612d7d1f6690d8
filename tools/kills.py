"""Kills the application at random moments of play, and checks each relaunch: `python -m tools.kills --kills 200`."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

from game.core.chance import Chance
from game.core.saving.paths import data_path
from game.core.saving.saves import list_saves
from game.core.session import Session
from game.menu import places
from game.warehouse import view as warehouse
from game.warehouse.modes.endless import EndlessPlay
from game.werks import view as werks
from game.werks.match import Match
from game.werks.setup import Setup, default_seats
from tools.driver import Driver

ROOT = Path(__file__).resolve().parents[1]
LONGEST_PLAY = 0.4
MOST_GESTURES = 20_000
"""A player that gets nowhere gives up, rather than keep the run waiting."""
ENDS_OF_TURNS = ("pass", "confirm", "sell everything")


def kill_and_relaunch(kills: int, home: Path) -> Counter[str]:
    """Count the relaunches that resumed at the "last" action, at the one "before" it, or "elsewhere"."""
    chance, outcomes = Chance(kills, "kills"), Counter[str]()
    last_two: dict[str, list[str]] = {}
    for launch in range(kills + len(places.PLACES)):
        kind = places.PLACES[launch % len(places.PLACES)].kind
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
        self._said = ""

    def play(self) -> None:
        driver, chance = self.driver, Chance(self.seed, "player")
        self._open()
        scene = driver.scene
        self._say(scene.session)
        save = scene.session.autosave

        def announced_save() -> None:
            self._say(scene.session)  # first, so that a kill during the save finds this position on record
            save()

        scene.session.autosave = announced_save
        for _ in range(MOST_GESTURES):
            start, end = ((chance.fraction() * 960, 60 + chance.fraction() * 600) for _ in range(2))
            driver.drag(start, end)
            driver.frame(0.5)
            for key in ENDS_OF_TURNS:
                if key in driver.scene.widgets and chance.below(8) == 0:
                    driver.click(key)
            if scene.session.finished or chance.below(40) == 0:
                driver.key("mod+z")
            if driver.scene is not scene:
                driver.key("escape")
            self._say(scene.session)

    def _open(self) -> None:
        app = self.driver.app
        if saves := list_saves(self.kind):
            places.open_save(app, saves[0])
        elif self.kind == "warehouse":
            warehouse.enter(app, EndlessPlay.new("easy", self.seed, relaxed=True))
        elif self.kind == "werks":
            werks.play(app, Match.new(Setup(default_seats(["human", "easy", "easy"]), self.seed)))
        else:
            places.open_file(app, data_path("plans", "garage.org"))
        while app.scene.session is None:
            assert not app.scene.overlay, "the save did not open"
            self.driver.frame()

    def _say(self, session: Session[Any]) -> None:
        position = f"{session.step} {zlib.crc32(repr(session.actions).encode())}"
        if position != self._said:
            self._said = position
            print(position, flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play", choices=places.BY_KIND, help=argparse.SUPPRESS)
    parser.add_argument("--seed", type=int, default=0, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.play:
        Player(arguments.play, arguments.seed).play()
        return 1
    with tempfile.TemporaryDirectory() as home:
        outcomes = kill_and_relaunch(arguments.kills, Path(home))
    print(dict(outcomes))
    return 0 if outcomes.keys() <= {"last", "before"} else 1


if __name__ == "__main__":
    sys.exit(main())
