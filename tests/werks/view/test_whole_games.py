import pytest

from game.ui.drawing.geometry import Rect
from game.werks import rules, view
from game.werks.config import Options
from game.werks.legality import parse
from game.werks.match import Match
from game.werks.model import Phase, Status
from game.werks.setup import Setup, default_seats
from game.werks.statistics import statistics
from game.werks.view.screens.history import HistoryScene
from game.werks.view.screens.results import ResultsScene
from game.werks.view.tabletop.choreography import Choreographer
from game.werks.view.tabletop.places import Places
from game.werks.view.tabletop.shown_table import ShownTable
from game.werks.view.tabletop.spaces import RowFace
from tools.werks_player import FIVE_PLAYERS, click_turn, match_at, sensible_turn

pytestmark = pytest.mark.usefixtures("table")


def key_turn(driver, actions):
    if driver.scene.match.state.phase is Phase.SELL:
        driver.key("enter")
        return
    scene = driver.scene
    for verb, numbers in map(parse, actions):
        if numbers:
            reach(driver, f"{verb} {numbers[0]}")
        elif verb == "done":
            reach(driver, "confirm")
        driver.key({"pass": "p", "buy": "right"}.get(verb, "enter"))
        if verb == "shift" and driver.scene is not scene:
            later = [key for key in scene.turn.state.players[scene.turn.player].hand if key > numbers[0]]
            driver.key("home", *["down"] * later.index(numbers[1]), "enter")
    if driver.scene is not scene and "develop anyway" in driver.scene.widgets:
        driver.tab_to("develop anyway")
        driver.key("enter")


def reach(driver, key):
    for way in ("more up", "more down", "cards left", "cards right"):
        while key not in driver.scene.widgets and way in driver.scene.widgets and not driver.widget(way).disabled:
            driver.tab_to(way)
            driver.key("enter")
    driver.tab_to(key)


def play_to_the_end(driver, make_turn):
    driver.settle()
    match = driver.scene.match
    while not isinstance(driver.scene, ResultsScene):
        make_turn(driver, sensible_turn(match))
        driver.settle()
    return match


def final_coins(match):
    return [player.coins for player in match.state.players]


def test_a_whole_game_by_mouse_is_the_game_that_the_same_moves_give_without_a_window(driver):
    view.start(driver.app)
    driver.click("add a player")
    driver.click("seed")
    driver.type("7")
    driver.click("start the game")
    match = play_to_the_end(driver, click_turn)
    assert max(final_coins(match)) >= 300
    assert statistics().games == 1
    assert final_coins(match) == final_coins(match_at(99, Phase.SELL, ("human", "normal", "easy", "normal"), 7))


def test_a_whole_game_by_keyboard_is_the_game_that_the_same_moves_give_without_a_window(driver):
    view.start(driver.app)
    driver.settle()
    driver.tab_to("seed")
    driver.type("8")
    driver.key("enter")
    match = play_to_the_end(driver, key_turn)
    assert final_coins(match) == final_coins(match_at(99, Phase.SELL, ("human", "normal", "easy"), 8))
    driver.key("n")
    assert "start the game" in driver.scene.widgets


def test_three_people_play_buy_and_ship_in_the_hot_seat(driver):
    people, options = ("human",) * 3, Options(buy_and_ship=True)
    view.play(driver.app, Match.new(Setup(default_seats(people), 2, options)))
    assert final_coins(play_to_the_end(driver, click_turn)) == final_coins(match_at(99, Phase.SELL, people, 2, options))


def test_the_travelling_pieces_end_up_where_the_rules_put_them():
    def visible(table):
        hands = [
            (player.coins, {key: (card.production_units, card.ready_units) for key, card in player.hand.items()})
            for player in table.players
        ]
        rows = [RowFace.of(table, space.id, None, None) for space in table.spaces]
        return hands, rows, table.order

    match = match_at(99, Phase.SELL, FIVE_PLAYERS, 3)
    state = match.state_at(0)
    shown_table, places = ShownTable(state, print), Places(Rect(0, 0, 960, 650), state.config, [Status.ACTIVE] * 14)
    choreographer = Choreographer(shown_table, match.names, lambda: places, lambda player, key: None)
    for action in match.session.log:
        for event in rules.apply(state, action):
            assert all(beat.seconds > 0 for beat in choreographer.beats(event))
        assert visible(shown_table.shown) == visible(state)
        shown_table.arrive_at(state.copy())


def test_a_replay_without_animation_goes_line_by_line(driver, table):
    match = table(3).match
    replay = HistoryScene(driver.app, match, 0, print, playing=True)
    driver.app.push(replay)
    seen = []
    for _ in match.lines():
        driver.frame(1)
        seen.append(replay.step)
    assert {line.step for line in match.lines()} <= set(seen)
    assert (replay.step, replay.playing) == (match.step, False)


def test_the_result_leads_to_a_replay_and_back_into_the_game(driver, table):
    results = table(99)
    match, steps = results.match, results.match.step
    driver.click("replay")
    assert isinstance(driver.scene, HistoryScene)
    driver.app.change_settings(animation_speed=2)
    driver.settle(seconds=60)
    assert driver.scene.shown_table.shown.is_over
    assert match.step == steps
    driver.app.change_settings(animation_speed=0)
    driver.click("time")
    driver.click("play from here")
    driver.settle()
    assert driver.scene.turn
    assert (match.state.is_over, match.rewound) == (False, 1)
