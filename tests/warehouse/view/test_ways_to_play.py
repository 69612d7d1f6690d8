"""The hub, the campaign, endless runs, the daily puzzle and deal codes."""

from datetime import date

import pytest

from game.core.saving.paths import data_path
from game.core.saving.saves import list_saves, read_save
from game.ui import clipboard
from game.warehouse.dealer import Deal
from game.warehouse.modes.campaign import campaign, extras
from game.warehouse.modes.daily import daily_deal
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.progress import Progress
from game.warehouse.rules import is_relocation, legal_actions
from game.warehouse.view.choosing import daily
from game.warehouse.view.choosing.campaign_map import CampaignScene
from game.warehouse.view.playing.play_scene import PlayScene
from tests.warehouse.view.conftest import numbers
from tools.warehouse_player import begin, best_actions, drag, solve


@pytest.fixture
def hub(driver):
    driver.click("warehouse")
    return driver.scene


def do_tasks(driver, count):
    while driver.scene.play.position.done < count:
        drag(driver, best_actions(driver)[0])


def test_every_campaign_level_is_played_to_three_stars_by_mouse(driver, hub):
    driver.paint = False
    driver.click("next level")
    for level in campaign().levels:
        assert driver.scene.play.level == level
        solve(driver)
        assert (driver.scene.outcome.stars, driver.scene.outcome.moves) == (3, level.par), level.name
        driver.click("onward")
        chapter = campaign().chapter_of(level)
        if level == chapter.showpiece:
            assert {chapter.learnt} < set(driver.labels())
            assert driver.scene.title.endswith("complete")
            driver.click("onward")
    assert isinstance(driver.scene, CampaignScene)
    assert f"{3 * len(campaign().levels)} of {3 * len(campaign().levels)} stars" in driver.labels()
    assert len(list_saves("warehouse")) == 1


def test_the_extras_are_played_from_their_own_map(driver, hub):
    driver.paint = False
    driver.click("extras")
    driver.click(extras().levels[0].id)
    for level in extras().levels:
        assert driver.scene.play.level == level
        solve(driver)
        assert driver.scene.outcome.stars == 3, level.name
        driver.click("onward")
    assert "180 of 180 stars" in driver.labels()
    driver.click("campaign")
    assert "0 of 180 stars" in driver.labels()


def test_the_map_opens_any_level_of_any_chapter(driver, hub):
    driver.click("campaign")
    for number, chapter in enumerate(campaign().chapters, 1):
        driver.click(f"chapter {number}")
        assert chapter.idea in driver.labels()
    driver.click(chapter.levels[-1].id)
    assert driver.scene.play.level == campaign().levels[-1]


def test_the_campaign_works_by_keyboard_alone(driver):
    driver.key("1", "enter", "page down", "right", "enter")
    assert driver.scene.play.level == campaign().chapters[1].levels[1]
    driver.key("s", "shift+tab", "enter")
    for _ in range(30):
        driver.frame(0.5)
    driver.key("shift+tab", "enter")
    assert driver.scene.play.level == campaign().chapters[1].levels[2]


def test_a_level_is_as_it_was_left_from_the_map_and_from_the_title_menu(driver, hub):
    level = campaign().chapters[0].levels[-1]
    driver.click("campaign")
    driver.click(level.id)
    drag(driver, best_actions(driver)[0])
    left = numbers(driver.scene)
    driver.click("back")
    assert [widget.key for widget in driver.scene.widgets if "started" in widget.key] == [f"started {level.id}"]
    driver.click(level.id)
    assert numbers(driver.scene) == left
    driver.app.home()
    driver.click("warehouse")
    assert numbers(driver.scene) == left
    assert len(list_saves("warehouse")) == 1


def test_a_game_that_was_only_looked_at_is_resumed_until_another_begins(driver):
    played = begin(driver, EndlessPlay.new("easy", 1))
    do_tasks(driver, 1)
    for seed in (2, 3):
        code = begin(driver, EndlessPlay.new("easy", seed)).play.code
    for _ in range(2):
        driver.app.home()
        driver.click("warehouse")
        assert driver.scene.play.code == code
    assert [read_save(path).save.seed for path in list_saves("warehouse")] == [3, played.session.seed]


def test_an_endless_run_ends_when_the_moves_are_spent_and_its_score_is_kept(driver):
    driver.paint = False
    game = begin(driver, EndlessPlay.new("easy", 1))
    do_tasks(driver, 3)
    driver.settle()
    while driver.scene is game:
        legal = legal_actions(game.play.position)
        drag(driver, next(filter(is_relocation, legal)) if game.play.budget else legal[0])
        driver.settle()
    assert driver.scene.title == "Out of moves"
    assert Progress().best("easy") == driver.scene.outcome.score >= 3
    driver.click("onward")
    assert (driver.scene.play.difficulty, driver.scene.play.score) == ("easy", 0)


