"""A spreadsheet of cases: a row for each, and a column for each field of the native case."""

from collections import Counter
from pathlib import Path

from kbtools.formats.cases.native import FINDING_FIELDS, field_named
from kbtools.formats.delimited import Sheet, read_sheet
from kbtools.formats.documents import Document
from kbtools.formats.office.workbook import read_workbook
from kbtools.model.errors import InputError, Place

_EXPECTED = "a column text, positive or negative"


def table_documents(path: Path) -> list[Document]:
    """Each row of delimited text as the fields of a native case."""
    return _documents(read_sheet(path, _is_header, expected=_EXPECTED))


def workbook_documents(path: Path) -> list[Document]:
    """Each row of each worksheet that holds cases, as the fields of a native case."""
    sheets = read_workbook(path, _is_header, expected=_EXPECTED)
    return [document for sheet in sheets for document in _documents(sheet)]


def _is_header(cells: list[str]) -> bool:
    return any(field_named(cell) in FINDING_FIELDS for cell in cells)


def _documents(sheet: Sheet) -> list[Document]:
    named = Counter(map(field_named, sheet.header))
    if repeated := [name for name, count in named.items() if name and count > 1]:
        raise InputError(
            f"the column {repeated[0]} stands twice. Merge the two, with semicolons between.",
            sheet.place,
        )
    file = str(sheet.place.file)
    return [
        (Place(file, line), {k: v for k, v in zip(sheet.header, row, strict=True) if k})
        for line, row in sheet.rows()  # Unpadded, or a footnote would be a case.
    ]
