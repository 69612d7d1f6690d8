"""The rendered picture that docs/planner/pictures.md shows."""

from pathlib import Path

from game.planner.engine.runner import run
from game.planner.picture.examples import EXAMPLES
from game.planner.rendering import RenderOptions, render
from game.planner.syntax.reader import read_plan


def take(folder: Path) -> None:
    warehouse = run(read_plan([str(EXAMPLES[0].path)])).warehouse
    render(warehouse, folder / "planner-picture.png", RenderOptions(run="A", scale=1.4))
