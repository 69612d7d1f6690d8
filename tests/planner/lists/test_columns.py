"""Which column is which, in lists like those that shops, marketplaces, ERPs and suppliers write."""

import pytest

from game.core.problems import InputError
from game.planner.lists.kinds import ListKind
from tests.planner.lists.reading import as_csv, read, rows, said

# Each holds five cartons of M1, 60 x 40 x 35 cm and 1.5 kg.
EXPORTS = {
    "shop": "ID=7|Type=simple|SKU=M1|Name=Mug|In stock?=1|Stock=5|Low stock amount=2|Sold individually?=0"
    "|Weight (kg)=1.5|Length (cm)=60|Width (cm)=40|Height (cm)=35|Sale price=9|Position=0|Parent=",
    "shop, German": "ID=7|Artikelnummer=M1|Name=Tasse|Vorrätig?=1|Lager=5|Geringe Lagermenge=2|Gewicht (g)=1500"
    "|Länge (mm)=600|Breite (mm)=400|Höhe (mm)=350",
    "shop, French": "ID=7|UGS=M1|Nom=Tasse|En stock ?=1|Stock=5|Montant de stock faible=2|Poids (kg)=1,5"
    "|Longueur (cm)=60|Largeur (cm)=40|Hauteur (cm)=35",
    "shop, Spanish": "SKU=M1|Nombre=Taza|¿En inventario?=1|Inventario=5|Cantidad de bajo inventario=2|Peso (kg)=1,5"
    "|Longitud (cm)=60|Anchura (cm)=40|Altura (cm)=35",
    "shop, Italian": "SKU=M1|Nome=Tazza|Magazzino=5|Quantità in magazzino bassa=2|Peso (kg)=1,5|Lunghezza (cm)=60"
    "|Larghezza (cm)=40|Altezza (cm)=35",
    "shop, Dutch": "SKU=M1|Naam=Mok|Op voorraad?=1|Voorraad=5|Lage voorraad=2|Gewicht (kg)=1,5|Lengte (cm)=60"
    "|Breedte (cm)=40|Hoogte (cm)=35",
    "shop with keys": "Product ID=7|Name *=Mug|Reference #=M1|Width=60|Height=35|Depth=40|Weight=1.5|Quantity=5"
    "|Minimal quantity=1|Low stock level=2|Warehouse=3",
    "shop with flags": "sku=M1|weight=1.5000|qty=5.0000|out_of_stock_qty=0.0000|is_qty_decimal=0|max_cart_qty=99.0000"
    "|is_in_stock=1|ts_dimensions_length=60|ts_dimensions_width=40|ts_dimensions_height=35",
    "shop with variants": "Handle=mug|Title=Mug|Variant SKU=M1|Variant Grams=1500|Variant Inventory Qty=5"
    "|Variant Weight Unit=lb|Image Position=1|Length (product.metafields.custom.length)=60|Width=40|Height=35",
    "marketplace": "sku=M1|asin=B0|longest-side=60|median-side=40|shortest-side=35|length-and-girth=210"
    "|unit-of-dimension=centimeters|item-package-weight=1500|unit-of-weight=grams|afn-fulfillable-quantity=3"
    "|afn-total-quantity=9|afn-reserved-quantity=2|afn-warehouse-quantity=5",
    "marketplace feed": "item_sku=M1|quantity=5|item_length=4|item_width=4|item_height=4|item_length_unit_of_measure=IN"
    "|package_length=60|package_width=40|package_height=35|package_dimensions_unit_of_measure=CM|package_weight=1500"
    "|package_weight_unit_of_measure=GR",
    "shipment": "Merchant SKU=M1|Quantity=200|Units per box=40|Number of boxes=5|Box length (cm)=60"
    "|Box width (cm)=40|Box height (cm)=35|Box weight (kg)=1.5",
    "ERP fields": "MATNR=M1|LABST=5,000|MEINS=ST|LAENG=600,000|BREIT=400,000|HOEHE=350,000|MEABM=MM|BRGEW=1,500"
    "|NTGEW=1,200|GEWEI=KG",
    "ERP in metres": "Internal Reference=M1|Quantity On Hand=5.0|Forecasted Quantity=9.0|Unit of Measure=Units"
    "|Weight=1.5|product_length=0.6|product_width=0.4|product_height=0.35|dimensional_uom_id=m",
    "ERP with orders": "No.=M1|Description=Mug|Inventory=5|Qty. on Purch. Order=3|Qty. on Sales Order=4"
    "|Reorder Point=2|Length=60|Width=40|Height=35|Gross Weight=1.5|Net Weight=1|Origin=IN",
    "ERP with units": "Internal ID=7|Name=M1|Display Name=Mug|On Hand=5|Available=3|On Order=7|Item Weight=1500"
    "|Weight Units=g|Length=60|Width=40|Height=35",
    "ERP, German": "Artikelnummer=M1|Lagerbestand Gesamt=5,00|Verfügbar=3,00|Mindestbestand=1|Artikelgewicht=1,2"
    "|Versandgewicht=1,5|Breite=40|Höhe=35|Länge=60",
    "ERP, French": "Code article=M1|Stock réel=5|Stock virtuel=3|Stock mini=2|Qté commandée=9|Long.=60|Larg.=40"
    "|Haut.=35|Poids brut=1,5",
    "ERP, Italian": "Cod.=M1|Q.tà giacenza=5|Q.tà disponibile=3|Q.tà impegnata=2|Scorta min.=1|Dim. imballo X=60"
    "|Dim. imballo Y=40|Dim. imballo Z=35|Peso lordo=1,5",
    "ERP, Dutch": "Artikelcode=M1|Huidige voorraad=5|Vrije voorraad=3|Bestelniveau=1|Lengte (mm)=600"
    "|Breedte (mm)=400|Hoogte (mm)=350|Bruto gewicht=1,5",
    "abbreviations": "Item #=M1|QOH=5|QOO=9|Qty Avail=3|Lgth=60|Wdth=40|Hght=35|Wgt=1.5",
    "packing list": "Ctn No=1-5|Item=M1|Qty per ctn=40|No. of ctns=5|Total pcs=200|GW/ctn=1.5|Total GW=7.5"
    "|L=60|W=40|H=35",
    "carton numbers": "Carton No.=11-15|Style=M1|Qty=200|Total weight=7.5|Carton Size=60*40*35cm",
    "pieces and packs": "SKU=M1|Units in stock=200|Units per carton=40|Carton size=60x40x35|Carton weight=1.5",
    "packing list, German": "Pos.=1|Art.-Nr.=M1|Menge=200|Stk./Karton=40|Anz. Kartons=5"
    "|Kartonmaße B x T x H in mm=600 x 400 x 350|Gewicht je Karton=1,5|Gesamtgewicht=7,5",
    "packing list, French": "Réf.=M1|Qté=200|PCB=40|Nb de colis=5|L (cm)=60|l (cm)=40|H (cm)=35|Poids/colis=1,5",
    "packing list, Spanish": "Código=M1|Uds/Caja=40|Nº Cajas=5|Total uds=200|Medidas caja (cm)=60x40x35"
    "|Peso bruto caja=1,5|Stock mínimo=3",
    "packing list, Italian": "Codice articolo=M1|Pz x collo=40|N. colli=5|Tot. pezzi=200"
    "|Dimensioni collo LxPxH (mm)=600x400x350|Peso collo kg=1,5",
    "packing list, Dutch": "Artikelnr.=M1|Aantal stuks=200|Stuks per doos=40|Aantal dozen=5"
    "|Afmetingen doos (LxBxH)=60 x 40 x 35 cm|Gewicht per doos=1,5 kg",
    "two units": "Item=M1|Qty=5|Length cm=60|Length in=23.6|Width cm=40|Width in=15.7|Height cm=35|Height in=13.8"
    "|kg=1.5",
}


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("export", EXPORTS)
def test_exports_are_read_unedited_in_any_order_of_columns(export, step):
    pairs = [pair.split("=") for pair in EXPORTS[export].split("|")][::step]
    listing = read(as_csv(zip(*pairs, strict=True), ";"))
    assert (rows(listing), said(listing)) == ([("M1", 5, (60, 40, 35))], [])
    assert listing.items[0].tags["kg"] == "1.5"


