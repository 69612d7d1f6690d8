import json
from pathlib import Path

import pytest

from game.core.problems import InputError
from game.core.saving.saves import list_saves, read_save
from game.core.saving.storage import NewerFormat
from game.core.session import Refused
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.config import Edition, Options
from game.werks.legality import legal_actions
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.setup import Seat, Setup, default_seats
from game.werks.statistics import statistics

SAMPLES = Path(__file__).parent / "samples"


def new_match(kinds=("human", "normal", "normal"), seed=3, **choices):
    match = Match.new(Setup(default_seats(kinds), seed, **{"shuffle": False} | choices))
    match.settle()
    return match


def play_turn(match, *actions):
    for action in actions or plan_turn(BotTask("normal", match.state)):
        match.play(action)
    match.settle()


def play_until(match, round_number=99):
    while not match.state.is_over and match.state.round < round_number:
        play_turn(match)
    return match


def test_the_seed_decides_dice_and_seats():
    logs = [tuple(play_until(new_match(seed=seed, shuffle=True), 3).session.log) for seed in (1, 1, 2)]
    assert logs[0] == logs[1] != logs[2]
    assert len({Setup(default_seats(["human"] * 3), seed).opening_order() for seed in range(40)}) == 6


def test_forced_actions_need_no_click():
    match = new_match(["human"] * 3)
    for action in ["pass"] * 3 + ["buy 1"] * 6:
        match.play(action)
    assert (match.awaits_person, match.automatic_action(), match.bot_task()) == (False, "done", None)


def test_dice_cannot_be_chosen():
    match = Match.new(Setup(default_seats(["human"] * 3), 1))
    other = next(f"roll {face}" for face in (1, 2) if f"roll {face}" != match.automatic_action())
    with pytest.raises(Refused, match="cannot be chosen"):
        match.play(other)


def test_undo_and_redo_move_between_a_persons_decisions():
    match, stops = new_match(), []
    assert not match.can_undo
    while match.state.round < 4:
        stops.append(match.state.copy())
        play_turn(match)
    end = match.state.copy()
    for stop in reversed(stops):
        match.undo()
        assert match.state == stop
    assert not match.can_undo
    for stop in [*stops[1:], end]:
        match.redo()
        assert match.state == stop
    assert not match.can_redo


def test_reset_turn_takes_back_the_steps_so_far():
    match = new_match(["human"] * 3)
    play_turn(match, "pass", "pass", "pass")
    start = match.state.copy()
    assert not match.can_reset_turn
    play_turn(match, "buy 1", "buy 1")
    match.reset_turn()
    assert (match.state, match.rewound) == (start, 0)


def test_undo_never_changes_a_roll_and_is_marked():
    match = new_match(["human"] * 3)
    play_turn(match, "develop 2")
    face = match.state.space(3).initial_orders
    assert match.undo_passes_roll
    match.undo()
    play_turn(match, "pass", "pass", "develop 2")
    assert (match.state.space(3).initial_orders, match.rewound, match.review().rewound) == (face, 1, 1)


def test_the_log_follows_undo_and_a_different_move():
    match = new_match(["human"] * 3)
    play_turn(match, "pass", "pass")
    (passes,) = [line for line in match.lines() if line.kind == "passes"]
    assert passes.text == "Player 1 and Player 2 pass"
    assert [line.text for line in passes.folded] == ["Player 1 passes", "Player 2 passes"]
    match.undo()
    play_turn(match, "develop 2")
    face = match.state.space(3).initial_orders
    assert [line.text for line in match.lines()[1:]] == [
        "Round 1",
        "Player 1 passes",
        f"Player 2 develops Fast Freight I for 8; Heavy I opens with an order for {face}",
    ]


def test_a_line_shows_the_table_as_it_was_and_play_resumes_there():
    match = play_until(new_match(), 5)
    line = next(line for line in match.lines() if line.text == "Round 3")
    then, log = match.state_at(line.step), list(match.session.log)
    assert (then.round, then.phase, then.turn) == (3, Phase.DEVELOP, 0)
    match.resume_from(line.step)
    assert (match.state, match.lines()[-1]) == (then, line)
    match.settle()
    assert play_until(match, 5).session.log == log


