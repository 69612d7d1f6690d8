"""What a person at a table can ask for. Each request is carried out whole, or refused with nothing changed."""

import time
from collections.abc import Callable

from game.core.reading.documents import Node
from game.core.session import Refused
from game.werks.bots.tasks import LEVELS
from game.werks.config import MAX_LOCOMOTIVES, PLAYER_COUNTS
from game.werks.remote.contest import Contest
from game.werks.remote.invitations import digest, token_of
from game.werks.remote.limits import Limits
from game.werks.remote.protocol import MAX_CHAT_LENGTH, MAX_TURN, Denied, line_of
from game.werks.remote.table import Table, Vote
from game.werks.setup import MAX_NAME_LENGTH, default_seats

STAND_IN = "normal"
COSTS = {"chat": 15, "undo": 20, "answer": 10, "look": 10, "pass": 10, "fill": 10, "free": 10}
"""What counts as several requests against the rate, because it is dear to do or tiresome to receive."""


class Request:
    """`secret` is the sender's digest. `uptime` is how long the server has been there to be present at."""

    def __init__(self, table: Table, secret: str, message: Node, limits: Limits, uptime: float) -> None:
        self._table, self._secret, self._message, self._limits, self._uptime = table, secret, message, limits, uptime

    def carry_out(self) -> None:
        """Raises Refused or InputError."""
        _HANDLERS[self._message["type"].choice(_HANDLERS)](self)
        self._settle_vote()

    @property
    def _seat(self) -> int:
        seat = self._table.seat_of(self._secret)
        if seat is None:
            raise Refused("You have no seat at this table")
        return seat

    @property
    def _contest(self) -> Contest:
        if self._table.contest is None:
            raise Refused("The game has not started")
        return self._table.contest

    @property
    def _named_seat(self) -> int:
        return self._message["seat"].integer(0, len(self._table.holders) - 1)

    def _check_lobby(self, *, host: bool = False) -> None:
        if host and not self._table.is_host(self._secret):
            raise Refused("Only the host can do that")
        if self._table.contest:
            raise Refused("The game has started")

    def _check_line(self) -> None:
        if self._message["line"].integer(0) != self._table.line:
            raise Denied("stale", "The game has moved on: a turn was taken back")

    # In the lobby

    def look(self) -> None:
        self._check_lobby()
        name, seat = line_of(self._message["name"], MAX_NAME_LENGTH), self._seat
        renamed = name != self._table.name_of(seat)
        self._table.change_seat(seat, name=name, colour=self._message["colour"].integer(0, max(PLAYER_COUNTS) - 1))
        self._table.holders[seat].named |= renamed

    def fill(self) -> None:
        self._check_lobby(host=True)
        table, seat, level = self._table, self._named_seat, self._message["level"].choice(LEVELS)
        if seat not in table.free_seats:
            raise Refused("That seat is taken")
        if sum(each.is_human for each in table.setup.seats) == 1:
            raise Refused("A table needs at least one person")
        taken = {each.name.casefold() for each in table.setup.seats}
        name = next(bot.name for bot in default_seats([level] * max(PLAYER_COUNTS)) if bot.name.casefold() not in taken)
        table.change_seat(seat, name=name, kind=level)
        table.start_if_full()

    def free(self) -> None:
        seat = self._named_seat
        self._check_lobby(host=seat != self._table.seat_of(self._secret))
        if not self._table.holders[seat].secret:
            raise Refused("Nobody sits there")
        self._table.free_seat(seat)

    def close(self) -> None:
        self._check_lobby(host=True)
        self._table.closed = True

    # At any time

    def chat(self) -> None:
        text, seat = line_of(self._message["text"], MAX_CHAT_LENGTH), self._table.seat_of(self._secret)
        if not text:
            raise Refused("There is nothing to say")
        self._table.say("The host" if seat is None else self._table.name_of(seat), text)

    def issue_pass(self) -> None:
        table, seat, seat_pass = self._table, self._named_seat, digest(token_of(self._message["pass"]))
        if seat != table.seat_of(self._secret):
            if not table.is_host(self._secret):
                raise Refused("Only the host can reissue another player's seat")
            if not table.holders[seat].secret:
                raise Refused("Nobody sits there")
            if table.is_present(seat):
                raise Refused(f"{table.name_of(seat)} is here, and can move the seat themselves")
            table.say("", f"The host has made a new invitation for the seat of {table.name_of(seat)}.")
        table.holders[seat].seat_pass = seat_pass

    # In the game

    def play(self) -> None:
        table, message, seat, contest = self._table, self._message, self._seat, self._contest
        actions = [action.text() for action in message["actions"].entries(MAX_TURN)]
        hold = message.get("hold")
        held = [card.integer(1, MAX_LOCOMOTIVES) for card in hold.entries(MAX_LOCOMOTIVES)] if hold else None
        self._check_line()
        contest.play(seat, message["step"].integer(0), actions, held)
        table.moved_at = time.time()
        if table.vote and (table.vote.kind == "undo" or table.vote.about == seat):
            table.vote = None

    def wish(self) -> None:
        chair, message = self._contest.chairs[self._seat], self._message
        chair.sells_unasked, chair.skips_idle = message["sells_unasked"].boolean(), message["skips_idle"].boolean()
        self._contest.run_on()

    def lend(self) -> None:
        self._lend(self._seat, self._message["level"].choice(["", *LEVELS]))

    def concede(self) -> None:
        self._contest.referee.concede(self._seat)
        self._contest.run_on()
        self._table.say("", f"{self._table.name_of(self._seat)} has conceded.")

    def advised(self) -> None:
        if not self._table.setup.adviser or self._contest.referee.has_ended:
            raise Refused("The adviser is switched off at this table")
        self._contest.mark("advised")

    def undo(self) -> None:
        seat, contest = self._seat, self._contest
        self._check_line()
        step = contest.last_turn(seat)
        if contest.referee.has_ended or not contest.chairs[seat].has_person:
            raise Refused("You are no longer playing this seat")
        if step is None:
            raise Refused("Dice have been rolled since your last turn, and undo never passes a roll")
        if contest.is_in_turn(seat):
            self._go_back(step)
        elif not self._table.setup.undo:
            raise Refused("Undo is switched off at this table")
        else:
            self._propose("undo", step, self._other_people())

    def replace(self) -> None:
        seat, absentee = self._seat, self._named_seat
        if self._contest.referee.has_ended or absentee == seat or not self._contest.chairs[absentee].has_person:
            raise Refused("Nobody is being waited for in that seat")
        if not self._is_absent(absentee):
            wait = f"{self._limits.daily_hours} hours"
            if self._table.options["pace"] == "live":
                wait = f"{self._limits.away_seconds} seconds away, or {self._limits.dawdling_seconds // 60} minutes"
                wait += " over one turn"
            raise Refused(f"{self._table.name_of(absentee)} counts as absent only after {wait}")
        self._propose("replace", absentee, [other for other in self._other_people() if not self._is_absent(other)])

    def rematch(self) -> None:
        seat, vote = self._seat, self._table.vote
        if not self._contest.referee.has_ended:
            raise Refused("This game is not over")
        if vote and vote.kind == "rematch":
            vote.waiting = [other for other in vote.waiting if other != seat]
        else:
            # Everyone must agree, since the new game replaces an ending that they may not have seen.
            self._table.vote = None
            others = [other for other, each in enumerate(self._table.holders) if each.secret and other != seat]
            self._propose("rematch", 0, others)

    def answer(self) -> None:
        seat, vote, agrees = self._seat, self._table.vote, self._message["agree"].boolean()
        if vote is None or vote.number != self._message["vote"].integer(0):
            raise Denied("stale", "That question is no longer open")
        if agrees:
            vote.waiting = [other for other in vote.waiting if other != seat]
        elif seat in (vote.by, *vote.waiting) or (vote.kind, vote.about) == ("replace", seat):
            self._table.vote = None
            if seat != vote.by:
                self._table.say("", f"{self._table.name_of(seat)} said no.")
        else:
            raise Refused("You are not being asked")

    def _lend(self, seat: int, level: str) -> None:
        table, contest = self._table, self._contest
        before = contest.chairs[seat].stand_in
        contest.referee.lend(seat, level)
        if level and not before:
            contest.mark("lent")
            table.say("", f"A bot plays for {table.name_of(seat)}.")
        elif before and not level:
            table.say("", f"{table.name_of(seat)} has taken the seat back.")
        table.moved_at = time.time()
        contest.run_on()

    def _go_back(self, step: int) -> None:
        table = self._table
        self._contest.go_back(step)
        table.line, table.moved_at = table.line + 1, time.time()
        if table.vote and table.vote.kind == "undo":
            table.vote = None

    def _other_people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self._contest.chairs) if chair.has_person and seat != self._seat]

    def _is_absent(self, seat: int) -> bool:
        table, limits, now = self._table, self._limits, time.time()
        away, dawdling = limits.away_seconds, limits.dawdling_seconds
        if table.options["pace"] == "daily":
            away = dawdling = limits.daily_hours * 3600
        if self._uptime < limits.away_seconds:
            return False
        gone = not table.is_present(seat) and now - table.holders[seat].seen >= away
        return gone or (self._contest.referee.awaited == seat and now - table.moved_at >= dawdling)

    def _propose(self, kind: str, about: int, voters: list[int]) -> None:
        table = self._table
        if table.vote and self._seat in table.vote.waiting:
            raise Refused(f"Answer {table.name_of(table.vote.by)} first")
        table.vote = Vote(table.revision + 1, kind, self._seat, about, voters)

    def _settle_vote(self) -> None:
        table = self._table
        if (vote := table.vote) is None:
            return
        contest = self._contest
        drop_lapsed_vote(table)
        if vote.kind != "rematch":
            vote.waiting = [seat for seat in vote.waiting if contest.chairs[seat].has_person]
        if vote.waiting or table.vote is None:
            return
        table.vote = None
        if vote.kind == "undo":
            self._go_back(vote.about)
            contest.mark("undone")
            table.say("", f"{table.name_of(vote.by)} has taken back a turn.")
        elif vote.kind == "replace":
            self._lend(vote.about, STAND_IN)
        else:
            table.start()
            table.say("", "The rematch begins.")


def drop_lapsed_vote(table: Table) -> None:
    """Withdraw a question that play has overtaken, such as an undo that would now pass a roll."""
    vote, contest = table.vote, table.contest
    if vote and contest and vote.kind != "rematch":
        subject = vote.by if vote.kind == "undo" else vote.about
        overtaken = vote.kind == "undo" and contest.last_turn(vote.by) != vote.about
        if overtaken or contest.referee.has_ended or not contest.chairs[subject].has_person:
            table.vote = None


_HANDLERS: dict[str, Callable[[Request], None]] = {
    "look": Request.look,
    "fill": Request.fill,
    "free": Request.free,
    "close": Request.close,
    "chat": Request.chat,
    "pass": Request.issue_pass,
    "play": Request.play,
    "wish": Request.wish,
    "lend": Request.lend,
    "concede": Request.concede,
    "advised": Request.advised,
    "undo": Request.undo,
    "replace": Request.replace,
    "rematch": Request.rematch,
    "answer": Request.answer,
}
