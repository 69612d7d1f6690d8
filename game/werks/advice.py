"""The adviser: what `hard` would do and why, and afterwards which turns it would have played differently.

`advise`, `judge` and `regrets_of` search, so the window runs them in a worker.
`ratings` are the players', as in `chances`.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from game.core.english import capitalised, counted, listed
from game.werks import rules
from game.werks.bots import search
from game.werks.bots.futures import Future
from game.werks.bots.search import Option, Trial
from game.werks.bots.table import Table
from game.werks.bots.tasks import actions_of, trials_of
from game.werks.chances import NORMAL_RATING, chances_after
from game.werks.events import TurnEnded
from game.werks.legality import legal_actions, parse
from game.werks.model import Phase, State
from game.werks.reasons import Reason, reason_for
from game.werks.words import turn_phrase

_SMALLEST_REGRET = 3
_TURNING_POINTS = 4


@dataclass(frozen=True, slots=True)
class Advice:
    """`option` is the turn for the board to draw, and `actions` play it."""

    option: Option
    actions: list[str]
    headline: str
    reason: str
    chance: str


@dataclass(frozen=True, slots=True)
class Decision:
    """A whole turn, with the table and the step before it. A round's selling is one decision."""

    step: int
    state: State
    option: Option


@dataclass(frozen=True, slots=True)
class Verdict:
    """One way to play a turn, and the chance of winning after it in whole percentages."""

    option: Option
    words: str
    percent: int


@dataclass(frozen=True, slots=True)
class Regret:
    player: int
    round: int
    step: int
    played: Verdict
    advised: Verdict
    reason: Reason

    @property
    def loss(self) -> int:
        """The chance of winning that the turn gave away in the adviser's view, in percentage points."""
        return self.advised.percent - self.played.percent


def advise(state: State, ratings: Sequence[float] = ()) -> Advice:
    """The rest of the mover's turn as `hard` would play it."""
    trials = trials_of(Table(state, Future(0)), state.phase, state.mover)
    best = search.best(trials)
    verdict = _verdict(state, best, ratings)
    chance = f"Your chance of winning is {_roughly(verdict.percent)}"
    if len(trials) == 1:
        reason = "Holding back would gain you no place." if state.phase is Phase.SELL else "Nothing else would sell."
    else:
        # Doing something is set against doing nothing, and nothing against the best something.
        other = search.best(trials[1:]) if best is trials[0] else trials[0]
        reason, instead = reason_for(state, best, other).text, _verdict(state, other, ratings)
        compared = f"against {instead.percent}%" if verdict.percent > instead.percent else "and much the same"
        chance += f", {compared} if you {instead.words}"
    return Advice(best.option, actions_of(best.option, state), capitalised(verdict.words), reason, f"{chance}.")


def judge(decision: Decision, ratings: Sequence[float] = ()) -> Regret:
    state, option = decision.state, decision.option
    table = Table(state, Future(0))
    if state.phase is Phase.SELL:
        played = search.try_holding(table, state.mover, option.held)
    elif state.phase is Phase.DEVELOP:
        played = search.try_design(table, option.design)
    else:
        played = search.try_steps(table, option.steps)
    best = search.best([played, *trials_of(table, state.phase, state.mover)])
    verdicts = _verdict(state, played, ratings), _verdict(state, best, ratings)
    return Regret(state.mover, state.round, decision.step, *verdicts, reason_for(state, best, played))


def regrets_of(
    start: State, log: Sequence[str], player: int, ratings: Sequence[float], first_step: int = 0
) -> list[Regret]:
    """A player's turning points, in the order in which they came."""
    judged = (judge(decision, ratings) for decision in decisions(start, log, [player], first_step))
    return sorted(worst(judged, _TURNING_POINTS), key=lambda regret: regret.step)


def worst(regrets: Iterable[Regret], count: int = 3) -> list[Regret]:
    """The costliest turns, leaving out those too close to call."""
    return sorted((r for r in regrets if r.loss >= _SMALLEST_REGRET), key=lambda regret: -regret.loss)[:count]


def decisions(start: State, log: Sequence[str], players: Collection[int], first_step: int = 0) -> list[Decision]:
    """The turns with a choice in them that these players made, from `first_step` on."""
    state, found = start.copy(), []
    opening: tuple[int, State] | None = None
    sold_in: set[tuple[int, int]] = set()
    for step, action in enumerate(log):
        mine = step >= first_step and state.current in players and (state.round, state.mover) not in sold_in
        if mine and not state.acted_this_turn and len(legal_actions(state)) > 1:
            opening = step, state.copy()
        events = rules.apply(state, action)
        if opening and not action.startswith(("buy", "shift", "sell")):
            begun, table = opening
            held = next((event.held for event in events if isinstance(event, TurnEnded)), ())
            found.append(Decision(begun, table, option_of(log[begun : step + 1])._replace(held=held)))
            sold_in |= {(table.round, table.mover)} if table.phase is Phase.SELL else set()
            opening = None
    return found


def option_of(actions: Iterable[str]) -> Option:
    moves = [parse(action) for action in actions]
    design = next((numbers[0] for verb, numbers in moves if verb == "develop"), 0)
    steps = [(numbers[0] if verb == "shift" else 0, numbers[-1]) for verb, numbers in moves if verb in ("buy", "shift")]
    return Option(design, tuple(steps))


def _verdict(state: State, trial: Trial, ratings: Sequence[float]) -> Verdict:
    chance = chances_after(trial.after, ratings or [NORMAL_RATING] * len(state.players))[state.mover]
    return Verdict(trial.option, _phrase(state, trial.option), round(100 * chance))


def _roughly(percent: int) -> str:
    return {0: "under 1%", 100: "over 99%"}.get(percent, f"about {percent}%")


def _phrase(state: State, option: Option) -> str:
    """A plan with several parts is only counted, since the board draws it."""
    board = state.config.board
    if state.phase is Phase.SELL:
        names = listed(board.locomotive(key).name for key in option.held) if option.held else ""
        return f"hold back {names}" if names else "sell everything"
    if len(set(option.steps)) > 1:
        bought = sum(not source for source, _ in option.steps)
        counts = [(verb, count) for verb, count in (("buy", bought), ("shift", len(option.steps) - bought)) if count]
        return " and ".join(f"{verb} {counted(count, 'unit')}" for verb, count in counts)
    return turn_phrase(board, actions_of(option, state)) or ("pass" if state.phase is Phase.DEVELOP else "buy nothing")
