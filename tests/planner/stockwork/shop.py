"""A small storeroom, and the week's jobs on its document."""

import datetime
from collections import Counter

from game.planner.lists.kinds import ListKind
from game.planner.lists.reading import read_list_text
from game.planner.stockwork.catalogue import Catalogue
from game.planner.stockwork.counting import compare_count
from game.planner.stockwork.entries import entries_of
from game.planner.stockwork.new_plan import new_plan_text
from game.planner.stockwork.picking import pick
from game.planner.stockwork.racks import Rack
from game.planner.stockwork.receiving import receive

TODAY = datetime.date(2026, 5, 4)
EMPTY = new_plan_text("Shop", [Rack(name, 2, 2, (120, 60, 50), 100) for name in "AB"])
STOCK = """
:Boxes:
style,quantity,l,w,h
JUG-7#kg=2,0,20,20,30
:END:
:Edits:
add 4 MUG-101 size 40x30x20 to A-01-1 at ^0,0,0*1x2x2 with description="Blue mug" pack=12 barcode=0012345678905
add 1 MUG-101 size 40x30x20 to B-02-1 at ^0,0,0 with description="Blue mug" pack=12 barcode=0012345678905
add 3 PLATE size 30x30x10 to A-02-2 at ^0,0,0*1x1x3 with kg=30
add 2 BOWL size 30x30x25 to B-01-1 at ^0,0,0*2x1x1 with lot=9 fragile pinned
:END:
"""
SHOP = EMPTY + STOCK


def catalogue_of(document):
    return Catalogue(document.warehouse, document.steps)


def entries(document, text, kind):
    return entries_of(read_list_text(text, "list.csv", kind), document.warehouse)


def delivery(document, text, today=TODAY):
    return receive(catalogue_of(document), entries(document, text, ListKind.DELIVERY), today)


def picking(document, text):
    return pick(catalogue_of(document), entries(document, text, ListKind.ORDER), TODAY)


def count(document, text):
    return compare_count(catalogue_of(document), entries(document, "Shelf,Product,Counted\n" + text, ListKind.COUNT))


def stock(warehouse):
    return Counter(box.name for box in warehouse.boxes.values())


def places(warehouse):
    return Counter((box.shelf.name, box.name) for box in warehouse.boxes.values())
