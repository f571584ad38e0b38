import csv
import io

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


def test_a_column_that_is_not_read_is_named_unless_it_is_a_note(write, caplog):
    assert read(write, "id,name,background,Notes\na,b,0.1,x\n")["prior"].isna().all()
    (warning,) = caplog.messages
    assert warning.endswith("t.csv:1: the column 'background' is not read. Call it prior or note.")


def test_a_plural_or_gender_names_its_column(write):
    path = write({"t.csv": "IDs,Gender\na,F\n"}) / "t.csv"
    table = read_table(path, {"id": "str", "sex": "str"}, optional=["sex"])
    assert (table["id"].tolist(), table["sex"].tolist()) == (["a"], ["F"])


def test_any_number_of_comments_may_stand_above_the_header(write):
    assert read(write, '# id,name, "old\n' * 100 + "id,name\na,b\n")["line"].tolist() == [102]


def test_a_heading_may_take_two_lines(write):
    assert read(write, 'id,"checked\nby",name\na,x,b\n')["name"].tolist() == ["b"]


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_cell_may_be_longer_than_the_csv_module_allows(write, quote):
    cell = "x" * (csv.field_size_limit() + 1)
    assert read(write, f"id,name\na,{quote}{cell}{quote}\n")["name"].tolist() == [cell]


@given(
    rows=st.lists(st.lists(st.text('a ,;|\t"\n'), min_size=2, max_size=2), max_size=4),
    separator=st.sampled_from(",;|\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_csv_module_writes_is_read_back(write, rows, separator, quoting):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, quoting=quoting).writerows([["id", "name"], *rows])
    trimmed = [[cell.strip() for cell in row] for row in rows]
    table = read(write, out.getvalue())
    assert table[["id", "name"]].to_numpy().tolist() == list(filter(any, trimmed))


def test_line_numbers_count_titles_empty_rows_and_cells_of_several_lines(write):
    assert read(write, 'Title\nid,name\n\na,"two\nlines"\nb,x\n')["line"].tolist() == [4, 6]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id;title\na;b\n", "The first row has: id, title."),
        ("id,title\na,b\n", "t.csv:1: no header row was found. Add one with the columns id, name"),
        ("id,name,id\na,b,c\n", "t.csv:1: the column id stands twice"),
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


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("cp1252", 3)])
def test_another_encoding_is_refused_at_its_first_line(tmp_path, encoding, line):
    (tmp_path / "t.csv").write_bytes("id,name\r\na,b\r\nÖ,Sjögren\r\n".encode(encoding))
    with pytest.raises(InputError, match=f"t.csv:{line}: .*Save it as UTF-8"):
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
