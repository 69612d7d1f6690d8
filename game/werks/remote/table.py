"""A table on the server: who holds which seat, the game that they play, and what each of them may see."""

import secrets
import time
from collections import Counter, deque
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from game.core.reading.documents import Node
from game.core.session import Refused
from game.werks.remote.contest import Contest
from game.werks.remote.invitations import same, seal_of
from game.werks.remote.protocol import CHAT_KEPT, REMOTE, Denied, Message
from game.werks.setup import MAX_NAME_LENGTH, Seat, Setup, read_setup

_SENDERS_REMEMBERED = 6


@dataclass(slots=True)
class Holder:
    """Whoever has a seat, or opened the table. Secrets are digests, and a free or a bot's seat has none."""

    secret: str = ""
    seat_pass: str = ""
    named: bool = False
    seen: float = 0
    receipts: dict[str, int] = field(default_factory=dict)
    """The number of the last request that was carried out, for each recent sender."""

    def note_request(self, sender: str, number: int) -> None:
        others = [receipt for receipt in self.receipts.items() if receipt[0] != sender]
        self.receipts = dict([*others, (sender, number)][-_SENDERS_REMEMBERED:])


@dataclass(slots=True)
class Vote:
    """`about` is the step of an undo, or the seat that is to get a stand-in. `waiting` have yet to agree."""

    number: int
    kind: str
    by: int
    about: int
    waiting: list[int]


class ChatLine(NamedTuple):
    """The table's own announcements have no name."""

    name: str
    text: str


