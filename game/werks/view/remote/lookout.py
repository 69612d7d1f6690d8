"""Asks now and then after the tables that are not on screen, and says when one of them wants its player."""

from typing import NamedTuple

from game.core.english import listed
from game.core.problems import printable
from game.core.saving import storage
from game.core.saving.saves import SaveFile
from game.ui.loop.app import App
from game.werks.remote import hosting
from game.werks.remote.client import Client
from game.werks.remote.tickets import Ticket, tickets
from game.werks.remote.visit import YOUR_TURN, has_seat, remote_saves, status_of, summary_of, table_of
from game.werks.view import look

_NAME = "werks lookout"
_ROUND_SECONDS, _FRESH_SECONDS = 30, 4
_MOST_TABLES = 20


class Standing(NamedTuple):
    status: str
    summary: str


class Lookout:
    def __init__(self, app: App) -> None:
        self._app = app
        self.attended = ""
        """The table on screen, which needs no looking after."""
        self.standings: dict[str, Standing] = {}
        self._asking: list[Client] = []
        self._last_round = -float(_ROUND_SECONDS)
        self._tables: list[Ticket] | None = None

    def standing_of(self, file: SaveFile) -> Standing:
        """The latest that is known. Someone is looking, so it is soon asked for again."""
        if self._app.time - self._last_round > _FRESH_SECONDS:
            self._last_round, self._tables = -float(_ROUND_SECONDS), None
        saved = Standing(printable(str(file.save.notes.get("status", "Waiting"))[:20]), file.save.summary)
        return self.standings.get(table_of(file.save.notes), saved)

    def leave(self, client: Client) -> None:
        if self.attended == client.ticket.table:
            self.attended = ""
        self._tables = None
        self.standings.pop(client.ticket.table, None)
        if table := client.table:
            self.standings[client.ticket.table] = Standing(status_of(table), summary_of(table))

    def poll(self) -> None:
        if not self._asking and self._app.time - self._last_round >= _ROUND_SECONDS and storage.may_write():
            self._last_round = self._app.time
            self._asking = [Client(ticket, "glance") for ticket in self._unattended()]
        for client in [client for client in self._asking if client.poll() and (client.table or client.trouble)]:
            self._asking.remove(client)
            client.close()
            self._note(client)

    def close(self) -> None:
        for client in self._asking:
            client.close()
        hosting.stop_all()

    def _unattended(self) -> list[Ticket]:
        """A hosted server is only ever started by opening one of its tables."""
        if self._tables is None:
            held = tickets()
            names = dict.fromkeys(table_of(file.save.notes) for file in remote_saves() if has_seat(file.save.notes))
            self._tables = [held[name] for name in names if name in held]
        away = [ticket for ticket in self._tables if ticket.table != self.attended]
        return [ticket for ticket in away if not ticket.hosting or hosting.is_running(ticket.hosting)][:_MOST_TABLES]

    def _note(self, client: Client) -> None:
        app, name, table = self._app, client.ticket.table, client.table
        before = self.standings.get(name)
        if table is None:
            now = Standing("Closed" if client.denial else "Out of reach", client.trouble)
        else:
            now = Standing(status_of(table), summary_of(table))
        self.standings[name] = now
        if table and now.status == YOUR_TURN and now != before and name != self.attended:
            others = listed(player for seat, player in enumerate(table.names) if seat != table.seat)
            app.toast(f"It is your turn against {others}. The table is under Saved games.")
            app.sounds.play(look.sound_of("turn"))
            app.wants_attention = True
        if now != before:
            app.scene.redraw()


def lookout(app: App) -> Lookout:
    if _NAME not in app.watchers:
        app.watchers[_NAME] = Lookout(app)
    found = app.watchers[_NAME]
    assert isinstance(found, Lookout)
    return found
