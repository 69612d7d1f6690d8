"""One connection to the server, from its greeting to its last request."""

import asyncio
import time
from collections import Counter
from dataclasses import replace
from functools import partial

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from game.core.problems import InputError
from game.core.reading.documents import Node
from game.core.session import Refused
from game.werks.remote.hall import Hall, Sitting, log, no_seat
from game.werks.remote.invitations import digest, is_local, is_loopback, same, table_id, token_of
from game.werks.remote.limits import Allowance
from game.werks.remote.protocol import (
    PACES,
    VERSION,
    Denied,
    cause_of,
    decode,
    encode,
    line_of,
    optional_integer,
    version_advice,
)
from game.werks.remote.requests import COSTS, Request
from game.werks.remote.table import Holder, Table
from game.werks.setup import FILE, MAX_NAME_LENGTH, read_setup

_FORWARDING_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")
_WANTS = ("seat", "again", "watch", "glance")
_GREETING_COST = 5
_ADDRESSES_REMEMBERED = 10_000


class Reception:
    """`exposed` says that the server can be reached from other computers, whatever a connection looks like."""

    def __init__(self, hall: Hall, key: str, *, exposed: bool) -> None:
        self.hall, self.key, self.exposed = hall, digest(key), exposed
        self.opened_at = time.monotonic()
        self._addresses: Counter[str] = Counter()
        self._allowances: dict[str, Allowance] = {}

    async def receive(self, connection: ServerConnection) -> None:
        address, limits = distant_address(connection), self.hall.limits
        visitor = Visitor(self, connection, needs_key=self.exposed or bool(address))
        self._addresses[address] += 1
        try:
            if address and self._addresses[address] > limits.connections_per_address:
                raise Denied("later", "There are too many connections from your address")
            if address and not self._allowance_of(address).spend(_GREETING_COST):
                raise Denied("later", "Your address connects too often")
            await visitor.attend()
        except Denied as denial:
            visitor.dismiss(denial)
        finally:
            self.hall.flush()  # returning closes the connection
            self._addresses[address] -= 1
            if not self._addresses[address]:
                del self._addresses[address]

    def _allowance_of(self, address: str) -> Allowance:
        if len(self._allowances) > _ADDRESSES_REMEMBERED:
            self._allowances.clear()
        return self._allowances.setdefault(address, Allowance(self.hall.limits.rate, self.hall.limits.burst))


def distant_address(connection: ServerConnection) -> str:
    """Where a connection comes from, or "" for this computer. One that a reverse proxy has passed on is distant."""
    peer = str((connection.remote_address or ["unknown"])[0])
    assert connection.request
    headers = connection.request.headers
    if not is_loopback(peer):
        return peer
    for name in _FORWARDING_HEADERS[::-1]:
        if values := headers.get_all(name):
            # Earlier entries are whatever the client claimed.
            return values[-1].rpartition(",")[2].strip()[:100] or "unknown"
    return "" if all(is_local(f"ws://{host}") for host in headers.get_all("Host")) else "unknown"


