"""Keeps a remote game moving: it shows what the server has played, and sends what this player decides."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from game.core.session import Refused
from game.werks.referee import selling_turn
from game.werks.remote.visit import RemoteMatch
from game.werks.view.director import Director


class RemoteDirector(Director):
    _match: RemoteMatch
    _asked_in_line = 0

    @property
    def waiting(self) -> bool:
        return bool(self.turn or self._finished) or not (self.is_replaying or self._is_asked or self._has_ended)

    @property
    def is_replaying(self) -> bool:
        return self._match.is_behind or self._scene.shown_table.beat is not None

    def next_action(self) -> None:
        match = self._match
        if match.is_behind:
            self._play_automatic(match.session.log[match.step])
            self._scene.skipping &= match.is_behind
        elif self._has_ended:
            self._finished, self._scene.skipping = True, False
            self._ended()
        else:
            assert match.client.table
            self._asked_in_line = match.client.table.line
            self._ask()

    def follow(self, *, taken_back: bool) -> None:
        """The server has spoken. A turn that it still waits for stays as it is, draft and all."""
        table = self._match.client.table
        if taken_back:
            self._take_up()
        elif self.turn and table and (self._match.is_behind or not table.my_turn or table.line != self._asked_in_line):
            self._drop_turn()

    def sell_for_round(self, held: Collection[int] = ()) -> None:
        self._send(selling_turn(self._match.state, held), held)

    def undo(self) -> None:
        self._match.undo()

    def reset_turn(self) -> None:
        if self.turn and self.turn.has_changes:
            self.turn.reset()
        elif self._match.can_reset_turn:
            self._match.undo()

    @property
    def _is_asked(self) -> bool:
        client = self._match.client
        return client.table is not None and client.table.my_turn and not client.is_sending("play")

    @property
    def _has_ended(self) -> bool:
        table = self._match.client.table
        return table is not None and table.has_ended

    def _seat_changed(self, seat: int) -> None:
        """Not before the server says so."""

    def _recall_wishes(self) -> None:
        with suppress(Refused):  # the table has gone
            super()._recall_wishes()

    def _commit(self, actions: Sequence[str]) -> None:
        self._send(actions, None)

    def _send(self, actions: Sequence[str], hold: Collection[int] | None) -> None:
        """The draft stays in the save until the server has the turn."""
        notes = self._match.session.notes
        self._match.client.play(actions, hold, done=lambda: notes.pop("draft", None))
        self._drop_turn()
        notes["draft"] = [self._match.step, *actions]
