from dataclasses import replace

import openpyxl
import pytest

from kbtools.formats.cases.files import read_cases
from kbtools.model.case import Case
from kbtools.model.errors import InputError


@pytest.fixture
def read(tmp_path):
    def read(**worksheets):
        workbook = openpyxl.Workbook()
        for title, rows in worksheets.items():
            sheet = workbook.create_sheet(title)
            for row in rows:
                sheet.append(row)
        workbook.save(tmp_path / "ward.xlsx")
        return list(read_cases([tmp_path / "ward.xlsx"]))

    return read


def test_a_worksheet_reads_as_a_table_of_cases(read):
    rows = [
        ["Ward 3"],
        [],
        ["ID", "Age", "Text", "Positive"],
        [7, 44.0, "Fever,\nand cough", "rash; polyuria"],
        [],
        [None, "6 months", "Vomits"],
    ]
    assert [replace(case, place=None) for case in read(May=rows)] == [
        Case(id="7", age=44, text="Fever,\nand cough", positive=("rash", "polyuria")),
        Case(id="ward:6", age=0.5, text="Vomits"),
    ]


def test_every_worksheet_of_cases_is_read_and_another_is_named(read, caplog):
    good, bad = read(
        Key=[["M is male"]], May=[["text"], ["a"]], June=[["text", "age"], ["b", "old"]]
    )
    assert (good.id, bad.case) == ("ward#1", "ward#2")
    assert "ward.xlsx['June']:2: 'old' is not an age" in bad.error
    assert "passed over the worksheet 'Key'" in caplog.text


def test_a_workbook_without_cases_is_refused(read):
    with pytest.raises(InputError, match="a column text, positive or negative"):
        read(May=[["id", "symptoms"], ["a", "fever"]])


def test_cells_that_are_far_apart_count_toward_the_limit(read):
    with pytest.raises(InputError, match="limit of 5,000,000 cells"):
        read(May=[{"A": "text", "XFD": "x"}, *[["a"]] * 400])