@pytest.mark.parametrize("buy_and_ship", [False, True])
def test_the_review_adds_up(buy_and_ship):
    match = play_until(new_match(options=Options(buy_and_ship=buy_and_ship)))
    review = match.review()
    assert review.rounds == match.state.round
    assert [standing.player for standing in review.standings if standing.won] == list(match.state.winners)
    assert match.lines()[-1].text.endswith(f"wins with {review.standings[0].coins} coins")
    for number, player in enumerate(match.state.players):
        cards = [card for card in review.cards if card.player == number]
        events = [event for step in range(match.step) for event in match.events_at(step)]
        taxes = sum(event.tax for event in events if hasattr(event, "tax") and event.player == number)
        assert {card.locomotive for card in cards} == player.developed
        assert 12 + sum(card.profit for card in cards) - taxes == player.coins == review.coins[number][-1]
        assert sum(review.income[number]) == sum(card.earned for card in cards)


def test_a_finished_game_counts_once_in_the_statistics():
    match = play_until(new_match())
    match.undo()
    while not match.state.is_over:
        match.play(match.session.log[match.step])
    play_until(new_match(tutorial=True))
    play_until(new_match(["easy"] * 3))
    totals = statistics()
    person, bots = totals.records
    assert (totals.games, totals.average_rounds) == (1, match.state.round)
    assert (person.name, person.games, person.best_coins) == ("Player 1", 1, match.state.players[0].coins)
    assert (bots.name, bots.games, person.wins + bots.wins) == ("Normal bots", 2, len(match.state.winners))


def test_the_statistics_sample_opens(home):
    home.mkdir()
    (home / "werks-statistics.json").write_bytes((SAMPLES / "statistics-1.json").read_bytes())
    totals = statistics()
    assert (totals.games, totals.fastest_win, totals.recent[0].day) == (2, 15, "2026-12-24")
    assert [(r.name, r.win_rate) for r in totals.records] == [("Ada", 0.5), ("Normal bots", 0), ("Hard bots", 1)]


def test_a_save_brings_back_everything():
    match = play_until(new_match(options=Options(Edition.WINSOME, True, True), shuffle=True), 4)
    match.undo()
    match.session.autosave()
    again = Match.load(list_saves()[0])
    assert (again.state, again.seats, again.lines()) == (match.state, match.seats, match.lines())
    assert (again.can_redo, again.rewound) == (True, match.rewound)
    assert play_until(again).session.log == play_until(match).session.log


def test_a_named_save_stays_as_it_was_while_play_goes_on():
    match = new_match()
    assert match.save_as("Before lunch")
    play_until(match).session.autosave()
    finished, named = (Match.load(path).session for path in list_saves())
    assert (named.title, named.summary, named.finished) == ("Before lunch", "Round 1, 3 players", False)
    assert finished.finished
    assert finished.summary.startswith("Won by ")


def test_the_sample_save_opens():
    match = Match.load(SAMPLES / "save-1.json")
    assert (match.state.round, match.names) == (4, ["Borsig", "Player 1", "Baldwin"])
    assert [player.coins for player in match.state.players] == [11, 12, 9]


def test_a_save_never_runs_a_bots_file(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text("def choose(position, legal):\n    return legal[-1]\n", "utf-8")
    match = play_until(new_match(["human", str(script), "normal"]), 3)
    assert match.state.players[1].hand[1].production_units == 1
    match.session.autosave()
    assert "bot.py" not in list_saves()[0].read_text("utf-8")
    again = Match.load(list_saves()[0])
    assert "normal bot plays that seat" in again.notices[0]
    assert len(play_until(again).state.players[1].developed) > 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda save: save["actions"].__setitem__(6, "develop 14"), "action 7 cannot be played"),
        (lambda save: save["config"]["players"].pop(), "3 to 5 players"),
        (lambda save: save["config"]["players"][0].update(kind="evil.py"), "`kind` cannot be"),
        (lambda save: save["config"]["locomotives"][2].update(cost=-1), "at least 1"),
        (lambda save: save["config"]["locomotives"][2].pop("name"), "lacks `name`"),
        (lambda save: save["config"].update(locomotives=[]), "no locomotives"),
        (lambda save: save["config"].update(cards=[7]), "must have keys and values"),
        (lambda save: save["notes"].update(rewound="often"), "`rewound`"),
        (lambda save: save["config"].update(format=2), "a newer Werkhaus"),
    ],
)
def test_a_damaged_save_says_what_is_wrong(tmp_path, damage, cause):
    save = json.loads((SAMPLES / "save-1.json").read_text("utf-8"))
    damage(save)
    (tmp_path / "save.json").write_text(json.dumps(save, indent=1), "utf-8")
    with pytest.raises(InputError, match=cause) as error:
        Match.load(tmp_path / "save.json")
    assert error.value.problems[0].line > 1
    assert isinstance(error.value, NewerFormat) == ("newer" in cause)


