"""Writes every chapter of the plan, or those named, and prints how a greedy player fares on each level.

    python -m tools.warehouse_levels [CHAPTER...]

A level that has been searched for is kept as it is, since players have results for it. Delete it to get a new one.
"""

import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from game.core.saving.files import write_atomic
from game.core.saving.paths import data_path
from game.warehouse.dealer.draws import Palette
from game.warehouse.files import FORMAT, Level, level_values, read_levels, yaml_text
from game.warehouse.model import Puzzle
from game.warehouse.modes.stars import most_moves
from game.warehouse.solver import solve
from tools.warehouse_levels import notation
from tools.warehouse_levels.insight import greedy_luck, task_by_task
from tools.warehouse_levels.search import Wish, search
from tools.warehouse_levels.techniques import TECHNIQUES, needs

PLAN = Path(__file__).with_name("plan.yaml")
HEADER = "# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.\n"


def read_plan() -> dict[str, Any]:
    plan: dict[str, Any] = yaml.safe_load(PLAN.read_text(encoding="utf-8"))
    return plan


def main(wanted: list[str]) -> None:
    fares = []
    for name, chapter in read_plan().items():
        if not wanted or name in wanted:
            path = data_path("warehouse", "levels", f"{name}.yaml")
            kept = {level.id: level.puzzle for level in read_levels(path)} if path.exists() else {}
            levels = []
            for entry in chapter["levels"]:
                levels.append(make_level(chapter["defaults"] | entry, kept))
                fares.append(_report(levels[-1]))
            values = {"format": FORMAT, **{key: chapter[key] for key in ("title", "idea", "learnt")}}
            write_atomic(path, HEADER + yaml_text(values | {"puzzles": [level_values(level) for level in levels]}))
    by_solver, by_luck = map(sum, zip(*fares, strict=True))
    print(f"Of {len(fares)} levels, one task at a time earns two stars on {by_solver}; by random ties on {by_luck:.1f}")


def make_level(entry: dict[str, Any], kept: dict[str, Puzzle]) -> Level:
    level_id = re.sub(r"[^a-z0-9]+", "-", entry["name"].lower()).strip("-")
    technique = TECHNIQUES[entry["technique"]]
    if "written" in entry:
        puzzle = notation.puzzle(entry["written"])
    elif level_id in kept:
        puzzle = kept[level_id]
    else:
        palette = Palette(**{key: entry[key] for key in ("sizes", "box_colours", "shelf_colours") if key in entry})
        keys = ("free", "tasks", "par", "uses", "gain", "forgiving", "nodes")
        shape = {key: entry[key] for key in keys if key in entry}
        puzzle = search(Wish(str(entry["racks"]), technique=technique, palette=palette, **shape), level_id)
    par = solve(puzzle).par
    if par is None or not needs(puzzle, par, technique):
        raise SystemExit(f"{level_id} is impossible, or does not need its technique")
    return Level(replace(puzzle, name=entry["name"]), par, entry.get("tip", ""), level_id)


def _report(level: Level) -> tuple[bool, float]:
    """Whether playing one task at a time earns two stars with the solver's ties, and its chance with random ones."""
    enough = most_moves(2, level.par or 0)
    moves, luck = task_by_task(level.puzzle), greedy_luck(level.puzzle, enough)
    greed = f"task by task {'stuck' if moves is None else moves}, two stars {luck:.0%}"
    print(f"{level.id}: par {level.par}, {greed}: {notation.line(level.puzzle)}", flush=True)
    return moves is not None and moves <= enough, luck


if __name__ == "__main__":
    main(sys.argv[1:])
