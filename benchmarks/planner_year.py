"""A storeroom of 5,000 cartons after a year of use: loading it, editing it in the window, and closing the period.

`python -m benchmarks.planner_year`. Times are CPU times; those in the window include layout and painting at 1920x1080.
"""

import datetime
import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from benchmarks.costs import timed
from benchmarks.frames import FULL_HD
from game.planner.document.closing import close_period
from game.planner.document.opening import Opening, PlanSource
from game.planner.engine.runner import run
from game.planner.model.edits import Edit, Tag
from game.planner.stockwork.new_plan import new_plan_text
from game.planner.stockwork.racks import Rack
from game.planner.syntax.reader import read_plan
from game.planner.view.loading_scene import open_plan
from tools.driver import Driver

RACKS = [Rack(f"R{number}", 10, 5, (200, 60, 50)) for number in range(10)]
SHELVES = [name for rack in RACKS for name in rack.shelf_names()]
EDITS, EDITS_A_DAY = 5_000, 20
FIRST_DAY = datetime.date(2026, 1, 1)


def year_plan(edits: int) -> str:
    """Each shelf has ten cartons of one product. Over and over, some are picked, received again and put away."""
    stock = (
        f"add 10 P-{n} size 40x30x24 to {shelf} at ^0,0,0*5x1x2 with description=Product{n} kg=4 pack=12"
        for n, shelf in enumerate(SHELVES)
    )
    lines = [new_plan_text("Year", RACKS), "* The opening stock", ":Edits:", *stock, ":END:"]
    for number, (title, note, body) in zip(range(edits), _edits(), strict=False):
        if number % EDITS_A_DAY == 0:
            lines.append(f"* Edits of {_day(number)}")
        receipt = [f"- {note} {number:012x} of {_day(number)}"] * bool(note)
        lines += [f"** {title}", *receipt, f"- edit {number:010x}", ":Edits:", *body, ":END:"]
    return "\n".join(lines) + "\n"


def _day(edit: int) -> datetime.date:
    return FIRST_DAY + datetime.timedelta(edit // EDITS_A_DAY)


def _edits() -> Iterator[tuple[str, str, list[str]]]:
    chance, number = random.Random(1), 0
    stacks = [[""] * 5 for _ in SHELVES]
    """By shelf and stack, the day on which its cartons came."""
    while True:
        chosen = [(n, chance.randrange(5)) for n in chance.sample(range(len(SHELVES)), 3)]
        picks, adds, moves = [], [], []
        for n, stack in chosen:
            old, new, place = stacks[n][stack], str(_day(number)), f"{SHELVES[n]} at ^{40 * stack},0,0*1x1x2"
            picks.append(f"remove 2 P-{n} having {f'received={old}' if old else '-received'} from {place}")
            adds.append(f"add 2 P-{n} size 40x30x24 to pending with received={new} description=Product{n} kg=4 pack=12")
            moves.append(f"move 2 P-{n} from pending to {place}")
            stacks[n][stack] = new
        yield from (("Pick", "order", picks), ("Receive", "delivery", adds), ("Put away", "", moves))
        number += 3


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WERKHAUS_HOME"] = folder
        month, year, fresh = (Path(folder, f"{name}.org") for name in ("month", "year", "fresh"))
        for path, edits in ((month, EDITS // 10), (year, EDITS)):
            path.write_text(year_plan(edits), encoding="utf-8")
        close_period(run(read_plan(year), history=True), fresh, _day(EDITS))
        for name, options in (("Running the plan", {}), ("With history and warnings", {"warnings": True})):
            small, large, closed = (_least_run(path, **options) for path in (month, year, fresh))
            print(f"{name}: {large:.2f} s, {large / small:.1f} times that of 500 edits (at most 12)")
            print(f"  after closing the period: {closed:.2f} s")
        small, large = _in_the_window(month, is_edited=False), _in_the_window(year, is_edited=True)
        print(f"Opening it in the window: {large:.2f} s, {large / small:.1f} times that of 500 edits (at most 12)")


def _least_run(path: Path, warnings: bool = False) -> float:
    return min(
        timed(lambda: run(read_plan(path), history=warnings, warnings=warnings).raise_errors()) for _ in range(2)
    )


def _in_the_window(path: Path, *, is_edited: bool) -> float:
    """The worker runs in this process, so that its time counts."""
    with closing(Driver(FULL_HD, paint=False)) as driver:

        def load() -> None:
            open_plan(driver.app, Opening(PlanSource((path,)), watch=False))
            driver.settle()
            _paint(driver)

        driver.app.change_settings(animation_speed=0)
        seconds = timed(load)
        assert not driver.scene.loader.problems, driver.scene.loader.problems[0]
        for name, cost in _edits_in(driver) if is_edited else ():
            print(f"{name}: {1000 * cost:.0f} ms, {cost / seconds:.3f} of opening it (at most 0.2)")
    return seconds


def _paint(driver: Driver) -> None:
    """At once and in full. Frames share that work out by the clock, and so would measure the machine's load."""
    driver.frame()
    driver.scene.map.draw_sharp(driver.scene.canvas)
    driver.app.draw()


def _edits_in(driver: Driver) -> Iterator[tuple[str, float]]:
    def shown(*keys: str) -> float:
        return timed(lambda: driver.key(*keys)) + timed(lambda: _paint(driver))

    box = next(iter(driver.scene.viewing.warehouse.boxes))
    tag = Edit("Tag", (Tag((box,), {"fragile": ""}),))
    yield "Tagging a box", timed(lambda: driver.scene.editor.apply(tag)) + shown()
    yield "Undo", shown("mod+z")
    for job, key, lines in (("Pick", "mod+2", ("3 P-7", "P-300")), ("Count", "mod+3", ("R1-01-1", "9"))):
        shown(key)
        for line in lines:
            driver.type(line)
            yield f"{job}: entering {line}", shown("enter")
        yield f"{job}: applying it", shown(*["mod+enter"] * (1 + (job == "Count")))


if __name__ == "__main__":
    main()
