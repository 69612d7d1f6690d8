"""How reading a list grows with its length: `python -m benchmarks.planner_lists`."""

import argparse
import csv
import random
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

import openpyxl

from benchmarks.costs import MAIN, cost_of
from game.core.problems import InputError
from game.planner.lists.reading import read_list

PLAN = """#+DIALECT: standard
:Shelves:
name,comment,length,width,height,type
error|pending,,900,100,200,
:END:
:Import:
file/{}
:END:
"""
HEADER = ("SKU", "Title", "EAN", "Cartons", "Min stock", "Length (mm)", "Width (mm)", "Height (mm)", "Weight (g)")
SHEET = "xl/worksheets/sheet1.xml"
TOO_MANY_ROWS = 501_000


def stock(count: int) -> Iterator[tuple[object, ...]]:
    """Every row is another product."""
    chance = random.Random(count)
    yield HEADER
    for number in range(count):
        sides = (chance.randrange(100, 800) for _ in range(3))
        yield f"P{number:06}", f"Product {number}", str(4 * 10**12 + number), 1, 5, *sides, chance.randrange(50, 9_000)


def write_list(path: Path, count: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(stock(count))
        return
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in stock(count):
        sheet.append(row)
    book.save(path)


def write_oversized(path: Path) -> None:
    """openpyxl would take a minute over it, so the rows are put into a small workbook as text."""
    write_list(small := path.with_stem("small"), 0)
    cells = "".join(f'<c r="{column}{{0}}"><v>{{1}}</v></c>' for column in "ADFGH")
    rows = "".join(f'<row r="{line}">{cells.format(line, line % 997)}</row>' for line in range(2, TOO_MANY_ROWS + 1))
    with zipfile.ZipFile(small) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            more = rows.encode() * (name == SHEET)
            new.writestr(name, old.read(name).replace(b"</sheetData>", more + b"</sheetData>"))


def growth(folder: Path, suffix: str, repeats: int) -> None:
    seconds = []
    for count in (10_000, 100_000):
        write_list(path := folder / f"stock-{count}{suffix}", count)
        (plan := folder / "plan.org").write_text(PLAN.format(path.name), "utf-8")
        whole = min(cost_of(MAIN, "planner", "check", plan) for _ in range(repeats))
        seconds.append((whole.seconds, min(reading_seconds(path) for _ in range(repeats))))
        print(f"{suffix}, {count:,} rows: check {whole.seconds:.2f} s, reading alone {seconds[-1][1]:.2f} s")
    (small_whole, small), (large_whole, large) = seconds
    print(
        f"  ten times the rows: check takes {large_whole / small_whole:.1f} times as long, reading {large / small:.1f}"
    )


def reading_seconds(path: Path) -> float:
    start = time.process_time()
    read_list(path)
    return time.process_time() - start


def refusal(folder: Path) -> None:
    write_oversized(path := folder / "huge.xlsx")
    start, cause = time.process_time(), "not refused"
    try:
        read_list(path)
    except InputError as error:
        cause = error.problems[0].message
    print(f"A workbook of {TOO_MANY_ROWS:,} rows, after {time.process_time() - start:.2f} s: {cause}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", choices=(".csv", ".xlsx"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for suffix in [arguments.only] if arguments.only else (".csv", ".xlsx"):
            growth(Path(folder), suffix, arguments.repeats)
        refusal(Path(folder))


if __name__ == "__main__":
    main()
