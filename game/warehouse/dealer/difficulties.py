"""The four difficulties, as data/warehouse/difficulties.yaml and shifts.yaml set them out."""

from dataclasses import dataclass
from functools import cache

from game.core.reading.documents import Node, read_document
from game.core.saving.paths import data_path
from game.core.saving.storage import format_of
from game.warehouse.files import WINDOW_SHELVES

FORMAT = 1
DIFFICULTIES = ("easy", "normal", "hard", "expert")

Span = tuple[int, int]
"""From and to, both included."""


@dataclass(frozen=True, slots=True)
class PuzzleRecipe:
    par: Span
    shelves: Span
    free: Span
    """How many slots the warehouse tends to have empty."""
    tasks: Span
    task_par: Span
    """The range of the cap on what one task may cost by itself. The top end keeps out long shuffles."""
    foresight: int
    """How many moves planning over the whole queue must save."""


@dataclass(frozen=True, slots=True)
class EndlessRecipe:
    shelves: Span
    free: Span
    task_par: Span
    preview: int
    allowance: int
    shrinks_every: int

    def allowance_for(self, task: int) -> int:
        """The spare moves that come with a task, counted from 0."""
        return max(0, self.allowance - task // self.shrinks_every)


@dataclass(frozen=True, slots=True)
class ShiftRecipe:
    """The keys of shifts.yaml. Shifts count from 1."""

    blurb: str
    racks: tuple[int, ...]
    free: tuple[int, ...]
    first_par: int
    par_step: int
    wage: int
    preview: int

    def free_in(self, shift: int) -> int:
        return self.free[min(shift, len(self.free)) - 1]

    def par_in(self, shift: int) -> int:
        """The mean par of a task, in hundredths."""
        return self.first_par + self.par_step * (shift - 1)


def target_of(shift: int) -> int:
    """The tasks to do in a shift."""
    return min(4 + shift, 8)


def shift_of(task: int) -> tuple[int, int]:
    """The shift of a task, and how many of that shift's tasks come before it. Tasks count from 0."""
    shift = 1
    while task >= target_of(shift):
        task, shift = task - target_of(shift), shift + 1
    return shift, task


@dataclass(frozen=True, slots=True)
class Difficulty:
    blurb: str
    puzzle: PuzzleRecipe
    endless: EndlessRecipe


def difficulty(name: str) -> Difficulty:
    return _difficulties()[name]


@cache
def _difficulties() -> dict[str, Difficulty]:
    document = read_document(data_path("warehouse", "difficulties.yaml"))
    format_of(document, FORMAT)
    return {name: _difficulty(document[name]) for name in DIFFICULTIES}


@cache
def shift_recipe(name: str) -> ShiftRecipe:
    document = read_document(data_path("warehouse", "shifts.yaml"))
    format_of(document, FORMAT)
    node = document[name]
    racks, free = (tuple(entry.integer(1, 9) for entry in node[key].entries()) for key in ("racks", "free"))
    figures = (node[key].integer(1, 999) for key in ("par", "rise", "wage", "preview"))
    return ShiftRecipe(node["blurb"].text(), racks, free, *figures)


def _difficulty(node: Node) -> Difficulty:
    puzzle, endless = node["puzzle"], node["endless"]
    return Difficulty(
        node["blurb"].text(),
        PuzzleRecipe(
            par=_span(puzzle["par"], 1, 99),
            shelves=_span(puzzle["shelves"], 3, WINDOW_SHELVES),
            free=_span(puzzle["free"], 1, 9),
            tasks=_span(puzzle["tasks"], 1, 20),
            task_par=_span(puzzle["task_par"], 0, 20),
            foresight=puzzle["foresight"].integer(0, 9),
        ),
        EndlessRecipe(
            shelves=_span(endless["shelves"], 3, WINDOW_SHELVES),
            free=_span(endless["free"], 1, 9),
            task_par=_span(endless["task_par"], 0, 20),
            preview=endless["preview"].integer(0, 9),
            allowance=endless["allowance"].integer(0, 99),
            shrinks_every=endless["shrinks_every"].integer(1),
        ),
    )


def _span(node: Node, lowest: int, highest: int) -> Span:
    ends = node.entries()
    if len(ends) != 2:
        raise node.error(f"{node.label} must be a pair such as [2, 5]")
    low = ends[0].integer(lowest, highest)
    return low, ends[1].integer(low, highest)