@pytest.mark.parametrize(
    ("header", "cells", "cause", "option", "cartons"),
    [
        ("Menge,Bestand", "9,5", "`Menge` and `Bestand` could each be the quantity", "@quantity=Bestand", 5),
        ("Qty,Qty", "9,5", "`Qty` and `Qty` could each be the quantity", "@quantity=F", 5),
        ("Qty,Pack size", "200,40", "could count cartons or pieces", "@pieces=Qty", 5),
        ("Stock Leeds,Stock Hull", "2,3", "`Stock Leeds` and `Stock Hull` may be", "@quantity=Stock Hull", 3),
        ("Stock Leeds,Qty ordered", "2,9", "`Stock Leeds` may be", "@quantity=Stock Leeds", 2),
        ("Menge (kg)", "500", "`Menge (kg)` may be", "@quantity=", 1),
        ("Carton No.,Qty", "7,200", "could count cartons or what one holds", "@numbers=Carton No.", 1),
        ("Qty,UOM", "2,PAL", "counted in `PAL`", "@ignore=UOM", 2),
        ("Qty,Unit", "20,m", "counted in `m`", "@ignore=Unit", 20),
        ("Qty", '"1,200"', "could mean 1200 or 1.2", "@decimal=point", 1200),
    ],
)
def test_two_readings_give_one_error_whose_hint_settles_it(header, cells, cause, option, cartons):
    text = f"Item,L,W,H,{header}\nM1,60,40,35,{cells}\n"
    [problem] = read(text).problems
    assert (problem.severity, cause in problem.message) == ("error", True)
    assert f"#{option.partition('=')[0]}=" in problem.hint
    assert (rows(read(text, option)), said(read(text, option))) == ([("M1", cartons, (60, 40, 35))], [])


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Item,Antal,L,W,H\nM1,5,60,40,35", "no column is the quantity"),
        ("Item,Reorder qty,L,W,H\nM1,5,60,40,35", "no column is the quantity"),
        ("Item,Order qty,L,W,H\nM1,5,60,40,35", "what is ordered in `Order qty` is read as the stock"),
        ("Item,Pcs,Carton size\nM1,200,60x40x35", "each piece is a box"),
        ("Item,Pcs,Pcs/ctn,Item size\nM1,200,40,6x4x3", "may be of one piece"),
        ("Item,Pcs,Pcs/ctn,Size\nM1,201,40,60x40x35", "does not fill its last carton"),
        ("Item,Ctns,Pcs/ctn,Unit weight,Size\nM1,5,40,0.3,60x40x35", "weight of a piece"),
        ("Item,Ctns,G.W.,Size\nM1,50,625,60x40x35\nM2,2,20,60x40x35", "is `G.W.` that of a whole row?"),
        ("Item,Qty,Weight,Size\nM1,5,1500,60x40x35", "is `Weight` in g?"),
        ("Item,Qty,Lbs,Size\nM1,5,15,24x16x12", "taken for cm, though the list also has lb"),
        ("Item,Qty,Size\nM1,5,600x400x350 mm\nM2,5,90x80x70", "taken for cm, though the list also has mm"),
        ("Item,Qty,Sleeve length,Width,Height\nM1,5,60,40,35", "`Sleeve length` is read as the length"),
        ("Item,Qty,Size\n4.00638E+12,5,60x40x35", "a spreadsheet has rounded"),
        ("Item,Qty,Size\nM1,-2,60x40x35", "a quantity below 0"),
    ],
)
def test_a_reading_that_may_be_wrong_is_pointed_out(text, warning):
    [message] = said(read(text))
    assert message.startswith("warning") and warning in message


