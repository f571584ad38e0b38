"""A table of cases by systems: a `case` column, and a column of ranks or correlations for each."""

import math
import re
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from kbtools.formats.column_names import COMMENT_COLUMNS, column_name, names_a_summary
from kbtools.formats.delimited import Sheet, read_sheet
from kbtools.model.errors import InputError, Place
from kbtools.model.typed_values import DOT_GROUPED, parse_number

_CASE = ("case", "case_id")
_BLANKS = {"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "none", "null", "unranked"}
_BROADER_RANK = re.compile(r"\(\d+\)$")


def read_ranks(path: Path) -> pd.DataFrame:
    """Ranks from 1, and NaN where unranked. A broader rank, as in "103 (1)", is passed over."""
    return _read(path, _rank)


def read_correlations(path: Path) -> pd.DataFrame:
    """Numbers from -1 to 1, and NaN where there is none."""
    return _read(path, _correlation)


def _rank(cell: str) -> float:
    if DOT_GROUPED.fullmatch(cell) and not cell.endswith(".000"):
        raise ValueError("has a dot that may group thousands or mark decimals")
    rank = parse_number(cell)
    if rank < 1:
        raise ValueError("is no rank: ranks count from 1, and correlations need --correlations")
    return rank


def _correlation(cell: str) -> float:
    r = parse_number(cell)
    if abs(r) > 1:
        raise ValueError("is no correlation: it is outside -1 to 1")
    return r


def _read(path: Path, parse: Callable[[str], float]) -> pd.DataFrame:
    sheet = read_sheet(
        path,
        lambda cells: any(column_name(c) in _CASE for c in cells) and sum(map(bool, cells)) > 1,
        expected="a `case` column and a column for each system",
    )
    case, systems = _columns(sheet)
    rows: dict[str, list[float]] = {}
    for line, cells in sheet.rows():  # Unpadded, or a footnote would be a case that all missed.
        if names_a_summary(cells[case]):
            continue
        named = cells[case].strip("-–—")
        if not named or cells[case] in rows:
            fault = f"case {cells[case]} stands twice" if named else "this row names no case"
            raise InputError(f"{fault}. Give each case one row.", Place(path, line))
        rows[cells[case]] = [
            _value(cells[column], name, parse, Place(path, line))
            for name, column in systems.items()
        ]
    if not rows:
        raise InputError("there is no row under the header. Add one for each case.", Place(path))
    index = pd.Index(list(rows), name="case")
    return pd.DataFrame(list(rows.values()), index=index, columns=list(systems))


def _columns(sheet: Sheet) -> tuple[int, dict[str, int]]:
    """The place of the cases, and of each system."""
    names, place = list(map(column_name, sheet.header)), sheet.place
    case = next(column for column, name in enumerate(names) if name in _CASE)
    for column, name in enumerate(names):
        if name and name in names[:column]:
            raise InputError(f"the column {sheet.header[column]} stands twice. Keep one.", place)
        # Before the cases, a nameless column is the row numbers that pandas and R write.
        if not name and column > case and any(row[column] for _, row in sheet.rows()):
            raise InputError(f"column {column + 1} has no name. Name its system.", place)
    systems = [
        at for at, name in enumerate(names) if name and name not in COMMENT_COLUMNS and at != case
    ]
    if not systems:
        raise InputError("there is no column of a system. Add one for each.", place)
    return case, {sheet.header[at]: at for at in systems}


def _value(cell: str, system: str, parse: Callable[[str], float], place: Place) -> float:
    text = _BROADER_RANK.sub("", cell).strip()
    try:
        return math.nan if text.casefold() in _BLANKS else parse(text)
    except ValueError as error:
        remedy = "Correct it, or leave it blank if the system gave none."
        raise InputError(f"{cell!r} under {system} {error}. {remedy}", place) from None
