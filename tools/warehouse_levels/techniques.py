"""The techniques that the chapters teach, each as a test of one step, and the proof that a level needs one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.warehouse import rules
from game.warehouse.model import Box, Delivery, Order, Position, Puzzle
from game.warehouse.rulebook import rulebook
from game.warehouse.solver.coding import NONE, encode
from game.warehouse.solver.space import Space
from tools.warehouse_levels.insight import MAX_POSITIONS, TooWide


@dataclass(frozen=True, slots=True)
class Step:
    """A move or a shelving that is about to be made. A shelving has no source."""

    start: Puzzle
    position: Position
    box: Box
    source: int | None
    target: int

    @property
    def options(self) -> list[int]:
        """The other shelves that would take the box."""
        return [shelf for shelf in self.places_for(self.box) if shelf != self.target]

    @property
    def is_in_the_way(self) -> bool:
        return self.source is not None and self._covers(self.box, self.position.stacks[self.source])

    @property
    def homeless(self) -> list[Box]:
        """The other boxes that will have to be put somewhere: deliveries, and boxes on top of earlier orders."""
        boxes = [task.box for task in self.position.queue if isinstance(task, Delivery)]
        for stack in self.position.stacks:
            boxes += [box for level, box in enumerate(stack) if self._covers(box, stack[:level])]
        return [box for box in boxes if box != self.box]

    @property
    def helped(self) -> list[Box]:
        """If a box that was in nobody's way is moving: the homeless boxes that only then fit where it stood."""
        if self.source is None or self.is_in_the_way:
            return []
        shelf, bared = self.position.shelves[self.source], self.position.stacks[self.source][:-1]
        fitting = (box for box in self.homeless if not rules.placement_refusal(shelf, bared, box))
        return [box for box in fitting if self.source not in self.places_for(box)]

    def places_for(self, box: Box) -> list[int]:
        racks = enumerate(zip(self.position.shelves, self.position.stacks, strict=True))
        return [
            index
            for index, (shelf, stack) in racks
            if box not in stack and not rules.placement_refusal(shelf, stack, box)
        ]

    def buries(self, shelf: int) -> bool:
        return self._covers(self.box, self.position.stacks[shelf])

    def colour_of(self, shelf: int) -> str:
        return self.position.shelves[shelf].colour

    def is_ordered(self, box: Box) -> bool:
        return Order(box.id) in self.position.queue

    def _covers(self, box: Box, stack: list[Box]) -> bool:
        numbers = {each.id for each in stack}
        orders = (task.box_id for task in self.position.queue if isinstance(task, Order))
        return next((number for number in orders if number == box.id or number in numbers), box.id) != box.id


Technique = Callable[[Step], bool]


def parking(step: Step) -> bool:
    """A box that is in the way goes where it covers nothing, though another shelf would have taken it."""
    return step.is_in_the_way and _avoids_burying(step)


def shelving_for_later(step: Step) -> bool:
    """A delivery is kept off a shelf on which it would cover a later order."""
    return step.source is None and _avoids_burying(step)


def making_a_base(step: Step) -> bool:
    """A smaller box is moved only to bare a place for a big box that fits nowhere."""
    return step.box.size != "big" and any(box.size == "big" and not step.places_for(box) for box in step.helped)


def sparing_white(step: Step) -> bool:
    """A box goes to a coloured shelf, so that a white one has room for a box that no other takes."""
    coloured = {shelf.colour for shelf in step.position.shelves} - {"white"}
    choosy = [box for box in step.homeless if not any(rulebook().takes(each, box.colour) for each in coloured)]
    spared = {shelf for box in choosy for shelf in step.places_for(box)}.intersection(step.options)
    return step.colour_of(step.target) != "white" and bool(spared or set(choosy).intersection(step.helped))


def stacking_in_order(step: Step) -> bool:
    """An ordered box goes onto one that leaves later, and that was put there for it."""
    lower = step.position.top(step.target)
    if lower is None or lower in step.start.stacks[step.target] or step.source is None:
        return False
    return step.is_ordered(lower) and step.is_ordered(step.box) and not step.buries(step.target)


