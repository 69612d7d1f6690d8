"""What the player may do to the warehouse between two shifts."""

from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from game.core.chance import Chance
from game.core.session import Refused
from game.warehouse.files import WINDOW_SHELVES
from game.warehouse.model import Shelf, shelf_letter
from game.warehouse.rulebook import rulebook

OFFERED = 3
NEW_SHELF_HEIGHT = 2
LONGEST_VIEW = 4
ANY_COLOUR = "white"
MOST_WHITE = 2
"""With more white shelves, colour would hardly matter."""


class Fittings(NamedTuple):
    shelves: tuple[Shelf, ...]
    preview: int


class Change(NamedTuple):
    kind: str
    shelf: int | None = None
    colour: str = ""

    @property
    def action(self) -> str:
        return " ".join(["change", *(str(part) for part in self if part not in (None, ""))])

    @property
    def title(self) -> str:
        letter = shelf_letter(self.shelf or 0)
        return {
            "shelf": f"Another {self.colour} shelf",
            "taller": f"Raise shelf {letter}",
            "repaint": f"Repaint shelf {letter}",
            "view": "A longer view",
            "none": "Carry on",
        }[self.kind]

    @property
    def effect(self) -> str:
        return {
            "shelf": "It starts the shift empty: two more slots, and a bare floor.",
            "taller": "One more slot, on top of what stands there.",
            "repaint": "It turns white, and takes every colour from now on.",
            "view": "You see one more task of the queue from now on.",
            "none": "There is nothing left to improve.",
        }[self.kind]

    def made(self, fittings: Fittings) -> Fittings:
        shelves = list(fittings.shelves)
        if self.kind in ("view", "none"):
            return fittings._replace(preview=fittings.preview + (self.kind == "view"))
        if self.shelf is None:
            shelves.append(Shelf(self.colour, NEW_SHELF_HEIGHT))
        elif self.kind == "taller":
            shelves[self.shelf] = replace(shelves[self.shelf], height=shelves[self.shelf].height + 1)
        else:
            shelves[self.shelf] = replace(shelves[self.shelf], colour=ANY_COLOUR)
        return fittings._replace(shelves=tuple(shelves))


NO_CHANGE = Change("none")
"""For a warehouse that has had every change."""


def parse_change(action: str, fittings: Fittings) -> Change:
    """Any change that can be made, offered or not, so that a save does not depend on the offers. Raises Refused."""
    for changes in (*_possible(fittings), [NO_CHANGE]):
        for change in changes:
            if change.action == action:
                return change
    raise Refused(f"`{action[:40]}` is not a change that can be made")


def offers(chance: Chance, fittings: Fittings) -> list[Change]:
    """Of different kinds, as far as there are enough."""
    kinds = _possible(fittings)
    chance.shuffle(kinds)
    for changes in kinds:
        chance.shuffle(changes)
    found = [change for round_ in zip_longest(*kinds) for change in round_ if change][:OFFERED]
    return found or [NO_CHANGE]


def _possible(fittings: Fittings) -> list[list[Change]]:
    tables, shelves = rulebook(), list(enumerate(fittings.shelves))
    colours = [colour for colour in tables.shelf_colours if colour != ANY_COLOUR]
    whites = sum(shelf.colour == ANY_COLOUR for shelf in fittings.shelves)
    return [
        [Change("shelf", colour=colour) for colour in colours if len(shelves) < WINDOW_SHELVES],
        [Change("taller", index) for index, shelf in shelves if shelf.height < max(tables.shelf_heights)],
        [Change("repaint", index) for index, shelf in shelves if shelf.colour != ANY_COLOUR and whites < MOST_WHITE],
        [Change("view")] if fittings.preview < LONGEST_VIEW else [],
    ]
