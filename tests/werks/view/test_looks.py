from itertools import combinations

import pytest
from PIL import Image

from game.core.saving.paths import asset_path
from game.ui.drawing import lettering
from game.ui.drawing.theme import contrast, mix, rgba
from game.werks.board_files import standard_board
from game.werks.model import Phase
from game.werks.view import look
from tools.werks_player import FIVE_PLAYERS, match_at, sensible_turn


@pytest.fixture
def cut_short(monkeypatch):
    """Collects every text that is drawn with an ellipsis."""
    shortened, found = lettering.shortened, set()

    def spy(text, *details):
        shown = shortened(text, *details)
        if shown != text:
            found.add(text)
        return shown

    def spy_on_names(name, *details):
        if abridged(name, *details) != name:
            found.add(name)
        return name

    abridged = look.abridged
    monkeypatch.setattr(lettering, "shortened", spy)
    monkeypatch.setattr(look, "abridged", spy_on_names)
    return found


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
@pytest.mark.parametrize("phase", [Phase.DEVELOP, Phase.PRODUCE, Phase.SELL])
def test_a_late_five_player_game_fits_with_no_text_cut_short(driver, table, cut_short, size, phase):
    driver.resize(size)
    scene = table(14, phase, FIVE_PLAYERS, 3)
    if phase is Phase.PRODUCE:
        scene.turn.resume(sensible_turn(scene.match))
    driver.key("a")
    driver.settle()
    driver.app.draw()
    assert cut_short == set()
    controls = [widget for widget in scene.widgets if widget.focusable]
    assert scene.widgets["panel"].rect.y >= scene.board.rect.y
    assert all(scene.bounds.contains(widget.rect) for widget in controls)
    assert [(a.key, b.key) for a, b in combinations(controls, 2) if a.rect.inflate(-1, -1).colliderect(b.rect)] == []


def test_the_rules_fit_the_smallest_window(driver, table, cut_short):
    driver.resize((1024, 640))
    table()
    driver.key("r")
    for page in ("round", "selling", "market", "chart"):
        driver.choose("pages", page)
        driver.app.draw()
        assert not driver.widget("page").overflows, page
    assert cut_short == set()


def test_the_last_table_the_result_and_the_statistics_fit_the_smallest_window(driver, table, cut_short):
    match = match_at(99, Phase.SELL, FIVE_PLAYERS, 3)
    driver.resize((1024, 640))
    table(match=match)
    driver.app.draw()
    driver.key("escape")
    driver.app.draw()
    driver.key("enter")
    driver.click("statistics")
    driver.app.draw()
    assert (driver.scene.statistics.games, cut_short) == (1, set())


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768)])
def test_the_table_paints_every_pixel(driver, table, size):
    driver.resize(size)
    table(8, Phase.PRODUCE)
    pictures = []
    for ground in ("#ff00ff", "#00ff00"):
        driver.app.surface.fill(ground)
        driver.app.draw()
        pictures.append(driver.app.surface.get_buffer().raw)
    assert len(set(pictures)) == 1


def test_frames_that_repaint_only_the_flying_pieces_equal_whole_frames(driver, table):
    driver.resize((1024, 640))
    scene = table(8, Phase.SELL)
    driver.app.change_settings(animation_speed=1)
    driver.paint = True
    driver.click("sell everything")
    driver.move(scene.board.places.row(3))
    for number in range(30):
        if number == 8:
            driver.move((0, 0))
        for _ in range(4):
            driver.frame(0.06)
        for _ in range(4):
            driver.frame(0)
        patched = driver.app.surface.get_buffer().raw
        scene.redraw()
        driver.app.draw()
        same = driver.app.surface.get_buffer().raw == patched
        assert same, number


def test_nothing_is_redrawn_while_a_person_thinks(driver, table):
    table(3)
    assert not any(driver.frame(0.5) for _ in range(10))


def test_each_locomotive_has_its_own_picture():
    assert (
        len({asset_path(look.picture_of(design)).read_text("utf-8") for design in standard_board().locomotives}) == 14
    )


@pytest.mark.parametrize("inks", [look.DAY, look.NIGHT])
def test_the_inks_can_be_read_on_the_lightest_and_darkest_paper(inks):
    def under(ground, wash):
        return mix(ground, wash[:7], rgba(wash)[3] / 255)

    with Image.open(asset_path("board.jpg")) as paper:
        extremes = list(zip(*paper.reduce(8).getextrema(), strict=True))
    papers = [under(extreme, inks.wash) for extreme in extremes]
    for ground in (*papers, *(under(paper, inks.plate) for paper in papers)):
        assert min(contrast(ink, ground) for ink in (inks.ink, inks.muted, inks.good, inks.warning, inks.danger)) >= 4.5
