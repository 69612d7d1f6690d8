"""Listens for connections, and keeps their number and their bytes within limits."""

import asyncio
import errno
import logging
import socket
import ssl
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from pathlib import Path

from websockets.asyncio.server import ServerConnection, serve
from websockets.http11 import Request, Response

from game.core.problems import file_error
from game.core.session import Refused
from game.werks.remote.database import Database
from game.werks.remote.hall import Hall, log
from game.werks.remote.invitations import DEFAULT_PORT, is_local, is_loopback, url_of
from game.werks.remote.limits import Allowance, Limits
from game.werks.remote.protocol import MAX_REQUEST_BYTES
from game.werks.remote.reception import Reception, distant_address

EVERYWHERE = "0.0.0.0"
_SWEEP_SECONDS = 3600
_MOST_ON_WINDOWS = 400
"""There `select` can wait on 512 sockets."""
_SEND_BUFFER = 64 * 1024
_SPARE_CONNECTIONS = 50
"""Past the limit, this many at a time are still told why they are turned away."""
_IN_USE = (errno.EADDRINUSE, errno.EACCES, 10048, 10013)


@dataclass(frozen=True, slots=True)
class Settings:
    """With no `port`, the folder's last one is used again. `url` is the address that a reverse proxy gives it."""

    folder: Path
    host: str = "127.0.0.1"
    port: int | None = None
    url: str = ""
    certificate: Path | None = None
    private_key: Path | None = None
    limits: Limits = field(default_factory=Limits)

    @property
    def exposed(self) -> bool:
        return not is_loopback(self.host) or bool(self.url and not is_local(self.url))


@dataclass(frozen=True, slots=True)
class Listening:
    url: str
    port: int
    key: str
    key_path: Path
    stop: Callable[[], object]
    """It may be called from any thread."""


def run_server(settings: Settings, ready: Callable[[Listening], object]) -> None:
    """Serve until stopped. Raises InputError, Refused or OSError if it cannot start."""
    if sys.platform == "win32":
        connections = min(settings.limits.connections, _MOST_ON_WINDOWS)
        settings = replace(settings, limits=replace(settings.limits, connections=connections))
    # Windows' usual loop stops listening for good when a client leaves in the middle of connecting.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(settings, ready))


async def _serve(settings: Settings, ready: Callable[[Listening], object]) -> None:
    tls, limits, stopped, loop = _tls(settings), settings.limits, asyncio.Event(), asyncio.get_running_loop()
    allow_open_files(limits.connections + 2 * _SPARE_CONNECTIONS)
    with closing(Hall(Database(settings.folder), limits)) as hall, _listener(settings, hall.database) as listener:
        key, port = hall.database.key(), listener.getsockname()[1]
        reception, connection_type = Reception(hall, key, exposed=settings.exposed), _connection_type(limits)
        hall.clear_away_idle_tables()
        async with serve(
            reception.receive,
            sock=listener,
            backlog=50 if sys.platform == "win32" else 512,
            ssl=tls,
            origins=[None],  # a web page always sends an origin, and none has any business here
            compression=None,
            server_header=None,
            max_size=MAX_REQUEST_BYTES,
            max_queue=4,
            open_timeout=limits.greeting_seconds,
            close_timeout=2,
            process_request=connection_type.turn_away,
            create_connection=connection_type,
            logger=_silent_logger(),
        ):
            everywhere = settings.host in (EVERYWHERE, "::", "")
            url = settings.url or url_of(own_addresses()[0] if everywhere else settings.host, port, secure=bool(tls))
            ready(Listening(url, port, key, hall.database.key_path, lambda: loop.call_soon_threadsafe(stopped.set)))
            swept = loop.time()
            while not stopped.is_set():
                # On Windows, Ctrl-C is noticed only when the loop wakes.
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), 1)
                if loop.time() - swept > _SWEEP_SECONDS:
                    swept = loop.time()
                    hall.clear_away_idle_tables()


def own_addresses() -> list[str]:
    """This computer's addresses, the likeliest for a home network first. Finding them sends nothing."""
    import ifaddr

    found = {each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)}
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip)) or ["127.0.0.1"]


class _Connection(ServerConnection):
    """Counted from its first byte. Pings and fragments never reach a handler, so bytes have an allowance too."""

    limits: Limits
    peers: Counter[str]
    count = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._peer = str((transport.get_extra_info("peername") or [""])[0])
        self.peers[self._peer] += 1
        type(self).count += 1
        self._bytes = Allowance(self.limits.rate * 1024, self.limits.burst * 1024 + 2 * MAX_REQUEST_BYTES)
        crowds = self.peers[self._peer] > 2 * self.limits.connections_per_address and not is_loopback(self._peer)
        if crowds or self.count > self.limits.connections + _SPARE_CONNECTIONS:
            self.transport.abort()
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)

    def connection_lost(self, exc: Exception | None) -> None:
        type(self).count -= 1
        self.peers[self._peer] -= 1
        if not self.peers[self._peer]:
            del self.peers[self._peer]
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)) and self.transport.get_write_buffer_size() <= 4 * self.limits.unread_kib << 10:
            super().data_received(data)
        else:
            self.transport.abort()

    @classmethod
    def turn_away(cls, connection: ServerConnection, request: Request) -> Response | None:
        if cls.count > cls.limits.connections:
            log.warning("turned away %r: too many connections", distant_address(connection) or "this computer")
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "This server has too many connections.\n")
        if "Upgrade" not in request.headers:
            text = "This is a Werkhaus server. To play, paste your invitation into Werks, under Join.\n"
            return connection.respond(HTTPStatus.UPGRADE_REQUIRED, text)
        return None


def _connection_type(limits: Limits) -> type[_Connection]:
    """Each server counts its own connections."""
    return type("Connection", (_Connection,), {"limits": limits, "count": 0, "peers": Counter()})


def _listener(settings: Settings, database: Database) -> socket.socket:
    """Invitations name a port, so a server that has tables must have the same one again."""
    last = int(database.setting("port") or 0)
    ports = [settings.port] if settings.port is not None else [last] if last and database.count() else [DEFAULT_PORT, 0]
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((settings.host, port), family=family, dualstack_ipv6=settings.host == "::")
        except OSError as error:
            cause = str(error.strerror or error).partition(" (while")[0]
            if error.errno in _IN_USE and port != ports[-1]:
                continue
            raise Refused(f"Cannot listen on {settings.host}, port {port}: {cause}") from None
        database.set("port", str(listener.getsockname()[1]))
        break
    return listener


def _tls(settings: Settings) -> ssl.SSLContext | None:
    if settings.certificate is None:
        return None
    for path in (settings.certificate, settings.private_key):
        if path and not path.is_file():
            raise file_error(path, "there is no such file")
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(settings.certificate, settings.private_key, password="")
    except ssl.SSLError:
        hint = "both must be PEM files that belong together, and the key must have no password"
        raise file_error(settings.certificate, "this certificate and its private key cannot be used", hint) from None
    return context


def _silent_logger() -> logging.Logger:
    """websockets logs a traceback for every stray packet, and at its debug level the messages themselves."""
    logger = logging.getLogger("werks.sockets")
    logger.setLevel(logging.CRITICAL)
    return logger


def allow_open_files(wanted: int) -> None:
    """macOS starts a program with 256, and Linux with 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
