"""What server and client both know: the version, the form of a message, and how received text is made safe."""

import json
from typing import Any

from game.core.problems import InputError, printable
from game.core.reading.documents import Node, Source
from game.core.session import Refused

VERSION = 1
MAX_REQUEST_BYTES = 32 * 1024
MAX_ANSWER_BYTES = 2 * 1024 * 1024
MAX_LOG = 50_000
MAX_TURN = 2000
MAX_CHAT_LENGTH = 200
CHAT_KEPT = 100
REMOTE = "remote"
"""On the command line, a seat for a person at another computer."""
PACES = ("live", "daily")
_MAX_KEYS = 32
_NO_SOURCE = Source("", "")

Message = dict[str, Any]


class Denied(Refused):
    """A refusal that a program must tell from others. docs/werks/protocol.md lists the codes."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(reason)
        self.code = code


def encode(message: object) -> str:
    return json.dumps(message, separators=(",", ":"))


def decode(text: str | bytes) -> Node:
    """Raises Denied. Reading the node raises InputError."""
    try:
        value = json.loads(text, object_pairs_hook=_small_mapping) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise Denied("malformed", f"A message must be a JSON object, as text, with at most {_MAX_KEYS} keys")
    return Node(value, _NO_SOURCE)


def cause_of(error: InputError) -> str:
    return printable(error.problems[0].message[:300])


def line_of(node: Node, limit: int) -> str:
    """Text that cannot break a line, steer a terminal or turn the writing round. Raises InputError."""
    text = node.text()
    if len(text) > limit:
        raise node.error(f"{node.label} can have at most {limit} characters")
    return " ".join(printable(text).split())


def optional_integer(node: Node | None, high: int | None = None) -> int | None:
    return None if node is None or node.value is None else node.integer(0, high)


def version_advice(client: int) -> str:
    """What to tell a client that speaks another version."""
    if client < VERSION:
        return f"Your Werkhaus is too old for this server (protocol {client}, not {VERSION}). Update it and join again"
    return (
        f"This server is too old for your Werkhaus (protocol {VERSION}, not {client}). "
        "Ask whoever runs it to update it; its tables will be kept"
    )


def _small_mapping(pairs: list[tuple[str, Any]]) -> Message:
    """A missing key is compared with every other for a hint, which must not be made to take long."""
    if len(pairs) > _MAX_KEYS or any(len(key) > 64 for key, _ in pairs):
        raise ValueError("too many keys")
    return dict(pairs)
