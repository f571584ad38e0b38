"""Rows of delimited text as spreadsheets and people save it, and cells that stay text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place

SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_ROW_SHOWN = 80
_COMMENT = "# "
_FORMULA = re.compile(rf"'*(?:[=+\-@\t\r]|{_COMMENT})")


@dataclass(frozen=True)
class Sheet:
    """A header and the rows under it, all of one width, with each row's line number."""

    header: list[str]
    header_line: int
    rows: list[list[str]]
    lines: list[int]
    separator: str


def read_sheet(
    path: Path,
    is_header: Callable[[list[str]], bool],
    *,
    expected: str,
    pad: bool = True,
    keep_empty: bool = False,
    comments: bool = False,
    faults: list[InputError] | None = None,
) -> Sheet:
    """Read from the first row that `is_header` accepts, under whichever separator makes it so.

    Titles above the header and empty rows are passed over, and cells are trimmed. A short row is
    filled with blanks if `pad`, and otherwise refused. `expected` describes the header. With
    `keep_empty`, a row of as many blank cells as the header has stays a row. With `comments`,
    rows that start with "# " are passed over. `faults`, if given, takes the refusals of rows.
    """
    text = read_text(path).removesuffix("\n") + "\n"
    headers = (
        (line, separator)
        for line, separator, cells in _header_candidates(text)
        if is_header(cells) and not (comments and cells[0].startswith(_COMMENT))
    )
    if (found := next(headers, None)) is None:
        first = next((cells for _, _, cells in _header_candidates(text)), None)
        seen = f" The first row has: {', '.join(first)[:_ROW_SHOWN]}." if first else ""
        raise InputError(f"no header row was found. Add one with {expected}.{seen}", Place(path, 1))
    header_line, separator = found
    (_, header), *body = (
        row for row in _rows(text, separator, path, comments) if row[0] >= header_line
    )
    while not header[-1]:
        header.pop()
    width = len(header)
    sheet = Sheet(header, header_line, [], [], separator)
    for line, cells in body:
        if not (any(cells) or (keep_empty and len(cells) >= width)):
            continue
        if any(cells[width:]) or (len(cells) < width and not pad):
            message = (
                f"this row has {len(cells)} cells and the header {width}. Give each row one cell "
                f"a column, and put quotes around a cell that holds {separator!r}."
            )
            record(InputError(message, Place(path, line)), faults)
        else:
            sheet.rows.append(cells if len(cells) == width else (cells + [""] * width)[:width])
            sheet.lines.append(line)
    return sheet


def record(fault: InputError, faults: list[InputError] | None) -> None:
    """Keep a fault so that one run can report them all, or raise it if nobody keeps them."""
    if faults is None:
        raise fault
    faults.append(fault)


def _header_candidates(text: str) -> Iterator[tuple[int, str, list[str]]]:
    """The first lines under each separator, starting with the one that gives the most cells."""
    # A line at a time, so that a stray quote in a title cannot swallow the header.
    lines = enumerate(io.StringIO(text[:1_000_000]), start=1)
    filled = ((number, line) for number, line in lines if line.strip(SEPARATORS + ' "\n'))
    for number, line in islice(filled, _ROWS_ABOVE_HEADER):
        readings = {separator: _cells(line, separator) for separator in sorted(SEPARATORS)}
        for separator, cells in sorted(readings.items(), key=lambda reading: -len(reading[1])):
            if any(cells):
                yield number, separator, cells


def _cells(line: str, separator: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]
    except csv.Error:
        return []


def _rows(text: str, separator: str, path: Path, comments: bool) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text).readlines()
    dialect: dict[str, Any] = {"delimiter": separator, "skipinitialspace": True}
    reader = csv.reader(lines, **dialect)
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line or (cells and cells[-1].endswith("\n")):
                # Only a row of several lines is read strictly: an unclosed quote swallows rows.
                list(csv.reader(lines[line - 1 : reader.line_num], **dialect, strict=True))
            if not (comments and cells and cells[0].startswith(_COMMENT)):
                trimmed = [from_cell(c.strip()) if "'" in c else c.strip() for c in cells]
                yield line, trimmed or [""]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{error}. Look for an unclosed quote.", Place(path, line)) from None


def to_cell(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run, or a reader pass over."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def from_cell(cell: str) -> str:
    """Undo `to_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_rows(out: TextIO, rows: Iterable[Sequence[object]]) -> None:
    """Write CSV in which text stays text, numbers keep every digit, and None is a blank."""
    csv.writer(out, lineterminator="\n").writerows(map(to_cell, row) for row in rows)
