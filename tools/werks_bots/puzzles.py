"""Finds the "win from here" positions in games between bots, and rewrites data/werks-puzzles.json.

The rivals are `normal`, whose answers are fixed, and so are the dice. A position is kept if playing as `normal` loses,
doing nothing loses, and a search of every design and production plan finds that only a few win in time.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import asdict
from itertools import product
from math import prod
from typing import NamedTuple

from game.core.saving.paths import data_path
from game.werks.board_files import standard_board
from game.werks.bots.futures import Future
from game.werks.bots.search import HEURISTIC, Option, holds, steps_to
from game.werks.bots.table import Table
from game.werks.bots.tasks import BotTask, actions_of, plan_turn
from game.werks.challenges import PUZZLES_FILE, Puzzle
from game.werks.config import Config
from game.werks.legality import legal_actions
from game.werks.model import Phase
from game.werks.referee import HUMAN, Chair, Ledger, Referee
from game.werks.selling import sell_all

TITLES = (
    "Last orders", "Spare hands", "Night shift", "Photo finish", "Tight margins", "Full steam", "The long odds",
    "Final whistle", "Signal check", "Slow train", "Right of way", "Poor and proud",
)  # fmt: skip
MOST_OF_A_KIND = {Phase.PRODUCE: 7, Phase.DEVELOP: 4, Phase.SELL: 5}
MOST_PLANS = {Phase.PRODUCE: 20_000, Phase.DEVELOP: 12_000, Phase.SELL: 5000}
LARGEST_SHARE, LONGEST_SOLUTION = 0.1, 9
CLOSE_FINISH = 45


class TooManyPlans(Exception):
    pass


class Line(NamedTuple):
    held: tuple[int, ...]
    actions: list[str]
    wins: bool


class Game:
    """A game in which one seat waits for its moves."""

    def __init__(self, ledger: Ledger, seat: int, seed: int) -> None:
        self.ledger, self.seat, self.seed, self.state = ledger, seat, seed, ledger.state
        chairs = [Chair(HUMAN if player == seat else "normal") for player in range(len(self.state.players))]
        self.referee = Referee(ledger, chairs, seed)

    def after(self, actions: Sequence[str], held: Sequence[int] = ()) -> "Game":
        """The next decision. Selling is answered for the whole round."""
        ledger = copy(self.ledger)
        ledger.state, ledger.log = self.state.copy(), self.ledger.log[:]
        game = Game(ledger, self.seat, self.seed)
        game.referee.sell_for_round(self.seat, held)
        for action in actions:
            ledger.apply(action)
        game.referee.run_on()
        return game

    def won_by(self, level: str, last_round: int) -> bool:
        """With "" for a level, the seat passes, buys nothing and sells everything."""
        game = self
        while not game.state.is_over and game.state.round <= last_round:
            state = game.state
            idle = sell_all(state) if state.phase is Phase.SELL else legal_actions(state)[-1:]
            game = game.after(plan_turn(BotTask(level, state)) if level and state.phase is not Phase.SELL else idle)
        return game.state.winners == (self.seat,)

    def holds(self) -> list[tuple[int, ...]]:
        """No card, and each that gains a place."""
        trials = holds(Table(self.state, Future(0)), self.seat)
        return [trial.option.held for trial in trials if len(trial.option.held) < 2]

    def lines(
        self, last_round: int, most: int, held: tuple[int, ...] = (), before: Sequence[str] = ()
    ) -> Iterator[Line]:
        state = self.state
        if state.is_over or state.round > last_round:
            yield Line(held, list(before), state.winners == (self.seat,))
        elif state.phase is Phase.PRODUCE:
            yield from (Line(held, [*before, *actions], wins) for actions, wins in self._plans(most))
        elif state.phase is Phase.DEVELOP:
            for action in legal_actions(state):
                yield from self.after([action]).lines(last_round, most, held, [action] * (action != "pass"))
        else:
            for cards in self.holds() if state.round < last_round else [()]:
                yield from self.after(sell_all(state, cards), cards).lines(last_round, most, held or cards, before)

    def _plans(self, most: int) -> Iterator[tuple[list[str], bool]]:
        """On the fast table. No card outgrows its orders, and idle units are taken from the dearest card first."""
        table, seat = Table(self.state, Future(0)), self.seat
        units = {key: table.units[key][seat] for key in table.hands[seat]}
        ranges = {key: range(max(units[key], sum(table.orders[key])) + 1) for key in units if table.orders[key]}
        idle = [key for key in units if key not in ranges for _ in range(units[key])]
        if prod(map(len, ranges.values())) * (len(idle) + 1) > 8 * most:
            raise TooManyPlans
        plans = []
        for kept, *counts in product(range(len(idle) + 1), *ranges.values()):
            wanted = Counter(idle[:kept]) + Counter(dict(zip(ranges, counts, strict=True)))
            if (steps := steps_to(table, tuple(wanted[key] for key in units))) is not None:
                plans.append(steps)
        if len(plans) > most:
            raise TooManyPlans
        for steps in plans:
            twin = table.fork(table.future)
            for source, target in steps:
                twin.add_unit(seat, source, target)
            twin.turn += 1
            twin.finish_round([HEURISTIC] * len(twin.order))
            wins = twin.over and all(
                coins < twin.coins[seat] for other, coins in enumerate(twin.coins) if other != seat
            )
            yield actions_of(Option(steps=tuple(steps)), self.state)[:-1], wins


def late_turns(seed: int) -> Iterator[tuple[Game, int]]:
    """Each close loser's turns in the last round and first selling turn of the round before, with the last round."""
    count = (3, 3, 3, 4, 3, 5)[seed % 6]
    config = Config(standard_board(), count)
    whole, replay, seen = Ledger(config), Ledger(config), set()
    Referee(whole, [Chair("normal") for _ in range(count)], seed).run_on()
    coins = [player.coins for player in whole.state.players]
    close = [seat for seat, held in enumerate(coins) if 0 < max(coins) - held <= CLOSE_FINISH]
    for action in whole.log if close else ():
        state, last_round = replay.state, whole.state.round
        turn = state.round, state.phase, state.current
        if state.round == last_round - (state.phase is Phase.SELL) and state.current in close and turn not in seen:
            seen.add(turn)
            if len(legal_actions(state)) > 1:
                yield Game(replay, state.mover, seed), last_round
        replay.apply(action)