def test_parents_vouchers_and_totals_are_left_out_with_one_warning():
    listing = read("SKU,Qty,L,W,H\nTEE,,,,\nTEE-S,5,9,9,9\nTotal Care,5,9,9,9\nGIFT,3,0,0,0\nTotal,13,,,\n")
    assert [name for name, _, _ in rows(listing)] == ["TEE-S", "Total Care"]
    assert said(listing) == ["warning: 2 rows have no sizes and 1 row looks like a total, and these 3 are left out"]


def test_what_the_list_knows_becomes_tags():
    text = "SKU,Title,EAN,Sold last month,Weight (g),Colour,Price,Size\nM1,Big mug,'0123,40,250,red,9,9x9x9\n"
    tags = {"description": "Big mug", "barcode": "0123", "picks": "40", "kg": "0.25"}
    assert read(text).items[0].tags == tags
    del tags["kg"]
    assert read(text, "@keep=Colour", "@weight=").items[0].tags == {**tags, "colour": "red"}


def test_aisle_bay_and_level_name_a_shelf_together():
    assert read("Level,SKU,Bay,Aisle,Size\n2,M1,01,A,9x9x9\n").items[0].shelf == "A-01-2"
    assert read("Aisle,SKU,Shelf,Size\nA,M1,A-01-2,9x9x9\n").items[0].shelf == "A-01-2"


