"""Where a finished game leads: its review, its code to share, and the next game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.chance import fresh_seed
from game.ui.scene import Scene
from game.ui.widgets.widget import Action
from game.warehouse.dealer import Deal, random_deal
from game.warehouse.dealer.codes import parse_code
from game.warehouse.modes.campaign import Chapter, level_set_of
from game.warehouse.modes.daily import result_text
from game.warehouse.modes.endless import EndlessPlay
from game.warehouse.modes.opening import new_run
from game.warehouse.modes.play import Play
from game.warehouse.modes.progress import Progress, Result
from game.warehouse.modes.puzzle import PuzzlePlay
from game.warehouse.modes.sharing import Shared
from game.warehouse.view.parts.copying import copy_result, show_code
from game.warehouse.view.playing.celebration import ChapterDialog
from game.warehouse.view.playing.dealing import DealingDialog
from game.warehouse.view.playing.review import LineDialog, rival_line
from game.warehouse.view.playing.saved_games import campaign_play


class Onward(NamedTuple):
    label: str
    action: Action
    icon: str


def ways_out(scene: Scene, play: Play, go_on: Callable[[Play], object]) -> list[Onward]:
    """The last is the default."""
    app, leave = scene.app, Onward("Back", scene.back, "arrow-left")
    if isinstance(play, EndlessPlay):
        deal = play.deal
        again = Onward(
            "New run", lambda: go_on(new_run(Deal(deal.difficulty, fresh_seed(), deal.variant))), "arrow-right"
        )
        return [leave, again]
    if play.mode == "deal":

        def deal_again() -> None:
            wanted = random_deal(parse_code(play.code).difficulty)
            app.push(DealingDialog(app, wanted, lambda level: go_on(PuzzlePlay.deal(level))))

        return [leave, Onward("Next deal", deal_again, "arrow-right")]
    if not (isinstance(play, PuzzlePlay) and play.mode == "campaign"):
        return [Onward("Done", scene.back, "check")]
    levels = level_set_of(play.level)
    chapter, ways = levels.chapter_of(play.level), [Onward("Map", scene.back, "map")]
    if following := levels.after(play.level):
        label = "Next level" if levels.chapter_of(following) is chapter else "Next chapter"
        ways.append(Onward(label, lambda: go_on(campaign_play(following)), "arrow-right"))
    if chapter and _ends_chapter(play, chapter):
        choices = [(way.label, way.action) for way in ways]
        return [ways[0], Onward("Continue", lambda: app.push(ChapterDialog(app, chapter, choices)), "trophy")]
    return ways


def ways_to_share(scene: Scene, play: Play) -> list[Onward]:
    app, outcome = scene.app, play.outcome
    if not (isinstance(play, PuzzlePlay) and outcome):
        return []
    ways = [Onward("Their solution", lambda: app.push(LineDialog(app, rival_line(play))), "footprints")] * bool(
        play.rival
    )
    if play.solution_shown:
        return ways
    if play.day:
        text = result_text(play.day, Result(outcome.stars, outcome.moves, outcome.hints), outcome.streak)
        ways.append(Onward("Copy result", partial(copy_result, app, text), "copy"))
    shared = Shared(play.level.puzzle, tuple(play.session.actions))
    return [*ways, Onward("Challenge a friend", partial(show_code, app, shared), "share")]


def _ends_chapter(play: PuzzlePlay, chapter: Chapter) -> bool:
    """By solving its showpiece, or the last of its levels that was open."""
    if play.solution_shown or not chapter.showpiece:
        return False
    return play.level.id == chapter.showpiece.id or (play.was_first_win and all(map(Progress().result, chapter.levels)))
