"""Shows the tutorial's lessons on a card over the board, and points at what each is about."""

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect, cut_bottom, cut_top, inset
from game.ui.drawing.theme import BODY, BODY_BOLD, CAPTION, CONTROL_HEIGHT, PANEL_RADIUS, M, S
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Widget
from game.werks.view import look
from game.werks.view.director import Director
from game.werks.view.screens.table import TableScene
from game.werks.view.tutorial.lessons import LESSONS, Lesson, Moment

_WIDTH, _PADDING = 560, 20
_POINTER = "#e8590c"


class Card(Widget):
    """The lesson's ground, which also keeps clicks from the board beneath."""

    focusable = False

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, raised=True)
        canvas.box(self.rect, None, PANEL_RADIUS, _POINTER, 2)


class Coach:
    """The keys of the lessons that are over are kept in the save."""

    def __init__(self, scene: TableScene, director: Director) -> None:
        self._scene, self._director = scene, director
        notes = scene.match.session.notes
        saved = notes.get("lessons")
        self._learnt = [lesson.key for lesson in LESSONS if isinstance(saved, list) and lesson.key in saved]
        notes["lessons"] = self._learnt
        self.lesson: Lesson | None = None
        self._begun_at = 0

    @property
    def holds_play(self) -> bool:
        self._review()
        return bool(self.lesson and not self.lesson.task)

    def _review(self) -> None:
        """End a task that has been done, and begin the first lesson that is due."""
        scene, moment = self._scene, self._moment
        if self.lesson and self.lesson.task and scene.match.step > self._begun_at:
            self._finish()
        if self.lesson and not self.lesson.due(moment):
            self.lesson = None
        if self.lesson is None:
            self.lesson = next((each for each in LESSONS if each.key not in self._learnt and each.due(moment)), None)
            self._begun_at = scene.match.step

    def add_widgets(self) -> None:
        self._review()
        scene, lesson = self._scene, self.lesson
        if lesson is None:
            return
        board, theme = scene.board.rect, scene.theme
        text_height = scene.canvas.paragraph_height(lesson.text, _WIDTH - 2 * _PADDING, BODY)
        card = Rect(0, 0, _WIDTH, text_height + 2 * _PADDING + 28 + S + M + CONTROL_HEIGHT)
        card.midbottom = (board.x + scene.board.places.customers.right) / 2, board.bottom - S
        card.x = max(card.x, board.x + M)
        if (subject := self.subject) and card.colliderect(subject):
            card.y = subject.y - card.h - M
        scene.add(Card("lesson"), card)
        title, rest = cut_top(inset(card, _PADDING), 28, S)
        foot, text = cut_bottom(rest, CONTROL_HEIGHT, M)
        scene.add(Label(lesson.title, look.SUBTITLE), title)
        # It stands apart from Next, where one click too many would land on it.
        end = Button("End lessons", self._finish_all, kind="quiet", tip="Play on without the lessons")
        count = title.move_to(w=scene.add_row([end], title.move(S, 0), "right").x - title.x - S)
        scene.add(Label(f"{len(self._learnt) + 1} of {len(LESSONS)}", CAPTION, theme.muted, "right"), count)
        scene.add(Label(lesson.text, wrap=True), text)
        if lesson.task:
            scene.add(Label(f"→  {lesson.task}", BODY_BOLD, theme.accent), foot)
        else:
            scene.add_row([Button("Next", self._finish, kind="primary", shortcuts=("n",))], foot, "right")

    def turn_page(self) -> bool:
        """Enter turns the page of a lesson that is being read, rather than playing a move beneath it."""
        reading = self.holds_play
        if reading:
            self._finish()
        return reading

    def draw_pointer(self, canvas: Canvas) -> None:
        if subject := self.subject:
            canvas.box(inset(subject, -4), None, 10, "#ffffff", 6)
            canvas.box(inset(subject, -3), None, 9, _POINTER, 4)

    @property
    def _moment(self) -> Moment:
        return Moment(self._scene.shown_table.shown, self._director.turn is not None)

    def _finish(self) -> None:
        if self.lesson:
            self._learnt.append(self.lesson.key)
        self.lesson = None

    def _finish_all(self) -> None:
        self._learnt[:], self.lesson = [lesson.key for lesson in LESSONS], None

    @property
    def subject(self) -> Rect | None:
        """What the lesson points at."""
        if self.lesson is None:
            return None
        scene, name = self._scene, self.lesson.subject
        places, table, widgets = scene.board.places, scene.shown_table.shown, scene.widgets
        old, cards = self._moment.rows("old"), list(scene.hand.card_rects().values())
        parts = {
            "my hand": [card.move_to(x=scene.hand.rect.x + 8) for card in cards[:1]] + cards,
            "buy": cards,
            "shift": cards,
            "first designs": [places.cell(places.picture, 1), places.cell(places.name, 3)],
            "first rows": [places.cell(places.orders, 1), places.cell(places.initial, 2)],
            "players": [places.seat_head(0), places.seat_head(len(table.order) - 1)],
            "market": [places.cell(places.customers, 1).move(0, -38), places.cell(places.customers, 3)],
            "old row": [places.row(key) for key in old[:1]],
            "tools": [widgets["undo"].rect, widgets["rules"].rect],
        }.get(name, [widgets[name].rect] if name in widgets else [])
        if (
            (turn := self._director.turn)
            and turn.has_changes
            and name in ("buy", "shift", "advise me")
            and not turn.advice
        ):
            parts = [widgets["confirm"].rect]
        elif name == "advise me" and "advice" in widgets:
            parts = [widgets["advice"].rect]
        return parts[0].unionall(parts) if parts else None
