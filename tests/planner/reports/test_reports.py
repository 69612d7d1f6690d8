import csv
import json

import pytest

from game.core.problems import InputError
from game.planner.reports.best import best_shelves
from game.planner.reports.formats import FORMATS, Table, render_table
from game.planner.reports.registry import REPORTS
from game.planner.syntax.rules import parse_rule, rule_text
from tests.planner.reports.plans import HEADER, SHELVES, STOCK, outcome_of, report, request_for, stocked

PARAMETERS = {"best-shelves": "CRATE", "best-boxes": "A1", "best-fit": "#"}


def test_stocktake_rounds_heights_half_to_even():
    assert report("stocktake") == [
        ":STOCKTAKE:",
        HEADER,
        "A1,^1:1:1,TEAPOT01-RED#lot=1,50.00,25.00,36,^",
        "A1,^2:1:1,TEAPOT01-BLU#lot=2;3,50.00,25.00,36,^",
        "B1,=1:1:1+5+0+0,CRATE#heavy,100.00,100.00,100,=|",
        "pending,^1:1:1,CRATE,100.00,100.00,100,=|",
        ":END:",
    ]


def test_a_selector_chooses_the_boxes_and_their_order():
    assert [line[:22] for line in report("stocktake", parameter="TEAPOT01")[2:-1]] == [
        "A1,^2:1:1,TEAPOT01-BLU",
        "A1,^1:1:1,TEAPOT01-RED",
    ]


def test_the_clean_stocktake_has_no_rounding_or_noise():
    plan = f"{SHELVES}:Stocktake:\n{HEADER}\nA1,^1:1:4,PIN,10,10,0.7,^\n"
    [box] = json.loads("".join(report("stocktake", plan, form="json")))
    assert (box["position"], box["height"], box["z"]) == ("^1:1:4", 0.7, 2.1)


def test_fuzzy_stocktake():
    places = ["^1:1:1+3", "^2:2:2", "^3:1:2", "^1:1:2", "^1:1:1"]
    plan = stocked("A2,^3:1:1,X", *(f"A1,{place},X" for place in places), "A2,=4:1:1,X")
    positions = [line.split(",")[1] for line in report("fuzzy-stocktake", plan)[2:-1]]
    assert positions == ["^", "", "nc nc skip", "nd nc skip", "^1:1:1+3+0+0", "cp ^", "nc ="]


def test_summary_leaves_out_separators_and_counts_only_the_boxes_of_virtual_groups():
    assert report("summary") == [",used,total,free,%used,floor", "<main>,1,8,6,15,6", "_out,1,,,,", "2,8,5,28,6"]
    assert report("summary", form="csv")[-1] == "<total>,2.09,7.5,5.41,27.88,5.5"


def test_lists_of_boxes():
    assert report("moves") == ["stock_id,location", "CRATE,pending", "CRATE,B1", "TEAPOT01,A1", "TEAPOT01,A1"]
    assert report("tags")[2] == "CRATE#heavy,B1"
    assert report("all-boxes") == ["A1, TEAPOT01, 2, ^ ", "B1, CRATE, 1, = ", "pending, CRATE, 1, ^ "]
    assert report("boxes-group") == ["TEAPOT01^  x 2 50.0,25.0,36.5 0.1m^3", "CRATE= |  x 2 100.0,100.0,100.0 2.0m^3"]
    assert report("tag-values", parameter="#'BLU")[3:] == [
        "'w,2500,TEAPOT01-BLU,#10",
        "lot,2,TEAPOT01-BLU,#10",
        "lot,3,TEAPOT01-BLU,#10",
    ]


def test_shelves():
    rows = report("shelves", STOCK + ":Shelf tags:\nshelf,tags\n/B2,@key=0\n")
    assert [row.split(",")[0] for row in rows] == ["name", "B2", "A1", "A2", "A3", "B1", "WALL", "error", "pending"]
    assert rows[2] == (
        "A1,,TEAPOT01,100.0,50.0,100.0,100.0,25.0,36.5,0.0,25.0,63.5,0.0,100.0,"
        "100.00%,50.00%,36.50%,91250.0,18.25%,100.00%"
    )
    assert rows[6].endswith("0.00%,100.00%,0.00%,0.0,100.00%,100.00%")
    assert report("shelves-group") == [
        "3 x A1 -- A3 100.0x50.0x100.0",
        "2 x B1 -- B2 200.0x100.0x150.0",
        "2 x error -- pending 1000.0x100.0x100.0",
    ]


def test_mop_locations():
    plan = stocked(
        *(f"{shelf},^1:1:1,TEAPOT01-RED" for shelf in ("A1", "A2", "A3", "B1", "B2", "pending")),
        "error,^1:1:1,TEAPOT01-BLU&GRN#mop-exception",
        "A1,^2:1:1,BLANKETS-RED#mop-comment=top",
        "B1,^2:1:1,BLANKETS-TAN",
        "A1,^3:1:1,JAR#mop-comment=glass#mop-no-exception",
        "A1,^4:1:1,GHOST#mop-exclude",
    )
    assert report("mop", plan + ":Shelf tags:\nshelf,tags\n/B1,mop-priority\n")[1:] == [
        'BLANKETS,"B1|A1"',
        'BLANKETS-RED,"B1|A1 top"',
        'JAR,"A1 glass"',
        'TEAPOT01,"B1|A[123]|B2 ..."',
        'TEAPOT01-BLU,"error"',
        'TEAPOT01-GRN,"error"',
    ]


