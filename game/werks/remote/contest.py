"""One game as the server plays it: the referee, the secret dice, and how far back each player may go."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any

from game.core.chance import MAX_SEED
from game.core.reading.documents import Node
from game.core.session import Refused
from game.werks.referee import ROUND_LIMIT, Chair, Ledger, Referee
from game.werks.remote.protocol import MAX_LOG
from game.werks.setup import Setup


class Contest:
    """`setup` has the seats in opening order. Its seed is not used: `seed` stays here until the game has ended."""

    def __init__(self, setup: Setup, log: Sequence[str] = (), seed: int | None = None) -> None:
        self.seed = secrets.randbelow(MAX_SEED) if seed is None else seed
        self.ledger = Ledger(setup.config, log)
        self.chairs = [Chair(seat.kind) for seat in setup.seats]
        self.referee = Referee(self.ledger, self.chairs, self.seed, ROUND_LIMIT)
        self.aids: dict[str, int] = {}
        self.kept = len(log)
        """How much of the log has stood unchanged since it was last stored."""
        self._turns: list[tuple[int, int]] = []
        """The seat and first step of each turn that a person has played since the last roll."""

    @property
    def step(self) -> int:
        return self.ledger.step

    def play(self, seat: int, step: int, actions: Sequence[str], hold: Collection[int] | None = None) -> None:
        """A person's actions. With `hold`, the rest of the round's selling is answered too. Raises Refused."""
        referee = self.referee
        referee.check(seat, step, actions)
        if not self.chairs[seat].has_person:
            raise Refused("A bot has your seat. Take it back first")
        if step + len(actions) > MAX_LOG:
            raise Refused(f"A game can have at most {MAX_LOG:,} actions")
        if hold is not None:
            referee.sell_for_round(seat, hold)
        if not referee.state.acted_this_turn:
            self._turns.append((seat, step))
        self.play_for_bot(actions)

    def play_for_bot(self, actions: Sequence[str]) -> None:
        start = self.step
        for action in actions:
            self.referee.play(self.referee.state.current, self.step, action)
        self.referee.run_on(lambda task: ())
        if self.referee.has_ended or any(action.startswith("roll") for action in self.ledger.log[start:]):
            self._turns.clear()

    def run_on(self) -> None:
        """Play whatever needs nobody's thought."""
        self.play_for_bot(())

    def last_turn(self, seat: int) -> int | None:
        """Where undo would take this seat, unless a die has been rolled since."""
        return next((step for mover, step in reversed(self._turns) if mover == seat), None)

    def is_in_turn(self, seat: int) -> bool:
        return self.referee.state.current == seat and self.referee.state.acted_this_turn

    def go_back(self, step: int) -> None:
        earlier = Ledger(self.referee.state.config, self.ledger.log[:step])
        self.ledger.state, self.ledger.log = earlier.state, earlier.log
        self.kept = min(self.kept, step)
        self._turns = [turn for turn in self._turns if turn[1] < step]
        self.referee.went_back()
        self.run_on()

    def mark(self, aid: str) -> None:
        self.aids[aid] = self.aids.get(aid, 0) + 1

    def describe(self) -> dict[str, Any]:
        """All but the log, for the database."""
        chairs, asks_at = [chair.describe() for chair in self.chairs], self.referee.asks_at
        return {"seed": self.seed, "chairs": chairs, "aids": self.aids, "turns": self._turns, "asks_at": asks_at}

    @classmethod
    def read(cls, node: Node, setup: Setup, log: Sequence[str]) -> "Contest":
        """The reverse of `describe`. Raises InputError or Refused."""
        contest = cls(setup, log, node["seed"].integer(0))
        for chair, entry in zip(contest.chairs, node["chairs"].entries(), strict=True):
            chair.read(entry)
        contest.aids, contest.referee.asks_at = node["aids"].mapping(), node["asks_at"].integer()
        contest._turns = [(seat, step) for seat, step in node["turns"].value]
        return contest
