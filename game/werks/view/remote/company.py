"""Who is at a remote table, what they say, and what can be done about each seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.english import counted, listed
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CONTROL_HEIGHT, RADIUS, XS, L, M, S, Tone
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import BAR_WIDTH, ScrollPage
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area, Widget
from game.werks.board_files import standard_board
from game.werks.remote.client import Client
from game.werks.remote.invitations import Invitation, is_local, new_token
from game.werks.remote.mirror import Mirror
from game.werks.remote.protocol import MAX_CHAT_LENGTH
from game.werks.remote.table import ChatLine
from game.werks.view import look

SEAT_PITCH = 52
_MOVING = "On the other computer, paste this under Join. It works once, and this computer then gives up the seat."
_REISSUING = "Send this to {} alone, to paste under Join. It works once, and their old computer then loses the seat."


def presence_of(client: Client, seat: int) -> tuple[str, bool | None]:
    """A seat's state in words, and whether its person is connected (None if it has no person, or nobody knows)."""
    table = client.table
    if table is None:
        return "Not known", None
    if seat in table.free:
        return "Free: waiting for a friend", None
    if not table.setup.seats[seat].is_human:
        return look.role_of(table.setup.seats[seat]).capitalize(), None
    chair, here = table.chairs[seat], seat in table.present if client.online else None
    words = ["You"] if seat == table.seat else ["Not known" if here is None else "Connected" if here else "Away"]
    words += ["host"] * (seat == table.host_seat) + ["conceded"] * chair.conceded
    words += ["a bot plays"] * bool(chair.stand_in) + ["to move"] * (seat == table.awaited)
    return ", ".join(words), here


def draw_emblem(canvas: Canvas, rect: Rect, picture: str, here: bool | None) -> None:
    """A full dot for someone who is connected, and a faded emblem with a hollow dot for someone who is away."""
    theme, radius = canvas.theme, max(3.5, rect.w / 7)
    canvas.sprite(picture, rect, opacity=0.45 if here is False else 1)
    if here is not None:
        spot = rect.right - radius / 2, rect.bottom - radius / 2
        canvas.circle(spot, radius + 1.5, theme.surface)
        canvas.circle(spot, radius, theme.good if here else None, None if here else theme.muted, 1.5)


def reach_of(client: Client) -> tuple[str, Tone]:
    """Who can reach the table, in plain words."""
    ticket = client.ticket
    if ticket.hosting == "network":
        text = "This computer is open to the network until you close Werkhaus. Anyone with the invitation can join"
        return f"{text}, and nothing is encrypted.", "warning"
    if is_local(ticket.url):
        return "Only other windows on this computer can join.", "info"
    if ticket.url.startswith("wss"):
        return "The connection is encrypted. Anyone who has the invitation can join.", "info"
    return "The connection is not encrypted. Anyone who has the invitation can join.", "warning"


def copy_invitation(app: App, invitation: Invitation) -> None:
    clipboard.copy(str(invitation))
    app.toast("Copied. Paste it into a message.", "good")


def add_invitation(scene: Scene, invitation: Invitation, rect: Rect) -> None:
    button, box = cut_right(rect, 104, S)

    def paint(canvas: Canvas, room: Rect) -> None:
        canvas.box(room, canvas.theme.sunken, RADIUS)
        style = BODY if canvas.text_width(str(invitation)) < room.w - 20 else CAPTION
        canvas.text(str(invitation), inset(room, 10, 0), style)

    copy = partial(copy_invitation, scene.app, invitation)
    scene.add(Area("invitation", paint, tip=str(invitation)), box)
    scene.add(Button("Copy", copy, icon="copy", kind="primary", shortcuts=("mod+c",)), button)


