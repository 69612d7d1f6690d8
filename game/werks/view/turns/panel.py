"""Lays out the panel beside the board: the person's turn, or what is going on while it is nobody's."""

from collections.abc import Sequence
from functools import partial

from game.core.english import listed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, RADIUS, XS, S
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area, Widget
from game.werks.forecast import Outlook
from game.werks.log import LogLine
from game.werks.setup import Seat
from game.werks.view import look
from game.werks.view.screens.table import TableScene
from game.werks.view.tabletop.marks import draw_counter
from game.werks.view.turns.log_list import LogList
from game.werks.view.turns.turn import Block, Turn
from game.werks.words import ordinal

PADDING, _CORNER = 12, 10
_OUTLOOK_HEIGHT, _PAGER_HEIGHT, _SHORTEST_LOG = 106, 24, 48
_MOST_WARNINGS = 2
# Each size of the poster is drawn afresh, so it has only a few.
_POSTER_HEIGHTS = (220, 170, 120)
_FORECAST_TIP = "A forecast for this round, if nobody else spends any more and everybody sells all they can."


class Panel:
    """Collects blocks from top to bottom, and stands them on the foot of `room` so that the buttons never move."""

    def __init__(self, scene: TableScene, room: Rect) -> None:
        self.scene, self.room = scene, room
        self.width = room.w - 2 * PADDING
        self.blocks: list[Block] = []

    def place(self, log: LogList, lines: Sequence[LogLine], *, lit: bool = False) -> None:
        """Add the widgets, and the log above them. With no room for a log, the first block stands at the top."""
        scene = self.scene
        panel, above = cut_bottom(self.room, _height(self.blocks) + 2 * PADDING)
        shows_log = above.h >= _SHORTEST_LOG
        frame = panel if shows_log else panel.union(self.room)
        scene.add(Area("panel", partial(_paint_frame, lit=lit)), frame)
        first, *others = self.blocks
        _stack([first], inset(frame, PADDING))
        _stack(others, cut_top(inset(panel, PADDING), first.height, S)[1])
        if shows_log:
            gap, above = cut_bottom(above, S)
            scene.add(Area("gap", lambda canvas, rect: canvas.fill(rect, canvas.theme.page)), gap)
            scene.add(Area("log frame", partial(_paint_frame, hollow=True)), above)
            scene.add(log, inset(above, 6)).show(scene.canvas, lines)
            spare = above.h - log.content_height - 2.5 * PADDING
            if height := next((height for height in _POSTER_HEIGHTS if height <= spare), 0):
                scene.add(Area("poster", _paint_poster), cut_bottom(inset(above, PADDING), height)[0])

    def heading(self, title: str, subtitle: str, picture: str) -> Block:
        def paint(canvas: Canvas, rect: Rect) -> None:
            badge, words = cut_left(rect, rect.h, 10)
            canvas.sprite(picture, badge)
            above, below = cut_top(words, 16)
            look.draw_name(canvas, above, subtitle, CAPTION_BOLD, canvas.theme.muted)
            look.draw_name(canvas, below, title, look.SUBTITLE, canvas.theme.ink)

        return Block(38, lambda rect: self.scene.add(Area("heading", paint), rect))

    def words(self, text: str, lines: int) -> Block:
        """A paragraph that keeps one height whatever it says."""
        height = lines * look.SMALL.line_height
        return Block(height, lambda rect: self.scene.add(Label(text, look.SMALL, wrap=True), rect))

    def warning(self, text: str, in_full: Sequence[str] = ()) -> Block:
        height = look.notice_height(self.scene.canvas, text, self.width)
        tip = "\n".join(f"{each}." for each in in_full) or text
        area = Area("warning", lambda canvas, rect: look.draw_notice(canvas, rect, text, "warning"), tip=tip)
        return Block(height, lambda rect: self.scene.add(area, rect))

    def row(self, widgets: Sequence[Widget], shares: Sequence[float] = ()) -> Block:
        def fill(rect: Rect) -> None:
            for widget, room in zip(widgets, columns(rect, shares or len(widgets), S), strict=True):
                self.scene.add(widget, room)

        return Block(CONTROL_HEIGHT, fill)

    def add_turn(self, turn: Turn, warnings: Sequence[str], advise: Button) -> None:
        """What comes and goes stands above the list, so that a stepper stays under the pointer."""
        seat = self.scene.match.seats[turn.player]
        heading = self.heading(turn.title, f"Your turn, {seat.name}", look.emblem_of(seat))
        top = [
            *([self._advice(turn)] if turn.advice else []),
            *([self.warning(_as_sentences(warnings), warnings)] if warnings else []),
        ]
        outlook = Block(_OUTLOOK_HEIGHT, partial(self._add_outlook, turn))
        bottom = [*turn.below_items(), outlook, self.row(turn.buttons(advise), (1, 1.15))]
        wanted = len(turn.items()) * (turn.item_height + XS)
        # The prompt, and then the heading, give way to a long list.
        for introduction in ([heading, self._prompt(turn)], [heading], []):
            spare = self.room.h - 2 * PADDING - _height([*introduction, *top, *bottom]) - S
            if wanted <= spare:
                break
        self.blocks += [*introduction, *top, *self._items(turn, spare), *bottom]

    def _prompt(self, turn: Turn) -> Block:
        def paint(canvas: Canvas, rect: Rect) -> None:
            canvas.paragraph(turn.prompt(self.scene.board.pointed_row), rect, look.SMALL)

        texts = {turn.prompt(pointed) for pointed in (None, *turn.offered())}
        height = max(self.scene.canvas.paragraph_height(text, self.width, look.SMALL) for text in texts)
        return Block(height, lambda rect: self.scene.add(Area("prompt", paint), rect))

    def _items(self, turn: Turn, spare: float) -> list[Block]:
        keys, pitch = turn.items(), turn.item_height + XS
        if not keys:
            return []
        paged = len(keys) * pitch > spare
        count = max(1, int((spare - _PAGER_HEIGHT - S) // pitch)) if paged else len(keys)
        if turn.last_changed and turn.last_changed in keys:
            index = keys.index(turn.last_changed)
            turn.first_item = int(clamp(turn.first_item, index - count + 1, index))
        first = turn.first_item = int(clamp(turn.first_item, 0, len(keys) - count))

        def fill(rect: Rect) -> None:
            for index, key in enumerate(keys[first : first + count]):
                turn.add_item(key, Rect(rect.x, rect.y + index * pitch, rect.w, turn.item_height))

        items = Block(count * pitch - XS, fill)
        if not paged:
            return [items]
        pager = [
            _pager(turn, "up", first, first - count),
            _pager(turn, "down", len(keys) - first - count, first + count),
        ]
        return [items, self.row(pager)._replace(height=_PAGER_HEIGHT)]

    def _advice(self, turn: Turn) -> Block:
        advice, canvas, width = turn.advice, self.scene.canvas, self.width - 2 * S
        assert advice
        title, reason = look.kept_together(advice.headline), look.kept_together(f"{advice.reason} {advice.chance}")
        headline = max(26, canvas.paragraph_height(title, width - 92, look.SMALL_BOLD) + 6)

        def paint(canvas: Canvas, rect: Rect) -> None:
            canvas.box(rect, canvas.theme.accent_soft, RADIUS)
            top, below = cut_top(inset(rect, S, 6), headline, 2)
            draw_counter(canvas, (top.x + 8, top.y + 13), "A", advised=True)
            canvas.paragraph(title, top.move(24, 4).move_to(w=width - 92), look.SMALL_BOLD, canvas.theme.accent)
            canvas.paragraph(reason, below, CAPTION)

        def fill(rect: Rect) -> None:
            self.scene.add(Area("advice", paint), rect)
            follow = Button(
                "Do so", lambda: turn.follow(advice), kind="primary", shortcuts=("d",), tip="Take the advice"
            )
            self.scene.add(follow, Rect(rect.right - 68, rect.y + 6, 62, 26))

        return Block(headline + canvas.paragraph_height(reason, width, CAPTION) + 14, fill)

    def _add_outlook(self, turn: Turn, rect: Rect) -> None:
        def paint(canvas: Canvas, room: Rect) -> None:
            heading, outlook = turn.outlook(self.scene.board.pointed_row)
            _paint_outlook(canvas, room, heading, outlook, self.scene.match.seats)

        self.scene.add(Area("outlook", paint, tip=_FORECAST_TIP), rect)


def _paint_frame(canvas: Canvas, rect: Rect, *, lit: bool = False, hollow: bool = False) -> None:
    """A panel's height keeps changing, so it is made of two remembered ends and plain fills, not one large image."""
    theme, width = canvas.theme, 2 if lit else 1
    border = theme.accent if lit else theme.line
    for cut in (cut_top, cut_bottom):
        with canvas.clip(cut(rect, _CORNER)[0]):
            canvas.fill(rect, theme.page)
            canvas.box(cut(rect, 3 * _CORNER)[0], theme.surface, _CORNER, border, width)
    middle = inset(rect, 0, _CORNER)
    for side in (cut_left, cut_right):
        canvas.fill(side(middle, _CORNER if hollow else middle.w / 2 + 1)[0], theme.surface)
        canvas.fill(side(middle, max(1, round(width * canvas.scale - 0.01)) / canvas.scale)[0], border)


def _paint_poster(canvas: Canvas, rect: Rect) -> None:
    """It fills the log while there is little to tell."""
    canvas.sprite("werks/poster.svg", rect, fit="cover")
    canvas.box(inset(rect, -1), None, 0, look.BRASS, 2)


def _as_sentences(warnings: Sequence[str]) -> str:
    more = len(warnings) - _MOST_WARNINGS
    return " ".join(f"{each}." for each in warnings[-_MOST_WARNINGS:]) + (f" Point here for {more} more." * (more > 0))


def _pager(turn: Turn, way: str, hidden: int, first_item: int) -> Button:
    def turn_page() -> None:
        turn.first_item, turn.last_changed = first_item, None

    disabled = "" if hidden else "That is the end of the list"
    return Button(f"{hidden} more", turn_page, icon=f"chevron-{way}", disabled=disabled, key=f"more {way}")


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.height + S for block in blocks) - S


def _stack(blocks: Sequence[Block], room: Rect) -> None:
    for block in blocks:
        strip, room = cut_top(room, block.height, S)
        block.fill(strip)


def _paint_outlook(canvas: Canvas, rect: Rect, heading: str, outlook: Outlook, seats: Sequence[Seat]) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.sunken, RADIUS)
    title, rest = cut_top(inset(rect, 10, 5), 18)
    doubt, rest = cut_bottom(rest, 16)
    order, ledger = cut_bottom(rest, 20, 3)
    look.draw_name(canvas, title, heading, CAPTION_BOLD, theme.ink)
    canvas.text(outlook.doubt, doubt, look.fitted(canvas, outlook.doubt, CAPTION, doubt.w), theme.muted)
    entries = (
        ("Spend", f"−{outlook.spent}" if outlook.spent else "0", theme.ink),
        ("Sales", f"+{outlook.income}" if outlook.income else "0", theme.good if outlook.income else theme.ink),
        ("Tax", f"−{outlook.tax}" if outlook.tax else "0", theme.ink),
        ("You end on", "", theme.ink),
    )
    for room, (label, figure, ink) in zip(columns(ledger, (1, 1, 0.9, 1.3)), entries, strict=True):
        above, below = cut_top(room, 16)
        canvas.text(label, above, CAPTION, theme.muted)
        canvas.text(figure, below, look.FIGURE, ink)
    look.draw_badged(canvas, below, look.COIN, str(outlook.coins), look.FIGURE)
    if outlook.ends_game:
        won = outlook.player in outlook.winners
        winners = "you win" if won else f"won by {listed(seats[player].name for player in outlook.winners)}"
        text = f"The game {'ends' if outlook.is_certain else 'would end'}: {winners}"
        look.draw_name(canvas, order, text, CAPTION_BOLD, theme.good if won else theme.danger)
        return
    emblems, words = cut_right(order, 16 * len(seats), 2)
    text = f"{'Next round you' if outlook.is_certain else 'As it stands, you'} go {ordinal(outlook.place)}"
    canvas.text(text, words, look.fitted(canvas, text, CAPTION_BOLD, words.w))
    for room, player in zip(columns(emblems, len(seats)), outlook.order, strict=True):
        size = 18 if player == outlook.player else 13
        canvas.sprite(look.emblem_of(seats[player]), centred(room, size, size))
