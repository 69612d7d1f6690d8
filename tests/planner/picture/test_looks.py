"""Highlighting, colouring by a value, fullness and legends."""

import pytest

from game.core.problems import InputError
from game.planner.picture.fullness import BANDS, MEASURES, band_colour, fullness
from game.planner.picture.legend import NO_VALUE, colour_boxes, fullness_legend
from game.planner.picture.look import Look
from game.planner.picture.picture import Picture
from tests.planner.picture.scenes import box_called, colour_at, fill_of, picture_of, shelf_area, texts_of

STOCK = (
    "A,^1:1:1,FRONT#bg=red#lot=7,60,30,40\nA,^1:2:1,BACK#bg=blue#lot=12,60,30,40\nB,^1:1:1,OTHER#bg=red#new,60,30,40"
)


@pytest.fixture
def picture():
    return picture_of(shelves="[AB],,200,90,100", layout="A B", stock=STOCK)


def seen_with(picture, **look):
    return Picture(picture.warehouse, Look(**look), like=picture)


def summary(legend):
    return [(entry.label, entry.size) for entry in legend.entries]


def test_a_match_comes_to_the_front_and_the_rest_is_dimmed(picture):
    back = box_called(picture, "BACK")
    searched = seen_with(picture, highlight=frozenset({back.id}))
    assert fill_of(searched, "BACK") == (0, 0, 255)
    assert min(fill_of(searched, "OTHER")) > 180
    assert searched.hit(*searched.box_area(back).centre).box is back


def test_boxes_on_highlighted_shelves_stay_lit(picture):
    searched = seen_with(picture, highlight_shelves=frozenset({picture.warehouse.shelf("B").id}))
    assert fill_of(searched, "OTHER") == (255, 0, 0) != fill_of(searched, "FRONT")


def test_hiding_a_box_shows_the_one_behind(picture):
    assert fill_of(seen_with(picture, hidden=frozenset({box_called(picture, "FRONT").id})), "BACK") == (0, 0, 255)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("lot", [("7", 1), ("12", 1), (NO_VALUE, 1)]),
        ("#new", [("new", 1), (NO_VALUE, 2)]),
        ("shelf", [("A", 2), ("B", 1)]),
        ("style", [("BACK", 1), ("FRONT", 1), ("OTHER", 1)]),
        ("${shelfname}/$[bg]", [("A/blue", 1), ("A/red", 1), ("B/red", 1)]),
    ],
)
def test_colours_by_any_tag_attribute_or_text(picture, source, expected):
    legend = colour_boxes(picture.warehouse, source)
    assert summary(legend) == expected
    assert len({entry.colour for entry in legend.entries}) == len(expected)
    front = box_called(picture, "FRONT")
    painted = fill_of(seen_with(picture, box_colours=legend.colours), "FRONT")
    assert painted == next(entry.colour for entry in legend.entries if front.id in entry.ids)


def test_values_that_name_colours_get_those_colours(picture):
    assert [entry.colour for entry in colour_boxes(picture.warehouse, "bg").entries] == [(0, 0, 255), (255, 0, 0)]


def test_an_unknown_attribute_is_refused(picture):
    with pytest.raises(InputError, match="stlye"):
        colour_boxes(picture.warehouse, "${stlye}")


def test_values_keep_their_colours_when_others_go(picture):
    before = colour_boxes(picture.warehouse, "style")
    picture.warehouse.remove_box(box_called(picture, "FRONT"))
    assert colour_boxes(picture.warehouse, "style", like=before).colours.items() <= before.colours.items()


def test_many_numbers_make_a_gradient_that_an_outlier_does_not_flatten():
    stock = "\n".join(f"A,^{n}:1:1,X#price={price},10,10,10" for n, price in enumerate([*range(1, 16), 9000], 1))
    legend = colour_boxes(picture_of(stock=stock).warehouse, "price")
    assert summary(legend)[0] == ("1 to 2", 2) and summary(legend)[-1] == ("15 to 9000", 2)
    lightness = [sum(entry.colour) for entry in legend.entries]
    assert lightness == sorted(lightness, reverse=True)


def test_boxes_can_be_labelled_with_a_value(picture):
    texts = texts_of(seen_with(picture, box_title="lot"))
    assert "7" in texts and "FRONT" not in texts


def test_fullness_by_each_measure(picture):
    shelf = picture.warehouse.shelf("A")
    shares = [fullness([shelf], measure) for measure in MEASURES]
    assert shares == pytest.approx([0.08, 0.3, 2 / 3, 0.4, 0.12, 0.2])
    assert [picture.fullness([shelf.id], measure) for measure in MEASURES] == pytest.approx(shares)


def test_shelves_are_coloured_and_labelled_by_fullness(picture):
    shown, area = seen_with(picture, fullness="width"), shelf_area(picture, "A")
    assert colour_at(shown, area.right - 5, area.y + 5) == band_colour(BANDS.index("60 to 80%"), dark=False)
    assert "A  ·  67%" in texts_of(shown)
    counts = dict(summary(fullness_legend(picture.warehouse, "width")))
    assert (counts["Empty"], counts["20 to 40%"], counts["60 to 80%"]) == (0, 1, 1), "error and pending are left out"


def test_an_empty_colouring_leaves_every_box_grey(picture):
    assert fill_of(seen_with(picture, box_colours={}), "FRONT") == picture.look.inks.plain_box
