"""Reads, checks and runs one WPL drawer."""

from game.planner.engine.context import Context
from game.planner.engine.wpl.interpreter import Interpreter
from game.planner.engine.wpl.machine import Machine
from game.planner.engine.wpl.moving import parse_rules
from game.planner.engine.wpl.nodes import Word
from game.planner.engine.wpl.printer import format_program
from game.planner.engine.wpl.scanner import Kind, ParseError
from game.planner.engine.wpl.scope import Scope
from game.planner.engine.wpl.versions import Reading, later_errors, read
from game.planner.faults import Fault, LimitReached, quoted
from game.planner.syntax.formulas import parse_formula
from game.planner.syntax.locations import parse_modes
from game.planner.syntax.operations import parse_operations
from game.planner.syntax.plan import Section
from game.planner.syntax.selectors import parse_selector
from game.planner.syntax.templates import parse_template


def run_section(section: Section, context: Context) -> None:
    machine = Interpreter(context)
    syntax = context.dialect.wpl_versions[0], context.dialect.follows_original
    try:
        reading = read(section.lines, *syntax)
    except ParseError as error:
        for each in (error, *later_errors(section.lines, error, *syntax)):
            _report(machine, each.word, Fault(each.message, hint=each.hint, code="wpl-syntax"))
        return
    if not _check(machine, reading):
        return
    if "@pretty" in section.tags:
        context.say(format_program(reading.statements).rstrip("\n"))
    for statement in reading.statements:
        try:
            machine.run(statement, Scope())
        except LimitReached:
            raise
        except Fault as fault:
            _report(machine, machine.word, fault)


def _check(machine: Machine, reading: Reading) -> bool:
    """Find the faults in selectors, rules and the like before anything runs, even in a branch that will not."""
    if reading.ambiguous:
        machine.reach(reading.statements[0].at)
        message = f"this program is read as version {reading.version}, but means something else in the other version"
        machine.warn(message, f"make `version:{reading.version}` its first line")
    if reading.suspected:
        message = f"{quoted(machine.reach(reading.suspected))} is read as a selector of version 1, as the original does"
        machine.caution(message, "if version 2 is meant, make `version:2` the first line")
    for word, original in reading.departures:
        machine.reach(word)
        machine.differs(original)
    sound = True
    for kind, word in reading.noted:
        machine.reach(word)
        try:
            _check_word(machine, kind, word.text)
        except Fault as fault:
            _report(machine, word, fault)
            sound = False
    return sound


def _check_word(machine: Machine, kind: Kind, text: str) -> None:
    bare_attributes = machine.context.dialect.bare_attributes
    match kind:
        case Kind.BOX_SELECTOR:
            if ignored := parse_selector(text).ignored:
                machine.warn(f"`{ignored}` is ignored after a number selector")
        case Kind.TAGS | Kind.LOCATION:
            for operation in parse_operations(text.partition("#")[2] if kind is Kind.LOCATION else text):
                for value in operation.values:
                    parse_template(value, bare_attributes)
        case Kind.TEMPLATE:
            parse_template(text, bare_attributes)
        case Kind.RULES:
            parse_rules(text)
        case Kind.MODE:
            parse_modes(text)
        case Kind.FORMULA:
            parse_formula(text)


def _report(machine: Machine, word: Word, fault: Fault) -> None:
    machine.reach(word)
    machine.context.fail(fault)
