"""The table as it is shown. It runs behind the game, and catches up beat by beat so that each move can be followed."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.ui.drawing.geometry import Rect
from game.ui.drawing.tweens import ease_in_out, lerp
from game.werks.ageing import RowForecast, market_forecast
from game.werks.config import Locomotive
from game.werks.model import Phase, State


class Flight(NamedTuple):
    """A sprite, or a locomotive's card, on its way. It sets off once `delay` of its beat has passed."""

    piece: str | Locomotive
    start: Rect
    end: Rect
    turns: float = 0
    delay: float = 0
    fades: bool = False


class Callout(NamedTuple):
    """A figure that rises from a place, such as "+12"."""

    text: str
    place: Rect
    gain: bool


class Beat(NamedTuple):
    """One movement. `row` is the locomotive that it concerns."""

    seconds: float
    flights: Sequence[Flight] = ()
    sound: str = ""
    row: int | None = None
    callouts: Sequence[Callout] = ()
    earlier_order: Sequence[int] = ()


class ShownTable:
    def __init__(self, state: State, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._script: Iterator[Beat] = iter(())
        self._elapsed = 0.0
        self.beat: Beat | None = None
        self.caption = ""
        self.actor: int | None = None
        self.forecast: dict[int, RowForecast] = {}
        self.shown = state
        self.cut_to(state)

    @property
    def progress(self) -> float:
        return self._elapsed / self.beat.seconds if self.beat else 1

    def place_of(self, player: int) -> float:
        """A player's place in the turn order, counted from 0, and in between places while the order changes."""
        place = self.shown.order.index(player)
        if self.beat and self.beat.earlier_order:
            return lerp(self.beat.earlier_order.index(player), place, ease_in_out(self.progress))
        return place

    def cut_to(self, state: State) -> None:
        """Drop whatever is moving and show `state`."""
        self._script, self.beat, self.caption, self.actor, self.forecast = iter(()), None, "", None, {}
        self.arrive_at(state.copy())

    def arrive_at(self, state: State) -> None:
        self.shown = state
        if state.is_over:
            self.caption = ""
        if not (state.rolls_due and state.phase is Phase.DEVELOP):
            self.actor = state.current
        # During the market the forecast is what is left of the one that it began with.
        if state.phase is not Phase.MARKET:
            self.forecast = {} if state.is_over else market_forecast(state)

    def perform(self, script: Iterator[Beat]) -> None:
        """`script` changes `shown` between the beats that it yields."""
        self._script = script
        self._next_beat()

    def advance(self, seconds: float) -> float | None:
        """Returns the time left over if the beat has ended."""
        assert self.beat
        left_over = self._elapsed + seconds - self.beat.seconds
        if left_over >= 0:
            self._next_beat()
            return left_over
        if self.beat.sound and not self._elapsed and seconds:
            self._play_sound(self.beat.sound)
        self._elapsed += seconds
        return None

    def _next_beat(self) -> None:
        self.beat, self._elapsed = next(self._script, None), 0.0
