"""Plays a person's seat of Werks through the window's own controls, for tests, screenshots and benchmarks."""

from collections.abc import Sequence

from game.werks.bots.tasks import BotTask, plan_turn
from game.werks.config import Options
from game.werks.legality import parse
from game.werks.match import Match
from game.werks.model import Phase
from game.werks.selling import sell_all
from game.werks.setup import Setup, default_seats
from game.werks.view.screens.playing import PlayScene
from tools.driver import Driver

FIVE_PLAYERS = ("human", "normal", "normal", "normal", "normal")


def sensible_turn(match: Match) -> list[str]:
    state = match.state.copy()
    return sell_all(state) if state.phase is Phase.SELL else plan_turn(BotTask("normal", state))


def match_at(round_: int, phase: Phase, players: Sequence[str], seed: int, options: Options | None = None) -> Match:
    """A game in which a person is first asked about `phase` in or after that round, or else a finished one."""
    match = Match.new(Setup(default_seats(players), seed, options or Options()))
    match.settle()
    while not (match.state.is_over or (match.state.round >= round_ and match.state.phase is phase)):
        for action in sensible_turn(match):
            match.play(action)
        match.settle()
    return match


def click_turn(driver: Driver, actions: Sequence[str]) -> None:
    """Make the turn with the mouse, on the board itself."""
    scene: PlayScene = driver.scene
    row = scene.board.places.row
    if scene.match.state.phase is Phase.SELL:
        driver.click("sell everything")
        return
    for verb, numbers in map(parse, actions):
        if verb == "shift":
            driver.drag(row(numbers[0]), row(numbers[1]))
        else:
            driver.click(row(numbers[0]) if numbers else "pass" if verb == "pass" else "confirm")
    if driver.scene is not scene:
        driver.click("develop anyway")
