"""A judge of proposals that shares no geometry with the planner: it carries out a work list, box by box."""

from collections import Counter
from typing import NamedTuple

from game.planner.placement.rules import options_for
from game.planner.reports.compare import compare
from game.planner.reports.worklist import work_list

HAIR = 1e-4
HEAPS = ("error", "pending")


class Standing(NamedTuple):
    name: str
    near: tuple
    far: tuple


def standing(box):
    return Standing(box.name, box.offset, box.far)


def shared(a, b, axis):
    length = min(a.far[axis], b.far[axis]) - max(a.near[axis], b.near[axis])
    return length if length > HAIR else 0


def hides(other, box):
    """Whether `other` is over the box or before it."""
    if not shared(box, other, 0):
        return False
    if shared(box, other, 1):
        return other.near[2] > box.near[2] + HAIR
    return bool(shared(box, other, 2)) and other.near[1] < box.near[1]


def number(tags, key, otherwise):
    return float(tags[key][0]) if key in tags else otherwise


def carry_out(before, after):
    """Asserts that each job is possible when its turn comes, and that each new place keeps the rules."""
    shelves = {shelf.name: [*map(standing, shelf.boxes.values())] for shelf in before.shelves.values()}
    jobs = work_list(compare(before, after, by_id=True))
    for job in jobs:
        assert not job.in_the_way
        if job.before and job.source not in HEAPS:
            there, box = shelves[job.source], standing(job.before)
            there.remove(box)
            assert not any(hides(other, box) for other in there), f"{job} takes a box from under or behind another"
        if job.after:
            there, box = shelves[job.destination], standing(job.after)
            check_place(after, job.after, box, there)
            there.append(box)
    for shelf in after.shelves.values():
        if shelf.name not in HEAPS:
            assert Counter(shelves[shelf.name]) == Counter(map(standing, shelf.boxes.values()))
    for job in jobs:
        if job.after:
            box, shelf = standing(job.after), job.after.shelf
            others = [other for other in shelves[shelf.name] if other.name != box.name]
            assert not any(hides(other, box) or hides(box, other) for other in others), f"{job} buries a product"
            load = sum(number(each.tags, "kg", 0) for each in shelf.boxes.values())
            assert not number(job.after.tags, "kg", 0) or load <= number(shelf.tags, "max-kg", load) + HAIR
    return jobs


def check_place(warehouse, real, box, there):
    shelf = real.shelf
    for axis in range(3):
        assert -HAIR <= box.near[axis] <= shelf.min[axis] + HAIR
        assert box.far[axis] <= shelf.max[axis] + HAIR
    assert not any(all(shared(box, other, axis) for axis in range(3)) for other in there), "it overlaps"
    assert not any(hides(other, box) for other in there), "it cannot be put in"
    under = [other for other in there if abs(other.far[2] - box.near[2]) <= 0.5]
    resting = sum(shared(box, other, 0) * shared(box, other, 1) for other in under)
    assert box.near[2] < HAIR or resting >= 0.7 * shared(box, box, 0) * shared(box, box, 1) - HAIR, "it hangs"
    [option] = [each for each in options_for(warehouse, real, shelf) if each.orientation == real.orientation]
    assert box.near[1] < option.most_depth * max(real.size) - HAIR
    assert option.most_depth > 1 or box.near[1] < HAIR or any(other.name == box.name for other in there)
    if option.most_levels is not None:
        assert box.near[2] < option.most_levels * max(real.size) - HAIR
