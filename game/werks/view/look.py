"""The pictures, inks and lettering that all the screens of Werks share."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, takewhile
from typing import NamedTuple

from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.geometry import Rect, centred, cut_left, inset
from game.ui.drawing.theme import CAPTION, RADIUS, Colour, S, Style, Theme, Tone, faded, mix
from game.ui.overlays.notes import TONE_ICONS
from game.werks.board_files import standard_board
from game.werks.config import Colour as Family
from game.werks.config import Locomotive
from game.werks.setup import FILE, Seat

# The table and the other dense screens are scaled down rather than squeezed into less room than this.
SMALLEST_SIZE = (1152, 648)
LANE = "werks"
"""The worker process in which bots and the adviser think."""

NAME = Style("serif-bold", 14)
SUBTITLE = Style("serif-bold", 18)
FIGURE = Style("heavy", 16)
SMALL = Style("regular", 13)
SMALL_BOLD = Style("bold", 13)
LABEL = Style("bold", 11)
TINY = Style("regular", 11)
_SMALLEST_LETTERS = 9

COIN, UNIT, CARD, FILLED_ORDER = (f"werks/{name}.svg" for name in ("coin", "unit", "card", "die-filled"))
BRASS = "#c8962e"
FAMILY_PAINT = {Family.GREEN: "#2c7a4f", Family.RED: "#b8382c", Family.YELLOW: "#e0a526", Family.BLUE: "#2c64a8"}


class Livery(NamedTuple):
    """A player's colour and emblem."""

    name: str
    paint: str
    pale: str

    def on(self, theme: Theme) -> str:
        """The shade that stands out on this theme's panels."""
        return self.pale if theme.dark else self.paint


LIVERIES = (
    Livery("Purple crown", "#7a3e9d", "#c9a0e6"),
    Livery("Teal star", "#0f7b83", "#62ccd3"),
    Livery("Orange bell", "#b84e14", "#f5a26d"),
    Livery("Slate key", "#3d4654", "#bcc5d3"),
    Livery("Pink anchor", "#b83570", "#f291bb"),
)


class Inks(NamedTuple):
    """What the board is printed with. `wash` lies over board.jpg, and `plate` over that on the rows in play."""

    wash: str
    plate: str
    band: str
    rule: str
    ink: str
    muted: str
    good: str
    warning: str
    danger: str


DAY = Inks("#00000000", "#fffcf2b8", "#23343a", "#b9a67c", "#23262b", "#5a5140", "#1b6335", "#7a4a00", "#a0241c")
NIGHT = Inks("#1b232eec", "#c8d8ec1c", "#1c2a30", "#626b76", "#f4eedf", "#c6c9cd", "#94e2ad", "#f7cb78", "#ffb5ac")
ON_BAND, DIM_ON_BAND, GOLD = "#f3e6c4", "#c2bba6", "#e9c46a"
_WEAK_SPACE = re.compile(r"(?<=\bfor) (?=\d)|(?<=\d) (?=[A-Z]|unit)| (?=[IVX]+\b)")


def inks(theme: Theme) -> Inks:
    return NIGHT if theme.dark else DAY


@lru_cache(maxsize=64)
def picture_of(locomotive: Locomotive) -> str:
    """A design from another board borrows the picture of the nearest generation in its colour."""
    family = standard_board().family(locomotive.colour)
    return f"werks/locomotive-{family[min(locomotive.generation, len(family)) - 1].id:02}.svg"


def die_picture(face: int, *, initial: bool = False) -> str:
    return f"werks/die-{'initial-' * initial}{face}.svg"


def emblem_of(seat: Seat) -> str:
    return f"werks/player-{seat.colour + 1}.svg"


def family_emblem(family: Family) -> str:
    return f"werks/colour-{family.label}.svg"


def sound_of(name: str) -> str:
    return f"werks/sounds/{name}.wav"


def role_of(seat: Seat) -> str:
    return "person" if seat.is_human else "bot from a file" if seat.kind == FILE else f"{seat.kind} bot"


