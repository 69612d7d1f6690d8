"""One person's side of a table: a mirror that follows the server, and requests that are carried out exactly once."""

import queue
import secrets
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.core.problems import InputError
from game.core.reading.documents import Node
from game.werks.remote.link import Link, Lost
from game.werks.remote.mirror import Mirror
from game.werks.remote.protocol import VERSION, Denied, Message, cause_of, decode, encode, line_of, optional_integer
from game.werks.remote.table import ChatLine
from game.werks.remote.tickets import Ticket
from game.werks.setup import Setup

_RATE_PAUSE = 0.7
_POLL_SECONDS = 0.008


class _Pending(NamedTuple):
    number: int
    kind: str
    text: str
    done: Callable[[], object] | None


def table_order(setup: Setup, *, spectators: bool, pace: str, key: str = "") -> Message:
    """What opens a table. The people in `setup` are its free seats, and its seed is not used."""
    config = replace(setup, shuffle=False).describe()
    return {"config": config, "shuffle": setup.shuffle, "spectators": spectators, "pace": pace, "key": key}


class Client:
    """Nothing changes but in `poll`. Requests go one at a time, and again after a lost connection, until answered.

    `want` is "seat" (one's own, or a free one), "again" (only one's own), "watch" or "glance".
    """

    def __init__(
        self, ticket: Ticket, want: str = "again", *, name: str = "", seat_pass: str = "", order: Message | None = None
    ) -> None:
        self.ticket = ticket
        self.table: Mirror | None = None
        self.online = False
        self.trouble = ""
        """Why there is no connection."""
        self.denial: Denied | None = None
        """Why there will be none again."""
        self.refusals: deque[Denied] = deque(maxlen=20)
        self.heard: deque[ChatLine] = deque(maxlen=20)
        self._hello = {"type": "hello", "protocol": VERSION, "code": ticket.code, "secret": ticket.secret}
        self._hello |= {"sender": secrets.token_hex(5), "want": want, "name": name}
        self._hello |= {"pass": seat_pass or None, "open": order}
        self._outbox: deque[_Pending] = deque()
        self._count = 0
        self._send_at: float | None = 0
        """When to send the first request, or None while its answer is awaited."""
        self._excuse = self._key = ""
        self.link = Link(self._locate, self._greeting)

    def is_sending(self, *kinds: str) -> bool:
        """Whether a request, of one of these kinds if any are given, has yet to be answered."""
        return any(not kinds or pending.kind in kinds for pending in self._outbox)

    def request(self, kind: str, done: Callable[[], object] | None = None, **fields: Any) -> None:
        """`done` is called once the server has stored the outcome. Raises Denied if it never can."""
        if self.denial:
            raise self.denial
        self._count += 1
        self._outbox.append(_Pending(self._count, kind, encode({"type": kind, "id": self._count, **fields}), done))
        self._send()

    def play(
        self, actions: Sequence[str], hold: Collection[int] | None = None, done: Callable[[], object] | None = None
    ) -> None:
        assert self.table
        held = None if hold is None else list(hold)
        self.request("play", done, line=self.table.line, step=self.table.ledger.step, actions=list(actions), hold=held)

    def poll(self, timeout: float = 0) -> bool:
        """Take in what has come, waiting that long for the first of it. Returns whether anything had."""
        self._send()
        try:
            news = self.link.inbox.get(timeout=timeout) if timeout else self.link.inbox.get_nowait()
        except queue.Empty:
            return False
        deadline = time.perf_counter() + _POLL_SECONDS
        self._take(news)
        while not self.link.inbox.empty() and time.perf_counter() < deadline:
            self._take(self.link.inbox.get())
        self._send()
        return True

    def arrive(self, seconds: float) -> Mirror:
        """Wait for the first sight of the table. Raises Denied, with the code "later" if the server is not there."""
        deadline = time.monotonic() + seconds
        while not (self.table or self.denial) and time.monotonic() < deadline:
            self.poll(0.1)
        if self.table is None:
            raise self.denial or Denied("later", self.trouble or f"Nothing answers at {self.ticket.url}")
        return self.table

    def close(self) -> None:
        self.link.close()

    def _locate(self) -> str:
        if not self.ticket.hosting:
            return self.ticket.url
        from game.werks.remote.hosting import own_server

        url, self._key = own_server(self.ticket.hosting, self.ticket.url)
        return url

    def _greeting(self) -> str:
        hello = self._hello
        order = hello["open"]
        return encode(hello | {"open": order | {"key": self._key}} if self._key and isinstance(order, dict) else hello)

    def _send(self) -> None:
        if self.online and self._outbox and self._send_at is not None and time.monotonic() >= self._send_at:
            self._send_at = None
            self.link.send(self._outbox[0].text)

    def _take(self, news: str | bytes | Lost) -> None:
        if self.denial:
            return
        if isinstance(news, Lost):
            self.online, self.trouble, self._excuse = False, self._excuse or news.reason, ""
            if news.final:
                self._give_up(Denied("unsafe", news.reason))
            return
        try:
            self._read(decode(news))
        except (InputError, Denied) as error:
            cause = cause_of(error) if isinstance(error, InputError) else "it is not a message"
            self.table = None  # it may be half changed
            self._give_up(Denied("faulty", f"The server has sent something that cannot be right: {cause}"))

    def _read(self, message: Node) -> None:
        kind = message["type"].text()
        if kind == "table":
            before, self.table = self.table, Mirror(message)
            self.table.present = before.present if before and before.game == self.table.game else []
            if not self.online:
                self.online, self.trouble, self._send_at = True, "", 0
            # From now on a seat that has been taken away must not be replaced by a free one.
            want = self._hello["want"]
            self._hello = self._hello | {"want": "again" if want == "seat" else want, "pass": None, "open": None}
        elif kind == "denied":
            denial = _denial(message)
            self.online, self._excuse = False, denial.reason
            if denial.code != "later":
                self._give_up(denial)
        elif self.table is None or not self.online:
            return
        elif kind == "change" and message["revision"].integer(0) == self.table.revision + 1:
            self.heard.extend(self.table.follow(message))
        elif kind == "change":
            self.online = False
            self.link.drop()
        elif kind == "presence":
            self.table.note_presence(message)
        elif kind in ("done", "refused"):
            self._answered(optional_integer(message["id"]), _denial(message) if kind == "refused" else None)

    def _answered(self, number: int | None, refusal: Denied | None) -> None:
        if not self._outbox or self._outbox[0].number != number:
            return
        if refusal and refusal.code == "rate":
            self._send_at = time.monotonic() + _RATE_PAUSE
            return
        pending, self._send_at = self._outbox.popleft(), 0
        if refusal:
            self.refusals.append(refusal)
        elif pending.done:
            pending.done()

    def _give_up(self, denial: Denied) -> None:
        self.online, self.denial, self.trouble = False, denial, denial.reason
        self._outbox.clear()
        self.close()


def _denial(message: Node) -> Denied:
    return Denied(line_of(message["code"], 20), line_of(message["reason"], 400))