def test_custom_report():
    tags = "\n".join(
        [
            ":Tags:\nselector,tags",
            "/[AB]*,x-group=All$<space>$<count>#x-key=${style}",
            "#'BLU,x-value=$<skus> $<sku-count> $<orientation-count>$<comma> $<locations> $<other>",
        ]
    )
    assert report("report", STOCK + tags, "x") == ["All 3", "CRATE", "TEAPOT01-BLU|TEAPOT01-RED 2 1, A1 $<other>"]
    assert "report-key" in report("report")[0]


def test_best_shelves_follows_the_given_rules_in_its_figures():
    assert report("best-shelves", parameter="TEAPOT01,A1|B2|WALL,!2^") == [
        "box: TEAPOT01, shelf: A1 ^ 73.0% 2x2x2 (8) : 2 b -> 0.2 s ",
        "box: TEAPOT01, shelf: B2 ^ 54.8% 4x2x3 (24) : 2 b -> 0.1 s ",
        "box: TEAPOT01, shelf: WALL ^ 0.0% 0x0x2 (0) : 2 b -> - s ",
    ]


def test_best_boxes_by_volume_and_by_area():
    assert report("best-boxes", parameter="B2")[0].startswith("box: CRATE, shelf: B2 = 100.0%")
    assert report("best-boxes", parameter="!B2")[0].startswith("box: TEAPOT01")


def test_a_fit_gives_its_cells_and_the_room_that_is_left():
    warehouse = outcome_of(STOCK).warehouse
    [fit] = best_shelves(warehouse, "TEAPOT01", "A1", "!^")
    assert sorted(offset for offset, _, _ in fit.cells()) == [(0, 0, 0), (0, 0, 36.5), (50, 0, 0), (50, 0, 36.5)]
    assert (fit.capacity, fit.room(("right",)), fit.room(("above",))) == (4, 0, 2)


def test_best_fit_has_a_row_for_each_part_of_a_used_shelf():
    table = REPORTS["best-fit"].table(request_for(STOCK, "CRATE,B*"))
    assert [row[2:5] for row in table.rows] == [
        ("B1", "full", 2),
        ("B1", "right", 0),
        ("B1", "above", 0),
        ("B2", "full", 2),
    ]


def test_history_lists_events_and_then_what_touched_each_box():
    plan = STOCK + "** Tidy\n:MAT:\nboxes,location\n#heavy,B2#-heavy\n"
    assert report("box-history", plan, "CRATE/B2") == [
        "#7 #heavy,B2#-heavy",
        "#6/* MovesAndTags",
        "#5/2 Tidy",
        "#4/* Stocktake",
        "#3/1 Stock",
        "#2/* Shelves",
        "#1/0 <text>",
        "*" * 50,
        "CRATE#11",
        "CRATE 4 =1:1:1",
        "#7\t#heavy,B2#-heavy\tCRATE\tB2\t=1:1:1",
        "#4/*\tStocktake\tCRATE#heavy\tB1\t=1:1:1+5+0+0",
    ]


@pytest.mark.parametrize(
    ("name", "parameter", "words"),
    [
        ("best-shelves", "", "needs a parameter"),
        ("best-shelves", "TEAPOT1", "did you mean `TEAPOT01`"),
        ("best-shelves", "CRATE,Z*", "selects no shelf"),
        ("best-shelves", "CRATE,A1,?", "not an orientation"),
        ("best-boxes", "a1", "did you mean `A1`"),
        ("tags", "^^^^1", "three parts"),
    ],
)
def test_a_bad_parameter_is_explained(name, parameter, words):
    with pytest.raises(InputError, match=words):
        report(name, parameter=parameter)


@pytest.mark.parametrize("name", REPORTS)
def test_every_report_has_every_format_and_they_agree(name):
    request = request_for(STOCK + ":Tags:\nselector,tags\n,report-key=${style}\n", PARAMETERS.get(name, ""))
    texts = {form: REPORTS[name].render(request, form) for form in FORMATS}
    header, *rows = csv.reader(texts["csv"].splitlines())
    records = json.loads(texts["json"])
    assert rows and len(rows) == len(records) == texts["table"].count("\n") - 2
    assert all(list(record) == header for record in records)
    assert texts["text"].endswith("\n")


@pytest.mark.parametrize("name", sorted(REPORTS.keys() - {"best-shelves"}))
def test_reports_of_an_empty_warehouse(name):
    request = request_for(SHELVES, PARAMETERS.get(name, ""))
    assert isinstance(json.loads(REPORTS[name].render(request, "json")), list)
    assert "CRATE" not in REPORTS[name].render(request)


def test_csv_keeps_text_as_text_and_numbers_as_numbers():
    table = Table(("a", "b"), [("=1+1", -2.5), ('x,"y"', None), ("@sum", 0), ("-1", 1)])
    assert render_table(table, "csv").splitlines()[1:] == ["'=1+1,-2.5", '"x,""y""",', "'@sum,0", "'-1,1"]


def test_a_table_aligns_wide_letters_and_drops_control_characters():
    table = Table(("name", "n"), [("茶壶茶", 1), ("a\x1b\nb", 20)])
    assert render_table(table, "table").splitlines() == ["name     n", "------  --", "茶壶茶   1", "a  b    20"]


@pytest.mark.parametrize("rule", ["^", "!^>", "3=|", "2:4^", "4x3x2'", "x1x2^"])
def test_a_rule_is_written_as_it_is_read(rule):
    assert rule_text(parse_rule(rule)) == rule
