"""The seats that this installation holds. They are kept beside the saves but not in them, so a save can be shared."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from game.core.reading.documents import Node
from game.core.saving import storage
from game.core.saving.stores import Facts, Store
from game.core.session import Refused
from game.werks.remote.invitations import Invitation, is_local, new_token, read_url, table_id, token_of
from game.werks.remote.protocol import Denied
from game.werks.saved_games import SEATS_FOLDER, seats_folder

HOSTINGS = ("", "computer", "network")


@dataclass(frozen=True, slots=True)
class Ticket:
    """`hosting` says how far this installation's own server reaches, if the table is on that one."""

    url: str
    code: str
    secret: str
    hosting: str = ""

    @property
    def table(self) -> str:
        return table_id(self.code)

    @property
    def invitation(self) -> Invitation:
        return Invitation(self.url, self.code)


def tickets() -> dict[str, Ticket]:
    """By table."""
    return {name: Ticket(**entry) for name, entry in _STORE.read().get("tables", {}).items()}


def ticket_for(invitation: Invitation, *, moved: bool = False) -> Ticket:
    """This installation's ticket to that table, stored before it is first shown so that no crash can lose the seat.

    Raises Denied if the table is known at another address, unless it has `moved`: whoever knows an invitation could
    otherwise have the seat's secret sent to a server of their own.
    """
    fresh = Ticket(invitation.url, invitation.code, new_token())
    _update(lambda held: held.setdefault(fresh.table, asdict(fresh)))
    ticket = tickets()[fresh.table]
    if ticket.hosting or ticket.url == invitation.url:
        return ticket
    if not (moved or (is_local(ticket.url) and is_local(invitation.url))):
        raise Denied("moved", f"You know this table at {ticket.url}, but this invitation leads to {invitation.url}")
    return keep(replace(ticket, url=invitation.url))


def keep(ticket: Ticket) -> Ticket:
    _update(lambda held: held.update({ticket.table: asdict(ticket)}))
    return ticket


def forget(ticket: Ticket) -> None:
    _update(lambda held: held.pop(ticket.table, None))


def server_remembered() -> tuple[str, str]:
    """The address and key of the club's server at which a table was last opened."""
    server = _STORE.read().get("server", {})
    return server.get("url", ""), server.get("key", "")


def remember_server(url: str, key: str) -> None:
    _update(lambda held: None, server={"url": url, "key": key})


def _update(change: Callable[[Facts], object], **others: Facts) -> None:
    if storage.may_write():
        with suppress(OSError):  # the store reports it
            seats_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    _STORE.update(lambda facts: (change(facts.setdefault("tables", {})), facts.update(others)))


def _parse(document: Node) -> Facts:
    facts: Facts = {"tables": {name: _parse_ticket(entry) for name, entry in document["tables"].items()}}
    if server := document.get("server"):
        facts["server"] = {name: server[name].text() for name in ("url", "key")}
    return facts


def _parse_ticket(entry: Node) -> Facts:
    try:
        url = read_url(entry["url"].text())
    except Refused as refusal:
        raise entry["url"].error(refusal.reason) from None
    code, secret = token_of(entry["code"]), token_of(entry["secret"])
    return asdict(Ticket(url, code, secret, entry["hosting"].choice(HOSTINGS)))


_STORE = Store(f"{SEATS_FOLDER}/werks-seats", parse=_parse)
