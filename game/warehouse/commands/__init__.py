"""`werkhaus warehouse play`, `solve` and `deal`."""

import argparse

from game.warehouse.commands import deal, play, solve


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="werkhaus warehouse", description="The stacking puzzle.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module in (("play", play), ("solve", solve), ("deal", deal)):
        command = commands.add_parser(name, help=module.SUMMARY, description=f"{module.SUMMARY.capitalize()}.")
        module.add_arguments(command)
        command.set_defaults(run=module.run, usage_error=command.error)
    arguments = parser.parse_args(argv)
    status: int = arguments.run(arguments)
    return status
