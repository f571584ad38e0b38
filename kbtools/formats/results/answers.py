"""Another system's answers: a table of case, rank and diagnosis."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Collection

from kbtools.formats.column_names import column_name
from kbtools.formats.delimited import read_sheet
from kbtools.formats.office.workbook import read_workbook
from kbtools.formats.upload import Source, place_in
from kbtools.model.errors import InputError, Place
from kbtools.model.typed_values import parse_number

Answers = dict[str, list[tuple[int, str]]]
"""Each case's diagnoses, as written, with their ranks."""

_EXPECTED = "the columns case, rank and diagnosis"
_COLUMNS = ("case", "rank", "diagnosis")
_ORDINAL = re.compile(r"(?<=\d)(st|nd|rd|th)$", re.IGNORECASE)


def read_answers(path: Source, id_columns: Collection[str] = ()) -> Answers:
    """The column of cases may also be called as in `id_columns`. Ties take their worst rank."""
    aliases = dict.fromkeys(("id", "case_id", *map(column_name, id_columns)), "case")

    def names(cells: list[str]) -> list[str]:
        own = list(map(column_name, cells))
        return own if "case" in own else [aliases.get(name, name) for name in own]

    def is_header(cells: list[str]) -> bool:
        return set(names(cells)).issuperset(_COLUMNS)

    if path.suffix.lower() == ".xlsx":
        sheets = read_workbook(path, is_header, expected=_EXPECTED)
    else:
        sheets = [read_sheet(path, is_header, expected=_EXPECTED)]
    given: dict[str, dict[tuple[int, str], None]] = defaultdict(dict)
    for sheet in sheets:
        header = names(sheet.header)
        if repeated := [name for name in _COLUMNS if header.count(name) > 1]:
            raise InputError(f"the column {repeated[0]} stands twice. Keep one.", sheet.place)
        for line, cells in sheet.rows(pad=True):
            case, rank, diagnosis = (cells[header.index(name)] for name in _COLUMNS)
            place = Place(sheet.place.file, line)
            if diagnosis and not case:
                raise InputError("this row names no case. Give its id on every row.", place)
            if diagnosis:
                given[case][_rank(rank, place), diagnosis] = None
    if not given:
        raise InputError("there is no answer under the header. Add a row for each.", place_in(path))
    return {case: _ties_last(sorted(own)) for case, own in given.items()}


def _ties_last(answers: list[tuple[int, str]]) -> list[tuple[int, str]]:
    ranks = [rank for rank, _ in answers]
    return [(max(rank, bisect(ranks, rank)), text) for rank, text in answers]


def _rank(cell: str, place: Place) -> int:
    try:
        rank = parse_number(_ORDINAL.sub("", cell.strip("#.)")))
    except ValueError:
        rank = 0.0
    if rank < 1 or not rank.is_integer():
        raise InputError(f"the rank {cell!r} is no whole number from 1. Correct it.", place)
    return int(rank)
