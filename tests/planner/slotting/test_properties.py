"""Random racks, stock and rules: no rule is broken, no box lost, and the work list can be carried out."""

import random
from collections import Counter

import pytest

from game import planner
from game.planner.slotting.asking import job_for
from game.planner.slotting.pinning import Needs
from game.planner.slotting.proposal import proposals, propose
from game.planner.slotting.rules import Zones
from tests.planner.document.plans import document_of
from tests.planner.plans import SPECIAL_SHELVES, boxes, section, shelves
from tests.planner.slotting.aisle import HEAPS, carry_out

RULES = ("9^'", "9=|", "^", "2^'=|", "3x2^'", "2x2x2^", "9^'=|>@", "2>")


def random_plan(seed):
    """Its stock is put in by the plan's own moves and by a stocktake, so some of it floats or is buried."""
    draw = random.Random(seed)

    def side(low, high):
        return draw.choice(
            (draw.randint(low, high), round(draw.uniform(low, high), 1), draw.randint(low, high) // 10 * 10)
        )

    racks = []
    for name in (f"{aisle}{bay}/{level}" for aisle in "AB" for bay in (1, 2) for level in range(draw.randint(1, 3))):
        tags = draw.choice(
            ("", "", "", f"#max-kg={draw.randint(10, 150)}", "#not-for=PRODUCT0", "#home-for=PRODUCT1", "#sep")
        )
        length, height = side(60, 240), side(30, 130)
        length = draw.choice((length, length, f"{length};{length + 25}"))
        height = draw.choice((height, height, f"{height / 2};{height}"))
        racks.append(f"{name}{tags if racks else ''},,{length},{side(30, 110)},{height},rack,{int(name[-1]) * 100}")
    products, stock = [], []
    for style in range(draw.randint(2, 6)):
        size = f"{side(15, 70)},{side(15, 50)},{side(10, 45)}"
        for content in draw.sample(("", "-RED", "-BLU"), draw.randint(1, 2)):
            name = f"PRODUCT{style}{content}#kg={draw.randint(0, 12)}#picks={draw.randint(0, 50)}"
            products.append(f"{name},{draw.randint(1, 14)},{size}")
            if draw.random() < 0.7:
                where = draw.choice(racks).partition(",")[0].partition("#")[0]
                stock.append(f"{where},{name}{draw.choice(('', '', '', '#pinned'))},{draw.randint(1, 8)},{size},")
    rules = [f"PRODUCT{style},{draw.choice(RULES)}" for style in range(6) if draw.random() < 0.8]
    parts = shelves(*racks), section("Orientations", *rules or ["PRODUCT0,^"]), boxes(*products)
    return "".join(("#+DIALECT: standard\n", SPECIAL_SHELVES, *parts, section("Stocktake", *stock) * bool(stock)))


def identities(warehouse):
    return Counter((box.name, box.size, repr(box.tags)) for box in warehouse.boxes.values())


@pytest.mark.parametrize("seed", range(24))
def test_every_job_on_a_random_plan_is_possible(seed):
    draw, document = random.Random(seed), document_of(random_plan(seed))
    for goal in ("put-away", *draw.sample(("consolidate", "clear", "improve"), 3), "put-away"):
        before = document.warehouse.copy()
        budget, sources = (
            draw.choice((None, None, 3, 12)),
            draw.choice(("A1*", "A*", "B2*")) if goal == "clear" else None,
        )
        prefer = draw.choice(("together", "space", "picking"))
        job = job_for(before, goal, prefer=prefer, sources=sources, max_moves=budget, seed=seed)._replace(effort=0.15)
        proposal = propose(before, job)
        if proposal.edit:
            document.apply(proposal.edit)
        after = document.warehouse
        assert identities(after) == identities(before)
        jobs = carry_out(before, after)

        moved = [job.before for job in jobs if job.before and job.source not in HEAPS]
        assert len(moved) <= proposal.moved <= (len(before.boxes) if budget is None else budget)
        assert not any("pinned" in box.tags for box in moved)
        for box in (job.after for job in jobs if job.after):
            assert box.shelf.name not in HEAPS
            assert "sep" not in box.shelf.tags
            assert box.shelf.id not in {*(job.sources or ()), *Zones(after).barred(box)}
        left = sum(len(group.boxes) for group in proposal.leftovers)
        assert proposal.after.waiting == sum(box.shelf.name in HEAPS for box in after.boxes.values())
        if goal == "clear":
            assert left == sum(len(after.shelves[key].boxes) for key in job.sources)
        elif goal == "put-away":
            assert left == proposal.after.waiting


@pytest.mark.parametrize("seed", range(10))
def test_a_pinned_line_with_what_it_needs_is_possible_in_the_next_proposal(seed, monkeypatch):
    monkeypatch.setattr("game.planner.slotting.search.STEPS_FOR_A_LOT", 400)
    document = document_of(random_plan(seed))
    if edit := planner.slot(document.warehouse, effort=0).edit:
        document.apply(edit)
    before = document.warehouse.copy()
    job = job_for(before, "improve", prefer="picking", max_moves=30, effort=1)
    lines = propose(before, job).lines
    kept = sorted(Needs(before, lines).of(lines[:1]))
    *_, (_, proposal) = proposals(before, job._replace(seed=1), kept)
    assert set(kept) <= set(proposal.lines)
    assert proposal.moved <= 30
    if proposal.edit:
        document.apply(proposal.edit)
    carry_out(before, document.warehouse)


def test_a_seed_gives_one_proposal():
    def placings(seed):
        warehouse = planner.run(planner.loads(random_plan(3)))
        return propose(warehouse, job_for(warehouse, effort=1, seed=seed)).placings

    assert placings(5) == placings(5)
