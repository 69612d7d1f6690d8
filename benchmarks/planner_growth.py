"""What `planner check` costs on awkward plans of ten times the size: `python -m benchmarks.planner_growth [SHAPE…]`."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.costs import MAIN, Cost, cost_of
from game.core.chance import Chance


def plan(shelves: list[str], boxes: list[str], work: str) -> str:
    head = ["#+DIALECT: standard", ":Shelves:", "name,comment,length,width,height,type", "error|pending,,900,200,300,"]
    return "\n".join([*head, *shelves, ":Boxes:", "style,quantity,l,w,h", *boxes, work, ":END:\n"])


def racks(count: int, kind: str = "rack") -> list[str]:
    return [f"R{number:05d},,270,80,110,{kind}" for number in range(count)]


def assorted(count: int, quantity: int) -> list[str]:
    chance = Chance(7, "cartons")
    sizes = (",".join(str((least + chance.below(250)) / 10) for least in (300, 220, 150)) for _ in range(count))
    return [f"P{number},{quantity},{size}" for number, size in enumerate(sizes)]


def moves(*rows: str) -> str:
    return "\n".join([":Moves:", "boxes,location", *rows])


SHAPES: dict[str, tuple[int, Callable[[int], str]]] = {
    "sizes": (200, lambda n: plan(racks(n // 4), assorted(n, 3), moves("*,R*"))),
    "sizes-by-rows": (40, lambda n: plan(racks(n // 4, "Shelf"), assorted(n, 3), moves("*,R*"))),
    "loop": (500, lambda n: plan(racks(n // 4), assorted(n, 2), ":WPL:\nforeach:box P* { to> R* }")),
    "holes": (100, lambda n: plan([f"BULK,,{2 * n},120,180,"], assorted(n, 1), moves("*,-BULK"))),
    "long-shelf": (50, lambda n: plan([f"BULK,,{60 * n},120,180,"], assorted(n, 2), moves("*,BULK"))),
    "tags": (
        500,
        lambda n: plan([], assorted(1, 100), ":Tags:\nboxes,tags\n" + "\n".join(map("*,k{}".format, range(n)))),
    ),
}


def check(text: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "plan.org")).write_text(text, encoding="utf-8")
        return min(cost_of(MAIN, "planner", "check", path) for _ in range(2))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=", ".join(SHAPES))
    for name in parser.parse_args().shapes or SHAPES:
        size, text = SHAPES[name]
        small, large = check(text(size)), check(text(10 * size))
        print(
            f"{name}: at {10 * size:,}, {large.seconds:.1f} s ({large.seconds / small.seconds:.1f} times)"
            f" and {large.mebibytes:.0f} MiB ({large.mebibytes / small.mebibytes:.1f} times)",
            flush=True,
        )


if __name__ == "__main__":
    main()
