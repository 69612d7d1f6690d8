"""`werkhaus werks serve`, `host` and `join`."""

import argparse
import gc
import json
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path

from game.core.saving import storage
from game.core.saving.paths import user_path
from game.core.session import Refused
from game.werks.bots.scripts import Script
from game.werks.bots.tasks import LEVELS
from game.werks.config import Config
from game.werks.remote.client import Client, table_order
from game.werks.remote.headless import play_to_the_end
from game.werks.remote.invitations import Invitation, is_local, new_token, read_invitation, read_url, table_id
from game.werks.remote.limits import Limits
from game.werks.remote.protocol import Denied
from game.werks.remote.server import Listening, Settings, run_server
from game.werks.remote.tickets import Ticket, forget, keep, ticket_for, tickets
from game.werks.remote.visit import Visit
from game.werks.setup import Seat, Setup
from game.werks.simulation import Outcome

_PATIENCE_SECONDS = 5
_HINTS = {
    "key": "give it with --key or in WERKHAUS_KEY",
    "watch": "add --watch",
    "moved": "if it has moved, add --moved",
}


def serve(arguments: argparse.Namespace) -> int:
    if arguments.private_key and not arguments.certificate:
        arguments.usage_error("--private-key needs --certificate")
    folder, limits = arguments.data or user_path("werks-server"), Limits(**dict(arguments.limit))
    url = read_url(arguments.url) if arguments.url else ""
    settings = Settings(
        folder, arguments.host, arguments.port, url, arguments.certificate, arguments.private_key, limits
    )

    def ready(listening: Listening) -> None:
        signal.signal(signal.SIGTERM, lambda number, frame: listening.stop())
        for note in notes_on(settings, listening):
            _say(note)
        # What has been imported never becomes garbage, and going over it again would stall every table.
        gc.freeze()
        print(listening.url, flush=True)

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    run_server(settings, ready)
    return 0


def notes_on(settings: Settings, listening: Listening) -> list[str]:
    if not settings.exposed:
        return []
    plain = ["warning: without --certificate or a wss:// proxy, anyone on the way can read and take seats"]
    opened = f"Other computers can reach this server. Opening a table needs the key in {listening.key_path}"
    return [opened, *([] if listening.url.startswith("wss") else plain)]


def host(arguments: argparse.Namespace, seats: tuple[Seat, ...], config: Config) -> int:
    switches = {
        "shuffle": not arguments.fixed_order,
        "adviser": not arguments.no_adviser,
        "undo": not arguments.no_undo,
    }
    setup = replace(Setup(seats, 0, config.options, config.board), **switches)  # type: ignore[arg-type]
    key, pace = arguments.key or os.environ.get("WERKHAUS_KEY", ""), "daily" if arguments.daily else "live"
    order = table_order(setup, spectators=arguments.spectators, pace=pace, key=key)
    ticket = Ticket(read_url(arguments.url), new_token(), new_token())
    with closing(Client(ticket, order=order)) as client:
        client.arrive(_PATIENCE_SECONDS)
    keep(ticket)
    _tell_notices()
    print(ticket.invitation)
    return 0


def join(arguments: argparse.Namespace, show: Callable[[Visit], int]) -> int:
    if arguments.json and not arguments.bot:
        arguments.usage_error("--json needs --bot")
    invitation, script = read_invitation(arguments.invitation), None
    if arguments.bot and arguments.bot.lower() not in LEVELS:
        script = Path(arguments.bot)
        Script(script)
    known = table_id(invitation.code) in tickets()
    with closing(_client_for(invitation, arguments)) as client:
        try:
            if arguments.bot:
                return _play_by_bot(client, arguments.bot.lower(), script, as_json=arguments.json)
            client.arrive(_PATIENCE_SECONDS)
        except Denied as denial:
            if not known and client.table is None and denial.code != "later":
                forget(client.ticket)
            if not (known and denial.code == "later"):
                raise
        return show(Visit(client))


def complain(refusal: Refused) -> int:
    hint = _HINTS.get(refusal.code) if isinstance(refusal, Denied) else ""
    print(f"werkhaus: error: {refusal.reason}{f'; {hint}' if hint else ''}", file=sys.stderr)
    return 1


def _client_for(invitation: Invitation, arguments: argparse.Namespace) -> Client:
    ticket = ticket_for(invitation, moved=arguments.moved)
    if ticket.url.startswith("ws:") and not is_local(ticket.url):
        _say("note: this connection is not encrypted")
    return Client(ticket, "watch" if arguments.watch else "seat", name=arguments.name, seat_pass=invitation.seat_pass)


def _play_by_bot(client: Client, level: str, script: Path | None, *, as_json: bool) -> int:
    table = play_to_the_end(client, level, script, _say)
    Visit(client, counts=False)
    _tell_notices()
    outcome = Outcome.of(table.labels, table.ledger.state, table.ledger.log)
    if as_json:
        print(json.dumps(asdict(outcome)))
    else:
        for name, coins, seat in sorted(zip(table.names, outcome.coins, range(5), strict=False), key=lambda p: -p[1]):
            print(f"{name}: {coins} coins{', and wins' if seat in outcome.winners else ''}")
    return 0


def _tell_notices() -> None:
    while storage.notices:
        _say(storage.notices.popleft())


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
