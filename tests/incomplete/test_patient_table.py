import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.incomplete.patient_table import read_patient_table, write_patient_table
from kbtools.model.errors import InputError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("patients") / "table.csv"

    def read(text, **options):
        path.write_text(text, encoding="utf-8", newline="")
        return read_patient_table(path, **options)

    return read


def cells(table):
    return {name: list(column) for name, column in table.columns.items()}


def test_states_stay_as_written_and_only_a_blank_or_a_named_marker_is_missing(read):
    text = "a,b\nNA,01\nNone,1\nnull,1.0\n,TRUE\n"
    assert cells(read(text)) == {"a": ["NA", "None", "null", ""], "b": ["01", "1", "1.0", "TRUE"]}
    assert cells(read(text, na=["NA"]))["a"] == ["", "None", "null", ""]


@pytest.mark.parametrize(
    "text",
    [
        "a;b;c;d\n1;2;3;4\n5;;7;8\n",
        "\ufeffa\tb\tc\td\r\n1\t2\t3\t4\r\n5\t\t7\t8",
        "Ward 3, May\n\na,b,c,d\n1,2,3,4\n\n,,,\n5,,7,8\n",
        "Ward 3,,,,\na, b, c, d,\n1, 2, 3, 4,\n5, , 7, 8,\n",
        '"","a","b","c","d"\n"1",1,2,3,4\n"2",5,,7,8\n',
        "a,b,c,d\n1,2,3,4\na,b,c,d\n5,,7,8\n",
    ],
)
def test_a_table_as_people_save_it_reads_as_a_clean_one(read, text):
    assert cells(read(text)) == {"a": ["1", "5"], "b": ["2", ""], "c": ["3", "7"], "d": ["4", "8"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b,a\n1,2,3\n", ":1: the column a stands twice"),
        ("a,b,c\n1,2\n", ":2: this row has 2 cells"),
        ("a,b\n1,2\n1,2,3\n", ":3: this row has 3 cells"),
        ("a,b\n1,2,3,4\n1,2,3,5\n", ":2: this row holds values"),
        ("yes,1.5\nyes,2.5\n", ":1: this row holds values"),
        ("yes,no\nno,yes\nyes,no\n", ":1: this row holds values"),
        ("a,b\nx,2\ny,3\nTotal,5\n", ":4: this row starts with 'Total'"),
        ("a,b\n", ":1: no patient"),
        ("", "no header"),
    ],
)
def test_ragged_rows_repeated_columns_and_empty_tables_are_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("variables", [None, ["fever", "cough"]])
@pytest.mark.parametrize(
    "rows",
    [
        ["none,none", "fever,cough", "fever,none"],
        ["fever,cough", "none,none", "fever,cough"],
        ["fever,cough"],
    ],
)
def test_a_patient_whose_states_are_named_for_their_variables_is_kept(read, rows, variables):
    table = cells(read("\n".join(["fever,cough", *rows]), variables=variables))
    assert list(map(",".join, zip(table["fever"], table["cough"], strict=True))) == rows


def test_a_new_patient_with_every_cell_blank_is_kept_and_an_empty_line_is_not(read):
    assert cells(read("A,x\n,\n\n1,2\n", variables=["a"])) == {"A": ["", "1"], "x": ["", "2"]}
    assert cells(read("a\n\n1\n", variables=["a"])) == {"a": ["", "1"]}


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("a;b\n1;2\n", 1.234),
        ('a,b\n"0,5",2\n', 1.234),
        ("a,b\n1,2\n", 1234),
        ("a;b\n1.5;2\n", 1234),
    ],
)
def test_a_comma_in_a_number_is_read_as_the_rest_of_the_table_suggests(read, text, number):
    assert read(text).number("1,234") == number


def test_beside_decimal_commas_a_point_groups_thousands(read):
    table = read("sodium;leukocytes\n131,5;12.500\n")
    assert [table.number(cell) for cell in ("131,5", "12.500", "1.234,5")] == [131.5, 12500, 1234.5]
    assert read("a;b\n131;1.025\n").number("1.025") == 1.025


def test_a_state_that_looks_like_a_formula_is_written_as_text_and_read_back(tmp_path):
    write_patient_table(tmp_path / "t.csv", pd.DataFrame({"a": ["=1+1"], "b": ["-"]}))
    assert (tmp_path / "t.csv").read_text() == "a,b\n'=1+1,'-\n"
    assert cells(read_patient_table(tmp_path / "t.csv")) == {"a": ["=1+1"], "b": ["-"]}


@given(st.text('ab1,;"\t \n\r\0', max_size=40), st.sampled_from([None, ["a"]]))
def test_any_text_gives_a_table_or_an_error_of_ours(read, text, variables):
    try:
        table = read(text, variables=variables)
    except InputError as error:
        assert "table.csv" in str(error)
    else:
        assert {len(column) for column in table.columns.values()} == {len(table.places)}
