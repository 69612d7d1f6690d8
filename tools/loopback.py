"""Keeps this process off the network, whatever random input asks of it."""

import errno
import sys
from functools import cache
from typing import Any

from game.werks.remote.invitations import is_loopback


@cache
def stay_on_loopback() -> None:
    """From now on, looking up, listening on or connecting to any other address fails before it is tried."""
    sys.addaudithook(_refuse_others)


def _refuse_others(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event in ("socket.bind", "socket.connect") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not is_loopback(host.decode() if isinstance(host, bytes) else str(host)):
        raise OSError(errno.ENETUNREACH, "only loopback may be used here")
