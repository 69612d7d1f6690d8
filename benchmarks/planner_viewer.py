"""Search, the timeline, dragging, forms and reloading in the whole planner window at 1920x1080.

`python -m benchmarks.planner_viewer [PLAN...] [--dialect whp]`. Each plan is copied, and the copy edited.
With no plan it pans, zooms and searches a made-up site of 50,000 boxes, and then takes the real warehouses or,
without them, a made-up one.
Times are CPU times of whole frames: the event, the work that it causes, layout and painting.
"""

import argparse
import pickle
import shutil
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.frames import TimedDriver, timed_driver
from benchmarks.planner_sites import REAL_PLANS, made_up_file
from game.planner.document.document import PlanDocument
from game.planner.document.loading import Loaded, Receiver, load
from game.planner.document.opening import Opening, PlanSource
from game.planner.document.viewing import Viewing
from game.planner.view.loading_scene import open_plan
from game.planner.view.scene import PlannerScene

LIMIT = 100


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planner_viewer", description=__doc__)
    parser.add_argument("plans", nargs="*", type=Path, metavar="PLAN")
    parser.add_argument("--dialect")
    arguments = parser.parse_args()
    if not arguments.plans:
        large_site()
    with tempfile.TemporaryDirectory() as folder:
        for plan in arguments.plans or sorted(REAL_PLANS.glob("*/plan.org")) or [made_up_file(Path(folder))]:
            whole_window(plan, arguments.dialect if arguments.plans else "whp")


