"""A window at a table whose other seats are clients with no window, for tests, screenshots and the monkey."""

import time
from collections.abc import Callable
from typing import Any

from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.remote.client import Client
from game.werks.remote.invitations import Invitation, new_token
from game.werks.remote.tickets import Ticket
from tools.driver import Driver
from tools.werks_remote.process import PATIENCE


class Friends:
    """They play their turns whenever `step` is called, if they are `playing`."""

    def __init__(self, driver: Driver) -> None:
        self.driver, self.clients, self.playing = driver, list[Client](), True

    def join(self, invitation: Invitation, name: str, **options: Any) -> Client:
        self.clients.append(Client(Ticket(invitation.url, invitation.code, new_token()), "seat", name=name, **options))
        self.clients[-1].arrive(PATIENCE)
        return self.clients[-1]

    def step(self) -> None:
        for client in self.clients:
            client.poll()
            table = client.table
            if self.playing and client.online and table and table.my_turn and not client.is_sending():
                client.play(plan_turn(BotTask("normal", table.ledger.state.copy())))

    def until(self, condition: Callable[[], object]) -> None:
        """Run frames in real time, since the other side is real."""
        deadline = time.monotonic() + PATIENCE
        self.driver.frame()
        while not condition():
            assert time.monotonic() < deadline, (type(self.driver.scene).__name__, self.driver.toasts)
            self.step()
            if not self.driver.frame(0.02):
                time.sleep(0.003)
        self.driver.frame()

    def close(self) -> None:
        for client in self.clients:
            client.close()
