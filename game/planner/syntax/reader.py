"""Reads plan files into sections, following their imports."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from game.core.problems import InputError, Problem, suggest
from game.core.reading.text import MIB, STANDARD_INPUT, read_standard_input, read_text
from game.core.running.locales import system_name
from game.planner import limits
from game.planner.dialect import DIALECTS
from game.planner.faults import Fault, LimitReached, quoted
from game.planner.lists.choices import SUFFIXES, read_options, split_options
from game.planner.syntax.accents import as_on_disk, composed, words_spelt_two_ways
from game.planner.syntax.columns import TABLES
from game.planner.syntax.outline import Outline, plain_lines
from game.planner.syntax.patterns import glob
from game.planner.syntax.places import problem_at
from game.planner.syntax.plan import Heading, Kind, Line, Plan, Section, Source
from game.planner.syntax.table_files import SectionText, holds_a_list, read_inline_list, read_table_file
from game.planner.syntax.text import split

PathLike = str | os.PathLike[str]

_READ_DIFFERENTLY = frozenset((Kind.MOVES, Kind.MAT, Kind.STOCKTAKE, Kind.REARRANGE, Kind.WPL))


def read_plan(
    files: PathLike | Iterable[PathLike],
    *,
    directory: PathLike | None = None,
    dialect: str | None = None,
    default_dialect: str = "standard",
    extra: str = "",
    texts: Mapping[Path, str] | None = None,
) -> Plan:
    """Read files as one plan, followed by the text `extra`. What is wrong is in the plan's `problems`.

    Imports are found in `directory`, or beside the first file. `texts` stand in for the files that they name.
    """
    names = [os.fspath(name) for name in ([files] if isinstance(files, str | os.PathLike) else files)]
    base = Path(directory) if directory is not None else Path(names[0] if names else "").parent
    reader = _Reader(base, texts or {}, dialect, default_dialect)
    for name in names:
        reader.read_argument(name, directory is not None)
    if extra:
        reader.read_text(extra, Source("<command line>"))
    return reader.plan()


def read_text_plan(
    text: str, *, name: str = "<text>", directory: PathLike | None = None, dialect: str | None = None
) -> Plan:
    """Read a plan from a text. `name` stands for its file in messages."""
    reader = _Reader(Path(directory or ""), {}, dialect, "standard")
    reader.read_text(re.sub("\r\n?", "\n", text.removeprefix("\ufeff")), Source(name))
    return reader.plan()


def places_of(name: PathLike, base: Path, *, prefer_base: bool) -> list[Path]:
    """Where a file that the command line names may be, the likeliest first."""
    places = [base / name, Path(name)] if prefer_base else [Path(name), base / name]
    return list(map(as_on_disk, [*places, *(Path(f"{place}.org") for place in places)]))


class _Circle(Fault):
    """Ends all importing, since every file in a circle would report it again by every route."""


class _Reader:
    def __init__(self, base: Path, texts: Mapping[Path, str], dialect: str | None, default_dialect: str) -> None:
        if dialect is not None and dialect not in DIALECTS:
            raise ValueError(f"the dialect must be one of {', '.join(DIALECTS)}, not {dialect!r}")
        self._chosen_dialect, self._default_dialect = dialect, default_dialect
        self._base = base
        self._texts = texts
        self._items: list[Heading | Section] = []
        self._problems: list[Problem] = []
        self._watched: dict[Path, None] = {}
        self._open: list[str] = []
        self._first: Outline | None = None
        self._headings: list[Heading] = []
        self._file_count = 0
        self._size = 0
        self._stopped = False

    @property
    def _named_dialect(self) -> str | None:
        return self._chosen_dialect or (self._first.dialect if self._first else None)

    @property
    def _follows_original(self) -> bool:
        return DIALECTS[self._named_dialect or self._default_dialect].follows_original

    def plan(self) -> Plan:
        named, default = self._named_dialect, self._default_dialect
        differs = any(isinstance(item, Section) and item.kind in _READ_DIFFERENTLY for item in self._items)
        if self._follows_original:
            self._problems += words_spelt_two_ways([item for item in self._items if isinstance(item, Section)])
        return Plan(
            DIALECTS[named or default],
            not named and default == "standard" and differs,
            tuple(self._items),
            tuple(self._watched),
            tuple(self._problems),
            self._first.source.file if self._first else "",
        )

    def read_argument(self, name: str, prefer_base: bool) -> None:
        try:
            if name == "-":
                self.read_text(read_standard_input(limits.FILE_BYTES), Source(STANDARD_INPUT))
                return
            name, options = split_options(name)
            places = places_of(name, self._base, prefer_base=prefer_base)
            self._read_file(next(filter(self._exists, places), places[0]), options, ())
        except InputError as error:
            self._add_problems(error.problems, Source(name))
        except Fault as fault:
            self._problems.append(Problem(name, 1, 1, fault.message, fault.hint, code=fault.code or "bad-file"))

    def read_text(
        self,
        text: str,
        source: Source,
        extras: tuple[str, ...] = (),
        drawer: tuple[Kind, tuple[str, ...]] | None = None,
    ) -> None:
        self._file_count += 1
        self._size += len(text)
        outline = Outline(text, source, drawer)
        self._first = self._first or outline
        if self._follows_original and outline.has_comments:
            outline = Outline(text, source, drawer, as_original=True)
        elif not self._follows_original and (joined := composed(text)) != text:
            outline = Outline(joined, source, drawer)
        self._problems += outline.problems
        outer = self._headings
        own: list[Heading] = []
        for item in outline.items:
            if isinstance(item, Heading):
                own = [*(heading for heading in own if heading.level < item.level), item]
                self._headings = outer + own
                self._items.append(item)
            elif item.kind is Kind.IMPORT:
                for row, target in plain_lines(item):
                    self._import(target, source, item.lines[row])
            elif holds_a_list(item):
                self._read_inline_list(item, extras)
            else:
                self._add_section(item, extras)
        self._headings = outer

    def _exists(self, path: Path) -> bool:
        return path in self._texts or os.path.isfile(path)

    def _import(self, text: str, source: Source, line: Line) -> None:
        if self._stopped:
            return
        target, *extras = split(text, "#")
        chain = (f"{source.file}:{line[0]}", *source.imported_from)
        scheme, _, rest = re.sub(r"^(files?)\\", r"\1/", system_name(target)).partition("/")
        try:
            self._check_limits(chain)
            if scheme in ("file", "files") and not rest:
                raise Fault("this import names no file", target, "write `file/stock.org` or `files/stock/*`")
            if scheme == "file":
                self._read_file(self._one_file(rest), tuple(extras), chain)
            elif scheme == "files":
                self._import_many(rest, list(map(system_name, extras)), source, line, chain)
            else:
                self._import_generated(target, extras, chain)
        except Fault as fault:
            self._problems.append(problem_at(source, line, fault))
            self._stopped = self._stopped or isinstance(fault, LimitReached | _Circle)

    def _import_many(self, pattern: str, skips: list[str], source: Source, line: Line, chain: tuple[str, ...]) -> None:
        suffixes = (".org", ".csv", ".wpl", *((".xlsx",) if pattern.lower().endswith(".xlsx") else ()))
        matches = self._matching(pattern) or self._matching(pattern.replace("\\", "/"))
        found = [name for name in matches if name.lower().endswith(suffixes) and "~$" not in name]
        skips = [*skips, *(skip.replace("\\", "/") for skip in skips if "\\" in skip)]
        if not found:
            self._problems.append(problem_at(source, line, Fault(f"no file matches {quoted(pattern)}"), "warning"))
        for name in found:
            parts = composed(name).split("/")
            if self._stopped:
                return
            if not any(
                glob(composed(skip)).matches("/".join(parts[first:])) for skip in skips for first in range(len(parts))
            ):
                self._check_limits(chain)
                self._read_file(as_on_disk(self._base / name), (), chain)

    def _import_generated(self, target: str, extras: list[str], chain: tuple[str, ...]) -> None:
        from game.planner.syntax.providers import ImportRequest, generate

        name, _, path = target.partition("/")
        self._enter(f"<{target}>", target)
        try:
            text = generate(ImportRequest(name, path, tuple(extras), self._base))
            self.read_text(text, Source(f"<{target}>", chain))
        finally:
            self._open.pop()

    def _check_limits(self, chain: tuple[str, ...]) -> None:
        if len(chain) > limits.IMPORT_DEPTH:
            raise LimitReached(f"imports may nest at most {limits.IMPORT_DEPTH} deep")
        if self._file_count >= limits.FILES:
            raise LimitReached(f"a plan may read at most {limits.FILES:,} files")
        if self._size > limits.PLAN_BYTES:
            raise LimitReached(f"a plan and its imports may hold at most {limits.PLAN_BYTES // MIB} MiB")

    def _one_file(self, name: str) -> Path:
        for path in (self._base / name, self._base / name.replace("\\", "/"), self._base / f"{name}.org"):
            if self._exists(path := as_on_disk(path)):
                return path
        found = self._matching(name) or self._matching(name.replace("\\", "/"))
        if len(found) > 1:
            raise Fault(f"{quoted(name)} matches {len(found)} files", name, "write `files/` to import them all")
        if not found:
            self._watched[self._base / name] = None
            neighbours = self._matching(name[: name.rfind("/") + 1] + "*")
            hint = suggest(name, neighbours) or f"imports are looked for in {quoted(os.path.abspath(self._base))}"
            raise Fault(f"there is no file {quoted(name)}", name, hint, "no-file")
        return as_on_disk(self._base / found[0])

    def _matching(self, pattern: str) -> list[str]:
        """The files that a glob matches, relative to the base and sorted."""
        matcher = glob(composed(pattern))
        folder = matcher.prefix[: matcher.prefix.rfind("/") + 1]
        depth = limits.IMPORT_DEPTH if "**/" in pattern else pattern.count("/") - folder.count("/")
        names = self._files_under(folder, depth, [])
        return sorted(name for name in names if matcher.matches(composed(name)))

    def _files_under(self, folder: str, depth: int, names: list[str]) -> list[str]:
        path = as_on_disk(self._base / folder)
        self._watched[path] = None
        if len(names) + len(self._watched) > limits.FILES_SEARCHED:
            raise LimitReached(f"an import may search at most {limits.FILES_SEARCHED:,} files")
        try:
            with os.scandir(path) as entries:
                for entry in list(entries):
                    if entry.is_file():
                        names.append(folder + entry.name)
                    elif depth and entry.is_dir() and not entry.name.startswith("."):
                        self._files_under(f"{folder}{entry.name}/", depth - 1, names)
        except (OSError, ValueError):
            pass
        return names

    def _enter(self, identity: str, name: str) -> None:
        if identity in self._open:
            raise _Circle(f"{quoted(name)} imports itself", hint="remove one of the imports that form the circle")
        self._open.append(identity)

    def _read_file(self, path: Path, extras: tuple[str, ...], chain: tuple[str, ...]) -> None:
        self._watched[path] = None
        self._enter(os.path.realpath(path), path.name)
        source, suffix = Source(str(path), chain), path.suffix.lower()
        try:
            if suffix in SUFFIXES:
                self._read_table(path, source, extras)
                return
            text = self._texts[path] if path in self._texts else read_text(path, limits.FILE_BYTES)
            if suffix not in (".org", ".wpl"):
                hint = "a plan ends in .org, a WPL program in .wpl, and a table in .csv or .xlsx"
                raise Fault(f"{quoted(path.name)} is not a kind of file that a plan can read", path.name, hint)
            self.read_text(text, source, extras, (Kind.WPL, ()) if suffix == ".wpl" else None)
        except InputError as error:
            self._add_problems(error.problems, source)
        finally:
            self._open.pop()

    def _read_table(self, path: Path, source: Source, extras: tuple[str, ...]) -> None:
        choices, tags = read_options(extras)
        found = read_table_file(path, source, choices, self._texts.get(path), self._follows_original)
        if isinstance(found, SectionText):
            self.read_text(found.text, source._replace(is_beyond_original=found.is_beyond_original), tags, found.drawer)
            self._add_problems(found.problems, source)
            if found.drawer[0] in TABLES and "\n" not in found.text.strip():
                fault = Fault("this table has no rows")
                self._problems.append(problem_at(source, (1, found.text.strip()), fault, "warning"))
        elif found.listing:
            self._file_count += 1
            self._size += sum(len(text) for _, text in found.lines)
            self._add_section(found, tags)

    def _read_inline_list(self, section: Section, extras: tuple[str, ...]) -> None:
        try:
            self._add_section(read_inline_list(section), extras)
        except InputError as error:
            self._add_problems(error.problems, section.source)
        except Fault as fault:
            self._problems.append(problem_at(section.source, section.opening, fault))

    def _add_section(self, section: Section, extras: tuple[str, ...]) -> None:
        if section.listing:
            self._add_problems(section.listing.problems, section.source)
        path = tuple(heading.text for heading in self._headings)
        self._items.append(section._replace(tags=section.tags + extras, headings=path))

    def _add_problems(self, problems: Sequence[Problem], source: Source) -> None:
        notes = tuple(f"imported from {place}" for place in source.imported_from)
        self._problems += [
            each._replace(notes=(*each.notes, *notes), code=each.code or "bad-file") for each in problems
        ]
