"""A spreadsheet of cases: a row for each, and a column for each field of the native case."""

from collections import Counter
from pathlib import Path

from kbtools.formats.cases.native import FINDING_FIELDS, field_named
from kbtools.formats.delimited import read_sheet
from kbtools.formats.documents import Document
from kbtools.model.errors import InputError, Place

TABLE_SUFFIXES = (".csv", ".tsv")


def table_documents(path: Path) -> list[Document]:
    """Each row as the fields of a native case."""
    sheet = read_sheet(
        path,
        lambda cells: any(field_named(cell) in FINDING_FIELDS for cell in cells),
        expected="a column text, positive or negative",
        pad=False,  # A footnote would otherwise be a case.
    )
    named = Counter(field_named(cell) for cell in sheet.header)
    if repeated := [name for name, count in named.items() if name and count > 1]:
        raise InputError(
            f"the column {repeated[0]} stands twice. Merge the two, with semicolons between.",
            Place(path, sheet.header_line),
        )
    return [
        (Place(str(path), line), {k: v for k, v in zip(sheet.header, row, strict=True) if k})
        for line, row in zip(sheet.lines, sheet.rows, strict=True)
        if row != sheet.header
    ]
