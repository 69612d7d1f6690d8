"""Sends a server sound, odd and broken messages: `python -m tools.werks_remote.fuzz --messages 20000 --seed 1`."""

import argparse
import copy
import json
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from websockets.exceptions import ConnectionClosed

from game.core.chance import Chance
from game.werks.board_files import standard_board
from game.werks.config import Config
from game.werks.legality import legal_actions
from game.werks.referee import Ledger
from game.werks.remote.invitations import new_token
from game.werks.remote.mirror import Mirror
from game.werks.remote.protocol import REMOTE, Message, decode
from tools.werks_remote.process import ServerProcess, Wire, greeting, order_for

LIMITS = ("--limit", "rate=100000", "--limit", "away-seconds=0", "--limit", "dawdling-seconds=0")
ODD_VALUES: tuple[Any, ...] = (
    *(None, True, False, 0, 1, -1, 2, 5, 99, 2**53, 10**40, 0.5, 1e308, float("nan"), float("inf")),
    *("", " ", "done", "roll 6", "buy 99", "shift 1 1", "hard", "file", "../../bot.py", "\x00\x1b[2J\n", "\ud800"),
    *("倉庫 é", "'; DROP TABLE tables; --", "{0}%s", "x" * 300, [], {}, [[]], [None], ["pass"] * 3, {"type": "play"}),
)
MESSAGES_A_TABLE = 400


def mutated(value: Any, chance: Chance) -> Any:
    """A copy with one part replaced, removed, doubled or nudged."""
    if isinstance(value, dict | list) and value and chance.below(12):
        value = copy.copy(value)
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if (way := chance.below(10)) == 0:
            del value[key]
        elif way == 1 and isinstance(value, list):
            value.append(value[key])
        else:
            value[key] = mutated(value[key], chance)
        return value
    return value + chance.choice((-1, 1)) if type(value) is int and chance.below(2) else chance.choice(ODD_VALUES)


def garbled(message: Message, chance: Chance) -> str | bytes:
    text = json.dumps(message)
    cut = chance.below(len(text))
    ways: list[str | bytes] = [text[:cut], text[:cut] + text, text.encode(), "[" * 9000, "9" * 9000, text + "}", ""]
    return chance.choice(ways)


