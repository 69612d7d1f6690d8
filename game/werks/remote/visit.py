"""A remote table as a Match that the window can show, and as a save that brings the player back to it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from game.core.chance import fresh_seed
from game.core.english import counted, listed
from game.core.problems import InputError
from game.core.saving.saves import SaveFile, delete_save
from game.werks.events import Event
from game.werks.match import Match
from game.werks.remote.client import Client
from game.werks.remote.mirror import Mirror
from game.werks.remote.protocol import optional_integer
from game.werks.saved_games import saves_mentioning

YOUR_TURN = "Your turn"


class RemoteMatch(Match):
    """The session holds the server's whole log, and its step is how much of that has been shown.

    It changes nothing by itself: what a person decides goes to the server, and comes back through `follow`.
    """

    client: Client
    game = 0
    seat: int | None = None

    @property
    def own_seats(self) -> list[int]:
        return [] if self.seat is None else [self.seat]

    @property
    def is_behind(self) -> bool:
        return self.session.can_redo

    @property
    def can_undo(self) -> bool:
        table = self.client.table
        return table is not None and table.undo_to is not None and (self.setup.undo or self.can_reset_turn)

    def follow(self, table: Mirror) -> bool:
        """Returns whether something that had been shown was taken back."""
        session, log, shown = self.session, table.ledger.log, self.step
        self.game, self.seat = table.game, table.seat
        if list(session.log) != log:
            pairs = enumerate(zip(session.log, log, strict=False))
            common = next((step for step, (ours, theirs) in pairs if ours != theirs), min(len(log), len(session.log)))
            self._forget_from(common)
            session.jump(common)
            session.forget_redos()
            for action in log[common:]:
                session.apply(action)
            session.jump(min(shown, common))
        for ours, theirs in zip(self.chairs, table.chairs, strict=True):
            ours.stand_in, ours.conceded = theirs.stand_in, theirs.conceded
        where = {"table": self.client.ticket.table, "game": table.game, "seat": table.seat}
        session.notes.update(table.aids, remote=where, status=status_of(table))
        session.summary = summary_of(table)
        session.title = f"Werks online: {listed(name for n, name in enumerate(self.names) if n not in table.free)}"
        return self.step < shown

    def play(self, action: str) -> list[Event]:
        """Show the next action of the log."""
        assert action == self.session.log[self.step]
        events: list[Event] = self.referee.record.apply(action)
        return events

    def mark(self, aid: str) -> None:
        self.client.request(aid)

    def wish(self, seat: int, *, sells_unasked: bool, skips_idle: bool) -> None:
        self.client.request("wish", sells_unasked=sells_unasked, skips_idle=skips_idle)
        super().wish(seat, sells_unasked=sells_unasked, skips_idle=skips_idle)

    def sell_for_round(self, held: Collection[int]) -> None:
        """That goes to the server with the turn itself."""

    def lend(self, seat: int, level: str) -> None:
        self.client.request("lend", level=level)

    def concede(self, seat: int) -> None:
        self.client.request("concede")

    def undo(self) -> None:
        if table := self.client.table:
            self.client.request("undo", line=table.line)

    def why_not_resume(self, step: int) -> str:
        return "" if self.state.is_over else "Others are playing this game. Once it is over, you can try from here"

    def _protect_record(self, step: int, *, always: bool = False) -> None:
        """The record is the server's."""


