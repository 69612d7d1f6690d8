"""Being at a remote table: hears the server whatever is on top, and shows the lobby or the game as that requires."""

from functools import partial

from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.scene import Scene
from game.ui.widgets.widget import Action
from game.werks.remote.client import Client
from game.werks.remote.protocol import Denied
from game.werks.remote.tickets import forget, keep
from game.werks.remote.visit import YOUR_TURN, RemoteMatch, Visit, status_of
from game.werks.view import look
from game.werks.view.remote.company import CompanyDialog
from game.werks.view.remote.lobby import LobbyScene
from game.werks.view.remote.lookout import lookout
from game.werks.view.remote.playing import RemotePlayScene
from game.werks.view.screens.playing import PlayScene

_NAME = "werks table"
_LOST_FOR_GOOD = ("gone", "closed", "damaged", "faulty")


class Attendance:
    """`is_new` says that the ticket was made for this attempt, and is worth nothing if the server refuses it."""

    def __init__(self, app: App, visit: Visit, *, is_new: bool = False) -> None:
        self._app, self._visit, self._client, self._is_new = app, visit, visit.client, is_new
        self._scene: Scene | None = None
        self._shown: RemoteMatch | None = None
        self._status = ""
        app.watchers[_NAME] = self
        lookout(app).attended = self._client.ticket.table
        self._show()
        if self._client.table:
            self._follow()

    def poll(self) -> None:
        if self._scene not in self._app.scenes:
            self.close()
        elif self._visit.poll():
            self._follow()
        elif self._scene is not self._app.scene and self._app.scene.overlay:
            self._play_on_beneath()

    def close(self) -> None:
        """A move that is on its way is given a moment to arrive."""
        client = self._client
        for _ in range(20):
            if client.online and client.is_sending():
                client.poll(0.05)
        self._visit.follow()
        if self._visit.match:
            self._visit.match.session.autosave()
        client.close()
        self._app.watchers.pop(_NAME, None)
        lookout(self._app).leave(client)

    def _follow(self) -> None:
        app, client, match = self._app, self._client, self._visit.match
        if (match if match and match.game else None) is not self._shown:
            self._show()
        assert self._scene
        self._scene.session = match.session if match else None
        if isinstance(self._scene, RemotePlayScene):
            self._scene.follow()
        for scene in app.scenes[app.scenes.index(self._scene) :]:
            if scene is self._scene or isinstance(scene, CompanyDialog):
                scene.refresh()
        while client.refusals:
            app.toast(client.refusals.popleft().reason, "warning")
        while client.heard:
            name, text = client.heard.popleft()
            if not isinstance(app.scene, CompanyDialog | LobbyScene):
                app.toast(f"{name}: {text}" if name else text)
        self._announce()
        if client.denial:
            self._turn_away(client.denial)

    def _show(self) -> None:
        app, match = self._app, self._visit.match
        began = bool(self._status)
        if self._scene:
            app.close(self._scene)
        self._shown = match if match and match.game else None
        self._scene = RemotePlayScene(app, self._visit) if self._shown else LobbyScene(app, self._client)
        app.push(self._scene)
        if began:
            app.sounds.play(look.sound_of("whistle"))
            app.wants_attention = True

    def _announce(self) -> None:
        """The table itself rings when it asks for a turn, but not from beneath another screen."""
        app, table = self._app, self._client.table
        before, self._status = self._status, status_of(table) if table else ""
        if table and self._status != before and self._status.startswith("Your"):
            app.wants_attention = True
            hidden = app.scene is not self._scene
            if hidden or self._status != YOUR_TURN:
                app.sounds.play(look.sound_of("turn"))
            if hidden and not app.scene.overlay:
                app.toast("It is your turn" if self._status == YOUR_TURN else "The table has a question for you")

    def _play_on_beneath(self) -> None:
        """A game does not stand still for one player's dialog."""
        scene = self._scene
        if isinstance(scene, RemotePlayScene) and scene.running and scene.director.is_replaying:
            scene.update(1 / 60)
            scene.redraw()

    def _turn_away(self, denial: Denied) -> None:
        app, visit, ticket = self._app, self._visit, self._client.ticket
        match, scene = visit.match, self._scene
        assert scene
        if visit.finished:
            return
        if self._is_new and match is None:
            forget(ticket)
        if match and not match.game and denial.code in ("closed", "seat"):
            match.session.discard()
            match.session.protected = True
        app.close(scene)
        if isinstance(scene, LobbyScene) and scene.leaving:
            return
        choices: list[tuple[str, Action | None]] = [("OK", None)]
        if denial.code == "watch":
            choices = [("Cancel", None), ("Watch", partial(watch, app, self._client))]
        elif denial.code in _LOST_FOR_GOOD and match and match.game:
            choices = [("Carry on at this computer", lambda: app.push(PlayScene(app, visit.carry_on_here()))), *choices]
        app.push(MessageDialog(app, "You are not at the table", f"{denial.reason}.", choices))


def attend(app: App, client: Client, *, is_new: bool = False) -> None:
    if last := app.watchers.get(_NAME):  # its screen has closed in this very frame
        last.close()
    Attendance(app, Visit(client), is_new=is_new)


def watch(app: App, refused: Client) -> None:
    attend(app, Client(keep(refused.ticket), "watch"), is_new=True)
