"""Before a remote game: the invitation, the seats as they fill, the table's options and the chat."""

from functools import partial

from game.core.english import counted
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION_BOLD, CONTROL_HEIGHT, LEAD, TITLE, L, M, S, Tone
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog, PromptDialog
from game.ui.overlays.popup import MenuItem
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Area, Widget
from game.werks.remote.client import Client
from game.werks.remote.mirror import Mirror
from game.werks.setup import HUMAN, KINDS, MAX_NAME_LENGTH
from game.werks.view import look
from game.werks.view.remote.company import Chat, add_invitation, add_seats, options_of, reach_of, seat_items

_OPTION_ICONS = ("book-open", "rows-3", "refresh-cw", "clock", "lightbulb", "undo-2", "users")
_STARTING = "The game starts when the last seat is taken. Your seat is kept if you close the window."


class LobbyScene(Scene):
    smallest_size = look.SMALLEST_SIZE

    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app)
        self.client, self._chat = client, Chat(client)
        self.leaving = False
        """Whether losing the seat or the table is this player's own doing."""

    def layout(self) -> None:
        table = self.client.table
        below = add_top_bar(self, "Werks", "The lobby", self._bar_buttons(table) if table else []).below
        if table is None:
            self._add_connecting(centred(below, 560, 190))
            return
        left, right = columns(
            centred(below, min(below.w - 2 * M, 1120), min(below.h - 2 * M, 290 + 66 * len(table.names))), (3, 2), M
        )
        for name, rect in (("seats", left), ("talk", right)):
            self.add(Area(name, lambda canvas, room: canvas.panel(room)), rect)
        self._add_seating(table, inset(left, L))
        options, chat = cut_top(inset(right, L), 24 + 23 * len(options_of(table)), M)
        self.add(Area("options", partial(_paint_options, table)), options)
        self._chat.add_to(self, chat)

    def _add_connecting(self, rect: Rect) -> None:
        self.add(Area("connecting", lambda canvas, room: canvas.panel(room)), rect)
        title, rest = cut_top(inset(rect, L), 32, S)
        button, words = cut_bottom(rest, CONTROL_HEIGHT, S)
        trouble = self.client.trouble
        text = f"{trouble}. Trying again. If a friend is the host, their table must be open." if trouble else ""
        self.add(Label("Finding the table…", TITLE), title)
        self.add(Label(text or self.client.ticket.url, BODY, self.theme.muted, wrap=True), words)
        self.add_row([Button("Cancel", self.close)], button, "right")

    def _add_seating(self, table: Mirror, room: Rect) -> None:
        client = self.client
        title, room = cut_top(room, 32, 2)
        lead, room = cut_top(room, 26, S)
        invitation, room = cut_top(room, CONTROL_HEIGHT, S)
        self.add(Label(f"Waiting for {counted(len(table.free), 'more player')}", TITLE), title)
        self.add(Label("Send them this invitation, to paste under Join.", LEAD, self.theme.muted), lead)
        add_invitation(self, client.ticket.invitation, invitation)
        text, tone = reach_of(client) if client.online else (f"{client.trouble}. Reconnecting…", "warning")
        notice, room = cut_top(room, look.notice_height(self.canvas, text, room.w), M)
        foot, seats = cut_bottom(room, 20, S)
        self.add(Area("reach", partial(_paint_notice, text, tone), tip=text), notice)
        add_seats(self, client, seats, self._seat_items, pitch=min(76, seats.h / len(table.names)))
        self.add(Label(_STARTING, look.SMALL, self.theme.muted), foot)

    def _bar_buttons(self, table: Mirror) -> list[Widget]:
        def leave(kind: str, **fields: int) -> None:
            self.leaving = True
            self.client.request(kind, None, **fields)

        if table.is_host:
            choices = [("Close it", partial(leave, "close")), ("Keep it", None)]
            text = "The invitation will stop working, and everyone here will be told."
            ask = partial(MessageDialog, self.app, "Close this table?", text, choices)
            return [Button("Close the table", lambda: self.app.push(ask()), icon="x", kind="quiet")]
        if table.seat is None:
            return []
        return [Button("Give up the seat", partial(leave, "free", seat=table.seat), icon="x", kind="quiet")]

    def _seat_items(self, seat: int) -> list[MenuItem]:
        client, table = self.client, self.client.table
        assert table
        items = seat_items(self.app, client, seat)
        if seat == table.seat:
            return [MenuItem("Change your name…", self._rename, "pencil"), *self._colour_items(table, seat), *items]
        if table.is_host and seat in table.free:
            levels = [level for level in KINDS if level != HUMAN]
            fill = partial(client.request, "fill", seat=seat)
            return [MenuItem(f"Seat the {n} bot here", partial(fill, level=n), "bot", tip=KINDS[n]) for n in levels]
        if table.is_host and items:
            items.append(MenuItem("Free this seat", partial(client.request, "free", seat=seat), "x"))
        return items

    def _colour_items(self, table: Mirror, own: int) -> list[MenuItem]:
        seats = table.setup.seats
        others = {s.colour: s.name for n, s in enumerate(seats) if s.is_human and n != own and n not in table.free}
        return [
            MenuItem(
                livery.name,
                partial(self.client.request, "look", name=seats[own].name, colour=colour),
                "check" if colour == seats[own].colour else "",
                disabled=f"{others[colour]} has that colour" if colour in others else "",
            )
            for colour, livery in enumerate(look.LIVERIES)
        ]

    def _rename(self) -> None:
        table = self.client.table
        if table is None or table.seat is None:
            return
        own = table.setup.seats[table.seat]
        dialog = PromptDialog(
            self.app,
            "Your name",
            "What the others see.",
            lambda name: self.client.request("look", name=name, colour=own.colour),
            text=own.name,
        )
        dialog.field.limit = MAX_NAME_LENGTH
        self.app.push(dialog)


def _paint_options(table: Mirror, canvas: Canvas, rect: Rect) -> None:
    heading, rect = cut_top(rect, 24)
    canvas.text("This table", heading, CAPTION_BOLD, canvas.theme.muted)
    for icon, option in zip(_OPTION_ICONS, options_of(table), strict=True):
        line, rect = cut_top(rect, 23)
        badge, words = cut_left(line, 18, S)
        canvas.icon(icon, badge, canvas.theme.muted, 15)
        canvas.text(option, words, BODY)


def _paint_notice(text: str, tone: Tone, canvas: Canvas, rect: Rect) -> None:
    look.draw_notice(canvas, rect, text, tone)
