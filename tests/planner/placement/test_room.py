"""Support, access, and finding room."""

import random

import pytest

from game.planner.model import ORIGIN, Warehouse
from game.planner.model.geometry import Option
from game.planner.placement.room import find_room, settle
from game.planner.placement.stacking import Cause, Stacks, in_the_way, solid, unsupported, why_not
from game.planner.syntax.rules import parse_rule


class Bench:
    def __init__(self, size=(200, 50, 100), smallest=None, **tags):
        self.warehouse = Warehouse()
        self.pending = self.warehouse.add_shelf("pending", (1e4,) * 3, (1e4,) * 3, 0, "", False, {})
        tags = {key.replace("_", "-"): (str(value),) for key, value in tags.items()}
        self.shelf = self.warehouse.add_shelf("A1", smallest or size, size, 0, "", False, tags)

    def put(self, style, size, offset=ORIGIN, content=""):
        return self.warehouse.add_box(style, content, size, {}, self.shelf, "^", offset)

    def waiting(self, style, size, count=1, kg=None):
        tags = {"kg": (str(kg),)} if kg else {}
        return [self.warehouse.add_box(style, "", size, tags, self.pending, "^") for _ in range(count)]

    def room(self, boxes, rule="9^", **more):
        return find_room(self.shelf, boxes, lambda box: parse_rule(rule), **more)

    def carry_out(self, room):
        for box, _, offset, orientation in room.placings:
            self.warehouse.place(self.warehouse.boxes[box], self.shelf, offset, orientation)


CUBE = (50, 50, 50)


@pytest.mark.parametrize(
    ("style", "offset", "cause", "reason"),
    [
        ("A", (0, 50, 50), None, ""),
        ("A", (15, 50, 50), None, ""),
        ("A", (0, 0, 0), None, ""),
        ("A", (16, 50, 50), Cause.UNSUPPORTED, "only 68% of it would rest on boxes"),
        ("A", (100, 0, 10), Cause.UNSUPPORTED, "it would hang in the air"),
        ("A", (155, 0, 0), Cause.OUTSIDE, "it would stick out of A1 by 5 cm of length"),
        ("B", (49, 50, 0), Cause.OVERLAP, "A is in the way"),
        ("B", (0, 50, 50), Cause.BURIED, "it would stand on A"),
        ("B", (0, 0, 0), Cause.BURIED, "it would stand in front of A"),
    ],
)
def test_a_place_is_judged_with_a_reason(style, offset, cause, reason):
    bench = Bench((200, 100, 100))
    bench.put("A", CUBE, (0, 50, 0))
    assert why_not(bench.shelf, bench.waiting(style, CUBE)[0], offset, "^") == ((cause, reason) if cause else None)


def test_another_content_is_another_product():
    bench = Bench()
    bench.put("A", CUBE, content="red")
    assert why_not(bench.shelf, bench.waiting("A", CUBE)[0], (0, 0, 50), "^").cause is Cause.BURIED


def test_cubes_beside_a_flat_box_do_not_float():
    bench = Bench()
    bench.put("FLAT", (90, 40, 15))
    room = bench.room(bench.waiting("CUBE", CUBE, 6))
    assert [placing.offset for placing in room.placings] == [(90, 0, 0), (90, 0, 50), (140, 0, 0), (140, 0, 50)]
    assert {left.reason for left in room.left.values()} == {
        "it needs 50 cm of length, and the widest gap on A1 is 10 cm"
    }


def test_a_stack_of_the_same_product_is_topped_up_first():
    bench = Bench()
    bench.put("A", CUBE, (100, 0, 0))
    assert bench.room(bench.waiting("A", CUBE)).placings[0].offset == (100, 0, 50)


@pytest.mark.parametrize(("rule", "count"), [("^", 8), ("2^", 16), ("9^", 24), ("9x1^", 12), ("3x1x2^", 6)])
def test_the_limits_of_a_rule_hold(rule, count):
    bench = Bench((200, 150, 100))
    assert len(bench.room(bench.waiting("A", CUBE, 30), rule).placings) == count


