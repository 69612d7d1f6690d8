import pygame
import pytest

from game.core.looks.fonts import font_path, font_runs, has_glyph
from game.core.problems import file_error
from game.core.saving.saves import list_saves, read_save
from game.core.session import Session
from game.ui.drawing import lettering
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.geometry import Rect
from game.ui.drawing.images import ImageCache, blank
from game.ui.drawing.theme import DARK, LIGHT, contrast
from game.ui.inputs import RIGHT
from game.ui.overlays.dialogs import MessageDialog, PromptDialog
from game.ui.overlays.file_picker import FilePicker
from game.ui.overlays.popup import MenuItem, PopupMenu
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.widgets.controls import Button, Choice, Slider, Stepper
from game.ui.widgets.drag import DragArea
from game.ui.widgets.problem_views import ProblemsDialog
from game.ui.widgets.scrolling import ScrollList
from game.ui.widgets.text_field import TextField
from tests.core.counting import Counting


class Board(DragArea):
    def __init__(self, events):
        super().__init__("board")
        self.events = events

    def grab(self, pointer):
        return "box"

    def on_click(self, pointer):
        self.events.append("click")

    def on_lift(self, drag):
        self.events.append("lift")

    def on_drop(self, drag):
        self.events.append(("drop", drag.position))

    def on_drag_cancel(self, drag):
        self.events.append("cancel")


class Bench(Scene):
    """One of every widget."""

    def __init__(self, app):
        super().__init__(app)
        self.session = Session(Counting())
        self.events = []
        self.board = Board(self.events)
        self.field = TextField("field", submit=self.events.append)
        self.list = ScrollList("list", 20, lambda *row: None, choose=self.events.append)
        self.list.count = 1000

    def layout(self):
        note = self.events.append
        self.add(Button("Add", lambda: self.session.apply("4"), shortcuts=("a",)), Rect(10, 10, 100, 36))
        self.add(Button("Locked", lambda: note("locked"), disabled="Not yet"), Rect(120, 10, 100, 36))
        self.add(self.field, Rect(10, 60, 210, 36))
        self.add(Choice("choice", {1: "One", 2: "Two"}, 1, note), Rect(10, 110, 210, 36))
        self.add(Slider("slider", 0, (0, 10), 1, note), Rect(10, 160, 220, 36))
        self.add(Stepper("stepper", 0, note, no_less="None left"), Rect(10, 210, 120, 36))
        self.add(self.list, Rect(10, 260, 210, 200))
        self.add(self.board, Rect(300, 10, 600, 500))
        self.bind("f", "Find", lambda: self.focus("field"))


@pytest.fixture
def bench(driver):
    scene = Bench(driver.app)
    driver.app.push(scene)
    driver.settle()
    return scene


def test_actions_are_saved_and_a_refusal_is_shown(driver, bench):
    driver.click("add")
    driver.key("a", "a")
    assert read_save(list_saves()[0]).save.actions == ("4", "4")
    assert driver.toasts == ["The total may not pass 10"]


def test_a_disabled_control_says_why(driver, bench):
    driver.move("locked")
    driver.frame(1)
    assert driver.app.tooltip.shown == "Not yet"
    driver.click("locked")
    assert (bench.events, driver.toasts) == ([], ["Not yet"])


def test_a_press_that_leaves_its_button_does_nothing(driver, bench):
    driver.drag("add", "board")
    assert bench.session.state == bench.events == []


def test_tab_and_arrows_reach_and_work_the_controls(driver, bench):
    driver.key("tab", "enter", "down", "down", "right", "tab", "end", "tab", "left", "+")
    assert (bench.session.state, bench.events) == ([4], [2, 10, 1])


def test_the_mouse_works_the_controls(driver, bench):
    driver.choose("choice", 2)
    driver.drag((20, 178), (600, 300))
    driver.click(driver.widget("stepper").end_rect(-1))
    driver.click(driver.widget("stepper").end_rect(1))
    assert bench.events == [2, 10, 1]


def test_typing_edits_the_field_and_sets_off_no_shortcut(driver, bench):
    driver.key("f")
    driver.type("a big bxo")
    driver.key("backspace", "backspace")
    driver.type("ox")
    driver.key("home", "shift+right", "shift+right")
    driver.type("é ")
    driver.key("enter")
    assert (bench.events, bench.session.state) == (["é big box"], [])


def test_a_list_scrolls_and_chooses(driver, bench):
    driver.wheel("list", -10)
    driver.click((50, 270))
    driver.click((50, 270))
    driver.key("end", "up", "enter")
    assert bench.events == [28, 998]
    assert bench.list.rect.contains(bench.list.row_rect(998))


@pytest.mark.parametrize(("size", "density"), [((1280, 720), 1), ((3840, 2160), 1), ((2560, 1440), 2)])
def test_a_drag_is_told_from_a_click_at_any_size_and_density(driver, bench, size, density):
    driver.app.resize(blank(size, opaque=True), density)
    driver.drag((400, 100), (402, 101))
    driver.drag((400, 100), (500, 200))
    assert bench.events == ["click", "lift", ("drop", (500, 200))]


@pytest.mark.parametrize(
    "interruption",
    [
        lambda driver: driver.key("escape"),
        lambda driver: driver.lose_focus(),
        lambda driver: driver.release((-30, 100)),
        lambda driver: driver.click((450, 150), RIGHT),
        lambda driver: driver.resize((1300, 800)),
        lambda driver: driver.app.push(MessageDialog(driver.app, "Hello", "")),
        lambda driver: driver.post(pygame.MOUSEMOTION, pos=(460, 150), rel=(0, 0), buttons=(0, 0, 0)),
    ],
)
def test_an_interrupted_drag_is_cancelled_once(driver, bench, interruption):
    driver.press((400, 100))
    driver.move((450, 150))
    interruption(driver)
    driver.release((450, 150))
    assert bench.events == ["lift", "cancel"]
    assert bench in driver.app.scenes


