from game.planner.model.edits import Add, Edit, Remove
from game.planner.picture.families import family_colours
from game.planner.stockwork.new_plan import new_plan_text
from game.planner.stockwork.racks import Rack
from tests.planner.document.plans import document_of


def test_picking_the_oldest_cartons_changes_no_colour():
    document = document_of(new_plan_text("Shop", [Rack("A", 1, 1, (100, 50, 50))]))
    names = [f"{letter * 3}-1" for letter in "ABCDEFGHIJKLMNOP"]
    document.apply(Edit("Stock", tuple(Add(name, "", (9, 9, 9)) for name in (*names, *reversed(names[1:])))))
    before = family_colours(document.warehouse)
    document.apply(Edit("Pick", (Remove(tuple(document.warehouse.boxes)[:3]),)))
    after = family_colours(document.warehouse)
    assert len(after) == len(names) - 1
    assert after.items() <= before.items()
