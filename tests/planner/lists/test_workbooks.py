"""What a sheet holds besides plain cells."""

import openpyxl
import pytest

from game.core.problems import InputError
from game.core.reading import workbooks
from game.planner.lists.choices import Choices
from game.planner.lists.reading import read_list
from tests.planner.lists.reading import rows, said


@pytest.fixture
def sheet():
    sheet = openpyxl.Workbook().active
    for row in (["Shelf", "SKU", "Qty", "L", "W", "H"], ["A1", "MUG", 2, 60, 40, 35], ["A2", "JUG", 3, 50, 40, 30]):
        sheet.append(row)
    return sheet


@pytest.fixture
def saved(sheet, tmp_path):
    def saved(**choices):
        sheet.parent.save(tmp_path / "list.xlsx")
        return read_list(tmp_path / "list.xlsx", None, Choices(**choices))

    return saved


@pytest.mark.parametrize(
    ("value", "number_format", "name"),
    [
        (123, "000000", "000123"),
        (12345, '"A-"00\\-000', "A-12-345"),
        (4006381333931, "0", "4006381333931"),
        ("a_x000D_\nb", "@", "a b"),
    ],
)
def test_a_name_is_the_text_that_its_cell_shows(sheet, saved, value, number_format, name):
    sheet["B2"], sheet["B2"].number_format = value, number_format
    assert saved().items[0].name == name


def test_a_number_format_gives_its_unit_and_rounds_nothing(sheet, saved):
    for cell, value in zip(sheet[2][3:], (1200.5, 400, 350), strict=True):
        cell.value, cell.number_format = value, '#,##0 "mm"'
    sheet.delete_rows(3)
    assert rows(saved()) == [("MUG", 2, (120.05, 40, 35))]


def test_merged_cells_are_filled(sheet, saved):
    sheet.merge_cells("A2:A3")
    assert ([item.shelf for item in saved().items], said(saved())) == (["A1", "A1"], [])
    sheet.merge_cells("C2:C3")
    assert said(saved()) == ["warning: 1 row repeats the quantity of a merged cell"]


def test_hidden_rows_are_pointed_out(sheet, saved):
    sheet.row_dimensions[3].hidden = True
    assert said(saved()) == ["warning: 1 row is hidden in the sheet, and is read like any other"]


@pytest.mark.parametrize(("cell", "value"), [("C2", "=1+1"), ("B3", "#N/A"), ("F3", "#REF!"), ("A2", "=B2")])
def test_errors_and_formulas_with_no_result_are_refused_by_cell(sheet, saved, cell, value):
    sheet[cell] = value
    with pytest.raises(InputError, match=f"cell {cell} holds"):
        saved()


def test_the_sheet_with_the_list_is_found_and_a_rival_is_named(sheet, saved):
    sheet.parent.create_sheet("Read me", 0).append(["Our stock in May"])
    assert (len(saved().items), said(saved())) == (2, [])
    sheet.parent.copy_worksheet(sheet).title = "June"
    sheet.parent["June"]["B2"] = "VASE"
    assert said(saved()) == ["warning: only the sheet `Sheet` is read, and not `June`"]
    assert (saved(sheet="june").items[0].name, said(saved(sheet="june"))) == ("VASE", [])


def test_too_many_rows_are_refused_before_any_is_parsed(saved, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_ROWS", 2)
    monkeypatch.setattr(workbooks.Workbook, "_rows", None)
    with pytest.raises(InputError, match="a sheet may have 2 rows"):
        saved()
