"""Rows of delimited text as spreadsheets and people save it, and cells that stay text."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TextIO

from kbtools.formats.text import read_text
from kbtools.formats.upload import Source, place_in
from kbtools.model.errors import InputError, Place

LINES_ABOVE_HEADER = 30

_COMMENT = "# "
_SEPARATORS = ",;\t|"
_CELL = {s: re.compile(rf' *"((?:[^"]++|"")*+)"([^{s}\n]*)|[^{s}\n]*') for s in _SEPARATORS}
_FORMULA = re.compile(rf"'*(?:[=+\-@\t\r]|{_COMMENT})")
_NO_HEADER = re.compile(rf'[{_SEPARATORS} "]*\n| *"?#(?: |\w+:)')
_PLAIN_LINES = re.compile(r"""(?:[^\s"'#]*+\n){1,500}""")
"""Lines with nothing to unquote or trim, as in tables of counts, are split many at a time."""

_ROW_SHOWN = 80

Row = tuple[int, list[str]]
"""The line on which a row starts, and its trimmed cells."""


class NoHeaderError(InputError):
    """No row of a table has the headings that were looked for."""


@dataclass(frozen=True)
class Sheet:
    """A header, the place where it stands, and every row under it."""

    header: list[str]
    place: Place
    body: list[Row]
    separator: str = ","

    def rows(self, *, pad: bool = False, faults: list[InputError] | None = None) -> list[Row]:
        """The rows that are not empty and do not repeat the header, as `fitted` gives them."""
        rows = [row for row in self.body if any(row[1])]
        if {len(cells) for _, cells in rows} != {len(self.header)}:
            rows = list(self.fitted(rows, pad=pad, faults=faults))
        return [row for row in rows if row[1] != self.header]

    def fitted(
        self, rows: Iterable[Row], *, pad: bool = False, faults: list[InputError] | None = None
    ) -> Iterator[Row]:
        """Rows at the header's width. A long one is a fault, and so is a short one unless `pad`."""
        width = len(self.header)
        for line, cells in rows:
            if len(cells) == width:
                yield line, cells
            elif any(cells[width:]) or (len(cells) < width and not pad):
                message = (
                    f"this row has {len(cells)} cells and the header {width}. Give each row one "
                    f"cell a column, and put quotes around a cell that holds {self.separator!r}."
                )
                record(InputError(message, Place(self.place.file, line)), faults)
            else:
                yield line, (cells + [""] * width)[:width]


def read_sheet(
    path: Source, is_header: Callable[[list[str]], bool], *, expected: str, comments: bool = False
) -> Sheet:
    """Read a table. Its header is the first line that `is_header` accepts under some separator.

    `expected` describes the header. With `comments`, rows that start with "# " are left out.
    """
    text = read_text(path, unpack=True).removesuffix("\n") + "\n"
    seen = ""
    for (line, cells), separator, under in first_rows(text, path, comments):
        if is_header(cells):
            while not cells[-1]:
                cells.pop()
            return Sheet(cells, place_in(path, line), list(under), separator)
        seen = seen or f" The first row has: {', '.join(cells)[:_ROW_SHOWN]}."
    message = f"no header row was found. Add one with {expected}.{seen}"
    raise NoHeaderError(message, place_in(path, 1))


def first_rows(
    text: str, path: Source, comments: bool = False
) -> Iterator[tuple[Row, str, Iterator[Row]]]:
    """The rows that could be a header, each with its separator and the rows under it.

    A line is tried under every separator, from the one that gives it the most cells.
    """
    lines = enumerate(re.finditer(r".*\n", text), start=1)
    filled = ((number, line) for number, line in lines if not _NO_HEADER.match(line[0]))
    for number, line in islice(filled, LINES_ABOVE_HEADER):
        readings = []
        for separator in _SEPARATORS:
            rows = _rows(text, line.start(), separator, place_in(path, number), comments)
            with suppress(InputError):  # A title may have a stray quote.
                readings.append((next(rows), separator, rows))
        readings.sort(key=lambda reading: -len(reading[0][1]))
        yield from (reading for reading in readings if any(reading[0][1]))


def _rows(text: str, position: int, separator: str, start: Place, comments: bool) -> Iterator[Row]:
    # Not by the csv module, whose limit on a cell's length can only be raised for a whole process.
    line = start.line or 1
    while position < len(text):
        if plain := _PLAIN_LINES.match(text, position):
            lines = plain[0].splitlines()
            yield from enumerate([each.split(separator) for each in lines], start=line)
            line, position = line + len(lines), plain.end()
            continue
        end = text.index("\n", position)
        if '"' in text[position:end] and not (comments and text.startswith(_COMMENT, position)):
            cells, end = _quoted_row(text, position, separator, Place(start.file, line))
        else:
            cells = text[position:end].split(separator)
        if not (comments and cells[0].startswith(_COMMENT)):
            yield line, [from_cell(c.strip()) if "'" in c else c.strip() for c in cells]
        line += 1 + text.count("\n", position, end)
        position = end + 1


def _quoted_row(text: str, start: int, separator: str, place: Place) -> tuple[list[str], int]:
    """The cells of the row that starts here, and the position of its line end."""
    cells = []
    while cell := _CELL[separator].match(text, start):
        whole, quoted, rest = cell.group(0, 1, 2)
        if whole.lstrip(" ").startswith('"') if quoted is None else "\n" in quoted and rest.strip():
            break
        cells.append(whole if quoted is None else quoted.replace('""', '"') + rest)
        if text[cell.end()] == "\n":
            return cells, cell.end()
        start = cell.end() + 1
    raise InputError('this row has an unclosed quote. Close it, or write "" for a quote.', place)


def record(fault: InputError, faults: list[InputError] | None) -> None:
    """Keep a fault so that one run can report them all, or raise it if nobody keeps them."""
    if faults is None:
        raise fault
    faults.append(fault)


def to_cell(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run, or a reader pass over."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def from_cell(cell: str) -> str:
    """Undo `to_cell`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_rows(out: TextIO, rows: Iterable[Sequence[object]], separator: str = ",") -> None:
    """Write CSV in which text stays text, numbers keep every digit, and None is a blank."""
    writer = csv.writer(out, delimiter=separator, lineterminator="\n")
    writer.writerows(map(to_cell, row) for row in rows)
