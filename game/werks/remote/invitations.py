"""Secrets, the addresses of servers, and the one word that holds both."""

import base64
import hashlib
import hmac
import ipaddress
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from game.core.reading.documents import Node
from game.core.session import Refused

DEFAULT_PORT = 4870
_TOKEN = "[a-z2-7]{24}"
_URL = r"wss?://(?:[\w.-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?(?:/[\w.~/-]*)?"
_INVITATION = re.compile(rf"({_URL})/({_TOKEN})(?:\+({_TOKEN}))?(?![\w+])", re.IGNORECASE | re.ASCII)


class Invitation(NamedTuple):
    """With a `seat_pass` it leads to one particular seat, once."""

    url: str
    code: str
    seat_pass: str = ""

    def __str__(self) -> str:
        return f"{self.url}/{self.code}" + (f"+{self.seat_pass}" if self.seat_pass else "")


def read_invitation(text: str) -> Invitation:
    """It may come with the rest of the message that it was pasted from. Raises Refused."""
    found = _INVITATION.search(text[:2000])
    if not found:
        cut = "It starts with ws:// or wss:// and ends in 24 letters and digits"
        raise Refused(f"That is not a whole invitation. {cut}")
    return Invitation(read_url(found[1]), found[2].lower(), (found[3] or "").lower())


def read_url(text: str) -> str:
    """A server's address in its one spelling. Raises Refused."""
    text = re.sub(r"(?i)^http", "ws", text.strip(), count=1) if "://" in text else f"ws://{text.strip()}"
    try:
        parts = urlsplit(text)
        if re.fullmatch(_URL, text, re.IGNORECASE | re.ASCII) and parts.port != 0:
            parts.netloc.encode("idna")
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise Refused(f"A server's address looks like wss://club.example/werks or ws://192.168.1.20:{DEFAULT_PORT}")


def url_of(host: str, port: int, *, secure: bool = False) -> str:
    return f"{'wss' if secure else 'ws'}://{f'[{host}]' if ':' in host else host}:{port}"


def is_loopback(host: str) -> bool:
    """By its spelling alone: a name that merely resolves to this computer may not do so tomorrow."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def is_local(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False


def new_token() -> str:
    """120 random bits, in letters and digits that survive being read out or mailed."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def token_of(node: Node) -> str:
    """Raises InputError, which does not repeat the text."""
    if not re.fullmatch(_TOKEN, node.text()):
        raise node.error(f"{node.label} must be 24 of the characters a-z and 2-7")
    return node.text()


def digest(token: str) -> str:
    """All that a server keeps of a secret."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def same(first: str, second: str) -> bool:
    """Compares two digests in constant time. An empty one matches nothing."""
    return bool(first) and hmac.compare_digest(first, second)


def table_id(code: str) -> str:
    """A name for a table that can be logged and saved, since it does not lead back to the invitation."""
    return digest(f"table {code}")[:16]


def seal_of(seed: int) -> str:
    """Shown at the start, it proves at the end that the dice were settled before anyone moved."""
    return digest(f"dice {seed}")
