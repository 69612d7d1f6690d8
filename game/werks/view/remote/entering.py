"""The ways to a remote table: hosting one, and joining by invitation."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.core.session import Refused
from game.ui.drawing.geometry import Rect, columns, cut_top
from game.ui.drawing.theme import CAPTION_BOLD, CONTROL_HEIGHT, M, S, Tone
from game.ui.loop.app import App
from game.ui.overlays.dialogs import Dialog, MessageDialog
from game.ui.widgets.controls import Button, Choice, Label, Toggle
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area, Widget
from game.werks.match import Match
from game.werks.remote import hosting
from game.werks.remote.client import Client, table_order
from game.werks.remote.database import InUse
from game.werks.remote.invitations import Invitation, new_token, read_url, table_id, url_of
from game.werks.remote.protocol import Denied
from game.werks.remote.server import own_addresses
from game.werks.remote.tickets import Ticket, keep, remember_server, server_remembered, ticket_for, tickets
from game.werks.remote.visit import as_local_game, has_seat, table_of
from game.werks.setup import Setup
from game.werks.view import look
from game.werks.view.remote.attendance import attend
from game.werks.view.remote.company import PassDialog
from game.werks.view.screens.playing import PlayScene

_PLACES = {"computer": "This computer only", "network": "My network", "club": "A club's server"}
_PLAIN_WORDS: dict[str, tuple[str, Tone]] = {
    "computer": ("Nothing is opened to the network. Only other windows on this computer can join.", "info"),
    "network": (
        "This opens your computer to the network until you close Werkhaus. Friends on the same Wi-Fi or VPN can join "
        "with the invitation; nothing is encrypted. Friends in other homes need a VPN, a forwarded port or a club.",
        "warning",
    ),
    "club": (
        "The table stays open while your computer is off, and friends can join from anywhere. Whoever runs the server "
        "gives you its address and key.",
        "info",
    ),
}
_PACES = {"live": "Live", "daily": "A turn a day"}
_PACE_TIPS = {
    "live": "The others can let a bot stand in for someone who has been away for half a minute",
    "daily": "Nobody counts as absent for two days",
}
_ROW = 22 + CONTROL_HEIGHT


class HostDialog(Dialog):
    """The host takes seat number `own`, and the other people's seats are left free."""

    width = 640

    def __init__(self, app: App, setup: Setup, own: int) -> None:
        super().__init__(app, "Where is the table?")
        self._setup, self._own = setup, own
        url, key = server_remembered()
        self.place, self.pace, self.spectators = "club" if url else "computer", "live", False
        self._url = TextField("server", url, placeholder="wss://club.example/werks")
        self._key = TextField("key", key, placeholder="From the club")
        tip = "This computer's address on your network or VPN, or your public one if you forward a port"
        self._address = TextField("address", tip=f"{tip}. It has: {', '.join(own_addresses())}")
        self._address.set_text(own_addresses()[0])

    def content_height(self, width: float) -> float:
        return CONTROL_HEIGHT + S + self._notice_height(width) + (1 + (self.place != "computer")) * (M + _ROW)

    def layout_content(self, rect: Rect) -> None:
        text, tone = _PLAIN_WORDS[self.place]
        tabs, rect = cut_top(rect, CONTROL_HEIGHT, S)
        notice, rect = cut_top(rect, self._notice_height(rect.w), M)
        self.add(Choice("place", _PLACES, self.place, partial(setattr, self, "place")), tabs)
        self.add(Area("plain words", lambda canvas, room: look.draw_notice(canvas, room, text, tone), tip=text), notice)
        if self.place == "club":
            row, rect = cut_top(rect, _ROW, M)
            self._add_labelled([("Its address", self._url), ("Its key", self._key)], row)
        elif self.place == "network":
            row, rect = cut_top(rect, _ROW, M)
            self._add_labelled([("The address at which friends reach this computer", self._address)], row)
        pace = Choice("pace", _PACES, self.pace, partial(setattr, self, "pace"), tips=_PACE_TIPS)
        watch = Toggle("Anyone invited may watch", self.spectators, partial(setattr, self, "spectators"), key="watch")
        self._add_labelled([("Pace", pace), ("Spectators", watch)], rect)

    def buttons(self) -> Sequence[Widget]:
        label = "Open it to the network" if self.place == "network" else "Open the table"
        return [
            Button("Cancel", self.close),
            Button(label, self._open, kind="primary", shortcuts=("enter",), key="open"),
        ]

    def _notice_height(self, width: float) -> float:
        return look.notice_height(self.canvas, _PLAIN_WORDS[self.place][0], width)

    def _add_labelled(self, controls: Sequence[tuple[str, Widget]], row: Rect) -> None:
        for (label, control), room in zip(controls, columns(row, len(controls), M), strict=True):
            above, below = cut_top(room, 22)
            self.add(Label(label, CAPTION_BOLD, self.theme.muted), above)
            self.add(control, below.move_to(h=CONTROL_HEIGHT))

    def _open(self) -> None:
        key, at_club = self._key.text.strip(), self.place == "club"
        url = read_url(self._url.text) if at_club else self._start_server()
        if at_club:
            remember_server(url, key)
        ticket = keep(Ticket(url, new_token(), new_token(), "" if at_club else self.place))
        order = table_order(self._setup, spectators=self.spectators, pace=self.pace, key=key if at_club else "")
        self.close()
        client = Client(ticket, "seat", name=self._setup.seats[self._own].name, order=order | {"seat": self._own})
        attend(self.app, client, is_new=True)

    def _start_server(self) -> str:
        address = self._address.text.strip() if self.place == "network" else "127.0.0.1"
        try:
            read_url(url_of(address, 1))
        except Refused:
            raise Refused("Give this computer's address alone, such as 192.168.1.20") from None
        try:
            return read_url(url_of(address, hosting.start(self.place).port))
        except InUse:
            raise Refused("Another Werkhaus window is hosting on this computer. Open the table there") from None