def test_with_no_moves_left_no_shelf_lights_up_and_the_drop_says_why(driver):
    game = begin(driver, EndlessPlay.new("easy", 1))
    game.play.run.moves = game.play.run.earned
    relocation = next(filter(is_relocation, legal_actions(game.play.position)))
    drag(driver, relocation)
    assert "move" in game.floor.complaint.text
    assert game.floor.cartons.carried is None
    assert set(game.floor.allowed) <= {"out"}
    assert game.remark().text.startswith("No moves are left")


def test_a_run_that_was_left_can_be_continued_from_the_endless_screen(driver, hub):
    driver.click("endless")
    driver.click("play easy")
    driver.settle()
    driver.key("escape")
    driver.settle()
    assert "continue" not in driver.scene.widgets
    driver.click("play easy")
    do_tasks(driver, 1)
    code = driver.scene.play.code
    driver.key("escape")
    driver.settle()
    driver.click("continue")
    assert (driver.scene.play.code, driver.scene.play.position.done) == (code, 1)


def test_restarting_a_scored_run_asks_first(driver):
    game = begin(driver, EndlessPlay.new("easy", 1))
    do_tasks(driver, 1)
    driver.click("restart")
    driver.click("play on")
    assert game.play.score == 1
    driver.click("restart")
    driver.click("restart")
    driver.settle()
    assert (game.play.score, game.play.best) == (0, 1)
    assert game.session is game.play.session


def test_the_relaxed_variant_has_no_budget(driver, hub):
    driver.click("endless")
    driver.choose("variant", "relaxed")
    driver.click("play hard")
    assert (driver.scene.play.difficulty, driver.scene.play.budget) == ("hard", None)


def test_the_daily_puzzle_starts_a_streak(driver, hub, monkeypatch):
    monday = date(2027, 3, 1)
    monkeypatch.setattr(daily, "date", type("Monday", (date,), {"today": staticmethod(lambda: monday)}))
    driver.click("daily")
    driver.click("play")
    solve(driver)
    assert "Your streak is 1 day. No hints taken." in driver.labels()
    assert Progress().daily(monday).stars == 3
    moves = driver.scene.outcome.moves
    driver.click("copy result")
    assert clipboard.paste().splitlines() == [
        "Werkhaus daily 2027-03-01 ★★★",
        f"{moves} moves, no hints",
        f"Code {daily_deal(monday).code}",
    ]
    driver.click("onward")
    driver.click("previous month")
    driver.click("2027-02-25")
    driver.click("play")
    solve(driver)
    assert (Progress().daily(date(2027, 2, 25)).stars, Progress().streak(date(2027, 2, 25))) == (3, 0)


@pytest.mark.parametrize("variant", ["puzzle", "endless", "shifts"])
def test_a_code_opens_its_deal(driver, hub, variant):
    code = Deal("easy", 5, variant).code
    driver.click("deals")
    driver.type(code.lower())
    driver.key("enter")
    driver.settle()
    assert driver.widget("code").label == f"Code {code}"


def test_enter_without_a_code_deals_at_random(driver, hub):
    driver.click("deals")
    driver.choose("difficulty", "easy")
    driver.click("code")
    driver.key("enter")
    driver.settle()
    assert driver.scene.play.title == "Easy deal"


def test_a_mistyped_code_is_explained_in_place(driver, hub):
    driver.click("deals")
    driver.click("code")
    driver.type("?!")
    driver.click("open")
    assert any(label.startswith("A deal code has six or more") for label in driver.labels())


def test_one_deal_leads_to_the_next(driver, hub):
    driver.paint = False
    driver.click("deals")
    driver.choose("difficulty", "easy")
    driver.click("deal")
    solve(driver)
    driver.click("onward")
    driver.settle()
    assert driver.scene.play.title == "Easy deal"
    assert [type(scene) for scene in driver.app.scenes].count(PlayScene) == 1


def test_a_faulty_level_is_refused_in_the_window(driver, hub, tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("shelves:\n- {colour: red, height: 1, boxes: []}\ntasks:\n- {out: 7}\n", encoding="utf-8")
    driver.drop_file(path)
    assert driver.scene.title == "That file cannot be used"


def test_a_file_of_several_levels_offers_them_by_name(driver):
    driver.drop_file(sorted(data_path("warehouse", "levels").glob("*.yaml"))[0])
    driver.key("down", "enter")
    assert driver.scene.play.title == campaign().levels[1].name


def test_the_next_level_is_one_click_away_even_after_the_result_is_closed(driver, hub):
    driver.click("next level")
    solve(driver)
    driver.key("escape")
    driver.click("onward")
    assert driver.scene.play.level == campaign().levels[1]