class Table:
    """Seats are in the host's order in the lobby, and in opening turn order once there is a `contest`."""

    def __init__(self, name: str, code: str, host: Holder, setup: Setup, options: dict[str, Any]) -> None:
        """`options` are `shuffle`, `spectators` and `pace`."""
        self.id, self.code, self.host, self.setup, self.options = name, code, host, setup, options
        self.holders = [Holder() for _ in setup.seats]
        self.contest: Contest | None = None
        self.vote: Vote | None = None
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_KEPT)
        self.revision = 0
        self.game = 0
        """How many games have begun here."""
        self.line = 0
        """Counts undos and rematches, after which a step's number means something else."""
        self.moved_at = time.time()
        self.connected: Counter[str] = Counter()
        self.reseated = True
        """Whether the seats have changed since the table was last stored."""
        self.said: list[ChatLine] = []
        """What has been said since then."""
        self.closed = False

    def seat_of(self, secret: str) -> int | None:
        found = [seat for seat, holder in enumerate(self.holders) if same(holder.secret, secret)]
        return found[0] if found else None

    def is_host(self, secret: str) -> bool:
        return same(self.host.secret, secret)

    def holder_of(self, secret: str) -> Holder | None:
        seat = self.seat_of(secret)
        return self.host if self.is_host(secret) else None if seat is None else self.holders[seat]

    def is_present(self, seat: int) -> bool:
        return bool(self.holders[seat].secret) and self.connected[self.holders[seat].secret] > 0

    def name_of(self, seat: int) -> str:
        return self.setup.seats[seat].name

    @property
    def free_seats(self) -> list[int]:
        return [n for n, seat in enumerate(self.setup.seats) if seat.is_human and not self.holders[n].secret]

    def take_seat(self, secret: str, name: str, wanted: int | None = None) -> None:
        """The first free one, unless another is `wanted`. Raises Denied."""
        if not self.free_seats:
            watch = ". You can watch the game" if self.options["spectators"] else ""
            raise Denied("watch" if watch else "full", f"Every seat at this table is taken{watch}")
        seat = wanted if wanted is not None and wanted in self.free_seats else self.free_seats[0]
        self.holders[seat] = Holder(secret, named=bool(name), seen=time.time())
        self.change_seat(seat, name=self.unused_name(seat, name or self.name_of(seat)))
        self.start_if_full()

    def redeem(self, seat_pass: str, secret: str) -> None:
        """Give a seat to the secret that has come with its pass. Raises Denied."""
        found = [seat for seat, holder in enumerate(self.holders) if same(holder.seat_pass, seat_pass)]
        if self.seat_of(secret) is not None:
            if found and found[0] != self.seat_of(secret):
                raise Denied("seat", "This computer has another seat at that table already")
            return
        if not found:
            raise Denied("seat", "That seat's invitation has been used or replaced. Ask for a new one")
        holder = self.holders[found[0]]
        if self.is_host(holder.secret):
            self.host = Holder(secret)
        self.holders[found[0]] = Holder(secret, named=holder.named, seen=time.time())
        self.reseated = True
        self.say("", f"{self.name_of(found[0])} has moved to another computer.")

    def free_seat(self, seat: int) -> None:
        self.holders[seat] = Holder()
        self.change_seat(seat, name=self.unused_name(seat, f"Player {seat + 1}"))

    def change_seat(self, seat: int, **changes: Any) -> None:
        """Raises Refused. Taking a free seat's or a bot's colour swaps the two."""
        seats = list(self.setup.seats)
        for other, each in enumerate(seats):
            if other != seat and each.colour == changes.get("colour"):
                if self.holders[other].secret:
                    raise Refused(f"{each.name} has that colour")
                seats[other] = replace(each, colour=seats[seat].colour)
        seats[seat] = replace(seats[seat], **changes)
        self.setup, self.reseated = replace(self.setup, seats=tuple(seats)), True

    def unused_name(self, seat: int, name: str) -> str:
        taken = {each.name.casefold() for other, each in enumerate(self.setup.seats) if other != seat}
        names = (name if n == 1 else f"{name[: MAX_NAME_LENGTH - 2].strip()} {n}" for n in count(1))
        return next(each for each in names if each.casefold() not in taken)

    def start_if_full(self) -> None:
        if not self.free_seats:
            self.start()

    def start(self) -> None:
        """The first game, or a rematch. People keep their standing wishes."""
        order, before = list(range(len(self.holders))), self.contest
        if self.options["shuffle"]:
            secrets.SystemRandom().shuffle(order)
        self.holders = [self.holders[seat] for seat in order]
        self.setup = replace(self.setup, seats=tuple(self.setup.seats[seat] for seat in order))
        self.contest, self.vote, self.reseated = Contest(self.setup), None, True
        for chair, old in zip(self.contest.chairs, [before.chairs[n] for n in order] if before else [], strict=False):
            chair.sells_unasked, chair.skips_idle = old.sells_unasked, old.skips_idle
        self.game, self.line, self.moved_at = self.game + 1, self.line + 1, time.time()
        self.contest.run_on()

    def say(self, name: str, text: str) -> None:
        self.said.append(ChatLine(name, text))
        self.chat.append(self.said[-1])

    def snapshot(self, secret: str) -> Message:
        """All that the holder of `secret` may know. Anyone else's wishes would give away what they mean to hold."""
        seat, contest = self.seat_of(secret), self.contest
        return {
            "type": "table",
            "config": self.setup.describe(),
            "options": self.options,
            "game": self.game,
            "seal": seal_of(contest.seed) if contest else "",
            "labels": [self._label(seat, holder) for seat, holder in zip(self.setup.seats, self.holders, strict=True)],
            "free": self.free_seats,
            "host_seat": self.seat_of(self.host.secret),
            "seat": seat,
            "host": self.is_host(secret),
            "chair": contest.chairs[seat].describe() if contest and seat is not None else None,
            **self.progress(0),
            "room": self.room(),
            "chat": list(self.chat),
        }

    def progress(self, keep: int) -> Message:
        contest = self.contest
        return {
            "revision": self.revision,
            "line": self.line,
            "keep": keep,
            "actions": contest.ledger.log[keep:] if contest else [],
            "awaited": contest and contest.referee.awaited,
            "undo_to": [contest and contest.last_turn(seat) for seat in range(len(self.holders))],
        }

    def room(self) -> Message:
        """What seldom changes, and is sent only when it has."""
        contest = self.contest
        chairs = contest.chairs if contest else []
        return {
            "stand_ins": [chair.stand_in for chair in chairs],
            "conceded": [seat for seat, chair in enumerate(chairs) if chair.conceded],
            "aids": dict(contest.aids) if contest else {},
            "vote": self.vote and asdict(self.vote),
            "seed": contest.seed if contest and contest.referee.has_ended else None,
        }

    def describe(self) -> dict[str, Any]:
        """All but the set-up, the log and the chat, for the database."""
        return {
            "code": self.code,
            "options": self.options,
            "holders": [[h.secret, h.seat_pass, h.named, h.seen, h.receipts] for h in (self.host, *self.holders)],
            "contest": self.contest and self.contest.describe(),
            "vote": self.vote and asdict(self.vote),
            "counts": [self.revision, self.game, self.line],
            "moved_at": self.moved_at,
        }

    @classmethod
    def read(cls, name: str, config: Node, facts: Node, log: list[str], chat: list[ChatLine]) -> "Table":
        """The reverse of `describe`."""
        plain = facts.mapping()
        host, *holders = (Holder(*entry) for entry in plain["holders"])
        table = cls(name, plain["code"], host, read_setup(config, 0), plain["options"])
        table.holders, table.reseated, table.moved_at = holders, False, plain["moved_at"]
        table.revision, table.game, table.line = plain["counts"]
        table.contest = Contest.read(facts["contest"], table.setup, log) if plain["contest"] else None
        table.vote = Vote(**plain["vote"]) if plain["vote"] else None
        table.chat.extend(chat)
        return table

    @staticmethod
    def _label(seat: Seat, holder: Holder) -> str:
        """What the line of `simulate` calls a player."""
        return seat.kind if not seat.is_human else seat.name if holder.named else REMOTE
