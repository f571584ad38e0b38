"""Tables with a row a patient and a column a variable, in which every cell is text."""

import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median_high

import pandas as pd

from kbtools.formats.column_names import column_name, names_a_summary
from kbtools.formats.delimited import Row, Sheet, first_rows, read_sheet, write_rows
from kbtools.formats.text import read_text
from kbtools.incomplete.bayes_net import TextTable
from kbtools.model.errors import InputError, Place
from kbtools.model.typed_values import DOT_GROUPED, parse_number
from kbtools.outputs import Output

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
        sheet = read_sheet(path, _is_wide(path), expected="two or more column names")
        patients = _past_patients(sheet)
    else:
        known = set(map(column_name, variables))
        sheet = read_sheet(
            path,
            lambda cells: not known.isdisjoint(map(column_name, cells)),
            expected=f"some of the model's variables, such as {', '.join(islice(variables, 3))}",
        )
        width = len(sheet.header)
        patients = list(sheet.fitted(r for r in sheet.body if any(r[1]) or len(r[1]) >= width))
    if repeated := [name for name, n in Counter(sheet.header).items() if name and n > 1]:
        raise InputError(f"the column {repeated[0]} stands twice. Keep one.", sheet.place)
    if not patients:
        raise InputError("no patient stands under the header. Add a row.", sheet.place)
    lines, rows = zip(*patients, strict=True)
    if (
        variables is None
        and names_a_summary(last := rows[-1][0])
        and all(row[0] != last for row in rows[:-1])
    ):
        message = f"this row starts with {last!r}. Delete it or, if it is a patient, move it up."
        raise InputError(message, Place(path, lines[-1]))
    unobserved = frozenset(na)
    columns = {
        name: ["" if cell in unobserved else cell for cell in cells] if unobserved else cells
        for name, cells in zip(sheet.header, zip(*rows, strict=True), strict=True)
        if name  # a column with no name holds the row labels that R and pandas write
    }
    if variables is None and _are_values(columns):
        raise InputError(
            "this row holds values, not names. Put a header above it, with a name for each column.",
            sheet.place,
        )
    number = partial(_number, decimal_comma=_has_decimal_commas(rows, sheet.separator))
    return TextTable(columns, number, places=[Place(path, line) for line in lines])


def write_patient_table(path: Path, patients: pd.DataFrame) -> None:
    out = io.StringIO()
    write_rows(out, [list(patients.columns), *patients.to_numpy(dtype=object).tolist()])
    Output().write(path, out.getvalue())


def _is_wide(path: Path) -> Callable[[list[str]], bool]:
    widths: dict[int, int] = {}
    for (line, cells), _, _ in first_rows(read_text(path) + "\n", path):
        widths.setdefault(line, max(at for at, cell in enumerate(cells, start=1) if cell))
    width = median_high(list(widths.values()) or [0])
    return lambda cells: sum(map(bool, cells)) >= max(2, width * 3 // 4)


def _past_patients(sheet: Sheet) -> list[Row]:
    """The rows, less the header of a second file that was joined on.

    States may be named for their variables. So a row that spells the header is a patient, unless
    the other patients differ among themselves and none of them has any such state.
    """
    others = sheet.rows()
    if len({tuple(cells) for _, cells in others}) > 1 and not any(
        name and cell == name
        for _, row in others
        for cell, name in zip(row, sheet.header, strict=True)
    ):
        return others
    return list(sheet.fitted(row for row in sheet.body if any(row[1])))


def _are_values(columns: Mapping[str, Collection[str]]) -> bool:
    """Whether half of the names are measured numbers, or are cells of several columns."""
    uses = Counter(cell for cells in columns.values() for cell in set(cells))
    values = (
        uses[name] > 1 or (name.isdecimal() and name in cells) or _DECIMAL_POINT.fullmatch(name)
        for name, cells in columns.items()
    )
    return 2 * sum(map(bool, values)) >= len(columns)


def _has_decimal_commas(rows: Iterable[list[str]], separator: str) -> bool:
    """Whether 1,234 is a little over one, going by the other numbers or else the separator."""
    cells: set[str] = set().union(*rows)
    points = set(filter(_DECIMAL_POINT.fullmatch, cells))
    if any(map(_DECIMAL_COMMA.fullmatch, cells)):
        return all(map(DOT_GROUPED.fullmatch, points))
    return separator == ";" and not points


def _number(cell: str, *, decimal_comma: bool) -> float:
    # A saturation is 95 whether or not its sign was typed.
    digits = cell.removesuffix("%")
    if decimal_comma:
        whole, _, fraction = digits.partition(",")
        whole = whole.replace(".", "") if DOT_GROUPED.fullmatch(whole) else whole
        digits = f"{whole}.{fraction}" if fraction else whole
    return parse_number(digits)
