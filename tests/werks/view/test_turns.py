import pytest

from game.core.saving.saves import list_saves, read_save
from game.menu import places
from game.ui.inputs import RIGHT
from game.werks.ageing import investment_warning
from game.werks.board_files import read_board
from game.werks.legality import legal_actions, sellable
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.setup import Setup, default_seats
from game.werks.view.preferences import preferences
from game.werks.view.screens.history import HistoryScene
from game.werks.view.turns.selling import Selling
from tools.werks_player import click_turn, match_at, sensible_turn


@pytest.fixture
def opening(table):
    """Three people, so that nothing moves unless the test moves it."""
    return table(match=Match.new(Setup(default_seats(["human"] * 3), 12, shuffle=False)))


@pytest.fixture
def production(driver, opening):
    """The first player has 4 coins, a General I and a Fast Freight I."""
    for key in ("develop 2", "pass", "pass"):
        driver.click(key)
        driver.settle()
    return opening


def row(scene, locomotive):
    return scene.board.places.row(locomotive)


def units(player):
    return {key: card.production_units for key, card in player.hand.items()}


def drafted(scene):
    return units(scene.turn.draft.players[scene.turn.player])


def test_clicking_a_row_develops_it(driver, opening):
    driver.click(row(opening, 2))
    assert units(opening.match.state.players[0]) == {1: 1, 2: 1}


def test_a_design_that_cannot_be_developed_says_why(driver, opening):
    step = opening.match.step
    driver.click(row(opening, 3))
    assert driver.toasts == ["Nobody orders Heavy I until Fast Freight I has been developed"]
    assert "You already own General I" in opening.board.tip_at(row(opening, 1).move(-200, 0).center)
    assert opening.match.step == step


def test_a_press_that_slips_to_another_row_develops_nothing(driver, opening):
    driver.drag(row(opening, 1), row(opening, 2))
    assert opening.match.state.players[0].coins == 12


def test_the_board_works_by_keyboard(driver, opening):
    driver.key("b", "down", "enter")
    assert 2 in opening.match.state.players[0].hand


def test_pointing_at_a_design_forecasts_the_round_with_it(driver, opening):
    assert opening.turn.outlook(opening.board.pointed_row)[0] == "If you pass"
    driver.move(row(opening, 2))
    heading, outlook = opening.turn.outlook(opening.board.pointed_row)
    assert (heading, outlook.spent, outlook.income, outlook.coins) == ("With Fast Freight I", 8, 3, 7)


def test_a_dying_design_is_only_developed_after_a_warning(driver, table):
    def dying(state):
        keys = [int(action.split()[1]) for action in legal_actions(state) if action.startswith("develop")]
        return next((key for key in keys if investment_warning(state, key)), None)

    match = Match.new(Setup(default_seats(["human", "normal", "normal"]), 1))
    match.settle()
    while not dying(match.state):
        match.play(legal_actions(match.state)[0 if match.state.phase is Phase.SELL else -1])
        match.settle()
    scene, key, player = table(match=match), dying(match.state), match.state.mover
    driver.click(row(scene, key))
    assert driver.scene.title == "This design is dying"
    driver.key("enter")
    assert key not in match.state.players[player].hand
    driver.click(row(scene, key))
    driver.click("develop anyway")
    assert key in match.state.players[player].hand


def test_production_is_a_draft_until_it_is_confirmed(driver, production):
    player = production.match.state.players[0]
    driver.click(driver.widget("buy 1").end_rect(1))
    driver.click("shift 1")
    assert (player.coins, units(player), drafted(production)) == (4, {1: 1, 2: 1}, {1: 1, 2: 2})
    assert driver.widget("confirm").label == "Confirm: pay 4"
    assert driver.widget("buy 2").tip_at(None) == "A unit of Fast Freight I costs 4 coins and you have 0"
    driver.click("confirm")
    driver.settle()
    assert (player.coins, units(player)) == (0, {1: 1, 2: 2})


