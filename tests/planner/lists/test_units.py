"""Units, wherever a list states them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import planner
from game.planner.lists.units import CENTIMETRES
from tests.planner.lists.reading import as_csv, importing, read, rows, said


@pytest.mark.parametrize(
    "text",
    [
        "Item,L (mm),W,H\nM1,1270,254,508",
        "Item,Length (m),Width (dm),Height (in)\nM1,1.27,2.54,20",
        "Item,L,W,H,Units\nM1,50,10,20,inches",
        "Item,Length,Length unit,Width,Width unit,Height,Height unit\nM1,1.27,m,254,mm,20,in",
        'Item,L,W,H\nM1,"4\' 2""",10 in,0.508m',
        "Item,L,W,H\nM1,1270,254,508 mm",
        "Item;L (mm);W;H\nM1;1.270;254;508",
        "Item,Size\nM1,1270 × 254 × 508 mm",
        "Artikel;Kartonmaß H x L x B (mm)\nM1;508x1270x254",
        "Item,Size (H x L x W)\nM1,50.8x127x25.4",
        "Item,Size\nM1,H50.8 W127 D25.4",
        "Stock (all dimensions in inches)\nItem,L,W,H\nM1,50,10,20",
        "Cotes en mm\nArticle;Longueur;Largeur;Hauteur\nM1;1270;254;508",
        "Stock in May - mm\nItem,L,W,H\nM1,1270,254,508",
        "Item,L,W,H\n,mm,mm,mm\nM1,1270,254,508",
        ",Dimensions (mm),,\nItem,L,W,H\nM1,1270,254,508",
        "Item,Dimensions (mm),,\n,L,W,H\nM1,1270,254,508",
        "Item,Meas. (mm),,,,,CBM\nM1,1270,x,254,x,508,0.16",
        "Item,L,W,H,mm\nM1,1270,254,508,",
        "Made in Leeds: 40 mm pipes\nItem,L,W,H\nM1,127,25.4,50.8",
    ],
)
def test_a_unit_is_found_wherever_it_stands(text):
    listing = read(text)
    assert (rows(listing), said(listing)) == ([("M1", 1, (127, 25.4, 50.8))], [])


@pytest.mark.parametrize(
    ("heading", "cell"), [("Weight (g)", "680.388555"), ("Weight lb", "1.5"), ("Weight", "24 oz"), ("Wt", "1 lb 8 oz")]
)
def test_weights_become_kilograms(heading, cell):
    assert read(f"Item,Size (cm),{heading}\nM1,9x9x9,{cell}").items[0].tags == {"kg": "0.680389"}


@pytest.mark.parametrize(
    ("header", "cells", "unit"),
    [("Size", "600x400x350", "mm"), ("Size", "0.6x0.4x0.35", "m"), ("Size (m)", "60x40x35", "cm")],
)
def test_sizes_that_another_unit_would_explain_are_pointed_out(header, cells, unit, tmp_path):
    (tmp_path / "list.csv").write_text(f"Item,{header}\nM1,{cells}\n", "utf-8")
    [problem] = planner.check(importing(tmp_path, "file/list.csv"))
    assert (problem.message.endswith(f"are the sizes in {unit}?"), problem.line) == (True, 2)
    settled = importing(tmp_path, f"file/list.csv#@unit={unit}")
    assert (planner.check(settled), [box.size for box in planner.run(settled).boxes.values()]) == ([], [(60, 40, 35)])


def test_one_row_in_another_unit_is_pointed_out(tmp_path):
    (tmp_path / "list.csv").write_text("Item,Size\nA,60x40x35\nB,600x400x350\nC,50x40x30\n", "utf-8")
    [problem] = planner.check(importing(tmp_path, "file/list.csv"))
    assert (problem.line, "is it in mm?" in problem.message) == (3, True)


HEADINGS = [
    ("SKU", "Qty", "Length", "Width", "Height"),
    ("Item no.", "Cartons", "Carton length", "Carton width", "Carton height"),
    ("Artikelnummer", "Bestand", "Länge", "Breite", "Höhe"),
    ("Référence", "Nb de colis", "Longueur", "Largeur", "Hauteur"),
    ("Código", "Cajas", "Largo", "Ancho", "Alto"),
    ("Codice", "Giacenza", "Lunghezza", "Larghezza", "Altezza"),
    ("Artikelcode", "Aantal dozen", "Lengte", "Breedte", "Hoogte"),
]
UNRELATED = [
    *("Price", "Reorder qty", "Min stock", "Reserved", "Weight (kg)", "Sold last year", "Supplier", "Year", "ID"),
    *("Cable length (m)", "Shelf life", "Pallet height", "Volume", "Mindestbestand", "Prix", "Order", "Line", "VAT %"),
]
NAMES = st.text(st.sampled_from("ABé[]|*-:,;\"' 8"), max_size=6).map(lambda text: " ".join(f"X{text}Z".split()))
STOCK = st.lists(st.tuples(NAMES, st.integers(0, 999), st.tuples(*[st.integers(50, 990)] * 3)), min_size=1, max_size=5)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    STOCK,
    st.sampled_from(HEADINGS),
    st.lists(st.sampled_from(UNRELATED), unique=True, max_size=5),
    st.sampled_from(["mm", "cm", "dm", "m", "in", "ft"]),
    st.sampled_from(["heading", "column", "cell", "title", "row"]),
    st.sampled_from(",;\t"),
    st.randoms(use_true_random=False),
)
def test_order_unrelated_columns_and_the_unit_never_change_the_boxes(
    stock, headings, unrelated, unit, place, separator, random
):
    def written(millimetres):
        number = f"{millimetres / 10 / CENTIMETRES[unit]:.10g}"
        number += "0" * (len(number.partition(".")[2]) == 3)  # `1,875` would rightly be refused
        return (number.replace(".", ",") if separator == ";" else number) + f" {unit}" * (place == "cell")

    columns = [(headings[0], "", [name for name, _, _ in stock]), (headings[1], "", [count for _, count, _ in stock])]
    for side, heading in enumerate(headings[2:]):
        columns.append((heading + f" ({unit})" * (place == "heading"), unit, [written(row[2][side]) for row in stock]))
    columns += [(heading, "", [random.randrange(1, 40) for _ in stock]) for heading in unrelated]
    columns += [("Dimension unit", "", [unit] * len(stock))] * (place == "column")
    random.shuffle(columns)
    header, units, cells = zip(*columns, strict=True)
    table = [
        *[[f"All sizes in {unit}"]] * (place == "title"),
        header,
        *[units] * (place == "row"),
        *zip(*cells, strict=True),
    ]
    listing = read(as_csv(table, separator))
    listing.raise_errors()
    found = [(name, count, tuple(round(10 * side, 4) for side in size)) for name, count, size in rows(listing)]
    assert found == stock