class PassDialog(Dialog):
    width = 760

    def __init__(self, app: App, title: str, text: str, invitation: Invitation) -> None:
        super().__init__(app, title)
        self.text, self.invitation = text, invitation
        self.focus("copy")

    def content_height(self, width: float) -> float:
        return self.canvas.paragraph_height(self.text, width) + M + CONTROL_HEIGHT

    def layout_content(self, rect: Rect) -> None:
        invitation, words = cut_bottom(rect, CONTROL_HEIGHT, M)
        self.add(Label(self.text, wrap=True), words)
        add_invitation(self, self.invitation, invitation)


def seat_items(app: App, client: Client, seat: int) -> list[MenuItem]:
    """What this player can do about a person's seat, in the lobby or in the game."""
    table = client.table
    if table is None or seat in table.free or not table.setup.seats[seat].is_human:
        return []
    name = table.names[seat]

    def issue(title: str, text: str) -> None:
        invitation = client.ticket.invitation._replace(seat_pass=new_token())
        fields = {"seat": seat, "pass": invitation.seat_pass}
        client.request("pass", lambda: app.push(PassDialog(app, title, text, invitation)), **fields)

    if seat == table.seat:
        return [MenuItem("Move to another computer…", partial(issue, "Move your seat", _MOVING), "share")]
    items = []
    if table.started and table.seat is not None and not table.has_ended and table.chairs[seat].has_person:
        tip = "For a player who is absent. The others must agree, and the player can take the seat back"
        items.append(
            MenuItem("Ask for a bot to stand in", partial(client.request, "replace", seat=seat), "bot", tip=tip)
        )
    if table.is_host:
        reissue = partial(issue, f"A new invitation for {name}", _REISSUING.format(name))
        here = f"{name} is here, and can move the seat themselves" if seat in table.present else ""
        items.append(MenuItem("Reissue this seat…", reissue, "refresh-cw", disabled=here, tip="If it has been lost"))
    return items


def add_seats(
    scene: Scene, client: Client, room: Rect, items: Callable[[int], list[MenuItem]], pitch: float = SEAT_PITCH
) -> None:
    table = client.table
    assert table

    def paint(seat: int, canvas: Canvas, rect: Rect) -> None:
        theme, (words, here), free = canvas.theme, presence_of(client, seat), seat in table.free
        canvas.box(rect, theme.accent_soft if seat == table.seat else theme.page, RADIUS, theme.line if free else None)
        emblem, text = cut_left(centred(rect, rect.w - 24, 36), 30, 12)
        if free:
            canvas.circle(emblem.center, 15, theme.surface, theme.line)
            canvas.icon("user", emblem, theme.outline, 16)
            canvas.text(words, text, BODY, theme.muted)
            return
        draw_emblem(canvas, centred(emblem, 30, 30), look.emblem_of(table.setup.seats[seat]), here)
        name, state = cut_top(cut_right(text, 34)[1], text.h / 2 + 1)
        canvas.text(table.names[seat], name, BODY_BOLD)
        canvas.text(words, state, CAPTION, theme.muted)

    def show_menu(seat: int, anchor: Rect) -> None:
        scene.app.push(PopupMenu(scene.app, anchor, items(seat)))

    for seat in range(len(table.names)):
        row = Rect(room.x, room.y + seat * pitch, room.w, pitch - 6)
        scene.add(Area(f"seat {seat}", partial(paint, seat)), row)
        if items(seat):
            place = centred(cut_right(row, row.h)[0], 34, 34)
            action, key = partial(show_menu, seat, place), f"seat menu {seat}"
            scene.add(Button("", action, icon="ellipsis", kind="quiet", tip="This seat", key=key), place)


def chat_field(client: Client) -> TextField:
    def say(text: str) -> None:
        if text.strip():
            client.request("chat", text=text)
        field.set_text("")

    field = TextField("chat", placeholder="Say something", submit=say, limit=MAX_CHAT_LENGTH, icon="message-square")
    return field


def may_chat(client: Client) -> bool:
    return client.table is not None and (client.table.seat is not None or client.table.is_host)