def test_a_draft_is_taken_back_by_right_click_undo_and_reset(driver, production):
    for take_back, left in ((lambda: driver.click(row(production, 1), RIGHT), 2), (lambda: driver.key("mod+z"), 2)):
        driver.click(row(production, 1))
        driver.click(row(production, 1))
        take_back()
        assert drafted(production)[1] == left
        driver.click("reset turn")
        assert not production.turn.has_changes


def test_a_warning_about_a_dying_design_does_not_move_the_steppers(driver, table):
    match = match_at(12, Phase.PRODUCE, ("human", "normal", "normal"), 4)
    driver.resize((1280, 800))
    scene = table(match=match)
    oldest = min(scene.match.state.players[scene.turn.player].hand)
    stepper = driver.widget(f"buy {oldest}")
    driver.click(stepper.end_rect(1))
    assert scene.match.state.space(oldest).locomotive.name in driver.widget("warning").tip
    assert driver.widget(f"buy {oldest}").rect.topleft == pytest.approx(stepper.rect.topleft)


def test_every_card_of_a_hand_too_long_for_the_tray_can_be_reached(driver, table, tmp_path):
    (tmp_path / "cheap.csv").write_text(
        "Name,Colour,Generation,Cost,Production cost,Income,Pool,Max dice\n"
        + "".join(f"Mark {n},green,{n},{n},{n},{20 + n},5,3\n" for n in range(1, 10))
        + "".join(f"Type {n},red,{n - 9},{n},{n},{20 + n},5,3\n" for n in range(10, 15)),
        "utf-8",
    )
    match = Match.new(Setup(default_seats(["human"] * 3), 1, board=read_board(tmp_path / "cheap.csv")))
    match.settle()
    while not (match.state.phase is Phase.PRODUCE and len(match.state.players[match.state.mover].hand) > 9):
        develops = [action for action in legal_actions(match.state) if action.startswith("develop")]
        sells = sellable(match.state, match.state.mover) if match.state.phase is Phase.SELL else []
        poor = match.state.players[match.state.mover].coins < 60
        match.play(
            develops[0] if develops else f"sell {sells[0]}" if sells and poor else legal_actions(match.state)[-1]
        )
        match.settle()
    table(match=match)
    assert "buy 1" not in driver.scene.widgets
    driver.click("cards left")
    driver.click(driver.widget("buy 1").end_rect(1))
    assert driver.widget("buy 1").value == 1


def test_a_draft_is_still_there_after_leaving(driver, production):
    driver.click(row(production, 2))
    driver.app.home()
    places.enter(driver.app, places.BY_KIND["werks"])
    driver.settle()
    assert drafted(driver.scene) == {1: 1, 2: 2}


def test_leaving_while_a_confirmed_plan_is_being_shown_keeps_all_of_it(driver, production):
    driver.app.change_settings(animation_speed=1)
    for target in (row(production, 1), row(production, 1), "confirm", "back"):
        driver.click(target)
    assert read_save(list_saves("werks")[0]).save.actions[-3:] == ("buy 1", "buy 1", "done")


def test_an_undone_plan_comes_back_as_a_draft_and_redo_plays_it(driver, production):
    driver.click(row(production, 2))
    driver.click("confirm")
    driver.settle()
    driver.click("undo")
    driver.settle()
    assert (production.turn.player, production.turn.plan.actions) == (0, ["buy 2", "done"])
    driver.click("redo")
    driver.settle()
    assert (production.turn.player, production.match.state.players[0].coins) == (1, 0)


def test_undoing_past_a_roll_asks_first_and_the_die_falls_the_same_way(driver, opening):
    driver.click("develop 2")
    driver.settle()
    face = opening.match.state.space(3).initial_orders
    driver.key("mod+z")
    assert driver.scene.title == "Undo past a roll?"
    driver.key("enter")
    driver.settle()
    assert (opening.shown_table.shown.space(3).initial_orders, opening.match.rewound) == (0, 1)
    for key in ("pass", "develop 2"):
        driver.click(key)
        driver.settle()
    assert opening.shown_table.shown.space(3).initial_orders == face