class Visit:
    """Keeps `match` and its save in step with a client. A new game at the table is a new `match`."""

    def __init__(self, client: Client, *, counts: bool = True) -> None:
        """Without `counts` the result stays out of the statistics."""
        self.client, self._counts = client, counts
        self.match: RemoteMatch | None = None
        self.finished: Match | None = None
        """The ordinary save that `match` has become."""
        self.taken_back = False
        """Set when the match has jumped back, for the window to clear."""
        name = client.ticket.table
        if files := [file for file in saves_mentioning(name) if table_of(file.save.notes) == name]:
            with suppress(InputError):  # the server has all that a damaged save held
                self._open_save(files[0])
                # Two windows at one seat each keep a file.
                for file in files[1:]:
                    delete_save(file.path)
        self.follow()

    def poll(self) -> bool:
        """Returns whether anything has come."""
        if news := self.client.poll():
            self.follow()
        return news

    def follow(self) -> None:
        table, match = self.client.table, self.match
        if table is None:
            return
        if match is None or (match.game, match.seats) != (table.game, table.setup.seats):
            match = self._begin(table, match)
        self.taken_back |= match.follow(table)
        if table.has_ended:
            self._finish(table, match)

    def carry_on_here(self) -> Match:
        """Turn a game whose table has gone into one for this computer."""
        assert self.match
        local = as_local_game(self.match)
        local.session.take_over(self.match.session)
        self.match.session.protected = True
        return local

    def _open_save(self, file: SaveFile) -> None:
        where, match = file.document["notes"]["remote"], RemoteMatch.from_save(file)
        match.game, match.seat = where["game"].integer(0), optional_integer(where["seat"], len(match.seats) - 1)
        match.client, self.match = self.client, match

    def _begin(self, table: Mirror, before: RemoteMatch | None) -> RemoteMatch:
        match = RemoteMatch.new(table.setup)
        match.client, self.match, self.finished = self.client, match, None
        match.session.notes["game"] = f"{self.client.ticket.table}-{table.game}"
        match.follow(table)
        if before is None and table.ledger.state.round > 1:  # a newcomer has missed nothing
            match.session.jump(len(match.session.log))
        if table.seat is not None:
            own = table.chairs[table.seat]
            match.chairs[table.seat].sells_unasked = own.sells_unasked
            match.chairs[table.seat].skips_idle = own.skips_idle
        if before:
            before.session.protected = True
            match.session.take_over(before.session)
        return match

    def _finish(self, table: Mirror, match: RemoteMatch) -> None:
        """From here on the remote save exists only while this player waits for a rematch."""
        session = match.session
        if self.finished is None:
            assert table.seed is not None
            match.setup = replace(match.setup, seed=table.seed)
            self.finished = self._saved_ending(session.notes["game"]) or self._save_ending(match)
        waits = table.vote is not None and table.seat is not None and table.seat not in table.vote.waiting
        if not (waits or session.protected):
            session.discard()
        session.protected = not waits

    def _saved_ending(self, game: str) -> Match | None:
        with suppress(InputError):
            for file in saves_mentioning(game):
                if file.save.notes.get("game") == game and not table_of(file.save.notes):
                    return Match.from_save(file)
        return None

    def _save_ending(self, match: RemoteMatch) -> Match:
        local = Match.adopt(match.setup, match, counts=self._counts and match.seat is not None)
        local.session.take_over(match.session)
        return local


def as_local_game(match: Match) -> Match:
    """With new dice, and everyone's seat at this computer."""
    local = Match.adopt(replace(match.setup, seed=fresh_seed()), match)
    local.session.notes["game"] += f"-{local.setup.seed}"
    return local


def table_of(notes: Mapping[str, object]) -> str:
    """The table that a save leads back to, if any."""
    where = notes.get("remote")
    return str(where.get("table", "")) if isinstance(where, dict) else ""


def has_seat(notes: Mapping[str, object]) -> bool:
    """Whether a remote save is a player's, and not a spectator's."""
    where = notes.get("remote")
    return isinstance(where, dict) and where.get("seat") is not None


def remote_saves() -> Iterator[SaveFile]:
    return (file for file in saves_mentioning('"remote"') if table_of(file.save.notes))


def status_of(table: Mirror) -> str:
    """For the list of saved games."""
    if table.my_turn:
        return YOUR_TURN
    if table.vote and table.seat in table.vote.waiting:
        return "Your answer"
    return "Ended" if table.has_ended and not table.vote else "Watching" if table.seat is None else "Waiting"


def summary_of(table: Mirror) -> str:
    if not table.started:
        return f"In the lobby, with {counted(len(table.free), 'seat')} free"
    if table.has_ended:
        return "Waiting for a rematch" if table.vote else "The game has ended. Open it to see how"
    waiting = "" if table.awaited is None or table.my_turn else f", waiting for {table.names[table.awaited]}"
    return f"Round {table.ledger.state.round}{waiting}"
