import pytest

from kbtools import InputError
from kbtools.formats.layered import layered_rows

PACKAGE = {
    "package/cues.csv": "kind,scope,cue\nnegation,forward,{no|sans}\n",
    "package/rewrites.csv": "phrase,reading\n{SOB|DIB},dyspnea\nCP,chest pain\n",
}


def rows(folder, name, columns):
    found = layered_rows([folder / "package", folder / "mine"], name, columns.split())
    return [tuple(row.cells.values()) for row in found]


def test_a_projects_row_adds_to_the_packages(write):
    folder = write(PACKAGE | {"mine/cues.csv": "Cue;Kind;Scope\nkein;negation;forward\n"})
    assert [cue for *_, cue in rows(folder, "cues", "kind scope cue")] == ["{no|sans}", "kein"]


def test_a_projects_row_takes_the_place_of_one_with_its_key(write):
    folder = write(PACKAGE | {"mine/rewrites.csv": "phrase,reading\nSOB,sobbing\n"})
    assert rows(folder, "rewrites", "phrase reading") == [
        ("SOB", "sobbing"),
        ("DIB", "dyspnea"),
        ("CP", "chest pain"),
    ]


def test_a_projects_row_can_remove_one_wording_of_the_packages(write):
    folder = write(PACKAGE | {"mine/cues.csv": "kind,scope,cue,remove\nnegation,forward,sans,Yes"})
    assert rows(folder, "cues", "kind scope cue") == [("negation", "forward", "no")]


def test_an_unclear_removal_names_its_line(write):
    folder = write(PACKAGE | {"mine/cues.csv": "kind,scope,cue,remove\nnegation,forward,no,later"})
    with pytest.raises(InputError, match=r"cues\.csv:2: remove is neither"):
        rows(folder, "cues", "kind scope cue")
