"""A client's picture of its table. Everything is checked as a save is, and every action is played by the rules."""

from collections import deque
from dataclasses import replace

from game.core.chance import MAX_SEED
from game.core.reading.documents import Node
from game.core.session import Refused
from game.werks.bots.tasks import LEVELS
from game.werks.dice import next_roll
from game.werks.match import AIDS
from game.werks.referee import ROUND_LIMIT, Chair, Ledger
from game.werks.remote.invitations import seal_of
from game.werks.remote.protocol import CHAT_KEPT, MAX_CHAT_LENGTH, MAX_LOG, PACES, line_of, optional_integer
from game.werks.remote.table import ChatLine, Vote
from game.werks.setup import FILE, MAX_NAME_LENGTH, read_setup

_VOTES = ("undo", "replace", "rematch")


class Mirror:
    """Made from a snapshot. Every method raises InputError at anything that no sound server would send."""

    def __init__(self, snapshot: Node) -> None:
        setup = read_setup(snapshot["config"], 0)
        if any(seat.kind == FILE or not seat.name.isprintable() for seat in setup.seats):
            raise snapshot["config"].error("a player is not one that a table can have")
        self.setup = replace(setup, tutorial=False, challenge="")
        options = snapshot["options"]
        self.shuffle, self.allows_spectators = options["shuffle"].boolean(), options["spectators"].boolean()
        self.pace = options["pace"].choice(PACES)
        self.game, self.seal = snapshot["game"].integer(0), line_of(snapshot["seal"], 64)
        self.labels = [line_of(label, MAX_NAME_LENGTH) for label in self._one_a_seat(snapshot["labels"])]
        self.free = self._seats(snapshot["free"])
        self.seat, self.host_seat = self._person(snapshot["seat"]), self._person(snapshot["host_seat"])
        self.is_host = snapshot["host"].boolean()
        self.chairs = [Chair(seat.kind) for seat in setup.seats]
        if self.seat is not None and (chair := snapshot.get("chair")):
            self.chairs[self.seat].read(chair)
        self.ledger = Ledger(setup.config)
        self.revision = self.line = 0
        self.awaited: int | None = None
        self.undo_to: int | None = None
        self.aids: dict[str, int] = {}
        self.vote: Vote | None = None
        self.seed: int | None = None
        """Known once the game has ended."""
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_KEPT)
        self.present: list[int] = []
        self.spectators = 0
        self.follow(snapshot)

    @property
    def started(self) -> bool:
        return self.game > 0

    @property
    def has_ended(self) -> bool:
        return self.seed is not None

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.awaited == self.seat

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    def follow(self, change: Node) -> list[ChatLine]:
        """Returns what has been said."""
        self._play(change["keep"].integer(0, self.ledger.step), change["actions"])
        self.revision, self.line = change["revision"].integer(0), change["line"].integer(0)
        self.awaited = self._person(change["awaited"])
        if self.awaited not in (None, self.ledger.state.current):
            raise change["awaited"].error("it waits for a player whose turn it is not")
        steps = [optional_integer(step, self.ledger.step) for step in self._one_a_seat(change["undo_to"])]
        self.undo_to = None if self.seat is None else steps[self.seat]
        if room := change.get("room"):
            self._read_room(room)
        said = [_chat_line(line) for line in change["chat"].entries(CHAT_KEPT)] if "chat" in change else []
        self.chat.extend(said)
        return said

    def note_presence(self, presence: Node) -> None:
        self.present, self.spectators = self._seats(presence["seats"]), presence["spectators"].integer(0, 10**6)

    def _play(self, keep: int, actions: Node) -> None:
        if keep < self.ledger.step:
            if any(action.startswith("roll") for action in self.ledger.log[keep:]):
                raise actions.error("it takes back a roll")
            self.ledger = Ledger(self.setup.config, self.ledger.log[:keep])
        for action in actions.entries(2 * MAX_LOG - keep):
            try:
                self.ledger.apply(action.text())
            except Refused as refusal:
                raise action.error(f"action {self.ledger.step + 1} cannot be played: {refusal.reason}") from None

    def _read_room(self, room: Node) -> None:
        conceded = self._seats(room["conceded"])
        for seat, level in enumerate(room["stand_ins"].entries(len(self.chairs))):
            self.chairs[seat].stand_in, self.chairs[seat].conceded = level.choice(["", *LEVELS]), seat in conceded
        self.aids = {aid: room["aids"][aid].integer(0) for aid in AIDS if aid in room["aids"]}
        self.vote = self._read_vote(vote) if (vote := room.get("vote")) else None
        if (seed := optional_integer(room["seed"], MAX_SEED)) is not None and self.seed is None:
            self._check_dice(seed, room["seed"])
            self.seed = seed

    def _read_vote(self, vote: Node) -> Vote:
        kind, last = vote["kind"].choice(_VOTES), len(self.chairs) - 1
        about = vote["about"].integer(0, last if kind == "replace" else None)
        return Vote(vote["number"].integer(0), kind, vote["by"].integer(0, last), about, self._seats(vote["waiting"]))

    def _check_dice(self, seed: int, node: Node) -> None:
        state, replay = self.ledger.state, Ledger(self.setup.config)
        if not (state.is_over or state.round > ROUND_LIMIT):
            raise node.error("it ends a game that is not over")
        fair = seal_of(seed) == self.seal
        for action in self.ledger.log:
            fair &= not replay.state.rolls_due or action == next_roll(replay.state, seed)
            replay.apply(action)
        if not fair:
            raise node.error("the dice were not those that it sealed when the game began")

    def _one_a_seat(self, node: Node) -> list[Node]:
        entries = node.entries(len(self.setup.seats))
        if len(entries) < len(self.setup.seats):
            raise node.error(f"{node.label} needs an entry for each seat")
        return entries

    def _seats(self, node: Node) -> list[int]:
        return [seat.integer(0, len(self.setup.seats) - 1) for seat in node.entries(len(self.setup.seats))]

    def _person(self, node: Node) -> int | None:
        seat = optional_integer(node, len(self.setup.seats) - 1)
        if seat is not None and not self.setup.seats[seat].is_human:
            raise node.error(f"{node.label} is a bot's seat")
        return seat


def _chat_line(line: Node) -> ChatLine:
    parts = line.entries(2)
    if len(parts) < 2:
        raise line.error("a line of chat is a name and a text")
    return ChatLine(line_of(parts[0], MAX_NAME_LENGTH), line_of(parts[1], MAX_CHAT_LENGTH))
