"""Time, memory and scaling of the planner's engine: `python -m benchmarks.planner_engine`.

The original's figures come from real/timings.csv, scaled by the calibration loop that it describes.
"""

import argparse
import csv
import gc
import os
import tempfile
from pathlib import Path

from benchmarks.costs import CALIBRATION, MAIN, Cost, cost_of, timed
from benchmarks.planner_sites import REAL_PLANS, made_up_file
from game import planner
from game.planner.engine import runner
from game.planner.engine.timeline import Timeline
from game.planner.syntax.reader import read_plan


def dump(plan: Path) -> Cost:
    return cost_of(MAIN, "planner", "dump", "--dialect", "whp", plan)


def against_the_original(real: Path, repeats: int) -> None:
    with (real / "timings.csv").open(encoding="utf-8") as file:
        original = {row["case"]: row for row in csv.DictReader(file)}
    reference = float(original.pop("calibration")["cpu_seconds"])
    # The calibration runs in turn with the cases, so that a busy moment does not favour either.
    rounds = [
        (cost_of("-c", CALIBRATION), {name: dump(real / name / "plan.org") for name in original})
        for _ in range(repeats)
    ]
    speed = min(calibration.seconds for calibration, _ in rounds) / reference
    print(f"The whole process of `planner dump`. The calibration loop takes {speed:.2f} of the reference time here.")
    for name, row in original.items():
        ours = min(costs[name] for _, costs in rounds)
        seconds, memory = float(row["cpu_seconds"]) * speed, float(row["peak_mib"])
        print(
            f"  {name}: {ours.seconds:.2f} s, {ours.seconds / seconds:.2f} of their {seconds:.2f} s;"
            f" {ours.mebibytes:.0f} MiB, {ours.mebibytes / memory:.2f} of their {memory:.0f} MiB"
        )


def scaling(folder: Path, repeats: int) -> None:
    print("A made-up warehouse, and one with ten times its shelves, boxes and rows")
    seconds = []
    for units in (1, 10):
        plan = made_up_file(folder, units)
        seconds.append(min(dump(plan) for _ in range(repeats)).seconds)
        warehouse = planner.run(planner.load(plan))
        print(f"  {len(warehouse.shelves):,} shelves, {len(warehouse.boxes):,} boxes: {seconds[-1]:.2f} s")
    print(f"  the larger takes {seconds[1] / seconds[0]:.1f} times as long")


def history(path: Path, repeats: int) -> None:
    def run(warnings: bool = False) -> runner.Outcome:
        return runner.run(read_plan(path, dialect="whp"), history=True, warnings=warnings)

    plain = min(timed(lambda: runner.run(read_plan(path, dialect="whp"))) for _ in range(repeats))
    recorded = min(timed(run) for _ in range(repeats))
    viewed = min(timed(lambda: run(warnings=True)) for _ in range(repeats))
    outcome = run()
    gc.freeze()  # As the viewer does with the history that it holds.
    timeline = Timeline(outcome.steps, outcome.setting)
    steps = [timed(lambda: timeline.seek(timeline.position + 1)) for _ in outcome.steps]
    print(f"Running a made-up warehouse in a warm process: {plain:.2f} s")
    print(f"  with history {recorded / plain:.2f} times that, and with warnings too {viewed / plain:.2f}")
    print(f"  the slowest of its {len(steps)} timeline steps takes {max(steps) * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", help="the folder of reference material, if it is elsewhere")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # An installed program starts from compiled modules, even where this shell forbids keeping them.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        real = arguments.shared / "planner" / "real" if arguments.shared else REAL_PLANS
        if real.is_dir():
            dump(real / "pl-65" / "plan.org")
            against_the_original(real, arguments.repeats)
        history(made_up_file(Path(folder)), min(3, arguments.repeats))
        scaling(Path(folder), min(3, arguments.repeats))


if __name__ == "__main__":
    main()
