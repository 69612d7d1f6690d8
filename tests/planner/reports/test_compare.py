import datetime
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.problems import InputError
from game.planner.paper.heading import Heading
from game.planner.paper.saving import save_work_list
from game.planner.reports.compare import compare, comparison_table, comparison_text
from game.planner.reports.wording import exact_position
from game.planner.reports.worklist import work_list
from tests.planner.reports.plans import STOCK, outcome_of, stocked


def between(old, new, **options):
    return compare(outcome_of(old).warehouse, outcome_of(new).warehouse, **{"by_id": False, **options})


def changes(old_rows, new_rows, **options):
    return comparison_table(between(stocked(*old_rows), stocked(*new_rows), **options)).rows


def jobs_between(old_rows, new_rows, **options):
    return work_list(between(stocked(*old_rows), stocked(*new_rows), **options))


def test_the_order_in_which_boxes_were_made_is_no_difference():
    rows = ["A1,^1:1:1,X", "A2,^1:1:1,Y#a"]
    comparison = between(stocked(*rows), stocked(*reversed(rows)))
    assert not comparison
    assert comparison_text(comparison) == "No difference.\n"


def test_every_kind_of_change():
    later = """\
:MAT:
boxes,location
#'RED,A2#lot=9
CRATE/pending,#'l=9000
:Delete:
#heavy
:Boxes:
style,quantity,l,w,h
JAR,1,5,5,5
:Shelves:
name,comment,length,width,height,type
C1,,10,10,10,rack
:Shelf tags:
shelf,tags
/A3,cold
"""
    assert comparison_table(between(STOCK, STOCK + later)).rows == [
        ("shelf added", "C1", "", "10x10x10 rack"),
        ("shelf changed", "A3", "100x50x100 rack", "100x50x100 rack #cold"),
        ("came", "JAR", "", "pending =1:1:1"),
        ("left", "CRATE", "B1 =1:1:1+5+0+0", ""),
        ("moved", "TEAPOT01-RED", "A1 ^1:1:1", "A2 ^1:1:1"),
        ("resized", "CRATE on pending", "100x100x100", "90x100x100"),
        ("retagged", "TEAPOT01-RED on A2", "#lot=1", "#lot=9"),
    ]


def test_a_box_that_gains_a_tag_is_not_mistaken_for_a_new_arrival():
    rows = changes(["A1,^1:1:1,X"], ["A1,^1:1:1,X#first", "pending,^1:1:1,X"])
    assert [row[0] for row in rows] == ["came", "retagged"]


def test_boxes_with_different_lots_that_trade_places_have_moved():
    rows = changes(["A1,^1:1:1,X#lot=1", "A2,^1:1:1,X#lot=2"], ["A1,^1:1:1,X#lot=2", "A2,^1:1:1,X#lot=1"])
    assert [row[0] for row in rows] == ["moved", "moved"]


@pytest.mark.parametrize(("tag", "options"), [("barcode", {}), ("serial", {"identity_tag": "serial"})])
def test_the_identity_tag_decides(tag, options):
    rows = changes([f"A1,^1:1:1,X#{tag}=1#a"], [f"A1,^1:1:1,X#{tag}=2#a", f"A2,^1:1:1,X#{tag}=1"], **options)
    assert [row[:2] for row in rows] == [("came", "X 2"), ("moved", "X 1"), ("retagged", "X 1 on A2")]


def test_the_work_list_walks_the_shelves():
    old = ["A1,^1:1:1,LOW", "A1,^1:1:2,HIGH", "B2,^1:1:1,GONE", "A1,^2:1:1,NUDGED"]
    new = ["A2,^1:1:1,LOW", "A1,^2:1:1,HIGH", "A3,^1:1:1,NEW", "A1,^3:1:1,NUDGED"]
    assert [(job.action, job.box, job.source, job.destination, job.waits_for) for job in jobs_between(old, new)] == [
        ("remove", "GONE", "B2", "", None),
        ("shift", "NUDGED", "A1", "A1", None),
        ("shift", "HIGH", "A1", "A1", None),
        ("move", "LOW", "A1", "A2", None),
        ("put away", "NEW", "", "A3", None),
    ]


