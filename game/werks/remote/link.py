"""A connection that mends itself, on a thread of its own, so that nobody ever waits for the network."""

import asyncio
import logging
import queue
import random
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus, WebSocketException

from game.core.problems import InputError
from game.core.session import Refused
from game.werks.remote.invitations import is_local
from game.werks.remote.protocol import MAX_ANSWER_BYTES

_FIRST_PAUSE, _LONGEST_PAUSE, _LONGEST_LOCAL_PAUSE = 0.1, 8.0, 1.0
_STEADY_SECONDS = 5
_BACKLOG = 2000
_log = logging.getLogger("werks.link")
_log.setLevel(logging.CRITICAL)


class Lost(NamedTuple):
    """The connection has ended or could not be made. If that is `final`, trying again would not help."""

    reason: str
    final: bool = False


class Link:
    """Each connection begins with `greeting`. `locate` gives the server's URL, and may take its time or refuse."""

    def __init__(self, locate: Callable[[], str], greeting: Callable[[], str]) -> None:
        self.inbox: queue.SimpleQueue[str | bytes | Lost] = queue.SimpleQueue()
        self._locate, self._greeting = locate, greeting
        self._connection: ClientConnection | None = None
        self._sending: set[asyncio.Task[None]] = set()
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(self._stay_connected())
        threading.Thread(target=self._run, daemon=True).start()

    def send(self, text: str) -> None:
        """With no connection the text is dropped."""
        self._soon(lambda: self._start_sending(text))

    def drop(self) -> None:
        """Cut the connection as a bad network would. It is then made again."""
        self._soon(lambda: self._connection.transport.abort() if self._connection else None)

    def close(self) -> None:
        # A second cancellation would cut the goodbye short, and leave the socket open.
        self._soon(lambda: self._task.cancelling() or self._task.cancel())

    def _soon(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(action)

    def _run(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        self._loop.run_until_complete(self._finish())
        self._loop.close()

    async def _finish(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    def _start_sending(self, text: str) -> None:
        async def send(connection: ClientConnection) -> None:
            with suppress(ConnectionClosed):
                await connection.send(text)

        if self._connection:
            self._sending.add(task := self._loop.create_task(send(self._connection)))
            task.add_done_callback(self._sending.discard)

    async def _stay_connected(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            began, url = self._loop.time(), ""
            try:
                url = self._locate()
                await self._listen(url)
                lost = Lost("The server closed the connection")
            except (OSError, EOFError, ValueError, ImportError, WebSocketException, Refused, InputError) as error:
                lost = _explain(error, url)
            self.inbox.put(lost)
            if lost.final:
                return
            longest = _LONGEST_LOCAL_PAUSE if is_local(url) else _LONGEST_PAUSE
            pause = _FIRST_PAUSE if self._loop.time() - began > _STEADY_SECONDS else min(2 * pause, longest)
            # After a restart, a server's clients should not all return in the same instant.
            await asyncio.sleep(pause * random.SystemRandom().uniform(0.5, 1))

    async def _listen(self, url: str) -> None:
        async with _Dial(
            url,
            proxy=None if is_local(url) else True,
            ssl=_trust() if url.startswith("wss") else None,
            compression=None,
            max_size=MAX_ANSWER_BYTES,
            open_timeout=8,
            ping_interval=10,
            ping_timeout=15,
            close_timeout=1,
            user_agent_header=None,
            logger=_log,
        ) as connection:
            await connection.send(self._greeting())
            self._connection = connection
            try:
                async for message in connection:
                    self.inbox.put(message)
                    while self.inbox.qsize() > _BACKLOG:
                        await asyncio.sleep(0.1)
            finally:
                self._connection = None


class _Dial(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A seat's secret goes to the server in its invitation, and to no other."""
        return exc


@cache
def _trust() -> ssl.SSLContext:
    """The system's authorities, or those in SSL_CERT_FILE, and Mozilla's: Python on macOS finds none by itself."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _explain(error: Exception, url: str) -> Lost:
    if isinstance(error, ssl.SSLCertVerificationError):
        return Lost(f"The certificate of {url} cannot be trusted: {error.verify_message.rstrip('.')}", final=True)
    if isinstance(error, Refused | InputError):
        return Lost(error.reason if isinstance(error, Refused) else error.problems[0].message)
    if isinstance(error, InvalidStatus):
        status = error.response.status_code
        return Lost("The server is full or is restarting" if status >= 500 else f"{url} is no Werks server ({status})")
    if isinstance(error, InvalidHandshake | ssl.SSLError):
        return Lost(f"{url} does not answer as a Werks server does")
    if isinstance(error, ConnectionClosed):
        return Lost("The connection was lost")
    if isinstance(error, ImportError):
        return Lost("A SOCKS proxy is set, which Werkhaus cannot use; list the server in NO_PROXY", final=True)
    return Lost(f"Nothing answers at {url}")
