"""Writes every chapter of the plan, or those named: python -m tools.warehouse_levels [CHAPTER...]

A level that has been searched for is kept as it is, since players have results for it. Delete it to get a new one.
"""

import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from game.core.chance import Chance
from game.core.saving.files import write_atomic
from game.core.saving.paths import data_path
from game.warehouse import rules
from game.warehouse.dealer.difficulties import PuzzleRecipe
from game.warehouse.dealer.draws import Palette, draw_shelves, draw_warehouse
from game.warehouse.dealer.puzzles import grow_puzzle
from game.warehouse.files import FORMAT, Level, level_values, read_levels, yaml_text
from game.warehouse.model import Delivery, Puzzle
from game.warehouse.solver import Limits, Solution, solve
from tools.warehouse_levels import notation
from tools.warehouse_levels.insight import TooWide, greedy_luck, without

PLAN = Path(__file__).with_name("plan.yaml")
HEADER = "# Made by `python -m tools.warehouse_levels` from tools/warehouse_levels/plan.yaml.\n"
ATTEMPTS = 10_000
NODES = 12_000
"""Keeps a hint from the opening position under a fifth of a second."""
MOST_MOVES_OF_ONE_BOX = 4
"""Or a quarter of a long solution. Any more, and the level is a shuffle."""

Wish = dict[str, Any]
"""A level's entry in the plan, over its chapter's defaults."""


def main(wanted: list[str]) -> None:
    for name, chapter in yaml.safe_load(PLAN.read_text(encoding="utf-8")).items():
        if not wanted or name in wanted:
            path = data_path("warehouse", "levels", f"{name}.yaml")
            kept = {level.id: level.puzzle for level in read_levels(path)} if path.exists() else {}
            levels = [make_level(chapter.get("defaults", {}) | entry, kept) for entry in chapter["levels"]]
            values = {"format": FORMAT, "title": chapter["title"], "idea": chapter["idea"]}
            write_atomic(path, HEADER + yaml_text(values | {"puzzles": [level_values(level) for level in levels]}))


def make_level(wish: Wish, kept: dict[str, Puzzle]) -> Level:
    level_id = re.sub(r"[^a-z0-9]+", "-", wish["name"].lower()).strip("-")
    puzzle = notation.puzzle(wish["written"]) if "written" in wish else kept.get(level_id) or _search(wish, level_id)
    par = solve(puzzle).par
    if par is None:
        raise SystemExit(f"{level_id} is impossible")
    print(f"{level_id}: par {par}, greedy luck {greedy_luck(puzzle, par):.0%}: {notation.line(puzzle)}", flush=True)
    return Level(replace(puzzle, name=wish["name"]), par, wish.get("tip", ""), level_id)


def _search(wish: Wish, level_id: str) -> Puzzle:
    """The first puzzle drawn that is all that the plan wishes for."""
    traits = ("sizes", "box_colours", "shelf_colours", "heights")
    palette = Palette(**{trait: wish[trait] for trait in traits if trait in wish})
    low, high = wish["par"]
    # A range of free slots that can never be reached makes every task an order.
    free = (wish["free"] - 1, wish["free"] + 1) if wish.get("deliveries") else (99, 99)
    tasks = (wish["tasks"], wish["tasks"])
    recipe = PuzzleRecipe((low, high), (wish["shelves"],) * 2, free, tasks, (3, wish.get("task_par", 6)), foresight=0)
    for attempt in range(ATTEMPTS):
        chance = Chance(level_id, attempt)
        start = draw_warehouse(chance, draw_shelves(chance, wish["shelves"], palette), wish["free"], palette)
        found = grow_puzzle(chance, start, recipe, palette, low)
        if found and _holds_insight(*found, wish):
            return found[0]
    raise SystemExit(f"no puzzle was found for {level_id}")


def _holds_insight(puzzle: Puzzle, solution: Solution, wish: Wish) -> bool:
    par = solution.lower_bound
    if solution.nodes > NODES or sum(isinstance(task, Delivery) for task in puzzle.tasks) < wish.get("deliveries", 0):
        return False
    if _most_moves_of_one_box(puzzle, solution) > max(MOST_MOVES_OF_ONE_BOX, par // 4):
        return False
    for idea in wish.get("needs", ()):
        if solve(without(puzzle, idea), Limits(nodes=NODES, most_moves=par - 1, anytime=False)).par in (None, par):
            return False
    try:
        return bool(greedy_luck(puzzle, par) <= wish.get("luck", 0))
    except TooWide:
        return False


def _most_moves_of_one_box(puzzle: Puzzle, solution: Solution) -> int:
    position, moved = puzzle.start(), Counter[int]()
    for action in solution.actions:
        rules.apply(position, action)
        verb, _, target = rules.parse(action)
        if verb == "move" and target is not None:
            moved[position.stacks[target][-1].id] += 1
    return max(moved.values(), default=0)


if __name__ == "__main__":
    main(sys.argv[1:])