def test_stacks_are_built_from_the_back_and_the_bottom():
    old = ["B1,^1:1:1,TOP", "B1,^2:1:1,FRONT", "B1,^3:1:1,BACK", "B2,^1:1:1,MIDDLE"]
    new = ["A1,^1:1:3,TOP", "A1,^1:1:1,FRONT", "A1,^1:2:1,BACK", "A1,^1:1:2,MIDDLE"]
    assert [(job.box, job.destination_words, job.note) for job in jobs_between(old, new)] == [
        ("BACK", "20 cm in", "upright"),
        ("FRONT", "front left", "upright"),
        ("MIDDLE", "20 cm up", "upright"),
        ("TOP", "40 cm up", "upright"),
    ]


def test_a_stack_is_taken_down_from_the_top_wherever_its_boxes_go():
    jobs = jobs_between(["A1,^1:1:1,LOW", "A1,^1:1:2,HIGH"], ["A2,^1:1:1,LOW", "B2,^1:1:1,HIGH"])
    assert [job.box for job in jobs] == ["HIGH", "LOW"]


def test_of_two_boxes_that_trade_places_one_is_set_aside():
    jobs = jobs_between(["A1,^1:1:1,X", "A2,^1:1:1,Y"], ["A2,^1:1:1,X", "A1,^1:1:1,Y"])
    assert [(job.action, job.box, job.source, job.destination) for job in jobs] == [
        ("set aside", "X", "A1", ""),
        ("move", "Y", "A2", "A1"),
        ("put back", "X", "", "A2"),
    ]


def test_a_job_names_the_boxes_that_stay_in_its_way():
    [job] = jobs_between(["A1,^1:2:1,BACK", "A1,^1:1:1,FRONT"], ["A2,^1:1:1,BACK", "A1,^1:1:1,FRONT"])
    assert job.note == "upright; lift out FRONT meanwhile"


def test_like_boxes_are_not_shuffled_along():
    [job] = jobs_between(["A1,^1:1:1,X", "A1,^2:1:1,X"], ["A1,^2:1:1,X", "A2,^1:1:1,X"], by_id=True)
    assert (job.source, job.source_position, job.destination) == ("A1", "^1:1:1", "A2")


ROWS = st.lists(
    st.builds("A{},^{}:1:1,{}".format, st.integers(1, 2), st.integers(1, 3), st.sampled_from(["X", "Y#a", "Y"]))
)


@given(ROWS, ROWS)
def test_carrying_out_the_work_list_gives_the_new_places(old_rows, new_rows):
    old, new = (outcome_of(stocked(*rows)).warehouse for rows in (old_rows, new_rows))
    floor, wanted = (
        Counter((box.name, box.shelf.name, exact_position(box)) for box in state.boxes.values()) for state in (old, new)
    )
    for job in work_list(compare(old, new, by_id=False)):
        if job.source:
            assert floor[job.box, job.source, job.source_position] > 0
            floor[job.box, job.source, job.source_position] -= 1
        if job.destination:
            floor[job.box, job.destination, job.destination_position] += 1
    assert floor == wanted


def test_a_work_list_is_saved_by_suffix(tmp_path):
    jobs = jobs_between([], [f"A1,^{column}:1:1,=茶" for column in range(1, 51)])
    for name in ("jobs.pdf", "jobs.csv", "jobs.txt"):
        save_work_list(jobs, tmp_path / name, Heading("Work list", "Monday", datetime.date(2031, 5, 5)))
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "jobs.pdf").read_bytes())) == 1
    assert (tmp_path / "jobs.csv").read_text("utf-8-sig").splitlines()[1] == "1,put away,'=茶,,,,A1,^1:1:1,"
    assert (tmp_path / "jobs.txt").read_text("utf-8").endswith("50 boxes to handle.\n")
    with pytest.raises(InputError, match=r"\.pdf"):
        save_work_list(jobs, tmp_path / "jobs.doc", Heading("Work list", "Monday", datetime.date(2031, 5, 5)))
