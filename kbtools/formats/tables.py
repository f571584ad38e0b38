"""Tables with named, typed columns, read from and written to delimited text."""

import io
import math
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from kbtools.formats.column_names import COMMENT_COLUMNS, column_name
from kbtools.formats.delimited import read_sheet, record, write_rows
from kbtools.formats.text import write_text
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.knowledge_base import ORIGIN, Columns, conform
from kbtools.model.typed_values import parse_number, parse_sex

_LIKE_A_COLUMN = 80


def read_table(
    path: Path,
    columns: Columns,
    *,
    optional: Collection[str] = (),
    faults: list[InputError] | None = None,
) -> pd.DataFrame:
    """The named columns, in any order and letter case, with each row's `file` and `line`.

    A column's type is str, float or int; blanks are "" or NaN. An `optional` column may be left
    out. Other columns, and rows that start with #, are the curator's comments. A ragged row, or
    a cell that is no number, raises or, if `faults` is given, is recorded there and left out.
    """
    required = [name for name in columns if name not in optional]
    sheet = read_sheet(
        path,
        lambda cells: {column_name(cell) for cell in cells}.issuperset(required),
        expected=f"the columns {', '.join(required)}",
        comments=True,
        faults=faults,
    )
    header = [column_name(cell) for cell in sheet.header]
    kept = [
        (line, row)
        for line, row in zip(sheet.lines, sheet.rows, strict=True)
        if row != sheet.header
    ]
    _check_header(header, [row for _, row in kept], columns, Place(path, sheet.header_line))
    lines = [line for line, _ in kept]
    table: dict[str, object] = {"file": str(path), "line": lines}
    for name in set(columns) & set(header):
        position = header.index(name)
        cells = [row[position] for _, row in kept]
        if columns[name] == "str":
            table[name] = pd.Series(cells, dtype=object)
        else:
            table[name], wrong = _numbers(cells, whole=columns[name] == "int")
            for cell, line in zip(cells, lines, strict=True) if wrong else ():
                if cell in wrong:
                    message = f"{name} {cell!r} {wrong[cell]}. Correct it, or leave it blank."
                    record(InputError(message, Place(path, line)), faults)
    return conform(pd.DataFrame(table), columns | ORIGIN)


def _check_header(header: list[str], rows: list[list[str]], columns: Columns, place: Place) -> None:
    """Refuse a repeated column, and a misnamed one that would pass for a comment."""
    if repeated := [name for name in columns if header.count(name) > 1]:
        raise InputError(f"the column {repeated[0]} stands twice. Keep one.", place)
    missing = [name for name in columns if name not in header]
    for position, other in enumerate(header if missing else ()):
        if other in columns or other in COMMENT_COLUMNS or len(other) < 2:
            continue
        cells = {row[position] for row in rows} - {""}
        if any(_may_be(name, columns[name], other, cells) for name in missing):
            raise InputError(
                f"the column {other!r} is unknown. If it is one of these, call it so: "
                f"{', '.join(missing)}. If it is a comment, call it note.",
                place,
            )


def _may_be(name: str, kind: str, other: str, cells: set[str]) -> bool:
    """Whether a column of another name resembles a missing one, or holds what that would."""
    from rapidfuzz import fuzz

    if fuzz.partial_ratio(name, other) >= _LIKE_A_COLUMN:
        return True
    if kind == "float":
        numbers, _ = _numbers(list(cells), whole=False)
        return all(0 <= n <= 1 for n in numbers) and any(0 < n < 1 for n in numbers)
    return name == "sex" and bool(cells) and all(map(parse_sex, cells))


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
    out = io.StringIO()
    out.writelines(f"# {line}\n" for line in title.splitlines())
    cells = table.astype(object).where(table.notna(), None)
    write_rows(out, [list(table.columns), *cells.itertuples(index=False)])
    write_text(path, out.getvalue())
