"""How quickly `planner slot` answers, how that grows, and how good its proposals are, on made-up warehouses.

python -m benchmarks.planner_slotting [speed] [growth] [quality] [real] [--effort N]

The last part scores the cases of a real warehouse, if the folder of reference material has them.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.costs import CALIBRATION, MAIN, SHARED, Cost, cost_of
from game import planner
from game.core.chance import Chance
from game.planner.slotting.job import PREFERENCES, USUAL_EFFORT

PARTS = ("speed", "growth", "quality", "real")
BAYS_IN_AN_AISLE = 6
SITES = {
    "small shop": (12, 500, (90, 120, 150), (40, 50, 60), (40, 55, 70), (15, 45)),
    "wholesaler": (120, 4_000, (180, 270, 360), (50, 60, 80, 90, 110, 120), (60, 75, 95, 120, 150, 170), (25, 75)),
    "pallet store": (40, 1_500, (270, 360), (110, 120), (140, 160, 185), (35, 100)),
}
"""Bays and cartons; the lengths, depths and heights of shelves; the range of a carton's sides."""


def made_up_plan(site: str, scale: float = 1, cartons: int | None = None, seed: int = 1) -> str:
    """Empty racks, and cartons on pending. A few styles have most of the cartons, as in real stock."""
    bays, usual, lengths, depths, heights, (least, most) = SITES[site]
    chance, left = Chance(seed, site), cartons or round(usual * scale)
    shelves, layout = ["error|pending,,2000,100,500,floor,0"], dict[int, list[str]]()
    for bay in range(round(bays * scale)):
        aisle, along = divmod(bay, BAYS_IN_AN_AISLE)
        name, length, depth, bottom = f"A{aisle:03}.{along}", chance.choice(lengths), chance.choice(depths), 0
        for level in range(3 + chance.below(2)):
            height = chance.choice(heights)
            shelves.append(f"{name}/{level}#max-kg={length * 4},,{length},{depth},{height},rack,{bottom}")
            bottom += height + 8
        layout.setdefault(aisle, []).append(f"{name}/*")
    boxes: list[str] = []
    while left:
        count = min(left, 1 + chance.below(chance.choice((5, 5, 12, 12, 30, 30, 200))))
        sides = [least + chance.below(most - least) for _ in range(3)]
        tags = f"#kg={sides[0] * sides[1] * sides[2] // 8_000}#picks={1 + 500 // (1 + chance.below(200))}"
        boxes.append(f"S{len(boxes):04}{tags},{count},{','.join(map(str, sides))}")
        left -= count
    sections = {
        "Shelves": ["name,comment,length,width,height,type,bottom", *shelves],
        "Layout": list(map(" ".join, layout.values())),
        "Orientations": ["selector,rule", "*,9^'"],
        "Boxes": ["style,quantity,l,w,h", *boxes],
    }
    return "#+DIALECT: standard\n" + "".join(
        f":{name}:\n" + "\n".join(rows) + "\n:END:\n" for name, rows in sections.items()
    )


def command(text: str, *arguments: str, repeats: int = 1) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        plan = Path(folder, "plan.org")
        plan.write_text(text, "utf-8")
        return min(cost_of(MAIN, "planner", *arguments, plan) for _ in range(repeats))


def speed() -> None:
    text = made_up_plan("wholesaler", cartons=600)
    dump, first = command(text, "dump", repeats=5), command(text, "slot", "--effort", "0", repeats=5)
    print(f"first proposal for 600 boxes: {first.seconds:.2f} s, {first.seconds / dump.seconds:.1f} times `dump`")


def growth(effort: int) -> None:
    loop = cost_of("-c", CALIBRATION).seconds
    for each in dict.fromkeys((0, effort)):
        small, large = (command(made_up_plan("wholesaler", scale), "slot", "--effort", str(each)) for scale in (1, 10))
        print(
            f"effort {each}: 4,000 boxes take {small.seconds / loop:.1f} calibration loops; ten times the boxes and "
            f"shelves take {large.seconds / small.seconds:.1f} times as long, and {large.mebibytes:.0f} MiB"
        )


def quality(effort: int) -> None:
    for site in SITES:
        warehouse = planner.run(planner.loads(made_up_plan(site)))
        print(f"{site}: {len({box.style for box in warehouse.boxes.values()})} styles; first proposal -> best")
        for prefer in PREFERENCES:
            first, best = (planner.slot(warehouse, prefer=prefer, effort=each).after for each in (0, effort))
            fills = [each.stored_m3 / each.racking_m3 for each in (first, best)]
            print(
                f"  {prefer:<9} left {first.waiting} -> {best.waiting}, fill {fills[0]:.1%} -> {fills[1]:.1%}, "
                f"places {first.places} -> {best.places}, walk {first.walk_m:.1f} -> {best.walk_m:.1f} m"
            )


def real() -> None:
    if (scorer := SHARED / "slotting" / "score.py").is_file():
        sys.stdout.flush()
        subprocess.run([sys.executable, scorer], cwd=MAIN.parent, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--effort", type=int, default=USUAL_EFFORT)
    arguments = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "speed": speed,
        "growth": lambda: growth(arguments.effort),
        "quality": lambda: quality(arguments.effort),
        "real": real,
    }
    for part in arguments.parts or PARTS:
        parts[part]()


if __name__ == "__main__":
    main()
