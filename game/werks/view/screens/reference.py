"""The rules in brief, with pictures of the three kinds of sale and a chart of what makes what obsolete."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_left, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, LEAD, RADIUS, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.widgets.controls import Choice
from game.ui.widgets.scrolling import ScrollPage
from game.werks.ageing import Ageing, life_stage, obsolescence_chart
from game.werks.config import WINNING_COINS, Colour, Config
from game.werks.model import State
from game.werks.view import look

_PAGES = {"round": "A round", "selling": "Selling", "market": "The market", "chart": "What makes what obsolete"}
_ROUND = (
    (
        "The aim",
        f"Be the richest when somebody has {WINNING_COINS} coins after tax. Cards and units are worth nothing then, "
        "and players who tie share the win. Everyone finishes a phase, in turn order, before the next begins.",
    ),
    (
        "1  Develop",
        "Buy one design or pass. It must have an order and a card left, and you may never develop it twice. The card "
        "comes with one production unit. The first buyer opens its Initial Order and puts the next design on offer.",
    ),
    (
        "2  Produce",
        "Buy any number of units for your cards. You may also shift units to any later card of yours, for the "
        "difference in price. A card that loses its last unit leaves the game.",
    ),
    (
        "3  Sell",
        "Each unit builds one locomotive a round, and each one sold earns the design's income. Turns go round the "
        "table until nobody sells. Unsold locomotives are not kept; unfilled orders are.",
    ),
    (
        "4  Taxes",
        f"Pay a tenth of your coins, rounded down. If someone still has {WINNING_COINS}, the game ends. Otherwise the "
        "poorest goes first next round, and tied players keep their order.",
    ),
    (
        "5  Market",
        "The newest design of each colour gains orders and older ones lose them. Filled orders are rolled anew.",
    ),
)
_MARKET = (
    (
        "Live designs",
        "A design is live while it has a die in Existing Orders or the Customer Base. Each colour is treated by how "
        "many live designs it has.",
    ),
    ("One", "It gains a die, if it has a free box."),
    ("Two", "The older loses a die: a filled order if it has one, or else its lowest. The newer gains a die."),
    (
        "Three or more",
        "All but the newest two become obsolete at once. The second newest fills all its boxes one last time, and the "
        "newest gains a die.",
    ),
    ("Then", "Every die in a Customer Base is rolled into Existing Orders. Open orders are never rolled again."),
    (
        "Obsolete",
        "A design with no dice left can never be developed or sold again. Its owners keep their units, and may still "
        "shift them to later cards.",
    ),
    (
        "Old cards",
        "When a design is first developed, unsold cards two generations older in its colour leave the game.",
    ),
)
_SELLING = (
    "On your turn each of your cards may make one sale, to one die. You choose only whether to sell: the die and the "
    "quantity follow from the first of these cases that fits."
)
_SELLING_AFTER = (
    "Turns go round until nobody can sell, or until everyone holds back. Going early matters, since the orders may run "
    "out before your turn comes."
)
# Name, units, orders before, orders after (0 for a filled one), explanation.
_SALES = (
    ("Match", 3, (6, 3), (6, 0), "A die shows exactly your unsold units. You sell them all, and that order is filled."),
    ("Part", 2, (5, 1), (3, 1), "You have fewer than the highest die. You sell them all, and it shows what is left."),
    (
        "Surplus",
        6,
        (4, 1),
        (0, 1),
        "You have more than the highest die. You fill it; the rest wait for your next turn.",
    ),
)
_TILES_A_LINE, _TILE_HEIGHT = 5, 100


class ReferenceDialog(Dialog):
    """With a `state`, the chart also says where each design stands now."""

    width = 1000

    def __init__(self, app: App, config: Config, state: State | None = None) -> None:
        super().__init__(app, "The rules")
        self._config, self._state = config, state
        self.page = "round"
        self._sheet = ScrollPage("page", self._paint)
        self.focus("pages")

    def content_height(self, width: float) -> float:
        return 508

    def layout_content(self, rect: Rect) -> None:
        tabs, sheet = cut_top(rect, CONTROL_HEIGHT, M)
        self.add(Choice("pages", _PAGES, self.page, self._turn_to), tabs)
        self.add(self._sheet, sheet)
        self.bind("r", "Close the rules", self.close)

    def _turn_to(self, page: str) -> None:
        self.page = page
        self._sheet.scroll_to(0)

    def _paint(self, canvas: Canvas, rect: Rect) -> float:
        if self.page == "selling":
            return _paint_selling(canvas, rect)
        if self.page == "chart":
            return self._paint_chart(canvas, rect)
        return _paint_terms((*_ROUND, *self._house_rules()) if self.page == "round" else _MARKET, canvas, rect)

    def _house_rules(self) -> list[tuple[str, str]]:
        text = "In this game each player takes their first selling turn straight after their own production turn."
        return [("Buy and Ship", text)] if self._config.options.buy_and_ship else []

    def _paint_chart(self, canvas: Canvas, rect: Rect) -> float:
        text = (
            "Developing the next of a colour ages a design: it loses a die a round. The one after that ends it at once."
        )
        y = rect.y + canvas.paragraph(text, rect, BODY, canvas.theme.muted) + S
        chart = obsolescence_chart(self._config.board)
        for colour in Colour:
            family = [ageing for ageing in chart if ageing.locomotive.colour is colour]
            for first in range(0, len(family), _TILES_A_LINE):
                tiles = columns(Rect(rect.x, y, rect.w, _TILE_HEIGHT), _TILES_A_LINE, 18)
                for tile, ageing in zip(tiles, family[first : first + _TILES_A_LINE], strict=False):
                    self._paint_tile(canvas, tile, ageing)
                y += _TILE_HEIGHT + S
        return y - rect.y - S

    def _paint_tile(self, canvas: Canvas, tile: Rect, ageing: Ageing) -> None:
        theme, design = canvas.theme, ageing.locomotive
        shown_table = life_stage(self._state, design.id) if self._state else "inactive"
        canvas.box(tile, theme.page, RADIUS, theme.line)
        picture, words = cut_top(inset(tile, 4), 38, 2)
        look.draw_picture(canvas, picture, design, 0.35 if shown_table == "obsolete" else 1)
        if shown_table != "inactive":
            tag = Rect(picture.x + 2, picture.y + 2, canvas.text_width(shown_table.title(), look.LABEL) + 10, 16)
            canvas.box(tag, {"old": look.DAY.warning, "obsolete": look.DAY.danger}.get(shown_table, look.DAY.good), 4)
            canvas.text(shown_table.title(), tag, look.LABEL, "#ffffff", "centre")
        name, fates = cut_top(inset(words, 3, 0), 19)
        look.draw_badged(canvas, name, look.family_emblem(design.colour), design.name, look.NAME, size=14)
        shrinks, retired = cut_top(fates, 16)
        if ageing.shrinks_with:
            canvas.text(f"Aged by {ageing.shrinks_with.name}", shrinks, CAPTION, theme.warning)
            canvas.icon("chevron-right", Rect(tile.right, tile.y, 18, tile.h), theme.muted)
        else:
            canvas.text("Never grows old", shrinks, CAPTION, theme.good)
        if ageing.retired_by:
            canvas.text(f"Ended by {ageing.retired_by.name}", retired, CAPTION, theme.danger)


def _paint_terms(terms: tuple[tuple[str, str], ...], canvas: Canvas, rect: Rect) -> float:
    y = rect.y + S
    for index, (term, meaning) in enumerate(terms):
        if index:
            canvas.line([(rect.x, y - 11), (rect.right, y - 11)], canvas.theme.line)
        left, right = cut_left(rect.move_to(y=y), 170)
        canvas.text(term, left.move_to(h=LEAD.line_height), look.SUBTITLE, canvas.theme.accent)
        y += canvas.paragraph(meaning, right, LEAD) + 22
    return y - rect.y - 22


def _paint_selling(canvas: Canvas, rect: Rect) -> float:
    theme = canvas.theme
    y = rect.y + S + canvas.paragraph(_SELLING, rect.move(0, S)) + M
    for name, units, before, after, meaning in _SALES:
        row = Rect(rect.x, y, rect.w, 104)
        canvas.box(row, theme.page, RADIUS, theme.line)
        title, card, orders, arrow, outcome, words = columns(inset(row, M, 18), (1.1, 1, 1.1, 0.5, 1.3, 4))
        canvas.text(name, title, look.SUBTITLE, theme.accent)
        for room, label in ((card, "Your units"), (orders, "Orders"), (outcome, "Afterwards")):
            canvas.text(label, cut_top(room, 18)[0], CAPTION_BOLD, theme.muted)
        look.draw_badged(canvas, cut_top(card, 22)[1], look.UNIT, str(units), look.SUBTITLE, size=28)
        for room, faces in ((orders, before), (outcome, after)):
            for index, face in enumerate(faces):
                picture = look.die_picture(face) if face else look.FILLED_ORDER
                canvas.sprite(picture, Rect(room.x + 42 * index, room.y + 26, 38, 38))
        canvas.icon("arrow-right", cut_top(arrow, 22)[1].move(-8, 0), theme.muted, 22)
        canvas.paragraph(meaning, centred(words, words.w, canvas.paragraph_height(meaning, words.w)))
        y += row.h + S
    return y + S + canvas.paragraph(_SELLING_AFTER, rect.move_to(y=y + S)) - rect.y