def whole_window(plan: Path, dialect: str | None) -> None:
    print(f"\n{plan}")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(plan.parent, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        Path(folder).chmod(0o700)
        source = PlanSource((Path(folder, plan.name),), dialect=dialect)
        with timed_driver() as driver:
            open_plan(driver.app, Opening(source))
            driver.settle(1 / 60)
            report(driver, "Frames while loading")
            for measure in (searching, stepping, panning, dragging, editing):
                measure(driver, driver.scene)
        reloading(source)


def large_site() -> None:
    runs = [[f"R{run:02}.{bay:02}" for bay in range(10)] for run in range(45)]
    bays = [bay for run in runs for bay in run]
    lines = [
        *("#+DIALECT: standard", ":SHELVES:", "name,comment,length,width,height,type"),
        *(f"{name},,300,90,120,rack" for name in ("error", "pending", *(f"{bay}/[1234]" for bay in bays))),
        *(":LAYOUT:", *(" ".join(f"{bay}/*" for bay in run) for run in runs)),
        *(":STOCKTAKE:", "location,style,quantity,length,width,height,orientations"),
        *(f"{bay}/*,STYLE{n:03}-C[1234]#bg=Set312-{n % 12 + 1},28,42,44,29,!^" for n, bay in enumerate(bays)),
    ]
    with tempfile.TemporaryDirectory() as folder, timed_driver() as driver:
        Path(folder, "large.org").write_text("\n".join(lines), encoding="utf-8")
        open_plan(driver.app, Opening(PlanSource((Path(folder, "large.org"),))))
        driver.settle(1 / 60)
        print(f"A site of {len(driver.scene.viewing.warehouse.boxes):,} boxes")
        report(driver, "Frames while loading")
        panning(driver, driver.scene)
        searching(driver, driver.scene)


def report(driver: TimedDriver, name: str, limit: float = LIMIT) -> None:
    times, driver.milliseconds = sorted(driver.milliseconds), []
    print(
        f"{name}: {len(times):,}, median {statistics.median(times):.0f} ms, worst {times[-1]:.0f} ms, "
        f"{sum(each < limit for each in times) / len(times):.1%} under {limit} ms"
    )


def searching(driver: TimedDriver, scene: PlannerScene) -> None:
    """Every keystroke of selectors that are made from the plan's own commonest names."""
    warehouse = scene.viewing.warehouse
    boxes = list(warehouse.boxes.values())
    style = Counter(box.style for box in boxes).most_common(1)[0][0]
    key, values = Counter(
        tag for box in boxes for tag in box.tags.items() if tag[1] and tag[0][:1].isalpha()
    ).most_common(1)[0][0]
    shelf = boxes[len(boxes) // 2].shelf.name
    driver.key("/")
    driver.milliseconds.clear()
    for text in (style, f"#{key}={values[0]}", f"*/{shelf[:2]}*/*", f"/{shelf}", "*^1", "no such thing"):
        driver.key("mod+a")
        driver.milliseconds.pop()
        for character in text:
            driver.type(character)
    report(driver, "Keystrokes of a search")
    driver.click("clear the search")
    driver.settle(1 / 60)


def stepping(driver: TimedDriver, scene: PlannerScene) -> None:
    """Every step, back to the start and forward again, with the timeline listed."""
    driver.choose("sidebar", "timeline")
    driver.key("g")
    driver.milliseconds.clear()
    for key in ",.":
        driver.key(*key * len(scene.viewing.timeline.steps))
    report(driver, "Timeline steps")
    driver.choose("sidebar", "outline")
    driver.settle(1 / 60)


def panning(driver: TimedDriver, scene: PlannerScene) -> None:
    driver.milliseconds.clear()
    middle = scene.map.rect.center
    for direction in (1, 1, 1, -1, -1, -1):
        for _ in range(4):
            driver.wheel(middle, direction)
            for _ in range(5):
                driver.frame()
        driver.press(middle, button=2)
        for step in (*range(40), *range(40, 0, -1)):
            driver.move((middle[0] + 9 * step, middle[1] + 5 * step))
        driver.release(middle, button=2)
    report(driver, "Frames of panning and zooming", 16)


def dragging(driver: TimedDriver, scene: PlannerScene) -> None:
    """The preview of the commonest style, on one shelf after another."""
    warehouse = scene.viewing.warehouse
    scene.search.set(Counter(box.style for box in warehouse.boxes.values()).most_common(1)[0][0])
    driver.key("shift+m")
    driver.settle(1 / 60)
    driver.milliseconds.clear()
    for key in ("right", "up", "right", "down") * 10:
        driver.key(key)
        driver.frame(0.2)
    report(driver, f"Frames of previewing a move of {len(scene.in_hand.boxes):,} boxes")


def editing(driver: TimedDriver, scene: PlannerScene) -> None:
    """The commonest product's form, and the fullest run's, with a preview after each size that is typed."""
    boxes = scene.viewing.warehouse.boxes.values()
    name = Counter(box.name for box in boxes).most_common(1)[0][0]
    box = next(box for box in boxes if box.name == name)
    scene.in_hand.put_down()
    scene.search.set("")
    for keys in (("f2",), ("shift+a", "shift+a", "f2")):
        scene.viewing.select(box)
        scene.refresh()
        driver.settle(1 / 60)
        driver.milliseconds.clear()
        driver.key("g", *keys)
        for height in ("30", "60", "90"):
            driver.click("height")
            driver.key("mod+a")
            driver.type(height)
            driver.settle(1 / 60)
        report(driver, f"Frames of the form “{scene.sides.task.title if scene.sides.task else ''}”")
        driver.key("escape")


def reloading(source: PlanSource) -> None:
    """All the work of both processes, in this one: reading, running, sending and showing."""
    receiver = Receiver()

    def receive() -> None:
        for piece in load(source, receiver.begin()):
            copy = pickle.loads(pickle.dumps(piece))
            if isinstance(copy, Loaded):
                receiver.finish(copy)
            else:
                receiver.feed(copy)

    start = time.process_time()
    receive()
    viewing = Viewing(PlanDocument(source, receiver.steps, receiver.facts))
    full = time.process_time() - start
    step = receiver.steps[-1]
    path, times = Path(step.source.file), []
    lines = path.read_text(encoding="utf-8").split("\n")
    row = step.line_of(1) - 1
    for copies in (1, 2, 3):
        path.write_text("\n".join([*lines[:row], *[lines[row]] * copies, *lines[row:]]), encoding="utf-8")
        start = time.process_time()
        receive()
        viewing.reload(receiver.steps, receiver.facts, receiver.kept)
        times.append(time.process_time() - start)
    again = statistics.median(times)
    print(
        f"Full load {full:.2f} s; after repeating a row of the last section {again:.2f} s ({again / full:.0%}), "
        f"running {len(receiver.steps) - receiver.kept} of {len(receiver.steps)} steps again"
    )


if __name__ == "__main__":
    main()
