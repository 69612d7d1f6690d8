"""Kills a server and cuts its clients off at random moments: `python -m tools.werks_remote.kills --kills 100`."""

import argparse
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from game.core.chance import Chance
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.remote.client import Client
from game.werks.remote.database import Database
from game.werks.remote.invitations import new_token
from game.werks.remote.protocol import REMOTE
from game.werks.remote.tickets import Ticket
from tools.werks_remote.process import PATIENCE, ServerProcess, order_for

LONGEST_LIFE = 0.25
LINES_A_TABLE = 60
TABLES = ((REMOTE,) * 3, (REMOTE,) * 4, (REMOTE, REMOTE, "normal"))
FAULTS = ("lost", "twice", "refused", "rewritten", "disagree")


class Party:
    """The clients of one table, and all that the server has promised them. Chat has no step to guard it."""

    def __init__(self, url: str, players: tuple[str, ...], tally: Counter[str], chance: Chance) -> None:
        code, order, self._tally, self._chance = new_token(), order_for(players, shuffle=True), tally, chance
        self.clients = [
            Client(Ticket(url, code, new_token()), "seat", order=order) for _ in range(players.count(REMOTE))
        ]
        self._turns: list[tuple[int, list[str]]] = []
        self._lines: list[str] = []
        self._lines_sent = 0
        self._seen: list[list[str]] = [[] for _ in self.clients]

    @property
    def has_ended(self) -> bool:
        return all(client.table and client.table.has_ended and not client.is_sending() for client in self.clients)

    @property
    def is_at_rest(self) -> bool:
        """Every request has been answered, no bot is thinking, and every client has heard the same last change."""
        tables = [client.table for client in self.clients if client.online and not client.is_sending()]
        still = [table.revision for table in tables if table and (table.awaited is not None or table.has_ended)]
        return len(still) == len(self.clients) and len(set(still)) == 1

    def play(self, *, moving: bool) -> None:
        for client, seen in zip(self.clients, self._seen, strict=True):
            client.poll()
            assert not client.denial, client.denial
            if (table := client.table) is None:
                continue
            self._tally["rewritten"] += table.ledger.log[: len(seen)] != seen
            seen[:] = table.ledger.log
            self._tally["refused"] += len(client.refusals)
            client.refusals.clear()
            if moving and table.my_turn and not client.is_sending():
                if self._lines_sent < LINES_A_TABLE and self._chance.below(4) == 0:
                    self._lines_sent += 1
                    line = f"line {self._lines_sent}"
                    client.request("chat", partial(self._lines.append, line), text=line)
                turn = plan_turn(BotTask("easy", table.ledger.state.copy()))
                client.play(turn, done=partial(self._acknowledged, table.ledger.step, turn))

    def audit(self, database: Database) -> None:
        stored, tally = database.load(self.clients[0].ticket.table), self._tally
        assert stored and stored.contest
        log, said = stored.contest.ledger.log, Counter(line.text for line in stored.chat)
        tally["lost"] += sum(log[step : step + len(turn)] != turn for step, turn in self._turns)
        tally["lost"] += sum(line not in said for line in self._lines)
        tally["twice"] += sum(count > 1 for count in said.values()) + len(self._turns) - len(dict(self._turns))
        tally["disagree"] += sum(seen != log for seen in self._seen)
        tally.update(games=1, actions=len(log), lines=len(self._lines))

    def close(self) -> None:
        for client in self.clients:
            client.close()

    def _acknowledged(self, step: int, turn: list[str]) -> None:
        self._turns.append((step, turn))
        self._tally["turns"] += 1


def torment(kills: int, folder: Path, tables: tuple[tuple[str, ...], ...] = TABLES) -> Counter[str]:
    """Counts of what was done, and of each of FAULTS."""
    chance, tally = Chance(kills, "server kills"), Counter[str]()
    with ServerProcess(folder / "data", "--limit", "rate=10000") as server:
        parties = [Party(server.url, players, tally, chance) for players in tables]
        playing = parties[:]

        def play_for(seconds: float, *, moving: bool = True) -> None:
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                for index, party in enumerate(playing):
                    party.play(moving=moving)
                    if moving and party.has_ended:
                        party.close()
                        playing[index] = Party(server.url, tables[index], tally, chance)
                        parties.append(playing[index])
                time.sleep(0.001)

        def play_until(condition: Callable[[], object], *, moving: bool = True) -> None:
            deadline = time.monotonic() + PATIENCE
            while not condition():
                assert time.monotonic() < deadline, "play has come to a stop"
                play_for(0.002, moving=moving)

        def has_acknowledged(turns: int) -> bool:
            return tally["turns"] >= turns

        def everyone() -> list[Client]:
            return [client for party in playing for client in party.clients]

        try:
            for _ in range(kills):
                play_until(lambda: all(client.online for client in everyone()))
                play_until(partial(has_acknowledged, tally["turns"] + 1))
                play_for(chance.fraction() * LONGEST_LIFE)
                play_until(lambda: any(client.online for client in everyone()))
                clients = [client for client in everyone() if client.online]
                chance.choice([client for client in clients if client.is_sending()] or clients).link.drop()
                tally["cuts"] += 1
                play_for(chance.fraction() * LONGEST_LIFE)
                time.sleep(chance.fraction() * 0.002)
                server.kill()
                tally.update(kills=1, unanswered=sum(client.is_sending() for client in clients))
                play_until(lambda: not any(client.online for client in everyone()))
                server.start()
            play_until(lambda: all(party.is_at_rest for party in playing), moving=False)
        finally:
            for party in parties:
                party.close()
        # Python itself complains in the log when a kill catches a worker that is starting.
        assert "fault at table" not in server.log and "a bot failed" not in server.log, server.log
    with closing(Database(server.folder)) as database:
        for party in parties:
            party.audit(database)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.werks_remote.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        tally = torment(parser.parse_args().kills, Path(folder))
    print(dict(sorted(tally.items())))
    return int(any(tally[fault] for fault in FAULTS))


if __name__ == "__main__":
    sys.exit(main())
