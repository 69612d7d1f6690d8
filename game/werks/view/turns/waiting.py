"""The panel while no person has to act: whose move is being shown, and a way to skip it."""

from pathlib import Path

from game.core.english import listed
from game.ui.widgets.controls import Button, Label
from game.ui.widgets.widget import Action
from game.werks.model import Phase
from game.werks.view import look
from game.werks.view.turns.panel import Panel
from game.werks.view.turns.turn import Block

_DOINGS = {
    Phase.SETUP: "Opening orders",
    Phase.DEVELOP: "Developing",
    Phase.PRODUCE: "Producing",
    Phase.SELL: "Selling",
    Phase.TAXES: "Taxes",
    Phase.MARKET: "The market",
    Phase.OVER: "Game over",
}


def scene_heading(panel: Panel) -> Block:
    """Who is doing what on the table as it is shown."""
    shown_table, seats = panel.scene.shown_table, panel.scene.match.seats
    phase = shown_table.shown.phase
    if shown_table.shown.winners:
        winners = [seats[player] for player in shown_table.shown.winners]
        return panel.heading(_DOINGS[phase], f"Won by {listed(s.name for s in winners)}", look.emblem_of(winners[0]))
    if shown_table.actor is None:
        picture = look.COIN if phase is Phase.TAXES else look.die_picture(5)
        return panel.heading(_DOINGS[phase], f"Round {shown_table.shown.round}", picture)
    seat = seats[shown_table.actor]
    who = seat.name if seat.is_human else f"{seat.name}, {look.role_of(seat)}"
    return panel.heading(_DOINGS[phase], who, look.emblem_of(seat))


def add_overdue(panel: Panel, script: Path, replace: Action) -> None:
    text = f"{script.name} has not answered yet. Wait for it, or let the normal bot take its seat."
    button = Button(
        "Replace it", replace, icon="refresh-cw", tip="The normal bot plays this seat for the rest of the game"
    )
    panel.blocks += [scene_heading(panel), panel.warning(text), panel.row([button, Label("")], (1, 1.15))]


def add_waiting(panel: Panel, *, thinking: bool, skip: Action, show_results: Action) -> None:
    shown_table = panel.scene.shown_table
    caption = f"{shown_table.caption} Thinking…".strip() if thinking else shown_table.caption
    panel.blocks.append(scene_heading(panel))
    if shown_table.shown.is_over:
        panel.blocks.append(panel.row([Button("Results", show_results, kind="primary", shortcuts=("enter",))]))
        return
    # Skip stands on the left, so that a late click on it does not land on Pass or Confirm.
    button = Button("Skip", skip, icon="skip-forward", shortcuts=("s",), tip="Skip to your next turn")
    panel.blocks += [panel.words(caption, lines=3), panel.row([button, Label("")], (1, 1.15))]