def going_between(step: Step) -> bool:
    """A box of a mixed colour crosses to its other colour of shelf, for the sake of a box that could not."""
    colour = step.colour_of(step.target)
    if step.source is None or "white" in (step.box.colour, colour, step.colour_of(step.source)):
        return False
    return any(not rulebook().takes(colour, box.colour) for box in step.helped)


def sparing_a_floor(step: Step) -> bool:
    """A box goes on top of another, and leaves an empty shelf to a larger one."""
    floors = {shelf for shelf in step.options if not step.position.stacks[shelf]}
    larger = (box for box in step.homeless if not rulebook().supports(step.box.size, box.size))
    return bool(step.position.stacks[step.target]) and any(floors.intersection(step.places_for(box)) for box in larger)


def digging_ahead(step: Step) -> bool:
    """A later order is dug out while a delivery waits that could be shelved at once."""
    task = step.position.task
    return isinstance(task, Delivery) and bool(step.places_for(task.box)) and step.is_in_the_way


def burying(step: Step) -> bool:
    """A box is put on an order that leaves before it, though there was a harmless place."""
    return step.buries(step.target) and not all(map(step.buries, step.options))


def coming_back(step: Step) -> bool:
    """A box returns to the shelf on which it began."""
    return step.box in step.start.stacks[step.target]


TECHNIQUES: dict[str, Technique] = {
    technique.__name__: technique
    for technique in (
        *(parking, shelving_for_later, making_a_base, sparing_white, stacking_in_order),
        *(going_between, sparing_a_floor, digging_ahead, burying, coming_back),
    )
}


def _avoids_burying(step: Step) -> bool:
    return not step.buries(step.target) and any(map(step.buries, step.options))


def uses(puzzle: Puzzle, actions: tuple[str, ...], technique: Technique) -> int:
    """How many of the actions show the technique."""
    position, count = puzzle.start(), 0
    for action in actions:
        _, source, target = rules.parse(action)
        if target is not None:
            count += technique(Step(puzzle, position, rules.handled(position, action), source, target))
        rules.apply(position, action)
    return count


def needs(puzzle: Puzzle, par: int, technique: Technique) -> bool:
    """Whether par is out of reach for a player who never takes a step that shows the technique. Raises TooWide."""
    space = Space(encode(puzzle))
    fewest: dict[tuple[tuple[int, ...], int], int] = {}

    def can_finish(before: Position, actions: list[str], piles: list[int], phase: int, moves: int) -> bool:
        phase = space.ship(piles, phase, actions)
        if fewest.get((tuple(piles), phase), par + 1) <= moves:
            return False
        fewest[tuple(piles), phase] = moves
        if len(fewest) > MAX_POSITIONS:
            raise TooWide
        floor = moves + sum(space.piles.blockers[pile] for pile in piles)
        if floor > par or phase == space.end:
            return floor <= par
        if floor + max(space.estimate((tuple(sorted(piles)), phase, moves, floor, NONE, None), par + 1)[:2]) > par:
            return False
        position = before.copy()
        for action in actions:
            rules.apply(position, action)
        for action, source, target, after in _steps(space, piles, phase):
            shows = technique(Step(puzzle, position, rules.handled(position, action), source, target))
            shelved = source is None
            if not shows and can_finish(position, [action], after, phase + shelved, moves + (not shelved)):
                return True
        return False

    return not can_finish(puzzle.start(), [], space.piles.start[:], 0, 0)


def _steps(space: Space, piles: list[int], phase: int) -> Iterator[tuple[str, int | None, int, list[int]]]:
    """Every move and shelving, with the piles after it. Unlike the solver's steps, these keep the shelves' order."""
    for source in (None, *range(len(piles))):
        kind = space.coding.delivered[phase] if source is None else space.piles.top[piles[source]]
        for target, pile in enumerate(piles):
            if kind != NONE and target != source and space.piles.takes[pile] >> kind & 1:
                after = piles[:]
                after[target] = space.piles.put(pile, kind)
                if source is not None:
                    after[source] = space.piles.below[after[source]]
                yield rules.shelve(target) if source is None else rules.move(source, target), source, target, after
