"""`werkhaus planner new`: writes a plan from a list of racks and, perhaps, one of stock."""

import argparse
from pathlib import Path

from game.core.english import counted
from game.core.running.locales import readable
from game.core.saving.files import write_atomic
from game.planner.commands.common import add_reading_options, run_or_refuse, show_problems
from game.planner.commands.stock_lists import tell, told_list
from game.planner.lists.choices import import_line
from game.planner.lists.fitting import unit_doubt
from game.planner.lists.kinds import ListKind
from game.planner.stockwork.new_plan import check_new_name, new_plan_text
from game.planner.stockwork.racks import racks_of
from game.planner.syntax.reader import read_plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("plan", metavar="PLAN", help="the file to write, such as shop.org; it must not exist")
    help = "a row for each rack: name, bays, levels, one shelf's length, depth and height, and perhaps its load"
    parser.add_argument("--racks", required=True, metavar="LIST", help=help)
    parser.add_argument("--stock", metavar="LIST", help="the opening stock, which the plan imports")
    add_reading_options(parser)


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.plan)
    check_new_name(path)
    listing = told_list(arguments.racks, ListKind.RACKS)
    show_problems(filter(None, [unit_doubt(listing)]))
    racks, stock = racks_of(listing), ""
    for rack in racks:
        if rack.stem != rack.name:
            tell(f"the shelves of `{rack.name}` have names like `{rack.shelf_name(1, 1)}`", label="note: ")
    if arguments.stock:
        listing = told_list(arguments.stock, ListKind.STOCK)
        stock = import_line(Path(listing.file), Path(arguments.dir or path.parent), listing.choices)
    path.parent.mkdir(parents=True, exist_ok=True)  # the way to the stock list leads through it
    text = new_plan_text(readable(path.stem), racks, stock)
    warehouse = run_or_refuse(read_plan([path], directory=arguments.dir, texts={path: text}), arguments.today).warehouse
    write_atomic(path, text)
    shelves = counted(len(warehouse.shelves) - 2, "shelf", "shelves")
    tell(f"{counted(len(racks), 'rack')} with {shelves}, and {counted(len(warehouse.boxes), 'carton')}.")
    if warehouse.pending_shelf.boxes:
        tell("`werkhaus planner slot PLAN --apply` puts away those that wait on the pending shelf.")
    print(path)
    return 0