def join(app: App, invitation: Invitation, name: str, *, watching: bool = False, moved: bool = False) -> None:
    is_new = table_id(invitation.code) not in tickets()
    try:
        ticket = ticket_for(invitation, moved=moved)
    except Denied as denial:
        text = f"{denial.reason}. Your seat's secret would be sent there, so go on only if the host says it has moved."
        choices = [
            ("It has moved", partial(join, app, invitation, name, watching=watching, moved=True)),
            ("Cancel", None),
        ]
        app.push(MessageDialog(app, "Another address", text, choices))
        return
    client = Client(ticket, "watch" if watching else "seat", name=name, seat_pass=invitation.seat_pass)
    attend(app, client, is_new=is_new)


def return_to(app: App, saved: Match) -> None:
    """Go to the table that a save leads to."""
    ticket = tickets().get(table_of(saved.session.notes))
    if ticket is None:
        text = (
            "This game is played at a table where this computer has no seat. For that, ask its host for an invitation."
        )
        choices = [("Play a copy here", lambda: app.push(PlayScene(app, as_local_game(saved)))), ("OK", None)]
        app.push(MessageDialog(app, "A remote game", text, choices))
        return
    moved = hosting.new_address(ticket.url) if ticket.hosting == "network" else ""
    ticket = keep(replace(ticket, url=moved)) if moved else ticket
    attend(app, Client(ticket, "again" if has_seat(saved.session.notes) else "watch"))
    if moved:
        text = (
            "This computer has another address now. Send your friends this, to paste under Join; they keep their seats."
        )
        app.push(PassDialog(app, "A new invitation", text, ticket.invitation))
    if ticket.hosting == "network":
        app.toast("You host this table, so your computer is open to the network until you close Werkhaus.", "warning")
