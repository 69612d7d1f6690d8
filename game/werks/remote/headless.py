"""A seat played by a bot, with no window."""

from collections.abc import Callable
from pathlib import Path

from game.core.saving import storage
from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.remote.client import Client
from game.werks.remote.mirror import Mirror

_WAKE_SECONDS = 0.25


def play_to_the_end(client: Client, level: str, script: Path | None, report: Callable[[str], object]) -> Mirror:
    """Waits for the server for as long as it takes. Raises Denied, or InputError at a fault in the bot's file."""
    trouble = ""
    while True:
        client.poll(_WAKE_SECONDS)
        table = client.table
        if table and table.has_ended:
            return table
        if client.denial:
            raise client.denial
        if bool(client.trouble) != bool(trouble):
            report(f"{client.trouble}; trying again" if client.trouble else "Connected")
        trouble = client.trouble
        while storage.notices:
            report(storage.notices.popleft())
        if table is None or table.seat is None or not client.online or client.is_sending():
            continue
        if table.vote and table.seat in table.vote.waiting:
            client.request("answer", vote=table.vote.number, agree=True)
        elif table.chairs[table.seat].stand_in:
            client.request("lend", level="")
        elif table.my_turn:
            client.play(plan_turn(BotTask(level, table.ledger.state.copy(), table.seat, script)))
