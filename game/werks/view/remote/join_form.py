"""The first screen's page for joining a table, and for going back to one."""

from game.core.saving.saves import SaveFile
from game.menu.places import open_save
from game.ui import clipboard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, RADIUS, L, M, S
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Area
from game.werks.remote.invitations import read_invitation
from game.werks.remote.visit import remote_saves
from game.werks.setup import MAX_NAME_LENGTH
from game.werks.view.preferences import preferences, remember
from game.werks.view.remote.entering import join
from game.werks.view.remote.lookout import lookout

_NONE_YET = "Tables that you join or host are listed here, with whose turn it is."


class JoinForm:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._invitation = TextField("invitation", placeholder="Paste what the host sent you", limit=600)
        self._name = TextField("your name", preferences().own_name, placeholder="Name", limit=MAX_NAME_LENGTH)
        self._list = ScrollList("tables", 52, self._paint_table, choose=self._return_to, single_click=True)
        self._tables: list[SaveFile] = []
        self.read_tables()

    def read_tables(self) -> None:
        self._tables = list(remote_saves())
        self._list.count = len(self._tables)

    def add_to(self, room: Rect) -> None:
        scene = self._scene
        row, room = self._labelled("Invitation", room, M)
        paste, field = cut_right(row, 104, S)
        scene.add(self._invitation, field)
        scene.add(Button("Paste", self._paste, icon="clipboard-list"), paste)
        row, room = self._labelled("Your name", room, L)
        scene.add(self._name, cut_left(row, 260)[0])
        watch = Button("Watch", lambda: self._join(watching=True), tip="Take no seat, if the host allows spectators")
        seat = Button("Take a seat", self._join, icon="play", kind="primary", shortcuts=("enter",))
        scene.add_row([watch, seat], row, "right")
        label, tables = cut_top(room, 24)
        scene.add(Label("Your tables", CAPTION_BOLD, scene.theme.muted), label)
        scene.add(Area("tables ground", lambda canvas, rect: canvas.box(rect, canvas.theme.page, RADIUS)), tables)
        scene.add(self._list if self._tables else Label(_NONE_YET, BODY, scene.theme.muted, "centre"), inset(tables, 6))

    def _labelled(self, label: str, room: Rect, gap: float) -> tuple[Rect, Rect]:
        both, room = cut_top(room, 24 + CONTROL_HEIGHT, gap)
        control, above = cut_bottom(both, CONTROL_HEIGHT)
        self._scene.add(Label(label, CAPTION_BOLD, self._scene.theme.muted), above)
        return control, room

    def _paste(self) -> None:
        self._invitation.set_text(str(read_invitation(clipboard.paste())))
        self._scene.focus("your name")

    def _join(self, *, watching: bool = False) -> None:
        invitation, name = read_invitation(self._invitation.text), self._name.text.strip()
        remember(own_name=name)
        self._invitation.set_text("")
        join(self._scene.app, invitation, name, watching=watching)

    def _return_to(self, index: int) -> None:
        open_save(self._scene.app, self._tables[index].path)

    def _paint_table(self, canvas: Canvas, rect: Rect, index: int) -> None:
        file, theme = self._tables[index], canvas.theme
        status, summary = lookout(self._scene.app).standing_of(file)
        state, words = cut_right(inset(rect, 12, 7), 110, S)
        above, below = rows(words, 2)
        canvas.text(file.save.title.partition(": ")[2], above, BODY_BOLD)
        canvas.text(summary, below, CAPTION, theme.muted)
        canvas.text(status, state, BODY_BOLD, theme.accent if status.startswith("Your") else theme.muted, "right")
