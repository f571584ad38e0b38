from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbtools.formats.results.rank_table import read_correlations, read_ranks
from kbtools.model.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "case,A,B\none,1,\ntwo,103,2.5\n",
        "\ufeffTable 2\r\n\r\nCase;A;B\r\none;1;—(1)\r\n;;\r\ntwo;103 (1);2,5\r\n",
        "A\tCASE\tB\n1\tone\tNA\n103\ttwo\t2.5",
        "case,A,B,Notes\none,1.000,,checked\ntwo,103,2.500000,\nTotal,104,2.5,\n",
        ",case,A,B\n0,one,1.0,\n1,two,103.0,2.5\n",
    ],
)
def test_ranks_read_the_same_however_they_were_saved(write, text):
    ranks = read_ranks(write({"ranks.csv": text}) / "ranks.csv")
    assert ranks.fillna(0).to_dict() == {"A": {"one": 1, "two": 103}, "B": {"one": 0, "two": 2.5}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("case,A\none,0\n", r"ranks.csv:2: '0' under A is no rank: ranks count from 1"),
        ("case,A\none,first\n", "ranks.csv:2: 'first' under A is not a number"),
        ("case,A\none,1\none,2\n", "ranks.csv:3: case one stands twice"),
        ("case,A\none,1\nA dash is unranked\n", "ranks.csv:3: this row has 1 cells"),
        ("case;A\none;1.200\n", "'1.200' under A has a dot that may group thousands"),
        ("case,note\none,x\n", "no column of a system"),
        ("case,A\n,1\n", "names no case"),
        ("case,A,a\none,1,2\n", "the column a stands twice"),
        ("case,,B\none,1,2\n", "column 2 has no name"),
        ("case,A\n", "no row under the header"),
        ("A,B\n1,2\n", "a `case` column"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(write, text, message):
    with pytest.raises(InputError, match=message):
        read_ranks(write({"ranks.csv": text}) / "ranks.csv")


def test_ranks_are_not_taken_for_correlations(write):
    with pytest.raises(InputError, match="outside -1 to 1"):
        read_correlations(write({"r.csv": "case,A\none,2\n"}) / "r.csv")


@given(st.text('12.,;\n"-(e) aé', max_size=40))
def test_any_text_gives_ranks_or_an_error_of_ours(write, text):
    with suppress(InputError):
        ranks = read_ranks(write({"ranks.csv": f"case,A{text}"}) / "ranks.csv")
        assert not (ranks < 1).any(axis=None)