def puzzle_from(game: Game, last_round: int) -> Puzzle | None:
    state, most = game.state, MOST_PLANS[game.state.phase]
    if game.won_by("normal", last_round) or game.won_by("", last_round):
        return None
    if state.phase is Phase.SELL:
        tries = (game.after(sell_all(state, cards), cards) for cards in game.holds())
        plain = next(tries)
        if not any(each.won_by("hard", last_round) for each in tries) or plain.won_by("hard", last_round):
            return None
        if any(line.wins for line in plain.lines(last_round, most)):
            return None
    elif not game.won_by("hard", last_round):
        return None
    lines = list(game.lines(last_round, most))
    winning = [line for line in lines if line.wins]
    best = min(winning, key=lambda line: len(line.held) + len(line.actions), default=None)
    if not best or len(winning) > LARGEST_SHARE * len(lines) or len(best.actions) > LONGEST_SOLUTION:
        return None
    # What the puzzle starts with must be what it is about.
    if state.phase is Phase.DEVELOP and not all("develop" in line.actions[0] for line in winning if line.actions):
        return None
    figures = len(state.players), game.seat, game.seed, last_round - state.round + 1, len(lines), len(winning)
    return Puzzle(0, "", _hint(game, best), *figures, list(best.held), best.actions, game.ledger.log[:])


def _hint(game: Game, line: Line) -> str:
    if line.held:
        return "If you sell everything now, nothing saves you. Who goes first in the last round?"
    name = game.state.space(int(line.actions[-1].split()[-1])).locomotive.name
    if game.state.phase is Phase.DEVELOP:
        return "Your own cards are not enough. Look for orders that nobody ahead of you can fill."
    return f"Count the orders for {name}, and who reaches them before you."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000, help="give up after this many")
    found: dict[Phase, list[Puzzle]] = {phase: [] for phase in MOST_OF_A_KIND}
    for seed in range(parser.parse_args().games):
        for game, last_round in late_turns(seed):
            phase = game.state.phase
            try:
                puzzle = len(found[phase]) < MOST_OF_A_KIND[phase] and puzzle_from(game, last_round)
            except TooManyPlans:
                continue
            if puzzle:
                found[phase].append(puzzle)
                print(f"Game {seed}: {phase.value}, {puzzle.wins} of {puzzle.ways}", flush=True)
                break
        if sum(map(len, found.values())) == len(TITLES):
            break
    else:
        raise SystemExit("Too few positions were found")
    ordered = [each for kind in found.values() for each in sorted(kind, key=lambda puzzle: len(puzzle.solution))]
    entries = [
        json.dumps(asdict(puzzle) | {"number": number, "title": title, "opening": ",".join(puzzle.opening)})
        for number, (puzzle, title) in enumerate(zip(ordered, TITLES, strict=True), 1)
    ]
    data_path(PUZZLES_FILE).write_text("[\n" + ",\n".join(entries) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
