"""The tables that are in use: every change is stored first and told afterwards, and bots are kept thinking."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from game.core.running.workers import core_count, process_pool
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.remote.database import Database
from game.werks.remote.limits import Limits
from game.werks.remote.protocol import Denied, Message, encode
from game.werks.remote.requests import drop_lapsed_vote
from game.werks.remote.table import Table

log = logging.getLogger("werks")
_MOST_THINKERS = 4
_UNATTENDED_PAUSE = 1.0
"""Between turns while bots have every seat, so that a lent one can still be taken back."""
_RETRY_PAUSE = 2.0


class Guest(Protocol):
    """A connection. A spectator's `secret` is empty."""

    secret: str

    def tell(self, text: str) -> None: ...

    def dismiss(self, denial: Denied) -> None: ...


@dataclass(slots=True, eq=False)
class Sitting:
    """A table in memory, and what its guests were last told."""

    table: Table
    room: Message
    guests: list[Guest] = field(default_factory=list)
    bot: "asyncio.Task[None] | None" = None


class Hall:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.database, self.limits = database, limits
        self._sittings: dict[str, Sitting] = {}
        self._thinkers: Executor | None = None
        self._held_back: list[Callable[[], object]] | None = None
        """What is to be sent once the open transaction, if there is one, is on the disk."""

    def find(self, name: str) -> Sitting | None:
        """Call `release` when done with it."""
        if name not in self._sittings and (table := self.database.load(name)):
            self._keep_moving(self._hold(table))
        return self._sittings.get(name)

    def add(self, table: Table) -> Sitting:
        """Raises Denied."""
        if self.database.count() >= self.limits.tables:
            raise Denied("limit", f"This server has its limit of {self.limits.tables:,} tables")
        sitting = self._hold(table)
        self.commit(sitting)
        log.info("table %s opened", table.id)
        return sitting

    def release(self, sitting: Sitting) -> None:
        if not (sitting.guests or sitting.bot) and self._sittings.get(sitting.table.id) is sitting:
            del self._sittings[sitting.table.id]

    def admit(self, sitting: Sitting, guest: Guest) -> None:
        """Raises Denied."""
        table, alike = sitting.table, [other for other in sitting.guests if other.secret == guest.secret]
        if not guest.secret and len(alike) >= self.limits.spectators:
            raise Denied("limit", f"This table has its limit of {self.limits.spectators} spectators")
        if guest.secret and len(alike) >= self.limits.connections_per_seat:
            # The oldest is most likely one that a sleeping laptop left behind.
            self._dismiss(sitting, alike[0], Denied("replaced", "This seat is open in too many windows"))
        if table.vote and (table.vote.kind, table.vote.about) == ("replace", table.seat_of(guest.secret)):
            table.vote = None
            self.commit(sitting)
        sitting.guests.append(guest)
        table.connected[guest.secret] += 1
        guest.tell(encode(table.snapshot(guest.secret)))
        self._tell_presence(sitting)

    def see_off(self, sitting: Sitting, guest: Guest) -> None:
        table = sitting.table
        if guest in sitting.guests:
            sitting.guests.remove(guest)
            table.connected[guest.secret] -= 1
            self._tell_presence(sitting)
            if (seat := table.seat_of(guest.secret)) is not None and not table.is_present(seat):
                table.holders[seat].seen = time.time()
                with suppress(Denied):
                    self._store(table)
        self.release(sitting)

    def commit(self, sitting: Sitting) -> None:
        """Number what has changed at a table, store it, and have everyone told. Raises Denied."""
        table, contest = sitting.table, sitting.table.contest
        table.revision += 1
        self._store(table)
        if table.closed:
            self.abandon(sitting, Denied("closed", "The host has closed this table"))
            return
        room = table.room()
        if table.reseated:
            self._tell_afresh(sitting)
        else:
            change = {"type": "change", **table.progress(contest.kept if contest else 0)}
            change |= {"room": room} if room != sitting.room else {}
            _tell(sitting.guests, change | ({"chat": table.said} if table.said else {}))
        sitting.room, table.reseated, table.said = room, False, []
        if contest:
            contest.kept = contest.step
        self._keep_moving(sitting)

    def once_stored(self, send: Callable[[], object]) -> None:
        """Every message goes through here, so that none can tell of a change that a crash would lose."""
        if self._held_back is None:
            send()
        else:
            self._held_back.append(send)

    def flush(self) -> None:
        """Changes that arrive together share one wait for the disk, so a slow disk does not build up a queue."""
        held_back, self._held_back = self._held_back, None
        try:
            self.database.commit()
        except sqlite3.Error as error:
            self._start_afresh(error)
            return
        for send in held_back or ():
            send()

    def abandon(self, sitting: Sitting, denial: Denied) -> None:
        """Forget a table that differs from what is stored. Guests who come back get the stored one."""
        for guest in sitting.guests[:]:
            self._dismiss(sitting, guest, denial)
        if sitting.bot:
            sitting.bot.cancel()
            sitting.bot = None
        self.release(sitting)

    def clear_away_idle_tables(self) -> None:
        self.flush()
        with suppress(sqlite3.Error):
            idle = self.database.idle_tables(self.limits.lobby_days, self.limits.idle_days)
            if unused := [name for name in idle if name not in self._sittings]:
                self.database.delete(unused)
                log.info("idle tables cleared away: %s", ", ".join(unused))

    def close(self) -> None:
        for sitting in self._sittings.values():
            if sitting.bot:
                sitting.bot.cancel()
        if self._thinkers:
            self._thinkers.shutdown(cancel_futures=True)
        self.flush()
        self.database.close()

    def _store(self, table: Table) -> None:
        if self._held_back is None:
            self._held_back = []
            asyncio.get_running_loop().call_soon(self._flush_if_due)
        try:
            self.database.store(table)
        except Exception as error:  # whatever it was, half a change must not be committed
            raise self._start_afresh(error) from None

    def _flush_if_due(self) -> None:
        if self._held_back is not None:
            self.flush()

    def _start_afresh(self, error: Exception) -> Denied:
        """Nobody has heard of the changes that are lost, and their clients will ask for them again."""
        log.error("the database cannot be written: %s", error)
        denial = Denied("later", f"The server cannot write to its disk ({error}), so nothing has changed")
        self._held_back = None
        self.database.roll_back()
        for sitting in list(self._sittings.values()):
            self.abandon(sitting, denial)
        return denial

    def _hold(self, table: Table) -> Sitting:
        sitting = self._sittings[table.id] = Sitting(table, table.room())
        return sitting

    def _dismiss(self, sitting: Sitting, guest: Guest, denial: Denied) -> None:
        sitting.guests.remove(guest)
        sitting.table.connected[guest.secret] -= 1
        guest.dismiss(denial)

    def _tell_afresh(self, sitting: Sitting) -> None:
        table = sitting.table
        for guest in sitting.guests[:]:
            if guest.secret and not table.holder_of(guest.secret):
                self._dismiss(sitting, guest, no_seat())
            else:
                guest.tell(encode(table.snapshot(guest.secret)))
        self._tell_presence(sitting)

    def _tell_presence(self, sitting: Sitting) -> None:
        table = sitting.table
        present = [seat for seat in range(len(table.holders)) if table.is_present(seat)]
        _tell(sitting.guests, {"type": "presence", "seats": present, "spectators": table.connected[""]})

    def _keep_moving(self, sitting: Sitting) -> None:
        if sitting.bot is None and _bot_task(sitting.table):
            sitting.bot = asyncio.create_task(self._play_bots(sitting))

    async def _play_bots(self, sitting: Sitting) -> None:
        table = sitting.table
        try:
            while (task := _bot_task(table)) and (contest := table.contest):
                asked = table.line, contest.step
                if not any(chair.has_person for chair in contest.chairs) and any(c.stand_in for c in contest.chairs):
                    await asyncio.sleep(_UNATTENDED_PAUSE)
                actions = await self._think(task)
                if actions and asked == (table.line, contest.step) and _bot_task(table):
                    contest.play_for_bot(actions)
                    table.moved_at = time.time()
                    drop_lapsed_vote(table)
                    self.commit(sitting)
        except Denied:
            pass
        except Exception:
            log.exception("a bot failed at table %s", table.id)
            await asyncio.sleep(_RETRY_PAUSE)
            self.abandon(sitting, Denied("later", "The server has had a fault"))
        sitting.bot = None
        self.release(sitting)

    async def _think(self, task: BotTask) -> list[str]:
        """No actions if the worker died, in which case the next attempt has new workers."""
        thinkers = self._thinkers = self._thinkers or process_pool(min(core_count(), _MOST_THINKERS))
        try:
            return await asyncio.wrap_future(thinkers.submit(plan_turn, task))
        except BrokenExecutor:
            if self._thinkers is thinkers:
                log.warning("a bot's process ended; starting another")
                thinkers.shutdown(wait=False)
                self._thinkers = None
            await asyncio.sleep(_RETRY_PAUSE)
            return []


def no_seat() -> Denied:
    return Denied("seat", "This computer no longer has a seat at that table: it was given up, or moved to another")


def _bot_task(table: Table) -> BotTask | None:
    """The seed of the dice stays out of the workers."""
    contest = table.contest
    if contest is None or contest.referee.has_ended or contest.chairs[contest.referee.state.mover].has_person:
        return None
    task = contest.referee.bot_task()
    return task and replace(task, seed=int(table.id, 16) + table.game)


def _tell(guests: Iterable[Guest], message: Message) -> None:
    text = encode(message)
    for guest in guests:
        guest.tell(text)
