import pytest
from PIL import Image, ImageChops, ImageStat

from game.core.saving.paths import asset_path, data_path
from game.core.saving.saves import list_saves, read_save
from game.core.saving.settings import Settings, load_settings
from game.menu.places import BY_KIND, PLACES
from game.menu.title import TitleScene
from game.planner.view.starting.chooser import PLAN_SUFFIXES
from game.ui.widgets.problem_views import ProblemsDialog
from game.warehouse import view as warehouse
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.rules import legal_actions
from game.werks import view as werks
from game.werks.match import Match
from game.werks.setup import Setup, default_seats
from tests.core.faults import unreadable
from tools import poster_previews
from tools.driver import Driver


def start_werks(driver, seed=1):
    werks.play(driver.app, Match.new(Setup(default_seats(["human"] * 3), seed)))
    driver.settle()
    driver.click("pass")
    driver.settle()


def start_warehouse(driver):
    warehouse.enter(driver.app, EndlessPlay.new("easy", 1))
    driver.settle()
    driver.scene.play.act(legal_actions(driver.scene.play.position)[0])


def leave(driver):
    while not isinstance(driver.scene, TitleScene):
        driver.click("back")


def relaunched(driver):
    driver.close()
    return Driver()


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.kind)
def test_each_picture_opens_its_scene_by_mouse_and_by_keyboard(driver, place):
    driver.click(place.kind)
    driver.settle()
    assert type(driver.scene).__module__.startswith(f"game.{place.kind}.view")
    leave(driver)
    driver.key(*["right"] * PLACES.index(place), "enter")
    driver.settle()
    assert type(driver.scene).__module__.startswith(f"game.{place.kind}.view")


@pytest.mark.parametrize(("kind", "start"), [("werks", start_werks), ("warehouse", start_warehouse)])
def test_coming_back_and_relaunching_resume_where_you_were(driver, kind, start):
    start(driver)
    actions = driver.scene.session.actions
    assert actions
    leave(driver)
    assert driver.widget(f"enter {kind}").label == "Continue"
    driver.click(kind)
    assert driver.scene.session.actions == actions
    driver = relaunched(driver)
    driver.click(kind)
    assert driver.scene.session.actions == actions


def test_a_new_game_leaves_the_unfinished_one_in_the_load_list(driver):
    for seed in (1, 2):
        start_werks(driver, seed)
        leave(driver)
    driver.click("saved games")
    driver.key("down", "enter")
    assert driver.scene.session.seed == 1


def test_a_save_is_deleted_only_after_asking(driver):
    start_werks(driver)
    leave(driver)
    driver.key("l", "delete", "enter")
    assert len(list_saves()) == 1
    driver.click("delete")
    driver.click("delete it")
    assert list_saves() == []


def test_a_damaged_save_is_set_aside_and_the_previous_copy_offered(driver):
    start_werks(driver)
    actions = driver.scene.session.actions
    leave(driver)
    (path,) = list_saves()
    damaged = path.read_bytes()[:-30]
    path.write_bytes(damaged)
    driver.click("werks")
    assert driver.scene.problems[0].file == str(path)
    driver.click("open the previous copy")
    assert driver.scene.session.actions == actions[:-1]
    assert (path.parent / "damaged" / path.name).read_bytes() == damaged


def test_a_save_that_cannot_be_read_just_now_is_not_taken_for_damaged(driver):
    start_werks(driver)
    leave(driver)
    (path,) = list_saves()
    with unreadable(path):
        driver.click("werks")
    assert "cannot read the file" in driver.scene.problems[0].message
    assert not (path.parent / "damaged").exists()


def test_a_newer_save_is_refused_untouched(driver):
    start_werks(driver)
    leave(driver)
    (path,) = list_saves()
    newer = path.read_text("utf-8").replace('"format": 1', '"format": 99', 1)
    path.write_text(newer, "utf-8")
    driver.click("werks")
    assert "newer Werkhaus" in driver.scene.problems[0].message
    driver.key("escape")
    driver.click("start werks")
    assert path.read_text("utf-8") == newer


def test_a_dropped_file_opens_in_its_scene_or_says_why_not(driver, tmp_path):
    driver.drop_file(tmp_path / "photo.gif")
    assert isinstance(driver.scene, ProblemsDialog)
    driver.drop_file(data_path("plans", "garage.org"))
    driver.settle()
    assert read_save(list_saves()[0]).save.kind == driver.scene.session.rules.kind == "planner"


def test_the_menu_offers_the_files_that_the_planner_opens():
    assert set(BY_KIND["planner"].suffixes) == set(PLAN_SUFFIXES)


def test_a_dropped_board_file_goes_to_werks(driver):
    driver.drop_file(data_path("werks-board.csv"))
    assert type(driver.scene).__module__.startswith("game.werks.view")


def test_settings_take_effect_and_last(driver):
    driver.resize((1920, 1080))
    driver.click("settings")
    driver.choose("theme", "dark")
    driver.choose("animation", 0.0)
    driver.choose("scale", 1.25)
    driver.click("full screen")
    driver.tab_to("volume")
    driver.key("home")
    assert load_settings() == Settings(0, 0, 1.25, "dark", True)
    assert driver.scene.theme.dark
    assert driver.scene.bounds.size == (1024, 576)


def test_the_shortcut_list_has_the_keys_of_the_scene_beneath(driver):
    driver.key("f1")
    listed = [line.description for line in driver.scene.lines if not isinstance(line, str)]
    assert {"Werks", "Saved games", "Full screen"} <= set(listed)


def test_one_key_saves_a_screenshot(driver, home):
    driver.key("f12", "f12")
    assert [Image.open(path).size for path in (home / "output").iterdir()] == [(1280, 720)] * 2


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.kind)
def test_the_poster_previews_are_up_to_date(place):
    with Image.open(asset_path(place.kind, "poster.jpg")) as preview:
        difference = ImageChops.difference(preview, poster_previews.draw(place))
    assert max(ImageStat.Stat(difference).mean) < 3, "run python -m tools.poster_previews"
