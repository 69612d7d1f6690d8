import re

import openpyxl
import pytest
from PIL import ImageStat

from game.planner.reports.plain import Target
from game.planner.reports.registry import REPORTS
from tests.conftest import ROOT
from tests.planner.paper.reading import page_images, page_texts
from tests.planner.plans import boxes, section
from tests.planner.reports.plans import SHELVES, STOCK, request_for, stocked

PARAMETERS = {"best-shelves": "TEAPOT01", "best-boxes": "A1", "best-fit": "CRATE"}
TODAY = ("--today", "2031-05-05")


@pytest.fixture
def plan(tmp_path):
    def write(text):
        (tmp_path / "plan.org").write_text(text, "utf-8")
        return tmp_path / "plan.org"

    return write


@pytest.mark.parametrize("name", REPORTS)
def test_every_report_is_saved_as_pdf_and_xlsx(werkhaus, plan, tmp_path, name):
    parameter = PARAMETERS.get(name, "")
    for suffix in (".pdf", ".xlsx"):
        arguments = (name, plan(STOCK), "--param", parameter, "-o", tmp_path / f"out{suffix}", *TODAY)
        assert werkhaus("planner", "report", *arguments)[0] == 0
    request = request_for(STOCK, parameter)
    plain, table = REPORTS[name].plain(request), REPORTS[name].table(request)
    text = page_texts(tmp_path / "out.pdf")[0]
    assert REPORTS[name].title in text and "2031-05-05" in text
    assert all(plain.text(row, 0) in text for row in plain.rows if name != "expand")
    head, *rows = openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    assert (head, len(rows)) == (table.columns, len(table.rows))


@pytest.mark.parametrize("name", [name for name in REPORTS if name != "expand"])
def test_plain_tables_have_no_signs_of_the_language(name):
    table = REPORTS[name].plain(request_for(STOCK, PARAMETERS.get(name, "")))
    texts = [column.title for column in table.columns] + [str(cell) for row in table.rows for cell in row]
    assert [
        text for text in texts if re.search(r"[=|^#]|^_|\w_|\d:\d:\d", text) and not text.startswith("<text>")
    ] == []


def test_a_plain_row_leads_to_its_box():
    request = request_for(STOCK, "#lot=1")
    table = REPORTS["stocktake"].plain(request)
    assert table.rows == [("A1", "TEAPOT01", "RED", "front left", "upright", "50 × 25 × 36.5", "lot: 1")]
    assert table.targets == [Target("A1", "TEAPOT01-RED", min(request.warehouse.boxes))]


def test_the_stock_of_a_product_counts_pieces_and_what_waits():
    text = stocked("A1,^1:1:1,MUG#pack=6", "B2,^1:1:1,MUG#pack=6", "pending,^1:1:1,MUG#pack=12", "A2,^1:1:1,PAN")
    rows = REPORTS["stock"].table(request_for(text)).rows
    assert rows == [("MUG", "", "", 3, 24, 1, "A1, B2"), ("PAN", "", "", 1, None, 0, "A2")]


def test_text_stays_text_in_a_workbook(werkhaus, plan, tmp_path):
    names = ["=1+1", "000123", "+A1", "@SUM(1)", "1e5", "a_x0041_b"]
    text = stocked(*(f"A1,^1:1:{level},{name}" for level, name in enumerate(names, 1)))
    werkhaus("planner", "report", "stocktake", plan(text), "-o", tmp_path / "out.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx").active.rows)[1:]
    assert [(row[2].value, row[2].data_type, row[5].value) for row in rows] == [(name, "s", 20) for name in names]


def test_a_long_cell_runs_over_lines_and_loses_nothing(werkhaus, plan, tmp_path):
    words = [f"word{number}" for number in range(60)]
    werkhaus(
        "planner", "report", "tags", plan(stocked(f"A1,^1:1:1,MUG#note={' '.join(words)}")), "-o", tmp_path / "t.pdf"
    )
    assert set(words) <= set(page_texts(tmp_path / "t.pdf")[0].split())


def test_a_work_list_on_paper_is_dated_and_grouped(werkhaus, plan, tmp_path):
    text = SHELVES + boxes("MUG-101,15,20,20,20", "PAN,2,30,30,30") + section("Moves", "MUG-101,A3", "PAN,B1")
    for name in ("work.pdf", "work.xlsx"):
        assert (
            werkhaus("planner", "diff", plan(text), "--from", 2, "--work-list", "-o", tmp_path / name, *TODAY)[0] == 0
        )
    (page,) = page_texts(tmp_path / "work.pdf")
    assert all(words in page for words in ("2031-05-05", "17 boxes in 2 moves", "15 × MUG-101 → A3", "2 × PAN → B1"))
    rows = list(openpyxl.load_workbook(tmp_path / "work.xlsx").active.values)[1:]
    assert sorted(row[2:6] for row in rows) == [(2, "PAN", "pending", "B1"), (15, "MUG-101", "pending", "A3")]


def test_products_that_share_a_shelf_get_one_line_each(werkhaus, plan, tmp_path):
    moves = "move 8 MUG from pending to A3 at ^0,0,0*2x2x2", "move 8 CUP from pending to A3 at ^20,0,0*2x2x2"
    text = SHELVES + boxes("MUG,8,10,10,10", "CUP,8,10,10,10") + "\n".join((":Edits:", *moves, ":END:", ""))
    werkhaus("planner", "diff", plan(text), "--from", 2, "--work-list", "-o", tmp_path / "work.pdf")
    assert "16 boxes in 2 moves" in page_texts(tmp_path / "work.pdf")[0]


def test_the_index_of_a_site_gives_the_page_of_each_run(werkhaus, plan, tmp_path):
    text = SHELVES + section("Shelves", "[XYZ].[12345678]/1,,300,50,200,rack")
    text += section("Layout", *(" ".join(f"{run}.{bay}/1" for bay in range(1, 9)) for run in "ZXY"))
    werkhaus("planner", "render", plan(text), "-o", tmp_path / "site.pdf", "--scale", 2)
    *pages, index = page_texts(tmp_path / "site.pdf")
    entries = re.findall(r"(\w) 8 shelves · 0 boxes (\d+)–(\d+)", index)
    assert [run for run, _, _ in entries] == ["X", "Y", "Z"]
    assert all(f"{run}.1/1" in pages[int(a) - 1] and f"{run}.8/1" in pages[int(b) - 1] for run, a, b in entries)


def test_saving_ink_takes_under_half_of_it(werkhaus, tmp_path):
    def ink(*more):
        werkhaus("planner", "render", ROOT / "data/plans/garage.org", "-o", tmp_path / "site.pdf", *more)
        return 255 - ImageStat.Stat(page_images(tmp_path / "site.pdf", 100)[0]).mean[0]

    assert ink("--save-ink") < ink() / 2