def test_a_box_starts_within_the_minimum_size():
    bench = Bench(smallest=(60, 50, 10))
    assert [placing.offset for placing in bench.room(bench.waiting("A", CUBE, 9)).placings] == [ORIGIN, (50, 0, 0)]


def test_load_and_size_are_given_as_reasons():
    bench = Bench(max_kg=50)
    heavy, tall = bench.waiting("A", CUBE, 3, kg=20), bench.waiting("B", (10, 10, 120))
    left = bench.room(heavy + tall).left
    assert left[heavy[2].id] == (Cause.OVERLOAD, "A1 would carry 60 kg, and may carry 50")
    assert left[tall[0].id] == (Cause.TOO_BIG, "it needs 120 cm of height, and A1 has 100 cm")


def test_burying_is_a_last_resort_that_must_be_asked_for():
    bench = Bench((50, 50, 100))
    under = bench.put("A", CUBE)
    boxes = bench.waiting("B", CUBE)
    assert not bench.room(boxes).placings
    assert bench.room(boxes, may_bury=True).placings[0].offset == (0, 0, 50)
    assert bench.room(boxes, gone={under.id}).placings[0].offset == ORIGIN


def test_boxes_drop_when_one_is_taken_from_under_them():
    bench = Bench((200, 50, 200))
    low, middle, top = (bench.put("A", CUBE, (0, 0, z)) for z in (0, 50, 100))
    floating = bench.put("B", CUBE, (100, 0, 30))
    assert in_the_way(low) == [middle, top]
    assert unsupported(bench.shelf, {low.id}) == [middle, floating]
    assert [(each.box, each.offset) for each in settle(bench.shelf, {low.id}).placings] == [
        (middle.id, ORIGIN),
        (top.id, (0, 0, 50)),
    ]


def test_a_box_that_would_topple_moves_aside_or_is_left_out():
    for length, offsets in ((200, [(50, 0, 0)]), (100, [])):
        bench = Bench((length, 50, 100))
        _, right = bench.put("A", CUBE), bench.put("A", CUBE, (50, 0, 0))
        bridge = bench.put("B", (100, 50, 20), (0, 0, 50))
        room = settle(bench.shelf, {right.id})
        assert [placing.offset for placing in room.placings] == offsets
        assert (bridge.id in room.left) == (not offsets)


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_found_can_be_put_in_one_box_at_a_time(seed):
    chance = random.Random(seed)
    bench = Bench((chance.randint(80, 300), chance.randint(40, 120), chance.randint(40, 150)), max_kg=300)
    sizes = {style: tuple(chance.randint(100, 450) / 10 for _ in range(3)) for style in "ABC"}
    for _ in range(5):
        style = chance.choice("ABC")
        boxes = bench.waiting(style, sizes[style], chance.randint(1, 12), kg=chance.randint(1, 9))
        options = [Option(symbol, most_depth=chance.randint(1, 3)) for symbol in chance.sample("^'=|>@", 2)]
        room, stacks = find_room(bench.shelf, boxes, lambda box, options=options: options), Stacks.of(bench.shelf)
        assert len(room.placings) + len(room.left) == len(boxes)
        for box, _, offset, orientation in room.placings:
            spot = solid(bench.warehouse.boxes[box], offset, orientation)
            assert not stacks.objection(spot)
            assert not stacks.in_the_way(spot)
            stacks.add(spot)
        bench.carry_out(room)
        gone = {box for box in bench.shelf.boxes if chance.random() < 0.2}
        rest = settle(bench.shelf, gone)
        for box in (*gone, *rest.left):
            bench.warehouse.remove_box(bench.warehouse.boxes[box])
        bench.carry_out(rest)
        assert not unsupported(bench.shelf)


def test_a_box_that_would_topple_lies_down_in_the_gap_of_its_like():
    bench = Bench((80, 50, 100))
    gone, _ = bench.put("A", (40, 50, 30)), bench.put("A", (40, 50, 30), (40, 0, 0))
    top = bench.put("B", (40, 50, 30), (10, 0, 30))
    bench.put("C", (20, 50, 70), (60, 0, 30))
    top.orientation = "'"
    room = settle(bench.shelf, {gone.id})
    assert [(each.box, each.offset, each.orientation) for each in room.placings] == [(top.id, ORIGIN, "^")]
