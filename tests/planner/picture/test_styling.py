"""Each styling tag, seen in the painted pixels or in the shapes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.planner.model.colours import read_colour
from game.planner.picture.box_marks import GAUGE_BANDS
from game.planner.picture.look import Look
from game.planner.picture.picture import Picture
from game.planner.picture.shapes import Disc, Label, Rect
from game.planner.picture.shelf_shapes import ALARM
from tests.planner.picture.scenes import (
    box_called,
    colour_at,
    covered_labels,
    fill_of,
    picture_of,
    shapes_of,
    shelf_area,
    texts_of,
)

RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)
WASTED = GAUGE_BANDS[-1][1]


def one_box(tags="", look=None):
    return picture_of(look, stock=f"A,^1:1:1,TEACHEST-OAK{tags},60,30,40")


def shelf_colours(picture):
    """Inside the minimum size, above it, on the bar and on the outline."""
    area = shelf_area(picture, "A")
    points = [(5, area.height - 25), (5, 5), (area.width / 2, area.height - 7), (0.4, 5)]
    return [colour_at(picture, area.x + x, area.y + y) for x, y in points]


def label_of(picture, text):
    return next(label for label in shapes_of(picture, Label) if label.text == text)


def test_a_shelf_has_the_default_colours():
    expected = ["lightsteelblue", "steelblue", "darkorange", "royalblue"]
    assert shelf_colours(picture_of(shelves="A,,200,90,60;100")) == list(map(read_colour, expected))


def test_a_shelf_takes_its_own_colours_and_texts():
    tags = "#bg=red#BG=blue#bar-bg=lime#border=000#fg=111#bar-fg=222#title=Top;Two#bar-title=a;b"
    picture = picture_of(shelves=f"A{tags},,200,90,60;100")
    assert shelf_colours(picture) == [RED, BLUE, LIME, (0, 0, 0)]
    assert [label_of(picture, text).colour for text in ("Top", "Two", "a;b")] == [(17,) * 3, (17,) * 3, (34,) * 3]


def test_only_a_smaller_minimum_is_dashed():
    (dashed,) = [rect for rect in shapes_of(picture_of(shelves="A,,150;200,90,60;100"), Rect) if rect.dashed]
    assert dashed[2:4] == (150, 60)
    assert not any(rect.dashed for rect in shapes_of(picture_of(), Rect))


def test_a_separator_is_white_with_a_grey_bar():
    fill, _, bar, _ = shelf_colours(picture_of(shelves="A#sep,,200,0,100"))
    assert (fill, bar) == (read_colour("white"), read_colour("lightgray"))


def test_the_shelf_gauge_shows_depth_and_can_be_hidden():
    def gauge(tags, depth):
        picture = picture_of(shelves=f"A{tags},,150,90;200,100", stock=f"A,^1:1:1,X,60,{depth},40")
        bar = shelf_area(picture, "A")
        return [
            rect
            for rect in shapes_of(picture, Rect)
            if rect.fill and bar.contains(rect.x, rect.y) and rect.y > bar.bottom - 14
        ]

    whole, used = gauge("", 45)
    assert (whole.width, used.width) == (50, 25)
    allowed, reached = gauge("", 120)
    assert allowed.fill == ALARM and reached.width > allowed.width
    assert gauge("#no-bar-gauge", 45) == gauge("#sep", 45) == []


def test_a_box_is_wheat_and_shows_its_style_orientation_and_content():
    picture = one_box()
    assert fill_of(picture, "TEACHEST") == read_colour("wheat")
    assert {"TEACHEST", "^ OAK"} <= set(texts_of(picture))


def test_a_box_takes_its_own_colours_and_title():
    picture = one_box("#bg=black;white#fg=blue#title=b;a")
    assert fill_of(picture, "TEACHEST") == (188, 188, 188)
    assert label_of(picture, "a").y < label_of(picture, "b").y
    assert label_of(picture, "a").colour == BLUE
    assert "TEACHEST" not in texts_of(picture)


@pytest.mark.parametrize(("tags", "outline"), [("#fg=blue", BLUE), ("#fg=blue#border=red", RED)])
def test_the_border_follows_the_text_colour_unless_given(tags, outline):
    assert [rect.outline for rect in shapes_of(one_box(f"#bg=lime{tags}"), Rect) if rect.fill == LIME][0] == outline  # noqa: RUF015


def test_text_on_a_dark_box_is_light():
    assert min(label_of(one_box("#bg=navy"), "TEACHEST").colour) > 200


def test_circles_make_rings_and_sectors():
    picture = one_box("#circle=red/blue#circle2=nonsense#circle3=lime#title=")
    outer, inner, sector = shapes_of(picture, Disc, scale=1.5)
    assert (outer.fill, inner.fill, sector.fill) == (BLUE, RED, LIME)
    assert outer.radius == pytest.approx(40 / 3) == 2 * inner.radius
    assert colour_at(picture, outer.x + 7, outer.y + 7, 1.5) == LIME
    assert colour_at(picture, outer.x - 7, outer.y - 7, 1.5) == BLUE


def test_from_afar_a_disc_takes_the_place_of_the_title():
    picture = one_box("#circle=black")
    (disc,) = shapes_of(picture, Disc, scale=0.4)
    assert disc[:2] == pytest.approx(picture.box_area(box_called(picture, "TEACHEST")).centre)


def test_a_disc_leaves_the_title_clear():
    picture = one_box("#circle=black")
    disc, label = max(shapes_of(picture, Disc), key=lambda disc: disc.radius), label_of(picture, "TEACHEST")
    assert disc.x + disc.radius < label.x - label.width / 2


def segments(picture):
    return [rect for rect in shapes_of(picture, Rect) if rect.fill in (RED, BLUE) and rect.height < 5]


def test_boxes_behind_one_another_share_a_gauge():
    picture = picture_of(stock="A,^1:1:1,FRONT#bg=red,60,30,40\nA,^1:2:1,BACK#bg=blue#bar-title=hid,60,30,40")
    near, far = segments(picture)
    assert (near.fill, far.fill, near.width, far.x - near.x) == (RED, BLUE, pytest.approx(10), pytest.approx(10))
    assert fill_of(picture, "BACK") == RED
    assert "hid" in texts_of(picture) and "BACK" not in texts_of(picture)
    assert WASTED in [rect.fill for rect in shapes_of(picture, Rect)]


def test_a_smaller_box_behind_is_on_the_gauge_too():
    picture = picture_of(stock="A,^1:1:1,FRONT#bg=red,60,30,40\nA,^1:2:1,BACK#bg=blue,20,30,20")
    assert [rect.fill for rect in segments(picture)] == [RED, BLUE]


def test_a_gauge_can_lose_its_background_and_be_moved():
    tags = "#no-bar-gauge#bar-gauge-x=3#bar-gauge-y=6"
    picture = picture_of(stock=f"A,^1:1:1,FRONT#bg=red{tags},60,30,40\nA,^1:2:1,BACK#bg=blue{tags},60,30,40")
    near, far = segments(picture)
    assert (far.x - near.x, far.y - near.y) == pytest.approx((7, 6))
    assert WASTED not in [rect.fill for rect in shapes_of(picture, Rect)]


def test_a_nearer_box_hides_one_that_starts_further_right():
    picture = picture_of(stock="A,^1:1:1,FRONT#bg=red,60,30,40\nA,^1:2:1+30+0+0,BACK#bg=blue,60,30,40")
    assert (fill_of(picture, "FRONT"), fill_of(picture, "BACK")) == (RED, BLUE)
    assert label_of(picture, "BACK").x > picture.box_area(box_called(picture, "FRONT")).right


def test_detail_appears_with_zoom():
    picture = one_box("#bg=red")
    far, middle, near = (texts_of(picture, scale) for scale in (0.2, 0.62, 3))
    assert "TEACHEST" not in far and "TEACHEST" in middle and "^ OAK" in near
    assert not any(rect.fill == WASTED for rect in shapes_of(picture, Rect, 0.62))


def test_the_title_of_a_full_shelf_moves_to_its_bar():
    picture = picture_of(shelves="A#title=Fragile,,200,90,40", stock="A,^1:1:1,LONG,200,30,40")
    assert "A  ·  Fragile" in texts_of(picture)


@given(st.lists(st.tuples(*[st.integers(0, 150)] * 3, *[st.integers(8, 70)] * 3), min_size=1, max_size=9))
def test_no_label_is_hidden_however_the_boxes_lie(boxes):
    rows = (f"A,^1:1:1+{x}+{y}+{z},BOX{n},{a},{b},{c}" for n, (x, y, z, a, b, c) in enumerate(boxes))
    picture = picture_of(shelves="A#title=Title,,220,220,220", stock="\n".join(rows))
    every_other = Look(highlight=frozenset(list(picture.warehouse.boxes)[::2]))
    for each in (picture, Picture(picture.warehouse, every_other)):
        assert covered_labels(each, 3.0) == []
        named = [label for label in shapes_of(each, Label, 3.0) if label.text.startswith("BOX")]
        assert all(each.hit(label.x, label.y).box.style == label.text for label in named)


def test_the_dark_canvas_keeps_the_colours_of_boxes_and_calms_the_shelves():
    picture = one_box("#bg=red", Look(dark=True))
    assert fill_of(picture, "TEACHEST") == RED
    assert max(shelf_colours(picture)[1]) < 90 > max(picture.background)