def prices_of(design: Locomotive) -> tuple[tuple[str, int], ...]:
    return (CARD, design.cost), (UNIT, design.production_cost), (COIN, design.income)


def fitted(canvas: Canvas, text: str, style: Style, width: float) -> Style:
    """Smaller letters, if that is what it takes for the text to fit."""
    while style.size > _SMALLEST_LETTERS and canvas.text_width(text, style) > width:
        style = style._replace(size=style.size - 0.5)
    return style


def draw_name(
    canvas: Canvas, rect: Rect, name: str, style: Style, ink: Colour, align: Align = "left", others: Sequence[str] = ()
) -> None:
    style = fitted(canvas, name, style, rect.w)
    canvas.text(abridged(name, others, lambda text: canvas.text_width(text, style) <= rect.w), rect, style, ink, align)


def abridged(name: str, others: Sequence[str], fits: Callable[[str], bool]) -> str:
    """A name that is too long loses what it shares with the `others`; with none given, its middle."""
    alike = (takewhile(lambda pair: pair[0] == pair[1], zip(name, other, strict=False)) for other in {*others} - {name})
    shared = max((len(list(letters)) for letters in alike), default=len(name) - 4)
    shared = max(0, min(shared, len(name) - 2))
    plain = (f"{name[:end].rstrip()}…" for end in range(len(name) - 1, shared, -1))
    tails = [name[shared:], *(f"{name[shared:end]}…" for end in range(len(name) - 2, shared, -1))]
    gapped = (f"{name[:start].rstrip()}…{tail.strip()}" for tail in tails for start in range(shared - 1, 0, -1))
    return next(filter(fits, chain([name], plain, gapped)), name)


def draw_badged(
    canvas: Canvas, rect: Rect, picture: str, text: str, style: Style, ink: Colour | None = None, size: float = 0
) -> None:
    """A small picture with text after it, such as a coin and a sum."""
    size = size or style.size + 1
    badge, rest = cut_left(rect, size, size / 4)
    canvas.sprite(picture, centred(badge, size, size))
    canvas.text(text, rest, style, ink)


def draw_amount(canvas: Canvas, rect: Rect, picture: str, text: str, style: Style, ink: Colour | None = None) -> None:
    """As `draw_badged`, in the middle of `rect`. A figure is made smaller rather than cut short."""
    while (width := (style.size + 1) * 1.25 + canvas.text_width(text, style)) > rect.w and style.size > 8:
        style = style._replace(size=style.size - 1)
    draw_badged(canvas, centred(rect, width, rect.h), picture, text, style, ink)


def notice_height(canvas: Canvas, text: str, width: float) -> float:
    return canvas.paragraph_height(text, width - 38, CAPTION) + 12


def draw_notice(canvas: Canvas, rect: Rect, text: str, tone: Tone) -> None:
    theme = canvas.theme
    canvas.box(rect, mix(theme.surface, theme.tone(tone), 0.12), RADIUS)
    icon, words = cut_left(inset(rect, S, 6), 16, 6)
    canvas.icon(TONE_ICONS[tone], Rect(icon.x, icon.y, 16, CAPTION.line_height), theme.tone(tone), 15)
    canvas.paragraph(text, words, CAPTION)


def draw_picture(canvas: Canvas, rect: Rect, design: Locomotive, opacity: float = 1, radius: float = 5) -> None:
    """A locomotive on a scrap of paper, since its black ironwork would vanish on a dark panel."""
    canvas.box(rect, faded(mix("#f4ead2", FAMILY_PAINT[design.colour], 0.17), opacity), radius)
    canvas.sprite(picture_of(design), inset(rect, 2, rect.h / 24), opacity=opacity)


def kept_together(text: str) -> str:
    """No line may break before a price or a generation, or between a count and what it counts."""
    return _WEAK_SPACE.sub("\N{NO-BREAK SPACE}", text)