@pytest.mark.parametrize(
    "text",
    [
        "Rack,Bays,Levels,Length,Depth,Height,Load\nA,4,3,180,60,45,200",
        "Name,No. of bays,Shelves per bay,Shelf width (mm),Shelf depth (mm),Clear height (mm),Max load per shelf (kg)"
        "\nA,4,3,1800,600,450,200",
        "Regal;Felder;Ebenen;Feldbreite (mm);Tiefe (mm);Fachhöhe (mm);Fachlast (kg)\nA;4;3;1.800;600;450;200",
        "Rayonnage;Nb travées;Nb niveaux;Largeur (m);Profondeur (m);Hauteur (m);Charge max (t)\nA;4;3;1,8;0,6;0,45;0,2",
        "Estantería;Módulos;Niveles;Ancho;Fondo;Alto;Carga máxima\nA;4;3;180;60;45;200",
        "Scaffale;N. campate;N. ripiani;Larghezza;Profondità;Altezza;Portata kg\nA;4;3;180;60;45;200",
        "Stelling;Aantal secties;Aantal niveaus;Breedte;Diepte;Hoogte;Draagvermogen\nA;4;3;180;60;45;200",
        "Row,Modules,Beam levels,Shelf size (WxDxH),Max kg\nA,4,3,180x60x45,200",
        "Rack,Bay,Level,Length,Depth,Height,Bay load (kg),Shelf load (kg)\nA,4,3,180,60,45,900,200",
        "Rack,Bay count,Level count,Shelf length,Shelf depth,Shelf height,Overall height,Weight limit"
        "\nA,4,3,180,60,45,240,200",
    ],
)
def test_lists_of_racks(text):
    listing = read(text)
    [rack] = listing.racks
    assert (rack.name, rack.bays, rack.levels, rack.size, rack.load, said(listing)) == (
        "A",
        4,
        3,
        (180, 60, 45),
        200,
        [],
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Rack,Bays,Levels,Bay width,Depth,Rack height\nA,4,3,180,60,240", "the height of the whole rack"),
        ("Rack,Qty,Shelves,Width,Depth,Height\nA,4,3,180,60,45", "no column is plainly the number of bays"),
        ("Rack,Bays,Levels,Width,Depth,Height\nA,4,3,1800,600,450", "are the sizes in mm?"),
    ],
)
def test_a_rack_in_doubt_is_pointed_out(text, cause):
    [message] = said(read(text))
    assert cause in message


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("order", "Order,SKU,Qty\n17,M1,2"),
        ("order", "SKU,Order\nM1,2"),
        ("order", "Order,SKU,Bin,Qty to pick,Qty on hand\n12,M1,A1,2,50"),
        ("order", "order-id,sku,quantity-purchased,quantity-shipped,quantity-to-ship\n1-2,M1,3,1,2"),
        ("order", "Name,Total,Lineitem quantity,Lineitem name,Lineitem sku\n#1001,9,2,Mug,M1"),
        ("delivery", "Order,SKU,Qty ordered,Qty shipped,Qty backordered\n9,M1,10,2,8"),
        ("delivery", "Référence;Qté commandée;Qté livrée\nM1;10;2"),
        ("count", "Location,SKU,System qty,Physical qty,Variance\nA1,M1,5,2,-3"),
        ("count", "Lagerplatz;Artikel;Sollbestand;Istbestand\nA1;M1;5;2"),
        ("count", "Ubicación;Artículo;Stock;Cantidad real\nA1;M1;5;2"),
        ("count", "Bin,Item,Qty,Found\nA1,M1,5,2"),
    ],
)
def test_each_kind_of_list_has_its_own_quantity(kind, text):
    listing = read(text, kind=ListKind(kind))
    assert (rows(listing), said(listing)) == ([("M1", 2, None)], [])


def test_a_list_past_the_limits_is_refused_where_it_passes_them(monkeypatch):
    monkeypatch.setattr("game.core.reading.grids.MAX_ROWS", 3)
    for text, line in (("SKU,Size\n" + "M,9x9x9\n" * 9, 4), ("SKU,Size\n" + "1," * 1_001, 2)):
        with pytest.raises(InputError, match=f"list.csv:{line}:1: error: a table may have"):
            read(text)


def test_a_product_whose_name_reads_like_a_heading_is_not_the_header():
    listing = read("SKU,Qty\nMUG,1\nF6-L18-LHB,2\nLWH,3\n", kind=ListKind.ORDER)
    assert rows(listing) == [("MUG", 1, None), ("F6-L18-LHB", 2, None), ("LWH", 3, None)]
