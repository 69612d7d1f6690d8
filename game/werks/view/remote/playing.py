"""A remote game on the same table as a local one, with the company, the chat and the table's questions beside it."""

from functools import partial

from game.core.english import listed
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_left, cut_right, cut_top
from game.ui.drawing.theme import RADIUS, S, Tone
from game.ui.loop.app import App
from game.ui.overlays.popup import MenuItem
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Area, Widget
from game.werks.remote.mirror import Mirror
from game.werks.remote.table import Vote
from game.werks.remote.visit import RemoteMatch, Visit
from game.werks.view import look
from game.werks.view.remote.company import (
    CompanyDialog,
    chat_field,
    draw_emblem,
    may_chat,
    presence_of,
    reach_of,
)
from game.werks.view.remote.director import RemoteDirector
from game.werks.view.screens.playing import PlayScene
from game.werks.view.screens.results import ResultsScene
from game.werks.view.turns.panel import Panel

_STRIP_HEIGHT, _EMBLEM_PITCH, _ANSWER_HEIGHT = 34, 27, 30
_WISHES = {"undo": "to take back a turn", "replace": "for a bot to stand in for {}", "rematch": "for a rematch"}


class RemotePlayScene(PlayScene):
    director_type = RemoteDirector
    director: RemoteDirector
    match: RemoteMatch

    def __init__(self, app: App, visit: Visit) -> None:
        assert visit.match
        self.visit, self.client = visit, visit.client
        super().__init__(app, visit.match)
        self._chat = chat_field(self.client)
        self._chat.tip = "Enter sends it  (C)"

    def follow(self) -> None:
        if self.visit.taken_back:  # a look back may be at a step that is no more
            for scene in self.app.scenes[self.app.scenes.index(self) + 1 :]:
                if not scene.overlay:
                    self.app.close(scene)
        self.director.follow(taken_back=self.visit.taken_back)
        self.visit.taken_back = False

    def back(self) -> None:
        if self._is_chatting:
            self.focus("")
        else:
            super().back()

    @property
    def _is_chatting(self) -> bool:
        return self.widgets.focus_key == self._chat.key

    @property
    def _last_word(self) -> str:
        table = self.client.table
        return ": ".join(filter(None, table.chat[-1])) if table and table.chat else ""

    def _begin_turn(self) -> None:
        """The rest of a sentence must not be taken for shortcuts."""
        if self._is_chatting:
            self.play_sound("turn")
        else:
            super()._begin_turn()

    def _end_game(self) -> None:
        if self.match.state.is_over:
            super()._end_game()

    def _add_above_panel(self, room: Rect) -> Rect:
        ground = Area("company ground", lambda canvas, rect: canvas.fill(rect, canvas.theme.page))
        self.add(ground, room)
        strip, rest = cut_top(room, _STRIP_HEIGHT, S)
        if self.client.ticket.hosting == "network":
            globe, strip = cut_right(strip, 20, S / 2)
            self.add(Area("open to the network", _paint_globe, tip=reach_of(self.client)[0]), globe)
        width = len(self.match.seats) * _EMBLEM_PITCH + 10
        emblems, field = cut_left(strip, width if may_chat(self.client) else strip.w, S)
        states = [f"{name}: {presence_of(self.client, seat)[0].lower()}" for seat, name in enumerate(self.match.names)]
        self.add(Area("company", self._paint_company, self._show_company, tip="\n".join(states)), emblems)
        self.bind("t", "Who is at the table, and the whole chat", self._show_company)
        if may_chat(self.client):
            self._chat.placeholder = self._last_word or "Chat"
            self.add(self._chat, field)
            self.bind("c", "Chat", partial(self.focus, self._chat.key))
        rest = self._add_notice(rest)
        ground.rect = room.move_to(h=rest.y - room.y)
        return rest

    def _paint_company(self, canvas: Canvas, rect: Rect) -> None:
        theme, table, seats = canvas.theme, self.client.table, self.match.seats
        canvas.box(rect, theme.surface, RADIUS, theme.line)
        row = centred(rect, len(seats) * _EMBLEM_PITCH, rect.h)
        for seat, place in enumerate(columns(row, len(seats))):
            if table and table.awaited == seat:
                canvas.circle(place.center, 13, None, theme.accent, 2)
            draw_emblem(canvas, centred(place, 20, 20), look.emblem_of(seats[seat]), presence_of(self.client, seat)[1])

    def _add_notice(self, room: Rect) -> Rect:
        """The one thing about the table that most needs knowing or answering."""
        client, table = self.client, self.client.table
        tone: Tone = "info"
        buttons: list[Button] = []
        if not client.online and client.trouble:
            text, tone = f"{client.trouble}." + ("" if client.denial else " Reconnecting; nothing is lost."), "warning"
        elif table and table.vote:
            text, buttons = self._question(table, table.vote)
        elif table and table.seat is not None and table.chairs[table.seat].stand_in and not table.has_ended:
            text, buttons = "A bot is playing for you.", [Button("Take the seat back", partial(self.match.lend, 0, ""))]
        else:
            return room
        words, room = cut_top(room, look.notice_height(self.canvas, text, room.w), S / 2 if buttons else S)
        self.add(Area("notice", lambda canvas, rect: look.draw_notice(canvas, rect, text, tone), tip=text), words)
        if buttons:
            row, room = cut_top(room, _ANSWER_HEIGHT, S)
            for button, place in zip(buttons, columns(row, len(buttons), S), strict=True):
                self.add(button, place)
        return room

    def _question(self, table: Mirror, vote: Vote) -> tuple[str, list[Button]]:
        wish = _WISHES[vote.kind].format(table.names[vote.about] if vote.kind == "replace" else "")
        answer = partial(self.client.request, "answer", vote=vote.number)
        no, yes = partial(answer, agree=False), partial(answer, agree=True)
        asks = f"You have asked {wish}." if vote.by == table.seat else f"{table.names[vote.by]} asks {wish}."
        if table.seat in vote.waiting:
            return asks, [Button("Refuse", no), Button("Agree", yes, kind="primary", shortcuts=("y",))]
        text = f"{asks} Waiting for {listed(table.names[seat] for seat in vote.waiting)}."
        if table.seat == vote.by:
            return text, [Button("Withdraw", no)]
        return text, [Button("I am here", no)] if (vote.kind, vote.about) == ("replace", table.seat) else []

    def _add_waiting(self, panel: Panel) -> None:
        client, table = self.client, self.client.table
        if self.director.is_replaying or (table and table.has_ended and self.match.state.is_over):
            super()._add_waiting(panel)
            if table and table.has_ended and table.seat is not None and not self.director.is_replaying:
                asked = "A rematch has been asked for" if table.vote else ""
                panel.blocks.append(panel.row([Button("Rematch", self._rematch, icon="refresh-cw", disabled=asked)]))
            return
        mover = self.match.state.current if table is None or table.awaited is None else table.awaited
        seat = self.match.seats[mover or 0]
        title, text = f"Waiting for {seat.name}", ""
        if table is None:
            title, text = "Connecting…", "This is the game as you last saw it."
        elif table.has_ended:
            title, text = "Stopped", "The game has run past its limit of rounds. It is now under Saved games."
        elif client.is_sending("play"):
            title, text = "Sending your turn…", "" if client.online else "It goes as soon as the connection is back."
        elif table.awaited is None:
            title = f"{seat.name} is thinking"
        elif table.awaited not in table.present and client.online:
            text = f"{seat.name} is away. If that goes on, you can ask for a bot to stand in."
        round_ = f"Round {self.match.state.round}" + (", watching" if table and table.seat is None else "")
        # On the left, so that a second click on Pass or Confirm lands on nothing.
        seats = Button("Seats, chat", self._show_company, icon="users", tip="Who is at the table  (T)")
        panel.blocks += [panel.heading(title, round_, look.emblem_of(seat)), panel.words(text or self._last_word, 3)]
        panel.blocks.append(panel.row([seats, Label("")], (1, 1.15)))

    def _bar_buttons(self) -> list[Widget]:
        undo, _, *others = super()._bar_buttons()
        if undo.disabled and self.match.setup.undo:
            undo.disabled = "You have had no turn since the last roll, and undo never passes one"
        elif not (self.match.can_reset_turn or (self.turn and self.turn.has_changes)):
            undo.tip = "Ask the others to let you take back your last turn"
        return [undo, *others]

    def _undo(self) -> None:
        if self.turn and self.turn.undo():
            return
        if self.turn and self.turn.has_changes:
            self.turn.reset()
        else:
            self.director.undo()

    def _save_items(self) -> list[MenuItem]:
        return [MenuItem("At the table…", self._show_company, "users", "t")]

    def _save_as(self) -> None:
        self.app.toast("The server keeps this game. Once it is over, it is a save like any other.")

    def _show_company(self) -> None:
        self.app.push(CompanyDialog(self.app, self.client))

    def _show_results(self) -> None:
        if self.match.seat is None:
            super()._show_results()
        else:
            self.app.push(ResultsScene(self.app, self.match, self._resume_from, leave=self._rematch, again="Rematch"))

    def _rematch(self) -> None:
        self.client.request("rematch")
        if self.app.scene is not self:
            self.app.close(self.app.scenes[self.app.scenes.index(self) + 1])

    def _resume_from(self, step: int) -> None:
        """A finished game can be tried again from any point, at this computer."""
        local = self.visit.finished
        if local is None:
            self.app.toast(self.match.why_not_resume(step), "warning")
            return
        self.close()
        scene = PlayScene(self.app, local)
        self.app.push(scene)
        scene.director.resume_from(step)


def _paint_globe(canvas: Canvas, rect: Rect) -> None:
    canvas.icon("globe", rect, canvas.theme.warning)
