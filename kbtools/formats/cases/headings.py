"""The columns of a table of cases that has headings of its own, and what each may hold."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from kbtools.formats.cases.native import FINDING_FIELDS, field_meant, field_named
from kbtools.formats.delimited import LINES_ABOVE_HEADER, first_rows
from kbtools.formats.office.workbook import read_worksheets
from kbtools.formats.text import read_text
from kbtools.formats.upload import Source, Upload, place_in
from kbtools.model.errors import InputError

Rows = list[list[str]]

_SAMPLE_ROWS = 20
_PROSE_WORDS = 5
_NAMES_THE_ID = re.compile(r"(\b|_)(id|no|number|record|mrn)\b", re.IGNORECASE)
_NAMES_THE_REFERENCE = re.compile(r"diagnos|\bdx\b|\blabel|\btruth\b", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    """A table's `heading`, the first `cells` under it, and the `field` that it seems to hold.

    `is_ours` says that the heading names that field. Otherwise the field is a guess, which counts
    only when it is given in `columns`.
    """

    heading: str
    cells: tuple[str, ...]
    field: str | None
    is_ours: bool


def table_columns(file: Source | str) -> list[Column]:
    """The columns of a .csv, .tsv or .xlsx file, whatever their headings; none for other files.

    Of a workbook, the first worksheet with a heading of ours is taken, or else the widest.
    """
    file = file if isinstance(file, Upload) else Path(file)
    if file.suffix.lower() not in (".csv", ".tsv", ".xlsx"):
        return []
    tables = [rows for each in _readings(file) if (rows := next(filter(_is_table, each), None))]
    if not tables:
        message = "no table was found. Give a row of headings, and a row for each case under it."
        raise InputError(message, place_in(file))
    header, *body = max(tables, key=lambda rows: (_has_findings(rows[0]), _filled(rows[0])))
    columns = {
        heading: Column(
            heading,
            cells=tuple(row[at] for row in body if at < len(row)),
            field=field_named(heading),
            is_ours=bool(field_named(heading)),
        )
        for at, heading in enumerate(header)
        if heading
    }
    return _guessed(list(columns.values()))


def _readings(file: Source) -> Iterator[Iterator[Rows]]:
    """For each sheet, each row that could be its header, with a few of those under it."""
    if file.suffix.lower() != ".xlsx":
        yield _delimited(file)
        return
    for rows in read_worksheets(file).values():
        first = [cells for _, cells in rows[: LINES_ABOVE_HEADER + _SAMPLE_ROWS]]
        width = max(map(len, first))
        first = [cells + [""] * (width - len(cells)) for cells in first]
        yield (first[at : at + 1 + _SAMPLE_ROWS] for at in range(LINES_ABOVE_HEADER))


def _delimited(file: Source) -> Iterator[Rows]:
    for (_, header), _, under in first_rows(read_text(file).removesuffix("\n") + "\n", file):
        rows = [header]
        with suppress(InputError):  # Under a wrong separator, a quote may never close.
            rows.extend(islice((cells for _, cells in under if any(cells)), _SAMPLE_ROWS))
        yield rows


def _is_table(rows: Rows) -> bool:
    """A title has fewer cells than the rows under it. A case needs two: findings and diagnosis."""
    if len(rows) < 2:
        return False
    is_full = _filled(rows[0]) >= max(2, 0.75 * max(map(_filled, rows)))
    return _has_findings(rows[0]) or (is_full and len(rows[0]) == len(rows[1]))


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _has_findings(header: list[str]) -> bool:
    return any(field_named(cell) in FINDING_FIELDS for cell in header)


def _guessed(columns: list[Column]) -> list[Column]:
    def give(field: str, likely: list[Column]) -> None:
        free = [column for column in likely if not column.field and column in columns]
        if free and field not in (column.field for column in columns):
            columns[columns.index(free[0])] = replace(free[0], field=field)

    def words(column: Column) -> float:
        return sum(len(cell.split()) for cell in column.cells) / max(1, _filled(column.cells))

    def is_unique(column: Column) -> bool:
        return len(set(filter(None, column.cells))) == _filled(column.cells) > 0

    # The final diagnosis tends to stand last. Where several stand, none is taken for the text.
    named = [column for column in columns if _NAMES_THE_REFERENCE.search(column.heading)]
    give("reference", named[::-1])
    if not _has_findings([column.heading for column in columns]):
        prose = [c for c in columns if words(c) >= _PROSE_WORDS and c not in named]
        give("text", sorted(prose, key=words, reverse=True))
    for column in list(columns):
        if meant := field_meant(column.heading):
            give(meant, [column])
    named = [column for column in columns if _NAMES_THE_ID.search(column.heading)]
    give("id", [c for c in named + columns[:1] if words(c) <= 2 and is_unique(c)])
    return columns
