from dataclasses import replace
from datetime import date

import pytest

from game.werks import challenges
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.chances import chances_by_round
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.rating import rating_histories, ratings_at_table
from game.werks.selling import sell_all
from game.werks.statistics import GameResult, all_results, record_result, statistics

DAY = date(2027, 3, 1)


def result(rival="normal", winner=0, **facts):
    game = GameResult("g", "2027-03-01", 17, ["Ada", "B", "C"], ["human", rival, rival], [310, 280, 200], [winner], 0)
    return replace(game, **{"rated": True} | facts)


def rating_after(*results):
    return rating_histories(results)["Ada"][-1]


def play_out(match, turn=lambda state: plan_turn(BotTask("normal", state))):
    match.settle()
    while not match.state.is_over:
        for action in turn(match.state.copy()):
            match.play(action)
        match.settle()
    return match


def test_a_rating_moves_by_how_surprising_the_result_is():
    assert 1500 < rating_after(result("easy")) < rating_after(result()) < rating_after(result("hard"))
    assert rating_after(result("easy", 1)) < rating_after(result("hard", 1)) < 1500
    assert rating_after(*[result(winner=winner) for winner in (0, 1, 2)] * 30) == pytest.approx(1500, abs=30)


def test_marked_games_are_listed_but_count_for_nothing():
    record_result(result(rated=False, aids=["advice"], challenge="ladder:normal"))
    known = statistics()
    assert (known.games, known.records, len(known.recent)) == (0, [], 1)
    assert (challenges.won_challenges(all_results()), ratings_at_table(["Ada"], ["human"])) == (set(), [1500])


def test_the_daily_game_is_the_same_for_everyone_and_counts_once():
    first, second = (play_out(Match.new(challenges.daily_setup(name, DAY))) for name in ("Ada", "Borsig"))
    assert first.session.log == second.session.log
    assert challenges.daily_setup("Ada", date(2027, 3, 2)).seed != first.setup.seed
    assert [each.rated for each in all_results()] == [True, False]
    assert challenges.daily_result(all_results(), DAY).names == first.names
    chances = chances_by_round(first.state_at(0), first.session.log, first.ratings())
    assert len(chances[0]) == first.state.round + 1 and chances[first.state.winners[0]][-1] == 100
    assert all(98 <= sum(moment) <= 102 for moment in zip(*chances, strict=True))


def test_the_result_to_copy_and_the_streak():
    days = [result(challenge=f"daily:2027-02-{day}") for day in (25, 27, 28)]
    assert challenges.daily_text(days[0]) == "Werks daily game 2027-02-25: Won with 310 coins in 17 rounds, 30 ahead"
    assert [challenges.streak(days, day) for day in (date(2027, 2, 28), DAY, date(2027, 3, 2))] == [2, 2, 0]


@pytest.mark.parametrize("puzzle", challenges.puzzles(), ids=lambda puzzle: puzzle.title)
def test_a_puzzle_is_won_by_its_solution_and_not_by_habit(puzzle):
    def opened():
        return Match.new(puzzle.setup("Ada"), puzzle.opening)

    def solve(state):
        if state.phase is Phase.SELL:
            return sell_all(state, puzzle.held if state.round < last_round else ())
        develop = [action for action in puzzle.solution if action.startswith("develop")]
        return (develop or ["pass"]) if state.phase is Phase.DEVELOP else [*puzzle.solution[len(develop) :], "done"]

    def habit(state):
        return sell_all(state) if state.phase is Phase.SELL else plan_turn(BotTask("normal", state))

    start = opened()
    last_round = start.state.round + puzzle.rounds - 1
    assert start.awaits_person and challenges.solution_words(puzzle)
    play_out(start, habit)
    assert puzzle.challenge not in challenges.won_challenges(all_results())
    end = play_out(opened(), solve).state
    assert (end.winners, end.round) == ((puzzle.seat,), last_round)
    assert (challenges.won_challenges(all_results()), statistics().games) == ({puzzle.challenge}, 0)
