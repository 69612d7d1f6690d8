"""A server in a process of its own, and a client that says exactly what it is told to."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from websockets.sync.client import connect

from game.werks.remote.client import Client, table_order
from game.werks.remote.invitations import new_token
from game.werks.remote.protocol import REMOTE, VERSION, Message
from game.werks.setup import HUMAN, Setup, default_seats

MAIN = Path(__file__).resolve().parents[2] / "main.py"
PATIENCE = 60
"""Seconds. Nothing takes nearly so long unless it is broken."""


class ServerProcess:
    """`werkhaus werks serve`, on a free port of loopback. It has the same port after each restart."""

    def __init__(self, folder: Path, *options: str) -> None:
        self.folder, self.url = folder, ""
        self._options, self._log = options, folder.with_name(f"{folder.name}.log")
        self.start("--port", "0")

    def start(self, *options: str) -> None:
        port = ("--port", self.url.rpartition(":")[2]) if self.url else ()
        command = [sys.executable, str(MAIN), "werks", "serve", "--data", str(self.folder), *port]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen([*command, *options, *self._options], stdout=subprocess.PIPE, stderr=log)
        assert self.process.stdout
        with self.process.stdout as output:
            self.url = output.readline().decode().strip()
        assert self.url, self.log

    @property
    def log(self) -> str:
        return self._log.read_text("utf-8")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> "ServerProcess":
        return self

    def __exit__(self, *failure: object) -> None:
        self.kill()


def order_for(players: Sequence[str], *, spectators: bool = False, pace: str = "live", **switches: Any) -> Message:
    """Unless told to shuffle, the seats play in the order in which they are taken."""
    seats = default_seats([HUMAN if player == REMOTE else player for player in players])
    return table_order(Setup(seats, 0, **{"shuffle": False, **switches}), spectators=spectators, pace=pace)


def greeting(code: str, secret: str, **fields: Any) -> Message:
    usual = {"type": "hello", "protocol": VERSION, "want": "seat", "name": "", "sender": new_token()[:10]}
    return usual | {"code": code, "secret": secret} | fields


def poll_until(clients: Iterable[Client], condition: Callable[[], object]) -> None:
    deadline, clients = time.monotonic() + PATIENCE, list(clients)
    while not condition():
        assert time.monotonic() < deadline, [client.trouble for client in clients]
        if not sum(client.poll() for client in clients):
            time.sleep(0.002)


class Wire:
    """`table` is the last snapshot with every later change merged in, and `log` the actions so far."""

    def __init__(self, url: str, **options: Any) -> None:
        self._stack = ExitStack()
        self.socket = self._stack.enter_context(connect(url, proxy=None, close_timeout=0.2, **options))
        self.table: Message = {}
        self.log: list[str] = []
        self.received: list[Message] = []
        self.hello: Message = {}
        self._count = 0

    def greet(self, hello: Message) -> Message:
        self.hello = hello
        self.send(hello)
        return self.wait_for("table", "denied")

    def send(self, message: object) -> None:
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def ask(self, kind: str, **fields: Any) -> Message:
        self._count += 1
        self.send({"type": kind, "id": self._count} | fields)
        return self.wait_for("done", "refused", "denied")

    def play(self, *actions: str, **fields: Any) -> Message:
        self.catch_up()
        return self.ask("play", **{"line": self.table["line"], "step": len(self.log), "actions": actions} | fields)

    def catch_up(self) -> None:
        """The refusal of this comes after all that the server had to tell."""
        self.ask("nothing")

    def wait_for(self, *kinds: str) -> Message:
        while True:
            message: Message = json.loads(self.socket.recv(PATIENCE))
            self.received.append(message)
            if message["type"] in ("table", "change"):
                self.table |= message
                self.log[message["keep"] :] = message["actions"]
            if message["type"] in kinds:
                return message

    def close(self) -> None:
        self._stack.close()
