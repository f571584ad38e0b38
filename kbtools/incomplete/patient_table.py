"""Tables with a row a patient and a column a variable, in which every cell is text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median_high

import pandas as pd

from kbtools.formats.column_names import column_name
from kbtools.formats.delimited import SEPARATORS, Sheet, read_sheet, write_rows
from kbtools.formats.text import read_text, write_text
from kbtools.incomplete.bayes_net import TextTable
from kbtools.model.errors import InputError, Place
from kbtools.model.typed_values import DOT_GROUPED, parse_number

_ROWS_FOR_WIDTH = 60
_DECIMAL_COMMA = re.compile(r"-?(?:0,\d+|\d+,(?:\d\d?|\d{4,}))")
_DECIMAL_POINT = re.compile(r"-?\d+\.\d+")


def read_patient_table(
    path: Path, *, na: Collection[str] = (), variables: Collection[str] | None = None
) -> TextTable:
    """Read a table. Only a blank, or a marker in `na`, is unobserved.

    New patients are read with the `variables` of a model: their header names one at least, and a
    row of blanks is a patient. In a training table, the header is the first row that is about as
    wide as the table.
    """
    if variables is None:
        sheet = read_sheet(path, _is_wide(path), expected="two or more column names", pad=False)
    else:
        known = set(map(column_name, variables))
        sheet = read_sheet(
            path,
            lambda cells: not known.isdisjoint(map(column_name, cells)),
            expected=f"some of the model's variables, such as {', '.join(islice(variables, 3))}",
            pad=False,
            keep_empty=True,
        )
    header_place = Place(path, sheet.header_line)
    if repeated := [name for name, n in Counter(sheet.header).items() if name and n > 1]:
        raise InputError(f"the column {repeated[0]} stands twice. Keep one.", header_place)
    # Where two files were joined, the second one's header is not a patient.
    kept = [pair for pair in zip(sheet.lines, sheet.rows, strict=True) if pair[1] != sheet.header]
    if not kept:
        raise InputError("no patient stands under the header. Add a row.", header_place)
    lines, rows = zip(*kept, strict=True)
    unobserved = frozenset(na)
    columns = {
        name: ["" if cell in unobserved else cell for cell in cells] if unobserved else cells
        for name, cells in zip(sheet.header, zip(*rows, strict=True), strict=True)
        if name  # a column with no name holds the row labels that R and pandas write
    }
    if 2 * sum(_is_value(name, cells) for name, cells in columns.items()) > len(columns):
        raise InputError(
            "this row holds values, not names. Put a header above it, with a name for each column.",
            header_place,
        )
    number = partial(_number, decimal_comma=_has_decimal_commas(sheet))
    return TextTable(columns, number, places=[Place(path, line) for line in lines])


def write_patient_table(path: Path, patients: pd.DataFrame) -> None:
    out = io.StringIO()
    write_rows(out, [list(patients.columns), *patients.to_numpy(dtype=object).tolist()])
    write_text(path, out.getvalue())


def _is_wide(path: Path) -> Callable[[list[str]], bool]:
    lines = list(islice(filter(str.strip, io.StringIO(read_text(path))), _ROWS_FOR_WIDTH))
    width = max(median_high([_width(line, s) for line in lines] or [0]) for s in SEPARATORS)
    return lambda cells: sum(map(bool, cells)) >= max(2, width * 3 // 4)


def _width(line: str, separator: str) -> int:
    try:
        return len(next(csv.reader([line.rstrip(f"{separator} \n")], delimiter=separator)))
    except csv.Error:
        return 0


def _is_value(name: str, column: Collection[str]) -> bool:
    return name in column or bool(_DECIMAL_POINT.fullmatch(name))


def _has_decimal_commas(sheet: Sheet) -> bool:
    """Whether 1,234 is a little over one, going by the other numbers or else the separator."""
    cells = set().union(*sheet.rows)
    points = set(filter(_DECIMAL_POINT.fullmatch, cells))
    if any(map(_DECIMAL_COMMA.fullmatch, cells)):
        return all(map(DOT_GROUPED.fullmatch, points))
    return sheet.separator == ";" and not points


def _number(cell: str, *, decimal_comma: bool) -> float:
    # A saturation is 95 whether or not its sign was typed.
    digits = cell.removesuffix("%")
    if decimal_comma:
        whole, _, fraction = digits.partition(",")
        whole = whole.replace(".", "") if DOT_GROUPED.fullmatch(whole) else whole
        digits = f"{whole}.{fraction}" if fraction else whole
    return parse_number(digits)
