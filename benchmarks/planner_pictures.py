"""CPU time and memory of `planner render`: `python -m benchmarks.planner_pictures`.

The original's times come from real/timings.csv, scaled by the calibration loop that it describes.
"""

import argparse
import csv
import tempfile
from pathlib import Path

from PIL import Image

from benchmarks.costs import CALIBRATION, MAIN, Cost, cost_of
from benchmarks.planner_sites import REAL_PLANS, made_up_file

LARGE_PLANS = ("full", "full-with-moves", "pl-65", "stock-4300")


def render(plan: Path, output: Path, *options: str) -> Cost:
    return cost_of(MAIN, "planner", "render", "--dialect", "whp", plan, "-o", output, *options)


def against_the_original(real: Path, folder: Path, repeats: int) -> None:
    with (real / "timings.csv").open(encoding="utf-8") as file:
        original = {row["case"]: float(row["image_cpu_seconds"]) for row in csv.DictReader(file)}
    print("One PNG a run, 800 pixels high")
    for name in LARGE_PLANS:
        # In turn, since the speed of a machine drifts.
        calibrations, ours = [], []
        for _ in range(repeats):
            calibrations.append(cost_of("-c", CALIBRATION).seconds)
            ours.append(
                render(real / name / "plan.org", folder / name / "run.png", "--per-run", "--height", "800").seconds
            )
        theirs = original[name] * min(calibrations) / original["calibration"]
        files = len(list((folder / name).iterdir()))
        print(f"  {name}: {files} files in {min(ours):.1f} s, {min(ours) / theirs:.2f} of their {theirs:.1f} s")


def whole_site(plan: Path, folder: Path) -> None:
    print(f"The whole of {plan.parent.name if plan.name == 'plan.org' else 'a made-up warehouse'}")
    Image.MAX_IMAGE_PIXELS = None
    for suffix, *options in (("png",), ("jpg",), ("svg",), ("pdf",), ("jpg", "--scale", "4")):
        output = folder / f"site.{suffix}"
        cost = render(plan, output, *options)
        facts = (
            f"{cost.seconds:.1f} s, {cost.mebibytes:.0f} MiB of memory, a file of {output.stat().st_size / 1e6:.1f} MB"
        )
        if suffix in ("png", "jpg"):
            with Image.open(output) as image:
                facts += f", {image.width:,} × {image.height:,} pixels"
        print(f"  {' '.join([suffix, *options])}: {facts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, nargs="?", help="the folder of reference material, if it is elsewhere")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    real = arguments.shared / "planner" / "real" if arguments.shared else REAL_PLANS
    with tempfile.TemporaryDirectory() as folder:
        if real.is_dir():
            against_the_original(real, Path(folder), arguments.repeats)
        whole_site(real / "stock-4300" / "plan.org" if real.is_dir() else made_up_file(Path(folder)), Path(folder))


if __name__ == "__main__":
    main()
