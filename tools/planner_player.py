"""Fills the Planner's forms with values that mostly make sense, which random typing would never do."""

from game.core.chance import Chance
from game.planner.model import Box, Shelf
from game.planner.view.changing.form import EditForm
from game.planner.view.scene import PlannerScene
from game.planner.view.starting.racks_dialog import RacksDialog
from game.planner.view.stockwork.paper_dialogs import LabelsDialog
from game.ui.overlays.popup import PopupMenu
from tools.driver import Driver

OPENING_KEYS = ("f2", "f2", "a", "t", "o", "l", "delete")
VALUES = ("1", "2", "3", "5", "30", "77.7", "120", "1 m", "2' 3\"", "", "0", "Bin", "x y", "#a,b", "a=b", "-- x", "²")


def use_a_form(driver: Driver, chance: Chance, scene: PlannerScene) -> None:
    """Opens one on some boxes or shelves unless one is open, types in it, and may apply it."""
    if driver.scene is scene and scene.sides.task is None:
        _open(driver, chance, scene)
    form = scene.sides.task if driver.scene is scene else driver.scene
    if isinstance(form, RacksDialog):
        driver.key(*["mod+d"] * (len(form.table.rows) < 3))
        keys, confirm = [field.key for field in form.table.current.fields.values()], "mod+enter"
    elif isinstance(form, LabelsDialog):
        driver.key(*(chance.choice(("tab", "right", "left")) for _ in range(12)))
        form.close()
        return
    else:
        keys, confirm = [field.key for field in form.fields] if isinstance(form, EditForm) else [], "enter"
    for _ in range(chance.between(1, 2) if keys else 0):
        driver.scene.focus(chance.choice(keys))
        driver.key("mod+a", "backspace")
        driver.type(chance.choice(VALUES))
    driver.frame(0.5)
    if (keys or isinstance(form, EditForm | PopupMenu)) and chance.below(3):
        driver.key(*["down"] * isinstance(form, PopupMenu), confirm)
    elif isinstance(form, RacksDialog):
        form.close()  # it asks before it discards anything, and would keep a monkey for long


def _open(driver: Driver, chance: Chance, scene: PlannerScene) -> None:
    warehouse = scene.viewing.warehouse
    items: list[Box | Shelf] = [*(warehouse.boxes if chance.below(2) else warehouse.shelves).values()]
    scene.viewing.select_all([chance.choice(items) for _ in range(chance.choice((1, 1, 3)) if items else 0)])
    scene.focus("map")
    scene.refresh()
    if chance.below(8) == 0 and not scene.widgets.pressed:
        driver.click("plan")
        driver.pick("Add racks…")
    else:
        driver.key(*["shift+a"] * chance.choice((0, 0, 0, 1, 2)), chance.choice(OPENING_KEYS))
