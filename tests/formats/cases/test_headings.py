import io

import openpyxl
import pytest

from kbtools import InputError, Upload, read_cases, table_columns

ROWS = [
    ["Audit, spring"],
    ["Position", "Record no", "First diagnosis", "History", "Final dx", "Sex"],
    ["sitting", "1", "Cold", "Fever, cough, aches and chills since Monday", "Influenza", "2"],
    ["lying", "2", "Sprain", "A hot, red, swollen toe since last night", "Gout", "1"],
]
NAMED = ["id=Record no", "text=History", "reference=Final dx"]


def workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["History", "what was said"], ["Final dx", "at discharge"]):
        book.active.append(row)
    sheet = book.create_sheet("Cases")
    for row in ROWS:
        sheet.append(row)
    book.save(content)
    return Upload("ward.xlsx", content.getvalue())


TABLES = pytest.mark.parametrize(
    "table", [Upload("ward.csv", "\n".join(map(";".join, ROWS)).encode()), workbook()], ids=str
)


@TABLES
def test_columns_are_found_under_a_title_and_their_fields_guessed(table):
    columns = table_columns(table)
    assert [column.heading for column in columns] == ROWS[1]
    assert [column.field for column in columns] == [None, "id", None, "text", "reference", "sex"]
    assert columns[4].cells == ("Influenza", "Gout")


@TABLES
def test_a_table_with_its_own_headings_is_refused_with_the_options_that_read_it(table):
    with pytest.raises(InputError, match=" ".join(f'--column "{each}"' for each in NAMED)):
        list(read_cases([table]))


@TABLES
def test_only_the_named_columns_are_read_and_one_of_ours_can_be_left_out(table):
    cases = read_cases([table], columns=[*NAMED, "sex="])
    assert [(case.id, case.reference, case.sex, case.positive) for case in cases] == [
        ("1", ("Influenza",), None, ()),
        ("2", ("Gout",), None, ()),
    ]


def test_a_field_without_an_equals_sign_is_refused_and_not_left_out():
    with pytest.raises(InputError, match="FIELD=HEADING"):
        read_cases([Upload("a.csv", b"text,reference\nFever,Flu")], columns=["reference"])