@pytest.mark.parametrize(
    ("seat", "cause"),
    [
        (Seat(" ", "human", 2), "needs a name"),
        (Seat("x" * 21, "human", 2), "at most 20"),
        (Seat("player 1", "easy", 2), "Two players are called"),
        (Seat("Ada", "human", 0), "same colour"),
    ],
)
def test_a_setup_is_checked(seat, cause):
    with pytest.raises(Refused, match=cause):
        Setup((*default_seats(["human"] * 2), seat), 1)


def saved_records():
    return sorted((save.finished, len(save.actions), save.step) for save in (read_save(p).save for p in list_saves()))


def depart(match):
    """Play something other than what was played here before."""
    match.settle()
    match.play(next(action for action in legal_actions(match.state) if action != match.session.log[match.step]))
    match.session.autosave()


@pytest.mark.parametrize("go_back", [Match.undo, lambda match: match.resume_from(120)])
def test_going_back_from_the_end_branches_and_the_win_stays(go_back):
    match = play_until(new_match())
    match.session.autosave()
    (path,), length, first = list_saves(), match.step, statistics().recent[0]
    text = path.read_bytes()
    go_back(match)
    match.session.autosave()
    assert list_saves() == [path]
    depart(match)
    assert path.read_bytes() == text
    assert (True, length, length) in saved_records()
    assert len(list_saves()) == 2
    play_until(match)
    assert statistics().recent[1:] == [first]


@pytest.mark.parametrize("undos", [0, 1, 12])
def test_an_unfinished_game_is_kept_by_all_but_a_short_undo(undos):
    match = play_until(new_match(), 9)
    length = match.step
    for _ in range(undos):
        match.undo()
        match.session.autosave()
    if not undos:
        match.resume_from(next(line.step for line in match.lines() if line.text == "Round 8"))
    depart(match)
    assert (length in [kept for _, kept, _ in saved_records()[1:]]) == (undos != 1)


def test_coming_forward_again_leaves_a_finished_game_unmarked():
    match = play_until(new_match())
    match.undo()
    assert match.aids == ["undo"]
    match.redo()
    match.session.autosave()
    assert (match.aids, saved_records()) == ([], [(True, match.step, match.step)])


def test_with_undo_off_only_the_open_turn_can_be_taken_back():
    match = new_match(["human"] * 3, undo=False)
    play_turn(match, "pass", "pass", "pass")
    assert not match.can_undo
    with pytest.raises(Refused, match="switched off"):
        match.resume_from(4)
    play_turn(match, "buy 1")
    match.reset_turn()
    assert (match.state.players[0].coins, match.aids) == (12, [])


def test_a_game_from_a_position_cannot_go_back_into_its_opening():
    opening = ["roll 1", "roll 1", "roll 1", "roll 6", "pass"]
    match = Match.new(Setup(default_seats(["human"] * 3), 1, challenge="puzzle:1"), opening)
    match.session.autosave()
    again = Match.load(list_saves()[0])
    assert (again.state.space(2).initial_orders, again.can_undo, again.setup.challenge) == (6, False, "puzzle:1")
    assert again.why_not_resume(4)


def test_a_seat_is_lent_taken_back_and_conceded_across_a_save():
    match = new_match(["human", "human", "normal"])
    match.lend(0, "easy")
    match.settle()
    match.session.autosave()
    match = Match.load(list_saves()[0])
    assert (match.state.mover, match.chairs[0].stand_in, match.aids) == (1, "easy", ["a bot's help"])
    match.lend(0, "")
    match.concede(1)
    match.settle()
    play_until(match)
    assert match.state.is_over
    assert match.state.players[1].developed == {1}


@pytest.mark.parametrize("played_on", [False, True])
def test_playing_on_from_a_named_copy_replaces_no_result(played_on):
    match = play_until(new_match(), 5)
    match.save_as("Before lunch")
    (named,) = list_saves()
    if played_on:
        play_until(match)
    copy = play_until(Match.load(named))
    play_until(match)
    assert (copy.aids, len(statistics().recent)) == (["undo"] * played_on, 2)
