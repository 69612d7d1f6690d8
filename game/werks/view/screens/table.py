"""What playing a game and looking back over one have in common: the board, the phases and the moving pieces."""

import math
from collections.abc import Sequence
from functools import partial

from game.menu.settings import SPEEDS
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, clamp, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.still import StillScene
from game.ui.drawing.theme import BAR_HEIGHT, BODY, BODY_BOLD, CAPTION_BOLD, S
from game.ui.loop.app import App
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.widgets.controls import Button
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Area, Widget
from game.werks.events import Event
from game.werks.match import Match
from game.werks.model import Phase, State
from game.werks.view import look
from game.werks.view.screens.reference import ReferenceDialog
from game.werks.view.tabletop.board import Board
from game.werks.view.tabletop.choreography import Choreographer
from game.werks.view.tabletop.flights import draw_beat
from game.werks.view.tabletop.hand import HAND_HEIGHT, Hand
from game.werks.view.tabletop.shown_table import ShownTable
from game.werks.view.tabletop.tips import PHASES

# With animation off or skipped, a frame stops after this many beats and actions so that the window stays alive.
_STEPS_A_FRAME = 12
# Ten open rows and a hand of cards need this height.
_SMALLEST_SIZE = (look.SMALLEST_SIZE[0], 720)


class TableScene(StillScene):
    """Subclasses say whether the game is `running`, and supply each action through `next_action`."""

    smallest_size = _SMALLEST_SIZE

    def __init__(self, app: App, match: Match, state: State) -> None:
        super().__init__(app)
        self.match = match
        self.shown_table = ShownTable(state, self.play_sound)
        self.board = Board(self.shown_table, match.seats, lambda player: self.hand.pick(player), self.tween)
        self.hand: Hand = Hand(self.board, next(iter(match.own_seats), 0))
        self.skipping = False
        self._choreographer = Choreographer(self.shown_table, match.names, lambda: self.board.places, self.hand.landing)

    @property
    def running(self) -> bool:
        """Whether anything is to happen without the user."""
        raise NotImplementedError

    def next_action(self) -> None:
        """The table is at rest: `enact` something, or stop `running`."""
        raise NotImplementedError

    @property
    def animating(self) -> bool:
        return self.running or self.tweens.running

    @property
    def only_flying(self) -> bool:
        return self.shown_table.beat is not None and not self.tweens.running

    def enact(self, events: Sequence[Event], outcome: State) -> None:
        self.shown_table.perform(self._choreographer.script(events, outcome))

    def play_sound(self, name: str) -> None:
        self.app.sounds.play(look.sound_of(name))

    def update(self, seconds: float) -> None:
        speed = self.app.settings.animation_speed
        time: float | None = math.inf if self.skipping or not speed else seconds * speed
        moved_on, places = False, self.board.places
        for _ in range(_STEPS_A_FRAME):
            if time is None or not self.running:
                break
            if self.shown_table.beat:
                time = self.shown_table.advance(time)
            else:
                self.next_action()
            moved_on |= time is not None
        if moved_on and time is None:
            self.board.fold_from(places)
        if moved_on and (time is not None or not self.running):
            self.refresh()
        elif moved_on:
            bar, below = cut_top(self.bounds, BAR_HEIGHT)
            self.refresh_in_parts(*cut_left(below, self.board.rect.right), bar)
        elif self.shown_table.beat and self.shown_table.beat.earlier_order:
            seats = self.board.places.seats
            self.redraw_part(seats[0].union(seats[-1]).move_to(y=self.board.rect.y, h=self.board.rect.h))

    def add_table(self, title: str, buttons: Sequence[Widget]) -> Rect:
        """Add the top bar, the board and the hand, and return the room beside them."""
        speed = Button("", self._choose_speed, icon="gauge", kind="quiet", tip="Speed of play", key="speed")
        rules = Button("", self._show_rules, icon="book-open", kind="quiet", tip="Rules", shortcuts=("r",))
        bar = add_top_bar(self, title, "", [*buttons, speed, rules])
        self._add_phases(bar.middle)
        side, board = cut_right(inset(bar.below, S), clamp(bar.below.w * 0.232, 280, 380), S)
        hand, board = cut_bottom(board, clamp(board.h * 0.235, HAND_HEIGHT, 1.25 * HAND_HEIGHT))
        self.add(self.board, board)
        self.hand.add_to(self, hand)
        for area in (self.board, self.hand):
            area.look_again(self.app.router.position)
        return side

    def draw_beneath(self, canvas: Canvas) -> None:
        # The bar, the board and the panels cover the window, so only the margins between them are cleared.
        whole, board = self.bounds, self.board.rect.union(self.hand.rect)
        self.board.card_row = self.hand.hovered_row
        for x, y, right, bottom in (
            (0, BAR_HEIGHT, whole.w, board.y),
            (0, board.y, board.x, board.bottom),
            (board.right, board.y, board.right + S, board.bottom),
            (whole.w - S, board.y, whole.w, board.bottom),
            (0, board.bottom, whole.w, whole.h),
        ):
            canvas.fill(Rect(x, y, right - x, bottom - y), canvas.theme.page)

    def draw_flying(self, canvas: Canvas) -> None:
        if self.shown_table.beat:
            draw_beat(canvas, self.shown_table.beat, self.shown_table.progress)

    def _add_phases(self, room: Rect) -> None:
        shown = self.shown_table.shown
        label, track = cut_left(centred(room, min(room.w, 630), 30), 106)
        self.add(Area("round", lambda canvas, rect: canvas.text(f"Round {shown.round}", rect, look.SUBTITLE)), label)
        for number, (phase, rect) in enumerate(zip(PHASES, columns(track, len(PHASES), 2), strict=True), 1):
            paint = partial(_paint_phase, number, phase, phase is shown.phase)
            self.add(Area(f"phase {phase.value}", paint, tip=PHASES[phase][1]), rect)

    def _choose_speed(self) -> None:
        now = self.app.settings.animation_speed
        items = [
            MenuItem(
                label if speed else "No animation",
                partial(self.app.change_settings, animation_speed=speed),
                "check" if speed == now else "",
            )
            for speed, label in SPEEDS.items()
        ]
        self.app.push(PopupMenu(self.app, self.widgets["speed"].rect, items))

    def _show_rules(self) -> None:
        self.app.push(ReferenceDialog(self.app, self.shown_table.shown.config, self.shown_table.shown))


def _paint_phase(number: int, phase: Phase, current: bool, canvas: Canvas, rect: Rect) -> None:
    def paint(stamp: Canvas, pill: Rect) -> None:
        theme, style, name = stamp.theme, BODY_BOLD if current else BODY, PHASES[phase][0]
        if current:
            stamp.box(pill, theme.accent, pill.h / 2)
        ink = theme.on_accent if current else theme.muted
        badge, words = cut_left(centred(pill, min(pill.w, 23 + stamp.text_width(name, style)), pill.h), 18, 5)
        stamp.circle(badge.center, 9, None, ink if current else theme.outline)
        stamp.text(str(number), badge, CAPTION_BOLD, ink, "centre")
        stamp.text(name, words, style, ink)

    canvas.image(canvas.stamp(("werks phase", phase, current), rect.w, rect.h, paint), rect.center)
