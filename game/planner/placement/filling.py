"""Follows the fill commands of a stocktake or of WPL's `fill`, which place boxes one after another, unchecked."""

from game.planner.dialect import Dialect
from game.planner.faults import Fault, quoted
from game.planner.model import ORIENTATIONS, ORIGIN, Shelf, Vector, turn
from game.planner.model.geometry import DEFAULT_ORIENTATIONS, TURNS, Option, outermost, plus
from game.planner.placement.queue import CellQueue
from game.planner.placement.strategies import strategy_queue
from game.planner.placement.tiling import best_arrangement
from game.planner.syntax.formulas import Reference, parse_formula
from game.planner.syntax.locations import Modes, parse_bay
from game.planner.syntax.positions import Command, Instructions, Position
from game.planner.syntax.rules import parse_rule


class Filler:
    """The state of the filling of one shelf."""

    def __init__(self, shelf: Shelf, dialect: Dialect, default_modes: Modes) -> None:
        self.shelf = shelf
        self._dialect = dialect
        self._default_modes = default_modes
        self._cursor = self._filled = self._size = ORIGIN
        self._orientation = ""
        self._queue = CellQueue()
        self._keeps_size = False
        self._strategy: tuple[str, Vector] | None = None

    def next_place(self, cell: Instructions, size: Vector, allowed: str) -> tuple[Vector, str]:
        """Where a box of this size and these allowed orientations goes, given its position cell."""
        commands, position = cell
        if commands:
            self._run(commands, size)
        elif not self._keeps_size:
            self._size = size
        return self._take_place(position, size, allowed)

    def next_place_as_turned(self, cell: Instructions, size: Vector, orientation: str) -> tuple[Vector, str]:
        """As the original's `fill` does it: commands measure the box before, and a box is not turned unless told."""
        commands, position = cell
        self.start_with(size)
        for name, arguments in commands:
            self._obey(name, arguments)
        return self._take_place(position, size, "", orientation)

    def start_with(self, size: Vector) -> None:
        if self._size == ORIGIN:
            self._size = size

    def _take_place(self, position: Position | None, size: Vector, allowed: str, own: str = "") -> tuple[Vector, str]:
        if position:
            offset, orientation = position.offset(size), position.orientation
            if self._queue.next:
                self._queue.drop_slot()
        elif taken := self._queue.take():
            offset, orientation = taken.offset, taken.orientation
        else:
            offset, orientation = self._cursor, self._orientation or own or self._best_orientation(size, allowed)
        (x, y, z), (a, b, c) = offset, TURNS[orientation](size)
        self._cursor = (x, y, z + (self._size[2] if self._keeps_size else c))
        self._filled = outermost(self._filled, (x + a, y + b, z + c))
        self._orientation, self._size = orientation, size
        return offset, orientation

    @property
    def _extent(self) -> Vector:
        return turn(self._size, self._orientation or "^")

    def _best_orientation(self, size: Vector, allowed: str) -> str:
        options = tuple(Option(symbol, False, 1, 1) for symbol in allowed or DEFAULT_ORIENTATIONS)
        best = best_arrangement(options, size, self.shelf.min, self.shelf.max, slack=self._dialect.slack)
        return best.blocks[0].orientation

    def _run(self, commands: tuple[Command, ...], size: Vector) -> None:
        names = [command.name for command in commands]
        ends_keeping = next((name == "id" for name in reversed(names) if name in ("id", "ud")), self._keeps_size)
        if self._size == ORIGIN or not (ends_keeping or "ucb" in names):
            self._size = size
        for name, arguments in commands:
            if name == "ucb" and not ends_keeping:
                self._size = size
            else:
                self._obey(name, arguments)

    def _obey(self, name: str, arguments: tuple[str, ...]) -> None:
        match name:
            case "ro" | "cp":
                self._orientation = self._orientation if name == "cp" else ""
                self._queue = CellQueue()
            case "sk":
                self._skip()
            case "nc":
                self._next_column()
            case "nd":
                self._new_depth()
            case "id" | "ud":
                self._keeps_size = name == "id"
            case "ss":
                self._set_strategy(arguments[0], ORIGIN)
            case "ssw":
                extent = turn(self._size, self._parse_strategy(arguments[3])[1].orientation)
                self._set_strategy(arguments[3], self._evaluate(arguments, extent, self._filled))
            case "sb":
                self._size = self._evaluate(arguments, self._size, self._size)
            case "so":
                self._cursor = self._evaluate(arguments, self._extent, self._cursor)
            case _ if name in ORIENTATIONS:
                self._orientation, self._queue = name, CellQueue()
                if self._filled == ORIGIN:
                    self._filled = self._extent

    def _skip(self) -> None:
        taken = self._queue.take()
        extent = turn(self._size, taken.orientation) if taken else self._extent
        as_declared = self._keeps_size and not self._dialect.follows_original
        x, y, z = taken.offset if taken else self._cursor
        self._cursor = (x, y, z + (self._size if as_declared else extent)[2])
        self._filled = outermost(self._filled, plus(self._cursor, extent))

    def _next_column(self) -> None:
        self._queue.drop_slice()
        if not self._queue.next:
            x, y, _ = self._cursor
            self._cursor = (self._filled[0] if self._filled[0] > x else x + self._extent[0], y, 0.0)
            self._filled = outermost(self._filled, self._cursor)

    def _new_depth(self) -> None:
        if self._strategy:
            rule, origin = self._strategy
            self._set_strategy(rule, plus(origin, (0.0, self._extent[1], 0.0)))
        else:
            self._cursor = self._filled = (0.0, self._filled[1], 0.0)
            self._queue = CellQueue()

    def _parse_strategy(self, text: str) -> tuple[Modes, Option]:
        bay = parse_bay(text)
        options = parse_rule(bay.selectors)
        if len(options) != 1 or "sorted" in bay.modes:
            hint = "give exactly one orientation and any mode but `--^`; write `1^` or `1@` for those two"
            raise Fault(f"{quoted(text)} is not a strategy", text, hint)
        return bay.modes or self._default_modes, options[0]

    def _set_strategy(self, text: str, origin: Vector) -> None:
        modes, option = self._parse_strategy(text)
        if min(self._size) <= 0:
            raise Fault("a strategy needs a box whose sides are above 0", text)
        self._queue = strategy_queue(self.shelf, self._size, option, modes, origin, self._filled, self._dialect)
        if not self._queue.next:
            raise Fault(f"the strategy {quoted(text)} finds no room in {self.shelf.name}", text)
        self._filled, self._strategy = origin, (text, origin)

    def _evaluate(self, formulas: tuple[str, ...], box: Vector, present: Vector) -> Vector:
        names = dict(zip(("l", "w", "h", "lb", "wb", "hb"), self.shelf.max + box, strict=True))

        def on_axis(axis: int) -> float:
            def look_up(reference: Reference) -> float:
                return present[axis] if reference.name == "%" else names[reference.name]

            try:
                return parse_formula(formulas[axis]).evaluate(look_up)
            except (Fault, KeyError):
                return present[axis]

        return on_axis(0), on_axis(1), on_axis(2)