class Fuzzer:
    """Four connections at one table: three for its seats, of which the first is the host's, and a spectator's."""

    def __init__(self, url: str, chance: Chance, tally: Counter[str]) -> None:
        self._url, self._chance, self._tally, self._code = url, chance, tally, new_token()
        players = [REMOTE] * 3 + [chance.choice((REMOTE, "easy"))] * (chance.below(4) == 0)
        self._order = order_for(players, spectators=True, shuffle=bool(chance.below(2)), undo=bool(chance.below(4)))
        self._secrets = [new_token() for _ in range(4)]
        self._wires: dict[int, Wire] = {}
        self._number = 0

    def step(self) -> None:
        chance = self._chance
        who = self._awaited() if chance.below(2) else chance.below(4)
        try:
            if chance.below(25) == 0:
                self._greet_oddly()
            elif wire := self._wire(who):
                self._number += 1
                message = self._request(wire) | {"id": self._number}
                way = chance.below(10)
                odd = json.dumps(mutated(message, chance) if way < 4 else message)
                wire.send(garbled(message, chance) if way == 0 else odd)
                answer = wire.wait_for("done", "refused", "denied")
                self._tally[f"{message['type']} done" if answer["type"] == "done" else answer["code"]] += 1
                assert answer["type"] == "done" or answer["reason"].isprintable(), answer
                if answer["type"] == "denied" or chance.below(60) == 0:
                    self._wires.pop(who).close()
        except ConnectionClosed:
            self._wires.pop(who).close()

    def finish(self) -> None:
        """Whatever has happened, a real client must accept the table as it now is."""
        wire = Wire(self._url)
        answer = wire.greet(greeting(self._code, new_token(), want="watch"))
        if answer["type"] == "table":
            self._tally["actions"] += Mirror(decode(json.dumps(answer))).ledger.step
        else:
            assert answer["code"] == "gone", answer
        for each in (wire, *self._wires.values()):
            each.close()

    def _awaited(self) -> int:
        latest = max(self._wires.values(), key=lambda wire: wire.table["revision"], default=None)
        awaited = latest and latest.table["awaited"]
        return next((who for who, wire in self._wires.items() if wire.table["seat"] == awaited), 0)

    def _wire(self, who: int) -> Wire | None:
        if who not in self._wires:
            wire, want = Wire(self._url), "watch" if who == 3 else "seat"
            hello = greeting(self._code, self._secrets[who], want=want, open=None if who else self._order)
            if wire.greet(hello)["type"] == "denied":
                wire.close()
                return None
            self._wires[who] = wire
        self._wires[who].catch_up()
        return self._wires[who] if self._wires[who].received[-1]["type"] != "denied" else None

    def _greet_oddly(self) -> None:
        chance, wire = self._chance, Wire(self._url)
        hello = greeting(self._code, new_token(), want="glance")
        if chance.below(3):
            hello |= {"code": new_token(), "open": mutated(self._order, chance)}
        with suppress(ConnectionClosed):
            wire.send(garbled(hello, chance) if chance.below(4) == 0 else json.dumps(mutated(hello, chance)))
            self._tally["greeting " + wire.wait_for("table", "denied").get("code", "done")] += 1
        wire.close()

    def _request(self, wire: Wire) -> Message:
        chance, table = self._chance, wire.table
        seat, vote = chance.below(len(table["labels"])), table["room"]["vote"]
        if table["awaited"] is not None and table["awaited"] == table["seat"] and chance.below(5):
            ledger = Ledger(Config(standard_board(), len(table["labels"])), wire.log)
            action = chance.choice(legal_actions(ledger.state))
            hold = None if chance.below(6) else [chance.between(1, 3)]
            return {"type": "play", "line": table["line"], "step": len(wire.log), "actions": [action], "hold": hold}
        if vote and chance.below(2):
            return {"type": "answer", "vote": vote["number"], "agree": chance.below(6) > 0}
        usual: list[Message] = [
            {"type": "look", "name": chance.choice(("Ada", "ada", "Borsig", "Player 3")), "colour": chance.below(5)},
            {"type": "chat", "text": "hello"},
            {"type": "pass", "seat": seat, "pass": new_token()},
            {"type": "play", "line": table["line"], "step": len(wire.log), "actions": ["buy 1", "done"]},
            {"type": "wish", "sells_unasked": chance.below(3) == 0, "skips_idle": bool(chance.below(2))},
            {"type": "lend", "level": ""},
            *[{"type": "undo", "line": table["line"]}] * 2,
            {"type": "rematch"},
            {"type": "advised"},
        ]
        drastic: list[Message] = [
            {"type": "fill", "seat": seat, "level": "easy"},
            {"type": "free", "seat": seat},
            {"type": "replace", "seat": seat},
            {"type": "lend", "level": "easy"},
            {"type": chance.choice(("concede", "close"))},
        ]
        return chance.choice(usual if chance.below(6) else drastic)


def fuzz(server: ServerProcess, seed: int, messages: int) -> Counter[str]:
    """Counts the answers. The server needs LIMITS. Any fault of its own is raised."""
    chance, tally = Chance(seed, "fuzz"), Counter[str]()
    for done in range(0, messages, MESSAGES_A_TABLE):
        fuzzer = Fuzzer(server.url, chance, tally)
        for _ in range(min(MESSAGES_A_TABLE, messages - done)):
            fuzzer.step()
        fuzzer.finish()
        assert "Traceback" not in server.log and server.process.poll() is None, server.log
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.werks_remote.fuzz", description=__doc__)
    parser.add_argument("--messages", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as folder, ServerProcess(Path(folder, "data"), *LIMITS) as server:
        print(dict(sorted(fuzz(server, arguments.seed, arguments.messages).items())))
    return 0


if __name__ == "__main__":
    sys.exit(main())