class Chat:
    """What has been said, with the latest line in view, above a field for more."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._page, self._field = ScrollPage("chat lines", self._paint), chat_field(client)
        self._last: ChatLine | None = None

    def add_to(self, scene: Scene, room: Rect) -> None:
        field, lines = cut_bottom(room, CONTROL_HEIGHT, S) if may_chat(self._client) else (None, room)
        scene.add(Area("chat ground", lambda canvas, rect: canvas.box(rect, canvas.theme.page, RADIUS)), lines)
        scene.add(self._page, inset(lines, 10, S))
        if self._lines and self._lines[-1] is not self._last:
            self._last, width = self._lines[-1], self._page.rect.w - BAR_WIDTH
            self._page.show_end(sum(self._height(scene.canvas, line, width) for line in self._lines))
        if field:
            scene.add(self._field, field)

    @property
    def _lines(self) -> Sequence[ChatLine]:
        return self._client.table.chat if self._client.table else ()

    @staticmethod
    def _height(canvas: Canvas, line: ChatLine, width: float) -> float:
        return 16 * bool(line.name) + canvas.paragraph_height(line.text, width, look.SMALL) + S

    def _paint(self, canvas: Canvas, rect: Rect) -> float:
        theme, table, y, view = canvas.theme, self._client.table, rect.y, self._page.rect
        if not (table and table.chat):
            canvas.text("Nobody has said anything yet.", view, look.SMALL, theme.muted, "centre")
            return 0
        inks = {seat.name: look.LIVERIES[seat.colour].on(theme) for seat in table.setup.seats}
        for line in table.chat:
            room = Rect(rect.x, y, rect.w, self._height(canvas, line, rect.w))
            name, words = cut_top(room, 16 * bool(line.name))
            if room.colliderect(view):
                canvas.text(line.name, name, look.LABEL, inks.get(line.name, theme.muted))
                canvas.paragraph(line.text, words, look.SMALL, theme.ink if line.name else theme.muted)
            y = room.bottom
        return y - rect.y


class CompanyDialog(Dialog):
    width = 780

    def __init__(self, app: App, client: Client) -> None:
        super().__init__(app, "At the table")
        self._client, self._chat = client, Chat(client)
        self.focus("chat" if may_chat(client) else "close dialog")

    def content_height(self, width: float) -> float:
        table = self._client.table
        return (len(table.names) if table else 0) * SEAT_PITCH + 90

    def layout_content(self, rect: Rect) -> None:
        client, table = self._client, self._client.table
        if table is None:
            self.add(Label(f"{client.trouble or 'Connecting'}…", BODY, self.theme.muted, "centre"), rect)
            return
        left, right = columns(rect, 2, L)
        add_seats(self, client, left, partial(seat_items, self.app, client))
        facts = [f"{counted(table.spectators, 'spectator')} watching."] * bool(table.spectators)
        text = " ".join([*facts, *(f"{option}." for option in options_of(table)[-4:]), reach_of(client)[0]])
        self.add(Label(text, CAPTION, self.theme.muted, wrap=True), cut_top(left, len(table.names) * SEAT_PITCH, XS)[1])
        self._chat.add_to(self, right)

    def buttons(self) -> Sequence[Widget]:
        copy = partial(copy_invitation, self.app, self._client.ticket.invitation)
        return [Button("Copy the invitation", copy, icon="copy"), Button("Close", self.close, kind="primary")]


def options_of(table: Mirror) -> list[str]:
    setup, options = table.setup, table.setup.options
    rules = ["house coins"] * options.house_coins + ["Buy and Ship"] * options.buy_and_ship
    return [
        options.edition.label + (f", with {listed(rules)}" if rules else ""),
        "The standard board" if setup.board == standard_board() else "The host's own board",
        "A random opening order" if table.shuffle else "Opening in the order of the seats",
        "A turn a day" if table.pace == "daily" else "Played live",
        "The adviser is allowed" if setup.adviser else "No adviser",
        "Undo if everyone agrees" if setup.undo else "No undo",
        "Spectators may watch" if table.allows_spectators else "No spectators",
    ]
