"""What one person can decide about their own seat."""

from functools import partial

from game.ui.loop.app import App
from game.ui.overlays.dialogs import MessageDialog
from game.ui.overlays.popup import MenuItem
from game.werks.match import Match
from game.werks.view.director import Director

STAND_IN = "normal"
_CONCEDING = "{} will develop, buy and sell nothing more, and the others play on to the end. It counts as a loss."


def seat_menu(director: Director, match: Match, seat: int, app: App) -> list[MenuItem]:
    chair, name = match.chairs[seat], match.names[seat]
    gone = "The game is over" if match.state.is_over else f"{name} has conceded" if chair.conceded else ""

    def switch(label: str, wish: str, tip: str) -> MenuItem:
        wanted = getattr(chair, wish)
        return MenuItem(label, lambda: director.wish(seat, **{wish: not wanted}), "check" * wanted, "", gone, tip)

    def ask_to_concede() -> None:
        choices = [("Concede", partial(director.concede, seat)), ("Play on", None)]
        app.push(MessageDialog(app, "Concede the game?", _CONCEDING.format(name), choices))

    lending = ("Take the seat back", "") if chair.stand_in else ("Hand the seat to a bot", STAND_IN)
    return [
        switch("Sell without asking", "sells_unasked", f"Everything that {name} can sell is sold"),
        switch("Skip idle production turns", "skips_idle", "When no unit that you can afford would ever sell"),
        MenuItem(lending[0], partial(director.lend, seat, lending[1]), "bot", disabled=gone),
        MenuItem("Concede…", ask_to_concede, "flag", disabled=gone),
    ]
