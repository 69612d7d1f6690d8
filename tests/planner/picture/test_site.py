"""Where things go on the map, and finding them there."""

import pickle
from itertools import combinations

import pytest

from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Shape
from game.planner.picture.views import shelf_view
from tests.planner.picture.scenes import box_called, picture_of, shapes_of, shelf_area, texts_of

RACKS = "[ABCDEFGHIJKL].[1234]/[123],,200,60,100"
LINES = "\n".join(" ".join(f"{run}.{bay}/*" for bay in "1234") for run in "ABCDEFGHIJKL")
WAITING = ":BOXES:\nstyle,quantity,l,w,h\nNEW,{},40,30,20\n:END:\n"


def test_bays_stand_on_one_floor_with_their_shelves_stacked():
    picture = picture_of(shelves="A[12],,200,60,100\nB,,80,60,33", layout="A1|A2 B")
    low, high, beside = (shelf_area(picture, name) for name in ("A1", "A2", "B"))
    assert (high.x, high.bottom, beside.bottom) == (low.x, low.y, low.bottom)
    assert beside.x > low.right


def test_a_mirrored_shelf_starts_at_the_right_and_keeps_its_place():
    plain, mirrored = (picture_of(layout=layout, stock="A,^1:1:1,X,60,30,40") for layout in ("A", "-A"))
    area = mirrored.box_area(box_called(mirrored, "X"))
    assert shelf_area(mirrored, "A") == shelf_area(plain, "A")
    assert area.right == shelf_area(mirrored, "A").right
    assert mirrored.hit(*area.centre).box.style == "X"


def test_runs_and_bays_are_named_after_their_shelves():
    shelves = "W1.0[12]/[12]#run-title=Cold,,90,60,50\nB[1234],,90,60,50"
    site = picture_of(shelves=shelves, layout="W1.01/* W1.02/*\nB1 B2\nB3|B4").site
    assert [run.name for run in site.runs if run.in_layout] == ["W1 · Cold", "B", "B3–B4"]
    assert [bay.name for bay in site.runs[0].bays] == ["W1.01", "W1.02"]


@pytest.mark.parametrize("layout", ["A.1/*", ""])
def test_every_shelf_has_a_place_whatever_the_layout_leaves_out(layout):
    picture = picture_of(shelves=RACKS, layout=layout)
    areas = [picture.shelf_area(key).grown(-0.1) for key in picture.warehouse.shelves]
    assert not any(first.touches(second) for first, second in combinations(areas, 2))
    assert sum(run.in_layout for run in picture.site.runs) == bool(layout)


def test_a_shelf_that_the_layout_repeats_is_drawn_twice():
    picture = picture_of(layout="A\nA", stock="A,^1:1:1,TWICE,60,30,40")
    assert texts_of(picture).count("TWICE") == 2


@pytest.mark.parametrize("aspect", [0.7, 1.6, 2.4])
def test_the_site_takes_the_shape_of_the_window(aspect):
    bounds = Picture(picture_of(shelves=RACKS, layout=LINES).warehouse, aspect=aspect).bounds
    assert 0.6 < bounds.width / bounds.height / aspect < 1.5


def test_a_vast_pending_shelf_is_drawn_only_as_large_as_it_needs():
    empty, busy = (picture_of(holding="9000,100,3000", layout="pending\nA", more=WAITING.format(n)) for n in (0, 400))
    assert shelf_area(empty, "pending").width <= 400 < shelf_area(busy, "pending").width < 2000
    assert shelf_area(empty, "A") == shelf_area(busy, "A")


@pytest.mark.parametrize("count", [2, 300])
def test_boxes_heaped_on_the_pending_shelf_can_each_be_picked(count):
    picture = picture_of(more=WAITING.format(count))
    shelf = shelf_area(picture, "pending").grown(0.01)
    for box in picture.warehouse.boxes.values():
        area = picture.box_area(box)
        assert shelf.contains(area.x, area.y) and shelf.contains(area.right, area.bottom)
        assert picture.hit(*area.centre).box is box


