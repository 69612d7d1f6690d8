"""The server under load, against a bare broadcast with one commit: `python -m benchmarks.werks_server`.

Both run at once and take the load in turns, so that whatever else the machine does falls on both alike.
"""

import argparse
import asyncio
import gc
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

from game.core.chance import Chance
from game.werks.board_files import standard_board
from game.werks.config import Config
from game.werks.legality import legal_actions
from game.werks.referee import Ledger
from game.werks.remote.invitations import new_token
from game.werks.remote.protocol import REMOTE
from game.werks.remote.server import allow_open_files
from tools.werks_remote.process import ServerProcess, greeting, order_for

SEATS, SLICE_SECONDS = 4, 3
GOAL_RATIO, GOAL_MIB = 5, 300


class BareTable:
    """Four connections, and the time from one's message until all four have had the update."""

    def __init__(self) -> None:
        self.connections: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._updates: list[str] = []
        self._waiting: set[int] = set()
        self._all_told: asyncio.Future[float] | None = None

    async def open(self, url: str, stack: AsyncExitStack) -> None:
        name = new_token()
        for seat in range(SEATS):
            connection = await stack.enter_async_context(connect(url, proxy=None, compression=None, close_timeout=0))
            await self._greet(connection, name)
            self.connections.append(connection)
            self._readers.append(asyncio.create_task(self._read(seat, connection)))

    async def act(self) -> float:
        seat, text = self._next_message()
        self._waiting, self._all_told = set(range(SEATS)), asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        await self.connections[seat].send(text)
        return await self._all_told - start

    async def _greet(self, connection: ClientConnection, name: str) -> None:
        await connection.send(name)
        await connection.recv()

    def _next_message(self) -> tuple[int, str]:
        self._updates.clear()
        return 0, '{"type":"change","id":1,"line":1,"step":100,"actions":["develop 5"]}'

    async def _read(self, seat: int, connection: ClientConnection) -> None:
        async for text in connection:
            assert isinstance(text, str) and not text.startswith('{"type":"refused"'), text
            if seat == 0:
                self._updates.append(text)
            if text.startswith('{"type":"change"') and seat in self._waiting:
                self._waiting.remove(seat)
                if not self._waiting and self._all_told:
                    self._all_told.set_result(time.perf_counter())


class WerksTable(BareTable):
    """It plays real games, by any legal action."""

    def __init__(self) -> None:
        super().__init__()
        self._ledger, self._chance = Ledger(Config(standard_board(), SEATS)), Chance(id(self))
        self._number = 0

    async def _greet(self, connection: ClientConnection, name: str) -> None:
        await connection.send(json.dumps(greeting(name, new_token(), open=order_for([REMOTE] * SEATS))))
        assert json.loads(await connection.recv())["type"] == "table"

    def _next_message(self) -> tuple[int, str]:
        ledger = self._ledger
        for update in map(json.loads, self._updates):
            for action in update.get("actions", ()):
                ledger.apply(action)
        self._updates.clear()
        self._number += 1
        action = self._chance.choice(legal_actions(ledger.state))
        play = {"type": "play", "id": self._number, "line": 1, "step": ledger.step, "actions": [action]}
        return ledger.state.mover, json.dumps(play)


async def serve_barely(folder: Path) -> None:
    """As durable as the real one, and with nothing else to do."""
    sql, rooms = sqlite3.connect(folder / "bare.sqlite3"), defaultdict[object, list[ServerConnection]](list)
    sql.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (room, message)")

    async def handle(connection: ServerConnection) -> None:
        room = await connection.recv()
        rooms[room].append(connection)
        await connection.send("in")
        async for message in connection:
            with sql:
                sql.execute("INSERT INTO log VALUES (?, ?)", (room, message))
            broadcast(rooms[room], message)

    async with serve(handle, "127.0.0.1", 0, compression=None) as server:
        gc.freeze()
        print(f"ws://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await server.serve_forever()


async def measure(
    urls: dict[type[BareTable], str], tables: int, seconds: int, pid: int
) -> tuple[list[list[float]], int]:
    chance, loop = Chance("load"), asyncio.get_running_loop()
    offsets = [chance.fraction() for _ in range(tables)]
    sides = [[kind() for _ in range(tables)] for kind in urls]
    latencies: list[list[float]] = [[] for _ in sides]

    async def keep_acting(table: BareTable, start: float, into: list[float]) -> None:
        for second in range(SLICE_SECONDS):
            await asyncio.sleep(start + second - loop.time())
            into.append(await table.act())

    async with AsyncExitStack() as stack:
        for side, url in zip(sides, urls.values(), strict=True):
            for table in side:
                await table.open(url, stack)
        await asyncio.sleep(1)
        gc.disable()  # a pause here would be charged to the servers
        for _ in range(max(1, seconds // SLICE_SECONDS)):
            for side, into in zip(sides, latencies, strict=True):
                now = loop.time()
                await asyncio.gather(*(keep_acting(t, now + at, into) for t, at in zip(side, offsets, strict=True)))
        kibibytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)]))
        for table in (table for side in sides for table in side):
            for reader in table._readers:
                reader.cancel()
    return [sorted(each) for each in latencies], kibibytes // 1024


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.werks_server", description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=15, help="of load on each server")
    parser.add_argument("--bare", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    allow_open_files(2 * SEATS * arguments.tables + 100)
    if arguments.bare:
        asyncio.run(serve_barely(arguments.bare))
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder, "data")) as server:
        command = [sys.executable, "-m", "benchmarks.werks_server", "--tables", str(arguments.tables), "--bare", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bare:
            try:
                assert bare.stdout
                urls = {BareTable: bare.stdout.readline().strip(), WerksTable: server.url}
                latencies, mib = asyncio.run(measure(urls, arguments.tables, arguments.seconds, server.process.pid))
            finally:
                bare.kill()
    tails = [each[len(each) * 99 // 100] for each in latencies]
    for name, each, tail in zip(("bare", "Werks"), latencies, tails, strict=True):
        median = each[len(each) // 2]
        print(f"{name:6}{len(each)} actions, median {median * 1e3:.2f} ms, 99th percentile {tail * 1e3:.2f} ms")
    print(f"{tails[1] / tails[0]:.2f} times the bare 99th percentile (goal: {GOAL_RATIO}), in {mib} MiB ({GOAL_MIB})")
    return int(tails[1] > GOAL_RATIO * tails[0] or mib >= GOAL_MIB)


if __name__ == "__main__":
    sys.exit(main())
