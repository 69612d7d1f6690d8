"""One history for all three scenes: validated actions, undo, redo, jumping, replay and autosave."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol, TypeVar

from game.core.saving.saves import Save, SaveFile, Slot

State = TypeVar("State")


class Refused(Exception):
    """An action broke a rule and changed nothing."""

    @property
    def reason(self) -> str:
        """Why, in words for a player."""
        return str(self)


class Rules(Protocol[State]):
    """A frozen config, and the only way in which its states change."""

    @property
    def kind(self) -> str:
        """The scene that opens its saves: "warehouse", "werks" or "planner"."""

    def describe(self) -> dict[str, Any]:
        """The config as JSON values: all that is needed to make these rules again."""

    def start(self) -> State: ...

    def copy(self, state: State) -> State: ...

    def apply(self, state: State, action: str) -> object:
        """Change `state` in place, or raise Refused and leave it as it was."""


class Session(Generic[State]):
    """A game in progress: a log of actions, and the state after the first `step` of them."""

    SNAPSHOT_EVERY = 16

    def __init__(self, rules: Rules[State], seed: int = 0, title: str = "") -> None:
        self.rules = rules
        self.seed = seed
        self.title = title
        self.summary = ""
        self.finished = False
        self.notes: dict[str, Any] = {}
        """JSON values that are saved but not undone, such as the hints taken or the camera."""
        self.protected = False
        """While set, the game's file stays as it is. Departing from the log then moves the game to a new file."""
        self.state = rules.start()
        self._log: list[str] = []
        self._step = 0
        self._snapshots = {0: rules.copy(self.state)}
        self._slot = Slot()
        self._saved: Save | None = None

    @property
    def step(self) -> int:
        return self._step

    @property
    def log(self) -> Sequence[str]:
        """Every action, including those that redo would bring back."""
        return self._log

    @property
    def actions(self) -> list[str]:
        """The actions that led to the present state."""
        return self._log[: self._step]

    @property
    def can_undo(self) -> bool:
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        return self._step < len(self._log)

    def apply(self, action: str) -> object:
        """Play an action and return what the rules return. Anything but the next undone action forgets the redos."""
        outcome = self.rules.apply(self.state, action)
        if not (self.can_redo and self._log[self._step] == action):
            if self.can_redo:
                self.forget_redos()
            if self.protected:
                self._slot, self._saved, self.protected = Slot(), None, False
            self._log.append(action)
        self._step += 1
        if self._step % self.SNAPSHOT_EVERY == 0:
            self._snapshots[self._step] = self.rules.copy(self.state)
        return outcome

    def undo(self, until: Callable[[State], bool] = lambda state: True) -> bool:
        """Go back to the latest earlier state that `until` accepts. Returns whether there was one."""
        return self._seek(range(self._step - 1, -1, -1), until)

    def redo(self, until: Callable[[State], bool] = lambda state: True) -> bool:
        """Go on to the next state that `until` accepts, or else to the end of the log."""
        if not self.can_redo:
            return False
        if not self._seek(range(self._step + 1, len(self._log)), until):
            self.jump(len(self._log))
        return True

    def jump(self, step: int) -> None:
        self.state = self.state_at(step)
        self._step = step

    def forget_redos(self) -> None:
        del self._log[self._step :]
        self._snapshots = {step: state for step, state in self._snapshots.items() if step <= self._step}

    def state_at(self, step: int) -> State:
        """A separate state, as it was after `step` actions."""
        if not 0 <= step <= len(self._log):
            raise IndexError(f"there is no step {step} in a log of {len(self._log)}")
        start = step - step % self.SNAPSHOT_EVERY
        state = self.rules.copy(self._snapshots[start])
        for action in self._log[start:step]:
            self.rules.apply(state, action)
        return state

    def restore(self, file: SaveFile) -> None:
        """Replay a save into this new session, which goes on saving there. Raises InputError at a refused action."""
        save = file.save
        self.seed, self.title, self.summary, self.finished = save.seed, save.title, save.summary, save.finished
        self.notes = _json_copy(save.notes)
        for index, action in enumerate(save.actions):
            try:
                self.apply(action)
            except Refused as refusal:
                entry = file.document["actions"].entries()[index]
                raise entry.error(f"action {index + 1} cannot be played: {refusal.reason}") from None
        if save.step != self._step:
            self.jump(save.step)
        self._slot = Slot(file)

    def record(self) -> Save:
        config = self._saved.config if self._saved else self.rules.describe()
        log, notes = tuple(self._log), _json_copy(self.notes)
        return Save(self.rules.kind, config, self.seed, log, self._step, notes, self.title, self.summary, self.finished)

    def autosave(self) -> None:
        """Write the game to its file if it has changed. Never raises: trouble becomes a notice."""
        save = self.record()
        if not self.protected and save != self._saved and self._slot.write(save):
            self._saved = save

    def save_as(self, title: str) -> bool:
        """Keep a named copy in the load list. Returns whether that worked."""
        return Slot().write(replace(self.record(), title=title, named=True))

    def discard(self) -> None:
        """Take this game's autosave off the load list."""
        self._slot.delete()
        self._slot, self._saved = Slot(), None

    def take_over(self, other: "Session[Any]") -> None:
        """Save to the file of `other` from now on, which stays as it is until that has worked."""
        self._slot, self._saved = other._slot, None
        other._slot, other._saved = Slot(), None
        self.autosave()

    def _seek(self, steps: range, until: Callable[[State], bool]) -> bool:
        for step in steps:
            state = self.state_at(step)
            if until(state):
                self.state, self._step = state, step
                return True
        return False


def _json_copy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _json_copy(each) for key, each in value.items()}
    return [_json_copy(each) for each in value] if isinstance(value, list | tuple) else value