def test_one_card_can_be_sold_and_another_held_back(driver, production):
    for _ in range(3):
        driver.click("confirm")
        driver.settle()
    driver.click("hold 1")
    heading, outlook = production.turn.outlook(None)
    assert (heading, outlook.income) == ("If you hold back General I", 2)
    driver.click("sell everything")
    driver.settle()
    player = production.match.state.players[0]
    assert (player.coins, player.hand[1].ready_units, production.turn.player) == (6, 1, 1)


def test_selling_can_take_no_click_and_undo_steps_over_it(driver, table):
    scene = table(6, Phase.SELL)
    assert sellable(scene.match.state, scene.turn.player)
    driver.click("sell automatically")
    driver.settle()
    assert preferences().wishes["Player 1"]["sells_unasked"]
    asked_at = []
    while scene.match.state.round < 10:
        assert not isinstance(scene.turn, Selling)
        asked_at.append(scene.match.step)
        click_turn(driver, sensible_turn(scene.match))
        driver.settle()
    scene.director.undo()
    assert scene.match.step == asked_at[-1]


def test_advice_has_figures_and_can_be_followed(driver, table):
    scene = table(14, Phase.PRODUCE)
    driver.key("a")
    driver.settle()
    advice, step = scene.turn.advice, scene.match.step
    assert any(character.isdigit() for character in advice.chance)
    driver.key("d")
    if scene.match.step == step:
        driver.key("enter")
    driver.settle()
    assert sorted(scene.match.session.log[step : step + len(advice.actions)]) == sorted(advice.actions)


def test_skip_runs_on_to_the_next_turn_and_sounds_go_with_the_moves(driver, table, monkeypatch):
    scene, heard = table(6, Phase.SELL), []
    monkeypatch.setattr(driver.app.sounds, "play", heard.append)
    driver.app.change_settings(animation_speed=1)
    driver.click("sell everything")
    assert heard == ["werks/sounds/coins.wav"]
    assert scene.shown_table.beat.flights
    driver.click("skip")
    for _ in range(30):
        driver.frame(0)
    assert scene.turn
    assert heard[1:] == ["werks/sounds/turn.wav"]


def test_a_line_of_the_log_shows_the_table_as_it_was_and_changes_nothing(driver, table):
    scene = table(5)
    step, index = scene.match.step, len(scene.log.lines) - 6
    driver.click(scene.log.line_rect(index))
    assert isinstance(driver.scene, HistoryScene)
    assert driver.scene.shown_table.shown == scene.match.state_at(scene.log.lines[index].step)
    driver.key("left", "left", "right", "escape")
    assert (driver.scene, scene.match.step) == (scene, step)


def test_a_named_save(driver, opening):
    driver.key("mod+s")
    driver.type("Before the storm")
    driver.key("enter")
    assert [save.title for path in list_saves("werks") if (save := read_save(path).save).named] == ["Before the storm"]


def test_a_faulty_bot_file_is_reported_and_the_game_goes_on(driver, table, tmp_path):
    script = tmp_path / "bot.py"
    script.write_text("def choose(position, legal):\n    return 'fly'\n", "utf-8")
    dialog = table(match=Match.new(Setup(default_seats([str(script), "human", "normal"]), 1, shuffle=False)))
    assert dialog.title == "This bot has a fault"
    driver.key("escape")
    driver.settle()
    assert driver.scene.turn.player == 1


def test_a_faulty_bot_can_be_replaced_for_good(driver, table, tmp_path):
    script = tmp_path / "bot.py"
    script.write_text("def choose(position, legal):\n    return 'fly'\n", "utf-8")
    table(match=Match.new(Setup(default_seats([str(script), "human", "normal"]), 1, shuffle=False)))
    driver.click("replace it")
    driver.settle()
    driver.click("pass")
    driver.settle()
    assert (driver.scene.turn.player, driver.scene.match.state.phase) == (1, Phase.PRODUCE)
