"""What the user has asked to see, and the colours of the canvas."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.planner.model.colours import WHITE, Colour, mix

INK_SAVED = 0.72


class Inks(NamedTuple):
    """The colours that no plan sets."""

    canvas: Colour
    card: Colour
    card_edge: Colour
    floor: Colour
    text: Colour
    soft_text: Colour
    plain_shelf: Colour
    plain_bar: Colour
    plain_box: Colour


LIGHT = Inks(
    canvas=(236, 231, 220),
    card=(255, 253, 248),
    card_edge=(220, 213, 198),
    floor=(141, 134, 119),
    text=(32, 38, 46),
    soft_text=(88, 93, 102),
    plain_shelf=(242, 241, 238),
    plain_bar=(190, 195, 203),
    plain_box=(208, 210, 214),
)
DARK = Inks(
    canvas=(16, 19, 24),
    card=(30, 34, 41),
    card_edge=(45, 50, 59),
    floor=(98, 105, 117),
    text=(238, 233, 223),
    soft_text=(160, 168, 180),
    plain_shelf=(44, 49, 58),
    plain_bar=(78, 85, 98),
    plain_box=(96, 102, 113),
)
PAPER = LIGHT._replace(canvas=(255, 255, 255), card=(255, 255, 255), plain_shelf=(255, 255, 255))


@dataclass(frozen=True)
class Look:
    """How to draw a warehouse. Boxes and shelves are given by id."""

    dark: bool = False
    highlight: frozenset[int] | None = None
    """Boxes to pick out. They are drawn in front of those that hide them, and the others are dimmed."""
    highlight_shelves: frozenset[int] | None = None
    box_colours: Mapping[int, Colour] | None = None
    """Replaces the plan's colours. Boxes that it leaves out are grey."""
    fullness: str | None = None
    """Colours the shelves by one of `fullness.MEASURES`."""
    hidden: frozenset[int] = frozenset()
    box_title: str = ""
    """A tag, an attribute or a text with `$` forms, to write on the boxes instead of their titles."""
    arrows: bool = False
    """For the window: a box that is not upright says so with an arrow to its top, and not with the language's sign."""
    still: bool = False
    """For a file, which is also seen from afar: the headings of runs keep their size instead of following the zoom."""

    save_ink: bool = False
    """For a printer: white shelves on white paper, and pale boxes."""

    @property
    def inks(self) -> Inks:
        return PAPER if self.save_ink else DARK if self.dark else LIGHT

    def inked(self, colour: Colour) -> Colour:
        """A fill, as pale as this look wants it."""
        return mix(colour, WHITE, INK_SAVED) if self.save_ink else colour
