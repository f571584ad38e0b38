"""A spreadsheet of cases: a row for each, and a column for each field of the native case."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from kbtools.formats.cases.columns import OURS, Columns
from kbtools.formats.cases.headings import table_columns
from kbtools.formats.cases.native import FINDING_FIELDS, field_named
from kbtools.formats.column_names import column_name
from kbtools.formats.delimited import NoHeaderError, Sheet, read_sheet
from kbtools.formats.documents import Document
from kbtools.formats.office.workbook import read_workbook
from kbtools.formats.upload import Source
from kbtools.model.errors import InputError, Place

_EXPECTED = "a column text, positive or negative"


def table_documents(path: Source, columns: Columns = OURS) -> list[Document]:
    """Each row of delimited text as the fields of a native case."""
    with _naming_its_headings(path, columns):
        sheet = read_sheet(path, partial(_is_header, columns), expected=_expected(columns))
    return _documents(sheet, columns)


def workbook_documents(path: Source, columns: Columns = OURS) -> list[Document]:
    """Each row of each worksheet that holds cases, as the fields of a native case."""
    with _naming_its_headings(path, columns):
        sheets = read_workbook(path, partial(_is_header, columns), expected=_expected(columns))
    return [document for sheet in sheets for document in _documents(sheet, columns)]


def _expected(columns: Columns) -> str:
    return f"the columns {', '.join(columns.fields)}" if columns.fields else _EXPECTED


def _is_header(columns: Columns, cells: list[str]) -> bool:
    """It has every heading that was named, or a title or a key to the columns could pass for it."""
    fields = {columns.field_of(cell) or field_named(cell) for cell in cells}
    has_all = {*map(column_name, columns.fields)} <= {*map(column_name, cells)}
    return not fields.isdisjoint(FINDING_FIELDS) and has_all


@contextmanager
def _naming_its_headings(path: Source, columns: Columns) -> Iterator[None]:
    """A table with headings of its own lacks no header: say how to have them read."""
    try:
        yield
    except NoHeaderError as error:
        try:
            own = table_columns(path)
        except InputError:
            raise error from None
        headings = [column.heading for column in own]
        columns.check(headings, error.place)
        guesses = [
            f'--column "{column.field}={column.heading}"'
            for column in own
            if column.field and not (column.is_ours or columns.field_of(column.heading))
        ]
        raise InputError(
            f"no header row has {_EXPECTED}. The columns are: {', '.join(headings)[:200]}. "
            f"Say which is which, as in {' '.join(guesses) or '--column text=HEADING'}.",
            error.place,
        ) from None


def _documents(sheet: Sheet, columns: Columns) -> list[Document]:
    named = Counter(field_named(cell) for cell in sheet.header if not columns.field_of(cell))
    if repeated := [name for name, count in named.items() if name and count > 1]:
        raise InputError(
            f"the column {repeated[0]} stands twice. Merge the two, with semicolons between.",
            sheet.place,
        )
    mapped = Counter(column_name(cell) for cell in sheet.header if columns.field_of(cell))
    if repeated := [name for name, count in mapped.items() if count > 1]:
        raise InputError(f"the column {repeated[0]} stands twice. Rename one.", sheet.place)
    file = str(sheet.place.file)
    return [
        (
            Place(file, line),
            columns.renamed({k: v for k, v in zip(sheet.header, row, strict=True) if k}),
        )
        for line, row in sheet.rows()  # Unpadded, or a footnote would be a case.
    ]