class Visitor:
    def __init__(self, reception: Reception, connection: ServerConnection, *, needs_key: bool) -> None:
        self.secret = ""
        self._reception, self._hall, self._connection = reception, reception.hall, connection
        self._needs_key = needs_key
        self._allowance = Allowance(self._hall.limits.rate, self._hall.limits.burst)
        self._sitting: Sitting | None = None
        self._sender = ""
        self._leaving: asyncio.Task[None] | None = None

    async def attend(self) -> None:
        try:
            async with asyncio.timeout(self._hall.limits.greeting_seconds):
                greeting = await self._connection.recv()
            if self._greet(greeting):
                async for text in self._connection:
                    if self._leaving:
                        break
                    self._answer(text)
                    # Messages that have already arrived would otherwise be served before anyone else's.
                    await asyncio.sleep(0)
        except TimeoutError:
            self.dismiss(Denied("later", "No greeting came in time"))
        except ConnectionClosed:
            pass
        except Exception:
            log.exception("fault at table %s", self._sitting and self._sitting.table.id)
            denial = Denied("later", "The server has had a fault, and nothing has changed")
            if self._sitting:
                self._hall.abandon(self._sitting, denial)
            self.dismiss(denial)
        finally:
            if self._sitting:
                self._hall.see_off(self._sitting, self)

    def tell(self, text: str) -> None:
        self._hall.once_stored(partial(self._send, text))

    def _send(self, text: str) -> None:
        """Never waits. A guest who does not read is cut off, and can come back for a snapshot."""
        if self._connection.transport.get_write_buffer_size() > self._hall.limits.unread_kib * 1024:
            self._connection.transport.abort()
        elif not self._connection.transport.is_closing():
            broadcast([self._connection], text)

    def dismiss(self, denial: Denied) -> None:
        if not self._leaving:
            self.tell(encode({"type": "denied", "code": denial.code, "reason": denial.reason, "protocol": VERSION}))
            self._leaving = asyncio.create_task(self._close())

    async def _close(self) -> None:
        self._hall.flush()
        await self._connection.close()

    def _greet(self, text: str | bytes) -> bool:
        """Returns whether the visitor stays."""
        try:
            return self._enter(decode(text))
        except Denied as denial:
            self.dismiss(denial)
        except Refused as refusal:
            self.dismiss(Denied("refused", refusal.reason))
        except InputError as error:
            self.dismiss(Denied("malformed", cause_of(error)))
        return False

    def _enter(self, hello: Node) -> bool:
        if (version := hello["protocol"].integer(0)) != VERSION:
            raise Denied("version", version_advice(version))
        hello["type"].choice(["hello"])
        code, secret, want = token_of(hello["code"]), digest(token_of(hello["secret"])), hello["want"].choice(_WANTS)
        name, seat_pass = line_of(hello["name"], MAX_NAME_LENGTH), hello.get("pass")
        self._sender = line_of(hello["sender"], 16)
        order = hello.get("open")
        self._sitting = sitting = self._find(code) or self._open(code, secret, order)
        table, held = sitting.table, sitting.table.seat_of(secret) is not None
        if not same(table.code, digest(code)):
            raise _no_table()
        if seat_pass:
            table.redeem(digest(token_of(seat_pass)), secret)
        elif want == "seat" and not held:
            table.take_seat(secret, name, optional_integer(order.get("seat")) if order else None)
        if not held and table.seat_of(secret) is not None:
            self._hall.commit(sitting)
        if table.holder_of(secret):
            self.secret = secret
        elif want != "watch":
            raise no_seat()
        elif not table.options["spectators"]:
            raise Denied("full", "This table does not allow spectators")
        if want == "glance":
            self.tell(encode(table.snapshot(secret)))
            return False
        self._hall.admit(sitting, self)
        return True

    def _find(self, code: str) -> Sitting | None:
        try:
            return self._hall.find(table_id(code))
        except (InputError, Refused, LookupError, TypeError, ValueError):
            log.error("table %s is damaged in the database", table_id(code))
            raise Denied("damaged", "This table is damaged on the server. Ask whoever runs it") from None

    def _open(self, code: str, secret: str, order: Node | None) -> Sitting:
        if order is None:
            raise _no_table()
        if self._needs_key and not same(self._reception.key, digest(key := order["key"].text().strip())):
            raise Denied(
                "key", "That is not the server's key" if key else "Opening a table here needs the server's key"
            )
        setup = read_setup(order["config"], 0)
        names = [line_of(entry["name"], MAX_NAME_LENGTH) for entry in order["config"]["players"].entries()]
        if any(seat.kind == FILE for seat in setup.seats):
            raise Refused("A server runs no bot's file. Join a remote seat with it instead")
        if not any(seat.is_human for seat in setup.seats):
            raise Refused("A table needs at least one remote seat")
        seats = tuple(replace(seat, name=name) for seat, name in zip(setup.seats, names, strict=True))
        options = {name: order[name].boolean() for name in ("shuffle", "spectators")}
        setup = replace(setup, seats=seats, tutorial=False, challenge="")
        pace = {"pace": order["pace"].choice(PACES)}
        return self._hall.add(Table(table_id(code), digest(code), Holder(secret), setup, options | pace))

    def _answer(self, text: str | bytes) -> None:
        number = None
        try:
            affordable = self._allowance.spend()
            if self._allowance.flooded:
                self.dismiss(Denied("later", "Too many messages"))
                return
            message = decode(text)
            number = message["id"].integer(1, 2**53)
            if not (affordable and self._allowance.spend(COSTS.get(message["type"].text().strip().lower(), 1) - 1)):
                raise Denied("rate", "Too many messages at once. Wait a moment")
            self._carry_out(message, number)
            self.tell(f'{{"type":"done","id":{number}}}')
        except (Refused, InputError) as error:
            reason = cause_of(error) if isinstance(error, InputError) else error.reason
            code = error.code if isinstance(error, Denied) else "refused" if isinstance(error, Refused) else "malformed"
            self.tell(encode({"type": "refused", "id": number, "code": code, "reason": reason}))

    def _carry_out(self, message: Node, number: int) -> None:
        assert self._sitting
        table = self._sitting.table
        holder = table.holder_of(self.secret)
        if holder is None:
            raise Refused("Spectators can only watch")
        if number > holder.receipts.get(self._sender, 0):
            uptime = time.monotonic() - self._reception.opened_at
            Request(table, self.secret, message, self._hall.limits, uptime).carry_out()
            holder.note_request(self._sender, number)
            if (seat := table.seat_of(self.secret)) is not None:
                table.holders[seat].seen = time.time()
            self._hall.commit(self._sitting)


def _no_table() -> Denied:
    return Denied("gone", "There is no such table on that server. It was closed, or the invitation is mistyped")
