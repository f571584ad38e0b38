"""Rows of delimited text as spreadsheets and people save it, and cells that stay text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TextIO

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place

SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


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
) -> Sheet:
    """Read from the first row that `is_header` accepts, under whichever separator makes it so.

    Titles above the header and empty rows are passed over, and cells are trimmed. A short row is
    filled with blanks if `pad`, and otherwise refused. `expected` describes the header. With
    `keep_empty`, a row of as many blank cells as the header has stays a row.
    """
    text = read_text(path).removesuffix("\n") + "\n"
    found = [
        (line, -len(cells), separator)
        for separator in SEPARATORS
        for line, cells in islice(_header_candidates(text, separator), _ROWS_ABOVE_HEADER)
        if is_header(cells)
    ]
    if not found:
        raise InputError(f"no header row was found. Add one with {expected}.", Place(path, 1))
    header_line, _, separator = min(found)
    (_, header), *body = (row for row in _rows(text, separator, path) if row[0] >= header_line)
    while not header[-1]:
        header.pop()
    width = len(header)
    body = [
        (line, cells) for line, cells in body if any(cells) or (keep_empty and len(cells) >= width)
    ]
    for line, cells in body:
        if len(cells) != width and (any(cells[width:]) or (len(cells) < width and not pad)):
            raise InputError(
                f"this row has {len(cells)} cells and the header {width}. Give each row one cell "
                f"a column, and put quotes around a cell that holds {separator!r}.",
                Place(path, line),
            )
    rows = [(cells + [""] * width)[:width] if len(cells) != width else cells for _, cells in body]
    return Sheet(header, header_line, rows, [line for line, _ in body], separator)


def _header_candidates(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # A line at a time, so that a stray quote in a title cannot swallow the header.
    for number, line in enumerate(io.StringIO(text[:1_000_000]), start=1):
        try:
            cells = [cell.strip() for cell in next(csv.reader([line], delimiter=separator), [])]
        except csv.Error:
            continue
        if any(cells):
            yield number, cells


def _rows(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith("\n") and text.endswith(cells[-1]):
                raise csv.Error("a cell runs on to the end of the file")
            trimmed = [from_cell(c.strip()) if "'" in c else c.strip() for c in cells]
            yield line, trimmed or [""]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{error}. Look for an unclosed quote.", Place(path, line)) from None


def to_cell(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def from_cell(cell: str) -> str:
    """Undo `to_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_rows(out: TextIO, rows: Iterable[Sequence[object]]) -> None:
    """Write CSV in which text stays text, numbers keep every digit, and None is a blank."""
    csv.writer(out, lineterminator="\n").writerows(map(to_cell, row) for row in rows)
