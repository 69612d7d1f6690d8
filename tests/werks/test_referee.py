import pytest

from game.core.session import Refused
from game.werks.board_files import standard_board
from game.werks.config import Config
from game.werks.model import Phase
from game.werks.referee import Chair, Ledger, Referee, can_produce_usefully

OPENING = ["roll 1", "roll 1", "roll 1", "roll 6"]
TO_SELLING = ["develop 2", "roll 3", "pass", "pass", "buy 1", "buy 1", "done", "done", "done"]


def people(*actions, limit=None):
    ledger = Ledger(Config(standard_board(), 3), [*OPENING, *actions])
    return Referee(ledger, [Chair("human") for _ in range(3)], 1, limit)


@pytest.mark.parametrize(
    ("seat", "step", "actions", "reason"),
    [
        (1, 4, ["pass"], "not your turn"),
        (0, 3, ["pass"], "meant for step 3, and this is step 4"),
        (0, 4, ["develop 9"], "Nobody orders"),
        (0, 4, ["pass", "pass"], "past the end of the turn"),
        (0, 4, ["roll 6"], "time to develop"),
        (0, 4, [], "at least one"),
    ],
)
def test_a_turn_is_refused_with_its_reason(seat, step, actions, reason):
    referee = people()
    with pytest.raises(Refused, match=reason):
        referee.check(seat, step, actions)
    assert referee.record.log == OPENING


def test_selling_unasked_is_one_seats_wish():
    referee = people(*TO_SELLING)
    referee.chairs[0].sells_unasked = True
    referee.run_on()
    assert (referee.record.log[-3:], referee.awaited) == (["sell 1", "sell 2", "done"], 1)


def test_one_hold_lasts_the_round_and_no_longer():
    referee = people(*TO_SELLING)
    for seat, held in enumerate([[2], [], []]):
        referee.sell_for_round(seat, held)
    referee.run_on()
    assert (referee.state.round, "sell 2" in referee.record.log) == (2, False)
    while referee.state.phase is not Phase.SELL:
        referee.play(referee.awaited, referee.record.step, "pass" if referee.state.phase is Phase.DEVELOP else "done")
        referee.run_on()
    assert referee.awaited is not None


def test_a_production_turn_is_skipped_only_if_no_unit_could_sell():
    referee = people("pass", "pass", "pass")
    referee.chairs[0].skips_idle = True
    assert (can_produce_usefully(referee.state), referee.awaited) == (True, 0)
    referee.state.space(1).existing_orders.clear()
    assert referee.standing_turn() == ["done"]
    referee.chairs[0].skips_idle = False
    assert referee.awaited == 0


def test_the_last_seat_cannot_concede_and_an_endless_game_stops():
    referee = people(limit=3)
    referee.concede(0)
    referee.concede(1)
    with pytest.raises(Refused, match="Everyone else"):
        referee.concede(2)
    referee.lend(2, "easy")
    referee.run_on()
    assert (referee.has_ended, referee.state.round, referee.state.winners) == (True, 4, ())
