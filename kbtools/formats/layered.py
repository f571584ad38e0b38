"""Language tables in layers: the package's rows, then what a project adds, replaces or removes."""

import gzip
import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from kbtools.formats.tables import read_table
from kbtools.model.errors import InputError, Place
from kbtools.model.wordings import expand_wordings

REMOVE = "remove"
"""The column in which a project's row says `yes` to take out the package's."""

_KEYS = {
    "ages": ("word",),
    "endings": ("stage", "ending"),
    "rewrites": ("phrase",),
    "spellings": ("pattern",),
    "measurements": ("measurement",),
    "measurement_ages": ("measurement", "under_age"),
    "measurement_units": ("measurement", "unit"),
}
"""Where two rows cannot both hold, the columns by which a project's replaces the package's."""

_LISTS = {
    "words": ("words", " "),
    "prefixes": ("prefixes", " "),
    "cues": ("cue", None),
    "idioms": ("phrase", None),
    "rewrites": ("phrase", None),
    "measurement_words": ("phrases", ";"),
    "units": ("spellings", ";"),
}
"""Where one row stands for many: the column, and what separates its items besides braces."""

_YES = {"yes": True, "y": True, "true": True, "x": True, "": False, "no": False, "false": False}


class TableRow(NamedTuple):
    cells: dict[str, str]
    place: Place


class Edits(NamedTuple):
    """A project's own rows. `is_copy` if its file is a whole table, as format 1 had them."""

    added: list[TableRow]
    removed: list[TableRow]
    is_copy: bool


def layered_rows(
    folders: Sequence[Path], name: str, columns: Sequence[str], optional: Collection[str] = ()
) -> list[TableRow]:
    """The first folder's table, with the edits of each later folder that has one of that name."""
    package, *projects = (folder / f"{name}.csv" for folder in folders)
    rows = _read(package, columns, optional)
    for path in filter(Path.is_file, projects):
        rows = _edited(name, rows, edits_in(path, columns, optional))
    return rows


def edits_in(path: Path, columns: Sequence[str], optional: Collection[str] = ()) -> Edits:
    """In a copy of a format 1 table, the edits are what differs from that table."""
    name = path.stem
    added: list[TableRow] = []
    removed: list[TableRow] = []
    for row in _read(path, [*columns, REMOVE], [*optional, REMOVE]):
        is_removal = _YES.get(row.cells.pop(REMOVE).lower())
        if is_removal is None:
            raise InputError(f"{REMOVE} is neither yes nor blank. Write one of those.", row.place)
        (removed if is_removal else added).append(row)

    copied = [TableRow(cells, Place(path)) for cells in format_1_rows(name)]
    compared = list(copied[0].cells) if copied else []
    theirs, ours = (
        {_cells(row, compared): row for row in _singly(name, rows)} for rows in (copied, added)
    )
    if len(theirs.keys() & ours.keys()) <= len(theirs) / 2:
        return Edits(added, removed, is_copy=False)
    added = [row for cells, row in ours.items() if cells not in theirs]
    key = _KEYS.get(name, compared)
    replaced = {_cells(row, key) for row in ours.values()}
    removed += [row for row in theirs.values() if _cells(row, key) not in replaced]
    return Edits(added, removed, is_copy=True)


def format_1_rows(name: str) -> list[dict[str, str]]:
    """A table as `init` copied it into projects of format 1; nothing if there was none."""
    header, *rows = _format_1().get(name, [[]])
    return [dict(zip(header, row, strict=True)) for row in rows]


@cache
def _format_1() -> dict[str, list[list[str]]]:
    packed = (files("kbtools.formats") / "format-1-language.json.gz").read_bytes()
    return dict(json.loads(gzip.decompress(packed)))


def _edited(name: str, rows: list[TableRow], edits: Edits) -> list[TableRow]:
    added, removed = (list(_singly(name, own)) for own in (edits.added, edits.removed))
    key = _KEYS.get(name)
    if not (removed or (key and added)):
        return rows + edits.added
    compared = key or list(removed[0].cells)
    gone = {_cells(row, compared) for row in removed}
    successors = {_cells(row, compared): row for row in added} if key else {}
    kept = [
        successors.get(cells, row)
        for row in _singly(name, rows)
        if (cells := _cells(row, compared)) not in gone
    ]
    placed = set(map(id, kept))
    return kept + [row for row in added if id(row) not in placed]


def _singly(name: str, rows: Iterable[TableRow]) -> Iterator[TableRow]:
    """Rows that each stand for one word or phrase."""
    if name not in _LISTS:
        yield from rows
        return
    column, separator = _LISTS[name]
    for cells, place in rows:
        for item in cells[column].split(separator) if separator else [cells[column]]:
            for wording in expand_wordings(item, place):
                yield TableRow(cells | {column: wording}, place)


def _cells(row: TableRow, columns: Sequence[str]) -> tuple[str, ...]:
    return tuple(row.cells.get(column, "") for column in columns)


def _read(path: Path, columns: Sequence[str], optional: Collection[str]) -> list[TableRow]:
    table = read_table(path, dict.fromkeys(columns, "str"), optional=optional)
    rows = zip(*(table[column].tolist() for column in ("line", *columns)), strict=True)
    return [
        TableRow(dict(zip(columns, cells, strict=True)), Place(path, line)) for line, *cells in rows
    ]
