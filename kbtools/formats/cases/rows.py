"""A spreadsheet of cases: a row for each, and a column for each field of the native case."""

from collections import Counter
from functools import partial

from kbtools.formats.cases.columns import OURS, Columns
from kbtools.formats.cases.native import FINDING_FIELDS, field_named
from kbtools.formats.delimited import Sheet, read_sheet
from kbtools.formats.documents import Document
from kbtools.formats.office.workbook import read_workbook
from kbtools.formats.upload import Source
from kbtools.model.errors import InputError, Place

_EXPECTED = "a column text, positive or negative"


def table_documents(path: Source, columns: Columns = OURS) -> list[Document]:
    """Each row of delimited text as the fields of a native case."""
    return _documents(read_sheet(path, partial(_is_header, columns), expected=_EXPECTED), columns)


def workbook_documents(path: Source, columns: Columns = OURS) -> list[Document]:
    """Each row of each worksheet that holds cases, as the fields of a native case."""
    sheets = read_workbook(path, partial(_is_header, columns), expected=_EXPECTED)
    return [document for sheet in sheets for document in _documents(sheet, columns)]


def _is_header(columns: Columns, cells: list[str]) -> bool:
    return any(field_named(cell) in FINDING_FIELDS or columns.field_of(cell) for cell in cells)


def _documents(sheet: Sheet, columns: Columns) -> list[Document]:
    columns.check(sheet.header, sheet.place)
    named = Counter(field_named(cell) for cell in sheet.header if not columns.field_of(cell))
    if repeated := [name for name, count in named.items() if name and count > 1]:
        raise InputError(
            f"the column {repeated[0]} stands twice. Merge the two, with semicolons between.",
            sheet.place,
        )
    file = str(sheet.place.file)
    return [
        (
            Place(file, line),
            columns.renamed({k: v for k, v in zip(sheet.header, row, strict=True) if k}),
        )
        for line, row in sheet.rows()  # Unpadded, or a footnote would be a case.
    ]
