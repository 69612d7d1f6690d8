import pytest

from game.menu import places
from game.werks import view
from game.werks.view.tutorial.lessons import LESSONS
from tools.werks_player import click_turn, sensible_turn


@pytest.fixture
def tutorial(driver, table):
    view.start(driver.app)
    driver.click("tutorial")
    driver.settle()
    return driver.scene


def test_every_lesson_comes_up_and_points_at_something(driver, tutorial):
    met = []
    while len(met) < len(LESSONS):
        assert driver.scene is tutorial
        lesson = tutorial.coach.lesson
        if lesson and lesson.key not in met:
            met.append(lesson.key)
            assert tutorial.coach.subject, lesson.key
        if lesson and not lesson.task:
            driver.click("next")
        elif lesson and lesson.key == "develop":
            driver.click("develop 2")
        elif lesson and lesson.key == "shift":
            driver.click("confirm")
        else:
            click_turn(driver, sensible_turn(tutorial.match))
        driver.settle()
    assert met[:9] == [lesson.key for lesson in LESSONS[:9]]


def test_a_lesson_holds_the_game_until_it_has_been_read(driver, tutorial):
    for key in ("n", "n", "n", "p", "enter", "enter"):
        driver.key(key)
        driver.settle()
    assert tutorial.coach.lesson.key == "taxes"
    assert not any(driver.frame(1) for _ in range(3))
    driver.key("enter")
    driver.settle()
    assert tutorial.coach.lesson.key == "market"


def test_the_tutorial_resumes_at_its_lesson_and_can_be_ended(driver, tutorial):
    driver.click("next")
    driver.app.home()
    places.enter(driver.app, places.BY_KIND["werks"])
    driver.settle()
    assert driver.scene.coach.lesson.key == "designs"
    driver.click("end lessons")
    assert driver.scene.coach.lesson is None