def test_nothing_is_redrawn_while_nothing_changes(driver, bench):
    driver.move((1000, 600))
    assert not any(driver.frame() for _ in range(100))


def test_tweens_follow_the_animation_speed(driver, bench):
    driver.app.change_settings(animation_speed=2)
    tween = bench.tween(1, ease=lambda t: t)
    driver.frame(0.25)
    assert tween.value == 0.5
    driver.app.change_settings(animation_speed=0)
    bench.tween(60, lambda: bench.events.append("done"))
    driver.frame()
    assert bench.events == ["done"]


def test_a_closed_scene_hears_no_more_from_its_jobs(driver, bench):
    bench.run(abs, -1, done=bench.events.append)
    driver.settle()
    bench.run(abs, -2, done=bench.events.append)
    driver.key("escape")
    driver.settle()
    assert bench.events == [1]


def test_a_prompt_refuses_until_the_answer_will_do(driver, bench):
    driver.app.push(PromptDialog(driver.app, "Name", "What?", bench.events.append))
    driver.key("enter")
    assert "Type something first." in driver.labels()
    driver.type("Mine")
    driver.key("enter")
    assert (driver.scene, bench.events) == (bench, ["Mine"])


def test_a_popup_menu_runs_only_enabled_items(driver, bench):
    items = [MenuItem("No", print, disabled="Never"), MenuItem("Yes", lambda: bench.events.append("yes"))]
    driver.app.push(PopupMenu(driver.app, Rect(1250, 700, 10, 10), items))
    driver.pick("No")
    assert bench.bounds.contains(driver.scene.panel)
    driver.pick("Yes")
    assert (driver.scene, bench.events, driver.toasts) == (bench, ["yes"], ["Never"])


def test_the_picker_walks_folders_and_asks_before_replacing(driver, bench, tmp_path):
    (tmp_path / "a plans").mkdir()
    plan = tmp_path / "a plans" / "Site.ORG"
    plan.touch()
    driver.app.push(FilePicker(driver.app, "Open", [".org"], bench.events.append, folder=tmp_path))
    driver.key("shift+tab", "down", "enter", "down", "enter")
    assert bench.events == [plan]
    driver.app.push(FilePicker(driver.app, "Save", [".org"], bench.events.append, folder=plan.parent, name=plan.name))
    driver.click("save")
    assert bench.events == [plan]
    driver.click("replace it")
    assert (driver.scene, bench.events) == (bench, [plan, plan])


def test_a_bad_file_is_shown_over_the_scene(driver, bench):
    with driver.app.guarded():
        raise file_error("plan.org", "no good")
    driver.settle()
    assert isinstance(driver.scene, ProblemsDialog)
    driver.key("enter")
    assert driver.scene is bench


def test_an_unexpected_error_saves_logs_and_returns_to_the_menu(driver, bench, home):
    def fail(chord):
        bench.session.apply("3")
        raise RuntimeError("a fault of ours")

    driver.app.on_crash = driver.app.recover
    bench.on_key = fail
    driver.key("x")
    (log,) = (home / "logs").iterdir()
    assert "a fault of ours" in log.read_text("utf-8")
    assert str(log) in driver.scene.text
    assert len(driver.app.scenes) == 2
    assert read_save(list_saves()[0]).save.actions == ("3",)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_meets_wcag_aa_on_every_ground(theme):
    for ground in (theme.page, theme.surface, theme.sunken, theme.accent_soft):
        for ink in (theme.ink, theme.muted, theme.accent, theme.good, theme.warning, theme.danger):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert min(contrast(theme.on_accent, theme.accent), contrast(theme.on_accent, theme.danger)) >= 4.5
    assert contrast(theme.outline, theme.surface) >= 3


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("state", ["hovered", "pressed"])
@pytest.mark.parametrize("look", [{"selected": True}, {"kind": "plain"}, {"kind": "quiet"}, {"kind": "primary"}])
def test_a_button_under_the_pointer_still_meets_wcag_aa(theme, state, look):
    canvas, button = Canvas(blank((200, 36), opaque=True), 1, theme), Button("Go", print, **look)
    canvas.surface.fill(theme.surface)
    button.rect = Rect(0, 0, 200, 36)
    setattr(button, state, True)
    button.draw(canvas)
    ink = theme.accent if button.selected else theme.on_accent if button.kind == "primary" else theme.ink
    assert contrast(ink, tuple(canvas.surface.get_at((20, 18)))) >= 4.5


@pytest.mark.parametrize("text", ["a\0b", "\udc80", "\u200b", "", "倉庫 مستودع 📦", "W" * 5000], ids=range(6))
def test_any_text_can_be_wrapped_and_drawn(text):
    for line in lettering.wrapped(text, "regular", 14, 200):
        assert lettering.text_image(line, "regular", 14, "#000000").width <= 200


def test_letters_that_a_face_lacks_come_from_another_font():
    assert not has_glyph(font_path("serif"), "ж")
    assert font_runs("a склад", "serif") == [("a ", font_path("serif")), ("склад", font_path())]


def test_the_image_cache_forgets_the_oldest():
    cache, made = ImageCache(), []
    cache.budget = 100_000
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or blank((100, 100)))
    assert made == ["a", "b", "c", "b"]


def test_without_an_audio_device_play_goes_on_in_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds = Sounds(enabled=True)
    sounds.play("any.wav")
    assert not sounds.open()
