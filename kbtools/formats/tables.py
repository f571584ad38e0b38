"""Tables with named, typed columns, read from and written to delimited text."""

import io
import math
import re
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from kbtools.formats.delimited import read_sheet, write_rows
from kbtools.formats.text import write_text
from kbtools.model.case import Sex
from kbtools.model.errors import InputError, Place
from kbtools.model.knowledge_base import ORIGIN, Columns, conform

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:([, '\u00a0\u202f])\d{3})(?:\1\d{3})*(?:\.\d*)?")
_SEXES: dict[str, Sex] = {
    **dict.fromkeys(("m", "male", "man", "boy"), "male"),
    **dict.fromkeys(("f", "female", "woman", "girl"), "female"),
}


def read_table(
    path: Path,
    columns: Columns,
    *,
    optional: Collection[str] = (),
    faults: list[InputError] | None = None,
) -> pd.DataFrame:
    """The named columns, in any order and letter case, with each row's `file` and `line`.

    A column's type is str, float or int; blanks are "" or NaN. An `optional` column may be left
    out. Other columns, and rows that start with #, are the curator's comments. A cell that is no
    number raises or, if `faults` is given, is recorded there and read as blank.
    """
    required = [name for name in columns if name not in optional]
    sheet = read_sheet(
        path,
        lambda cells: {column_name(cell) for cell in cells}.issuperset(required),
        expected=f"the columns {', '.join(required)}",
    )
    header = [column_name(cell) for cell in sheet.header]
    _check_header(header, columns, Place(path, sheet.header_line))
    kept = [
        (line, row)
        for line, row in zip(sheet.lines, sheet.rows, strict=True)
        if not row[0].startswith("# ") and row != sheet.header
    ]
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


def _check_header(header: list[str], columns: Columns, place: Place) -> None:
    """Refuse a repeated column, and a misnamed one that would pass for a comment."""
    others = [cell for cell in header if len(cell) > 1 and cell not in columns]
    for name in columns:
        if header.count(name) > 1:
            raise InputError(f"the column {name} stands twice. Keep one.", place)
        if others and name not in header:
            from rapidfuzz import fuzz, process

            if like := process.extractOne(name, others, scorer=fuzz.partial_ratio, score_cutoff=80):
                remedy = f"Call it {name}; or, if it is something else, add an empty column {name}."
                raise InputError(f"the column {like[0]!r} is unknown. {remedy}", place)


def record(fault: InputError, faults: list[InputError] | None) -> None:
    """Keep a fault so that one run can report them all, or raise it if nobody keeps them."""
    if faults is None:
        raise fault
    faults.append(fault)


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


def parse_number(text: str) -> float:
    """A finite number as people type it: 3000, 3,000, 3 000, 0.25, 0,25 or 25%.

    A comma before exactly three digits, after a first group that is not 0, groups thousands; any
    other comma is the decimal mark. Raises ValueError, with the rest of a sentence about the text.
    """
    digits = text.removesuffix("%").strip().replace("\u2212", "-")
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped[1], "")
    try:
        number = float(digits.replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError("is not a number")
    return number / 100 if text.endswith("%") else number


def parse_sex(text: str) -> Sex | None:
    """A sex as people write it (M, Male, woman), or None if the text names neither."""
    return _SEXES.get(text.strip().casefold())


def column_name(cell: str) -> str:
    """A header cell without its letter case, with plain hyphens, and underscores for spaces."""
    return "_".join(re.sub(r"\s*[-\u2013\u2014]\s*", "-", cell).casefold().split())


def write_table(path: Path, table: pd.DataFrame, *, title: str = "") -> None:
    """Write CSV that `read_table` reads back to the same values, under an optional comment."""
    out = io.StringIO()
    out.writelines(f"# {line}\n" for line in title.splitlines())
    cells = table.astype(object).where(table.notna(), None)
    write_rows(out, [list(table.columns), *cells.itertuples(index=False)])
    write_text(path, out.getvalue())
