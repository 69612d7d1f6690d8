import pygame
import pytest

from game.ui.drawing.geometry import Rect
from game.ui.inputs import ON_MAC, chord_of
from game.ui.scene import Scene
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget


class Wheeled(Widget):
    def __init__(self):
        super().__init__("wheeled")
        self.turns = []

    def on_wheel(self, pointer, right, up):
        self.turns.append((right, up, pointer.trackpad, pointer.mod))


class Bench(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.events = []
        self.field = TextField("field", submit=self.events.append)
        self.wheeled = Wheeled()

    def layout(self):
        self.add(self.field, Rect(10, 10, 300, 36))
        self.add(self.wheeled, Rect(10, 60, 300, 300))
        for chord in ("h", "/", "?"):
            self.bind(chord, chord, lambda chord=chord: self.events.append(chord))


@pytest.fixture
def bench(driver):
    driver.app.push(Bench(driver.app))
    driver.settle()
    return driver.scene


def test_a_sign_that_needs_shift_is_not_the_key_beneath_it(driver, bench):
    driver.key("?", "/", "shift+/")
    assert bench.events == ["?", "/", "?"]


def test_once_an_input_method_shows_itself_it_is_kept_from_the_shortcuts(driver, bench):
    assert driver.app.router.wants_text
    driver.compose("h")
    assert not driver.app.router.wants_text
    driver.key("h", "?")
    assert bench.events == ["h", "?"]
    driver.click("field")
    assert driver.app.router.wants_text


@pytest.mark.skipif(ON_MAC, reason="Ctrl is not `mod` there")
@pytest.mark.parametrize(
    ("key", "held", "typed", "chord"),
    [
        ("8", pygame.KMOD_LCTRL | pygame.KMOD_RALT, "[", "["),
        ("0", pygame.KMOD_LCTRL, "0", "mod+0"),
        ("1", pygame.KMOD_LALT, "1", "alt+1"),
    ],
)
def test_altgr_types_a_sign_where_ctrl_and_alt_make_a_chord(driver, key, held, typed, chord):
    assert chord_of(pygame.Event(pygame.KEYDOWN, key=ord(key), mod=held, unicode=typed)) == chord


def test_a_composition_is_shown_and_has_enter_and_backspace_to_itself(driver, bench):
    driver.click("field")
    driver.type("A1 ")
    before = pygame.image.tobytes(driver.app.surface, "RGB")
    driver.compose("souko")
    assert pygame.image.tobytes(driver.app.surface, "RGB") != before
    driver.key("backspace", "escape", "enter")
    assert (bench.field.text, bench.events, driver.scene) == ("A1 ", [], bench)
    driver.type("倉庫")
    driver.key("enter")
    assert bench.events == ["A1 倉庫"]


def test_candidates_are_listed_at_the_caret(driver, bench):
    driver.click("field")
    start = bench.field.caret_rect.x
    driver.type("shelf")
    assert bench.field.caret_rect.x - start == pytest.approx(bench.canvas.text_width("shelf"))


def test_a_composition_that_is_clicked_away_from_leaves_the_field_usable(driver, bench):
    driver.click("field")
    driver.compose("so")
    driver.click("wheeled")
    driver.click("field")
    driver.key("enter")
    assert bench.events == [""]


def test_a_trackpad_loses_none_of_its_scrolling(driver, bench):
    for _ in range(40):
        driver.wheel("wheeled", -0.125, right=0.25)
    assert [sum(column) for column in zip(*bench.wheeled.turns, strict=True)][:2] == [10, -5]


def test_a_trackpad_is_told_from_a_wheel(driver, bench):
    driver.wheel("wheeled", 1)
    driver.wheel("wheeled", 1.5)
    with driver.holding("mod"):
        driver.wheel("wheeled", 2)
    driver.frame(1)
    driver.wheel("wheeled", 1)
    assert [turn[2:] for turn in bench.wheeled.turns] == [(False, False), (True, False), (True, True), (False, False)]
