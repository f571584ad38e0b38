"""The worksheets of an Excel file as tables of text."""

from collections.abc import Callable, Iterator
from datetime import datetime

from kbtools.formats.delimited import LINES_ABOVE_HEADER, NoHeaderError, Row, Sheet, from_cell
from kbtools.formats.office.package import office_package
from kbtools.formats.text import warn
from kbtools.formats.upload import Source, place_in
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS


def read_workbook(
    path: Source, is_header: Callable[[list[str]], bool], *, expected: str
) -> list[Sheet]:
    """Each worksheet with a row that `is_header` accepts. A warning names any other with cells.

    `expected` describes the header. A formula gives the value that was last computed for it.
    """
    worksheets = read_worksheets(path)
    sheets, others = [], []
    for title, rows in worksheets.items():
        headers = (
            at for at, (_, cells) in enumerate(rows[:LINES_ABOVE_HEADER]) if is_header(cells)
        )
        if (at := next(headers, None)) is None:
            others.append(title)
            continue
        width = max(len(cells) for _, cells in rows[at:])
        (line, header), *body = ((n, cells + [""] * (width - len(cells))) for n, cells in rows[at:])
        file = f"{path}[{title!r}]" if len(worksheets) > 1 else place_in(path).file
        sheets.append(Sheet(header, Place(file, line), body))
    if not sheets:
        seen = ", ".join(next(iter(worksheets.values()), [(0, [])])[0][1])[:80]
        message = f"no header row was found. Add one with {expected}."
        raise NoHeaderError(message + f" The first row has: {seen}." * bool(seen), place_in(path))
    for title in others:
        warn(f"passed over the worksheet {title!r}, which lacks {expected}.", place_in(path))
    return sheets


def read_worksheets(path: Source) -> dict[str, list[Row]]:
    """The filled rows of each worksheet that has any, by its title."""
    return {title: rows for title, rows in _worksheets(path) if rows}


def _worksheets(path: Source) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    with office_package(path, MAX_WORKBOOK_BYTES) as package:
        room = MAX_WORKBOOK_CELLS
        for sheet in load_workbook(package, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # Some programs state them wrongly.
            rows, width = [], 1
            for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
                if any(cells := list(map(_text, values))):
                    rows.append((line, cells))
                    width = max(width, len(cells))
                room -= max(1, len(cells))
                if min(room, MAX_WORKBOOK_CELLS - len(rows) * width) < 0:
                    message = f"more than the limit of {MAX_WORKBOOK_CELLS:,} cells. Split it."
                    raise InputError(message, place_in(path))
            yield sheet.title, rows


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, float):
        return f"{value:.15g}"
    # Excel writes a carriage return within a cell as _x000D_.
    return "" if value is None else from_cell(str(value).replace("_x000D_", "").strip())
