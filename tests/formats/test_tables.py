import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.formats.delimited import from_cell, to_cell
from kbtools.formats.tables import read_table, write_table
from kbtools.model.errors import InputError
from kbtools.model.typed_values import parse_number

COLUMNS = {"id": "str", "name": "str", "prior": "float"}


def read(write, text):
    return read_table(write({"t.csv": text}) / "t.csv", COLUMNS, optional=["prior"])


@pytest.mark.parametrize(
    "text",
    [
        'id,name,prior\n01,"Pain, left",0.25\nNA,None,\n',
        "id;name;prior\n01;Pain, left;0,25\nNA;None;\n",
        "id\tname\tprior\r\n01\tPain, left\t25%\r\nNA\tNone\r\n",
        '\ufeffID, Name ,PRIOR\r01 , "Pain, left", 2.5E-1\r\r,,\rNA,None,\r',
        'My "own table\n\nprior,note,id,name,\n0.25,x,01,"Pain, left",\n# old\n,,NA,None,\n',
        'sep=,\nid,name,prior\n01,"Pain, left",.25\nid,name,prior\nNA,None,\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, text):
    table = read(write, text)
    assert table["id"].tolist() == ["01", "NA"]
    assert table["name"].tolist() == ["Pain, left", "None"]
    assert table["prior"].fillna(-1).tolist() == [0.25, -1]


def test_a_column_that_could_not_be_the_missing_one_is_a_comment(write):
    table = read(write, "id,name,cost,checked,note\na,b,12.5,1,0.5\n")
    assert table["prior"].isna().all()


def test_a_column_of_sexes_under_another_name_is_refused(write):
    path = write({"t.csv": "id,gender\na,F\nb,\n"}) / "t.csv"
    with pytest.raises(InputError, match=r"'gender' is unknown.*: sex"):
        read_table(path, {"id": "str", "sex": "str"}, optional=["sex"])


def test_line_numbers_count_titles_empty_rows_and_cells_of_several_lines(write):
    assert read(write, 'Title\nid,name\n\na,"two\nlines"\nb,x\n')["line"].tolist() == [4, 6]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id;title\na;b\n", "The first row has: id, title."),
        ("id,title\na,b\n", "t.csv:1: no header row was found. Add one with the columns id, name"),
        ("id,name,id\na,b,c\n", "t.csv:1: the column id stands twice"),
        ("id,name,Priors\na,b,0.1\n", "t.csv:1: the column 'priors' is unknown.*: prior"),
        ("id,name,background\na,b,0.1\n", "t.csv:1: the column 'background' is unknown.*: prior"),
        ("id,name\na,Pain, left\n", "t.csv:2: this row has 3 cells and the header 2"),
        ("id,name,prior\na,b,0.1\nc,d,rare\n", "t.csv:3: prior 'rare' is not a number"),
        ("id,name,prior\na,b,nan\n", "t.csv:2: prior 'nan' is not a number"),
        ('id,name\na,"open\nb,"c"\n', "t.csv:2: .*unclosed quote"),
        ('id,name\na,"open\n', "t.csv:2: .*unclosed quote"),
        ('id,name\na,"open\nb,c\n', "t.csv:2: .*unclosed quote"),
    ],
)
def test_a_bad_table_is_refused_by_line(write, text, message):
    with pytest.raises(InputError, match=message):
        read(write, text)


def test_another_encoding_is_named_as_the_cause(tmp_path):
    (tmp_path / "t.csv").write_text("id,name\na,Sjögren\n", encoding="utf-16")
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read_table(tmp_path / "t.csv", COLUMNS)


@pytest.mark.parametrize(
    ("text", "number"),
    [("3,000", 3000), ("3 000", 3000), ("1,234,567.5", 1234567.5), ("0,025", 0.025), ("1,5", 1.5)],
)
def test_numbers_are_read_as_people_type_them(text, number):
    assert parse_number(text) == number


def test_a_formula_is_written_as_text_and_read_back(tmp_path):
    table = pd.DataFrame({"id": ["a", "b"], "name": ["=1+1", "'@x"], "prior": [0.1 + 0.2, None]})
    write_table(tmp_path / "t.csv", table)
    assert (tmp_path / "t.csv").read_text().splitlines()[1] == "a,'=1+1,0.30000000000000004"
    assert read_table(tmp_path / "t.csv", COLUMNS)["name"].tolist() == ["=1+1", "'@x"]


@given(st.text("'=+-@a"))
def test_escaping_a_cell_can_always_be_undone(text):
    assert from_cell(to_cell(text)) == text
    assert not to_cell(text).startswith(tuple("=+-@"))