def test_hits_the_nearest_box_else_the_shelf_else_nothing():
    picture = picture_of(stock="A,^1:2:1,BACK,80,30,40\nA,^1:1:1,FRONT,60,30,40")
    back = picture.box_area(box_called(picture, "BACK"))
    assert [picture.hit(x, back.y + 5).box.style for x in (back.x + 5, back.right - 5)] == ["FRONT", "BACK"]
    assert picture.hit(back.right + 5, back.y)[:2] == (picture.warehouse.shelf("A"), None)
    assert picture.hit(-999, -999) is None


def test_a_box_far_outside_its_shelf_is_still_drawn_and_hit():
    picture = picture_of(stock="A,^20:1:1,STRAY,60,30,40")
    area = picture.box_area(box_called(picture, "STRAY"))
    assert picture.bounds.contains(area.right, area.y)
    assert picture.hit(*area.centre).box.style == "STRAY"
    assert any(getattr(shape, "text", "") == "STRAY" for shape in picture.shapes(area, 3))


def test_the_arrangement_stays_still_when_a_shelf_shrinks():
    before = picture_of(shelves=RACKS, layout=LINES)
    warehouse = before.warehouse
    for level in "123":
        warehouse.resize_shelf(warehouse.shelf(f"A.4/{level}"), (20, 60, 100), (20, 60, 100))
    after = Picture(warehouse, like=before)
    assert [run.area for run in after.site.runs] == [run.area for run in before.site.runs]


def test_a_picture_does_not_follow_later_changes_and_can_be_pickled():
    picture = picture_of(stock="A,^1:1:1,X,60,30,40")
    expected = shapes_of(pickle.loads(pickle.dumps(picture)), Shape)
    picture.warehouse.remove_box(box_called(picture, "X"))
    assert shapes_of(picture, Shape) == expected and "X" in texts_of(picture)


def test_the_three_views_of_a_shelf_reach_every_box():
    picture = picture_of(
        stock="A,^1:1:1,LOW,60,30,40\nA,^1:2:1,BACK,60,30,40\nA,^1:1:2,HIGH,60,30,40\nA,^2:1:1,NEXT,60,30,40"
    )
    front, top, side = (shelf_view(picture, picture.warehouse.shelf("A"), each) for each in ("front", "top", "side"))

    def styles(view, x, y):
        return [box.style for box in view.boxes_at(x, y)]

    assert styles(front, 10, 95) == ["LOW", "BACK"]
    assert (styles(top, 10, 85), styles(top, 10, 50)) == (["HIGH", "LOW"], ["BACK"])
    assert (styles(side, 10, 95), styles(side, 40, 95)) == (["LOW", "NEXT"], ["BACK"])
    assert "×2" in texts_of(front) and "BACK" not in texts_of(front)


def test_a_view_shows_the_selected_box_even_behind_another():
    picture = picture_of(stock="A,^1:1:1,FRONT,60,30,40\nA,^1:2:1,BACK,60,30,40")
    selected = frozenset({box_called(picture, "BACK").id})
    assert "BACK" in texts_of(shelf_view(picture, picture.warehouse.shelf("A"), "front", selected=selected))


def test_the_arrangement_comes_back_after_steps_that_had_few_shelves():
    final = picture_of(shelves=RACKS, layout=LINES)
    early = Picture(picture_of(layout="").warehouse, like=final)
    assert Picture(final.warehouse, like=early).site.runs == final.site.runs


def test_only_the_shelves_said_to_have_changed_are_looked_at_again():
    before = picture_of(shelves="[AB],,200,90,100", layout="A B", stock="A,^1:1:1,ONE,60,30,40\nB,^1:1:1,TWO,60,30,40")
    warehouse = before.warehouse
    for box in list(warehouse.boxes.values()):
        warehouse.remove_box(box)
    texts = texts_of(Picture(warehouse, like=before, changed={warehouse.shelf("A").id}))
    assert "ONE" not in texts and "TWO" in texts
