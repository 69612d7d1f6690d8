"""The first screen of Werks: who plays, where and by which rules, and the ways to everything else."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.chance import fresh_seed
from game.core.session import Refused
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import BODY, CAPTION, CAPTION_BOLD, CONTROL_HEIGHT, TITLE, L, M, S
from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.scene import Scene
from game.ui.widgets.controls import Button, Choice, Label, Toggle
from game.ui.widgets.text_field import TextField
from game.ui.widgets.top_bar import add_top_bar
from game.ui.widgets.widget import Area, Widget
from game.werks.board_files import differences, is_board_file, read_board, standard_board
from game.werks.config import PLAYER_COUNTS, WINNING_COINS, Config, Edition
from game.werks.match import Match
from game.werks.setup import HUMAN, KINDS, MAX_NAME_LENGTH, Seat, Setup, default_seats
from game.werks.view import look
from game.werks.view.preferences import preferences, remember, remember_table
from game.werks.view.screens.challenges import ChallengesScene
from game.werks.view.screens.playing import PlayScene
from game.werks.view.screens.reference import ReferenceDialog
from game.werks.view.screens.statistics import StatisticsDialog
from game.werks.view.tutorial.lessons import tutorial_match

if TYPE_CHECKING:
    from game.werks.view.remote.join_form import JoinForm

TABLE_FILES = (".csv", ".xlsx")
_KIND_LABELS = {HUMAN: "Person", "easy": "Easy bot", "normal": "Normal bot", "hard": "Hard bot"}
_PAGES = {"here": "Play here", "host": "Host a table", "join": "Join"}
_PAGE_TIPS = {
    "here": "Against bots, or with people who share this computer",
    "host": "Invite friends to play from their own computers",
    "join": "Take a seat with an invitation, or go back to one",
}
_SWITCHES = {
    "shuffle": ("Random order", "Switched off, the first round goes in the order of the seats above"),
    "adviser": ("Adviser", "Whether anyone may ask for advice. A game with advice is marked, and does not count"),
    "undo": ("Undo", "Whether a finished turn can be taken back. A game with undo is marked, and does not count"),
}
_PITCH = (
    f"Develop locomotives, build up your works and fill the orders before progress makes your designs scrap. The game "
    f"ends when someone has {WINNING_COINS} coins."
)
_HOUSE_COINS_TIP = "Three, four and five players start with 10, 12 and 14 coins, in either edition"
_BUY_AND_SHIP_TIP = "Each player takes their first selling turn straight after their own production turn"
_EDITION_TIPS = {
    Edition.QUEEN: "Three or four players start with 12 coins",
    Edition.WINSOME: "Three or four players start with 10 coins",
}


@dataclass(slots=True)
class SeatForm:
    name: TextField
    kind: str
    colour: int
    is_host: bool = False


class SetupScene(Scene):
    smallest_size = look.SMALLEST_SIZE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._remembered = preferences()
        self.page = "here"
        hosted = [_form(seat) for seat in default_seats([HUMAN] * 3)]
        hosted[0].is_host = True
        hosted[0].name.set_text(self._remembered.own_name)
        self._seats = {"here": [_form(seat) for seat in self._remembered.seats], "host": hosted}
        self._joining: JoinForm | None = None
        self.switches = dict(self._remembered.switches)
        self.options = self._remembered.options
        self.board = standard_board()
        self._files: dict[str, Path] = {}
        self._seed = TextField("seed", placeholder="Random", limit=9, tip="The same seed gives the same dice")

    @property
    def seats(self) -> list[SeatForm]:
        return self._seats["host" if self.page == "host" else "here"]

    def on_enter(self) -> None:
        self._remembered = preferences()
        if self._joining:
            self._joining.read_tables()

    def on_file(self, path: Path) -> None:
        if path.suffix.lower() in TABLE_FILES:
            self._load(path)
        else:
            super().on_file(path)

    def layout(self) -> None:
        buttons = [
            Button(
                "Saved games",
                lambda: self.app.shell.show_saves(self.app, "werks"),
                icon="history",
                kind="quiet",
                shortcuts=("l",),
            ),
            Button("Statistics", lambda: self.app.push(StatisticsDialog(self.app)), icon="chart-column", kind="quiet"),
            Button("Rules", self._show_rules, icon="book-open", kind="quiet", shortcuts=("r",)),
        ]
        below = add_top_bar(self, "Werks", "", buttons).below
        welcome, form = columns(centred(below, min(below.w - 2 * M, 1200), min(below.h - 2 * M, 620)), (2, 3), M)
        self.add(Area("welcome", _paint_welcome), welcome)
        ways = self._other_ways()
        for button, room in zip(ways, columns(cut_bottom(inset(welcome, L), 44)[0], len(ways), S), strict=True):
            self.add(button, room)
        self.add(Area("form", lambda canvas, rect: canvas.panel(rect)), form)
        heading, fields = cut_top(inset(form, L), CONTROL_HEIGHT, M)
        pages, title = cut_right(heading, 380)
        self.add(Label("Join a table" if self.page == "join" else "New game", TITLE), title)
        self.add(Choice("page", _PAGES, self.page, self._turn_to, tips=_PAGE_TIPS), pages)
        if self._joining and self.page == "join":
            self._joining.add_to(fields)
        else:
            self._add_new_game(fields)

    def _other_ways(self) -> list[Button]:
        tutorial = Button(
            "Learn by playing", self._start_tutorial, icon="graduation-cap", shortcuts=("t",), key="tutorial"
        )
        tutorial.kind = "plain" if self._remembered.has_played else "primary"
        tip = "The ladder, the daily game and puzzles"
        return [tutorial, Button("Challenges", self._show_challenges, icon="trophy", shortcuts=("c",), tip=tip)]

    def _show_challenges(self) -> None:
        self.app.push(ChallengesScene(self.app))

    def _turn_to(self, page: str) -> None:
        self.page = page
        if page == "join" and self._joining is None:
            from game.werks.view.remote.join_form import JoinForm

            self._joining = JoinForm(self)
        if page == "join" and not self.app.router.keyboard_in_use:
            self.focus("invitation")

    def _add_new_game(self, room: Rect) -> None:
        foot, fields = cut_bottom(room, 44, M)
        options, seats = cut_bottom(fields, 182)
        self._add_seats(seats)
        self._add_options(options)
        start, summary = cut_right(foot, 200, M)
        coins = self.options.starting_coins(len(self.seats))
        order = "a random order" if self.switches["shuffle"] else "the order above"
        self.add(Label(f"Everyone starts with {coins} coins, in {order}.", BODY, self.theme.muted), summary)
        if self.page == "host":
            self.add(Button("Invite friends…", self._host, icon="globe", kind="primary", shortcuts=("enter",)), start)
        else:
            self.add(Button("Start the game", self._start, icon="play", kind="primary", shortcuts=("enter",)), start)

    def _add_seat_row(self, index: int, seat: SeatForm, row: Rect) -> None:
        emblem, rest = cut_left(row, CONTROL_HEIGHT, S)
        remove, rest = cut_right(rest, CONTROL_HEIGHT)
        earlier, rest = cut_right(rest, 0 if self.switches["shuffle"] else CONTROL_HEIGHT, S)
        narrow = rest.w < 530
        kind, name = cut_right(rest, 280 if narrow else 370, S)
        tip = f"{look.LIVERIES[seat.colour].name}. Click for another colour."
        paint = partial(_paint_emblem, seat.colour)
        self.add(Area(f"colour {index}", paint, partial(self._pick_colour, seat, emblem), tip=tip), emblem)
        seat.name.key, seat.name.placeholder = f"name {index}", "Your name" if seat.is_host else "Name"
        self.add(Area(f"free {index}", _paint_free_seat) if self._is_friend(seat) else seat.name, name)
        if seat.is_host:
            self.add(Label("You, the host", BODY, self.theme.muted), inset(kind, S, 0))
        else:
            labels = {key: label.split()[0] if narrow else label for key, label in _KIND_LABELS.items()}
            tips = KINDS
            if self.page == "host":
                labels, tips = labels | {HUMAN: "Friend"}, tips | {HUMAN: "Someone at their own computer"}
            self.add(Choice(f"kind {index}", labels, seat.kind, partial(self._set_kind, seat), tips=tips), kind)
        if index and not self.switches["shuffle"]:
            move = partial(self._move_up, index)
            self.add(Button("", move, icon="arrow-up", kind="quiet", tip="Go earlier", key=f"earlier {index}"), earlier)
        button = Button("", partial(self.seats.pop, index), icon="x", kind="quiet", tip="Remove", key=f"remove {index}")
        button.disabled = "" if len(self.seats) > min(PLAYER_COUNTS) else "The game needs three players"
        if not seat.is_host:
            self.add(button, remove)

    def _add_seats(self, room: Rect) -> None:
        pitch = min(52, room.h / max(PLAYER_COUNTS))
        for index, seat in enumerate(self.seats):
            self._add_seat_row(index, seat, Rect(room.x, room.y + index * pitch, room.w, CONTROL_HEIGHT))
        for index in range(len(self.seats), max(PLAYER_COUNTS)):
            row = Rect(room.x, room.y + index * pitch, room.w - CONTROL_HEIGHT - S, CONTROL_HEIGHT)
            self.add(Area("add a player", _paint_empty_seat, self._add_seat), row)

    def _add_options(self, room: Rect) -> None:
        options, editions = self.options, {edition: edition.label for edition in Edition}
        self.add(Area("rule", lambda canvas, rect: canvas.fill(rect, canvas.theme.line)), cut_top(room, 1)[0])
        first, second = (Rect(room.x, room.y + 6 + 66 * line, room.w, 60) for line in range(2))
        edition, house = columns(first, 2, L)
        choice = Choice("edition", editions, options.edition, partial(self._set_option, "edition"), tips=_EDITION_TIPS)
        self.add(choice, self._labelled("Edition", edition))
        toggles: list[Widget] = [
            Toggle("House coins", options.house_coins, partial(self._set_option, "house_coins"), tip=_HOUSE_COINS_TIP),
            Toggle(
                "Buy and Ship", options.buy_and_ship, partial(self._set_option, "buy_and_ship"), tip=_BUY_AND_SHIP_TIP
            ),
        ]
        self.add_row(toggles, self._labelled("House rules", house), gap=M)
        board, seed = columns(second, 2, L)
        name = " and ".join(path.name for path in self._files.values()) or "Standard: 14 locomotives"
        place = self._labelled("Board and cards", board)
        self.add(Button(name, partial(self._choose_board, place), icon="chevron-down", key="board files"), place)
        if self.page == "host":
            dice = Label("Rolled by the server, from a sealed secret", BODY, self.theme.muted)
            self.add(dice, self._labelled("Dice", seed))
        else:
            self.add(self._seed, self._labelled("Seed", seed))
        toggles = [
            Toggle(label, self.switches[name], partial(self.switches.__setitem__, name), tip=tip)
            for name, (label, tip) in _SWITCHES.items()
        ]
        self.add_row(toggles, cut_bottom(room, CONTROL_HEIGHT)[0], gap=L)

    def _labelled(self, label: str, rect: Rect) -> Rect:
        above, control = cut_top(rect, rect.h - CONTROL_HEIGHT)
        self.add(Label(label, CAPTION_BOLD, self.theme.muted), above)
        return control

    def _set_option(self, name: str, value: object) -> None:
        self.options = replace(self.options, **{name: value})  # type: ignore[arg-type]

    def _add_seat(self) -> None:
        colour = min(set(range(len(look.LIVERIES))) - {seat.colour for seat in self.seats})
        kind = HUMAN if self.page == "host" else "normal"
        self.seats.append(_form(Seat(self._free_name(kind), kind, colour)))

    def _move_up(self, index: int) -> None:
        self.seats.insert(index - 1, self.seats.pop(index))
        self.focus(f"earlier {max(1, index - 1)}")

    def _is_friend(self, seat: SeatForm) -> bool:
        return self.page == "host" and seat.kind == HUMAN and not seat.is_host

    def _set_kind(self, seat: SeatForm, kind: str) -> None:
        """A name that the user did not type changes with the seat."""
        if (kind == HUMAN) != (seat.kind == HUMAN) and seat.name.text in _stock_names(seat.kind):
            seat.name.set_text(self._free_name(kind))
        seat.kind = kind

    def _free_name(self, kind: str) -> str:
        taken = {seat.name.text for seat in self.seats}
        return next((name for name in _stock_names(kind) if name not in taken), "")

    def _pick_colour(self, seat: SeatForm, anchor: Rect) -> None:
        def take(colour: int) -> None:
            for other in self.seats:
                other.colour = seat.colour if other.colour == colour else other.colour
            seat.colour = colour

        items = [
            MenuItem(livery.name, partial(take, colour), "check" if colour == seat.colour else "")
            for colour, livery in enumerate(look.LIVERIES)
        ]
        self.app.push(PopupMenu(self.app, anchor, items))

    def _choose_board(self, anchor: Rect) -> None:
        def reset() -> None:
            self.board, self._files = standard_board(), {}

        def browse() -> None:
            self.app.push(FilePicker(self.app, "Open a board or cards file", TABLE_FILES, self._load))

        items = [
            MenuItem("The standard board", reset, "" if self._files else "check"),
            MenuItem("Open a board or cards file…", browse, "folder-open", tip="Or drop the files on this window"),
        ]
        self.app.push(PopupMenu(self.app, anchor, items))

    def _load(self, path: Path) -> None:
        """A new board comes with its own pools of cards, until a cards file is loaded for it."""
        files = {"board": path} if is_board_file(path) else {**self._files, "cards": path}
        self.board, self._files = read_board(files.get("board"), files.get("cards")), files
        changes = differences(self.board)
        if changes:
            more = [f"…and {len(changes) - 8} more"] if len(changes) > 8 else []
            lines = [f"{path.name} is loaded. It is not quite the standard game:", "", *changes[:8], *more]
            self.app.push(MessageDialog(self.app, "This board differs", "\n".join(lines)))
        else:
            self.app.toast(f"{path.name} is loaded, and agrees with the standard game", "good")

    def _show_rules(self) -> None:
        self.app.push(ReferenceDialog(self.app, Config(self.board, len(self.seats), self.options)))

    def _start(self) -> None:
        seed = self._seed.text.strip()
        if seed and not seed.isdecimal():
            self.focus("seed")
            raise Refused("The seed must be a whole number, or empty for a random one")
        seats = tuple(Seat(seat.name.text.strip(), seat.kind, seat.colour) for seat in self.seats)
        setup = self._setup_of(seats, int(seed) if seed else fresh_seed())
        remember_table(setup)
        self.app.push(PlayScene(self.app, Match.new(setup)))

    def _host(self) -> None:
        from game.werks.view.remote.entering import HostDialog

        own = next(index for index, seat in enumerate(self.seats) if seat.is_host)
        name = self.seats[own].name.text.strip()
        if not name:
            self.focus(f"name {own}")
            raise Refused("Type your name, so that your friends know whose table it is")
        names = [
            f"Player {n}" if self._is_friend(seat) else seat.name.text.strip() for n, seat in enumerate(self.seats, 1)
        ]
        setup = self._setup_of(
            tuple(Seat(n, seat.kind, seat.colour) for n, seat in zip(names, self.seats, strict=True)), 0
        )
        remember(own_name=name)
        self.app.push(HostDialog(self.app, setup, own))

    def _setup_of(self, seats: tuple[Seat, ...], seed: int) -> Setup:
        shuffle, adviser, undo = (self.switches[name] for name in _SWITCHES)
        return Setup(seats, seed, self.options, self.board, shuffle, adviser=adviser, undo=undo)

    def _start_tutorial(self) -> None:
        remember(has_played=True)
        self.app.push(PlayScene(self.app, tutorial_match()))


def _form(seat: Seat) -> SeatForm:
    return SeatForm(TextField("name", seat.name, placeholder="Name", limit=MAX_NAME_LENGTH), seat.kind, seat.colour)


def _stock_names(kind: str) -> list[str]:
    return [seat.name for seat in default_seats([kind] * max(PLAYER_COUNTS))]


def _paint_emblem(colour: int, canvas: Canvas, rect: Rect) -> None:
    canvas.sprite(look.emblem_of(Seat("", HUMAN, colour)), rect)


def _paint_free_seat(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, canvas.theme.page, border=canvas.theme.line)
    canvas.text("By invitation", inset(rect, 10, 0), BODY, canvas.theme.muted)


def _paint_empty_seat(canvas: Canvas, rect: Rect) -> None:
    theme = canvas.theme
    emblem, rest = cut_left(rect, rect.h, S)
    canvas.circle(emblem.center, rect.h / 2, theme.page, theme.line)
    canvas.icon("plus", emblem, theme.accent)
    canvas.box(rest, theme.page, border=theme.line)
    canvas.text("Empty seat: add a player", inset(rest, 10, 0), BODY, theme.muted)


def _paint_welcome(canvas: Canvas, rect: Rect) -> None:
    canvas.panel(rect)
    words, poster = cut_bottom(cut_bottom(inset(rect, L), 44, S)[1], 136, M)
    canvas.sprite("werks/poster.svg", poster, fit="cover")
    canvas.box(inset(poster, -1), None, 0, look.BRASS, 3)
    title, words = cut_top(words, 32)
    credit, pitch = cut_top(words, 20, S)
    canvas.text("Locomotive Werks", title, TITLE)
    canvas.text(
        "An unofficial version of Dieter Danziger's game, for 3 to 5 players", credit, CAPTION, canvas.theme.muted
    )
    canvas.paragraph(_PITCH, pitch)
