"""Tables with named, typed columns, read from and written to delimited text."""

import io
import math
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from kbtools.formats.column_names import COMMENT_COLUMNS, column_name
from kbtools.formats.delimited import read_sheet, record, write_rows
from kbtools.formats.text import warn, write_text
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.knowledge_base import ORIGIN, Columns, conform
from kbtools.model.typed_values import parse_number


def read_table(
    path: Path,
    columns: Columns,
    *,
    optional: Collection[str] = (),
    filled: Collection[str] = (),
    unread: Collection[str] | None = (),
    name_notes: bool = False,
    faults: list[InputError] | None = None,
) -> pd.DataFrame:
    """The named columns, in any order and letter case, with each row's `file` and `line`.

    A column's type is str, float or int; blanks are "" or NaN. An `optional` column may be left
    out. Any other column is named in a warning, unless it is expected to be `unread` (None for
    any), or is a note and not `name_notes`.
    A ragged row, or a cell that is no number, raises or is recorded in `faults` and left out.
    `filled` are the columns whose blanks the caller refuses, so that none is advised.
    """
    required = [name for name in columns if name not in optional]
    plurals = {f"{name}s": name for name in columns if f"{name}s" not in columns}

    def names(cells: list[str]) -> list[str]:
        return [plurals.get(name, name) for name in map(column_name, cells)]

    sheet = read_sheet(
        path,
        lambda cells: set(names(cells)).issuperset(required),
        expected=f"the columns {', '.join(required)}",
        comments=True,
    )
    header = names(sheet.header)
    if repeated := [name for name in columns if header.count(name) > 1]:
        raise InputError(f"the column {repeated[0]} stands twice. Keep one.", sheet.place)
    for name in filter(None, dict.fromkeys(header)):
        if unread is None or name in {*columns, *unread}:
            continue
        if name not in COMMENT_COLUMNS:
            remedy = "Call it " + " or ".join([*(c for c in columns if c not in header), "note"])
            warn(f"the column {name!r} is not read. {remedy}.", sheet.place)
        elif name_notes:
            warn(f"the column {name!r} is not read: it stays in this file alone.", sheet.place)
    rows = sheet.rows(pad=True, faults=faults)
    lines = [line for line, _ in rows]
    table: dict[str, object] = {"file": str(path), "line": lines}
    for name in set(columns) & set(header):
        position = header.index(name)
        cells = [row[position] for _, row in rows]
        if columns[name] == "str":
            table[name] = pd.Series(cells, dtype=object)
        else:
            table[name], wrong = _numbers(cells, whole=columns[name] == "int")
            remedy = "Correct it." if name in filled else "Correct it, or leave it blank."
            for cell, line in zip(cells, lines, strict=True) if wrong else ():
                if cell in wrong:
                    message = f"{name} {cell!r} {wrong[cell]}. {remedy}"
                    record(InputError(message, Place(path, line)), faults)
    return conform(pd.DataFrame(table), columns | ORIGIN)


def _numbers(cells: list[str], *, whole: bool) -> tuple[list[float], dict[str, str]]:
    """The cells as numbers, and what is wrong with each that is none."""
    numbers, wrong = dict.fromkeys(cells, math.nan), {}
    for cell in filter(None, numbers):
        try:
            number = parse_number(cell)
            if whole and not (number.is_integer() and abs(number) < 2**53):
                raise ValueError("is not a whole number")
            numbers[cell] = number
        except ValueError as error:
            wrong[cell] = str(error)
    return [numbers[cell] for cell in cells], wrong


def write_table(path: Path, table: pd.DataFrame, *, title: str = "") -> None:
    """Write CSV that `read_table` reads back to the same values, under an optional comment."""
    write_text(path, table_text(table, title=title))


def table_text(table: pd.DataFrame, *, title: str = "") -> str:
    out = io.StringIO()
    out.writelines(f"# {line}\n" for line in title.splitlines())
    cells = table.astype(object).where(table.notna(), None)
    write_rows(out, [list(table.columns), *cells.itertuples(index=False)])
    return out.getvalue()
