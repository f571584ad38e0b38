"""Lines whose cells are parted by bars, tabs or runs of spaces."""

import re
from bisect import bisect_left
from itertools import groupby
from operator import attrgetter

from kbtools.reading.document.lines import Line
from kbtools.reading.document.parts import Cell, Row, Table

_SEPARATORS = {
    "bars": re.compile(r"\|"),
    "tabs": re.compile(r"\t"),
    "spaces": re.compile(r"(?<=[^\s.,;])  +(?=\S)"),
}
_LONGEST_SPACED_CELL = 30
_MOST_EVEN_CELLS = 7
_START = attrgetter("start")


def find_tables(lines: list[Line]) -> list[Table]:
    """The tables among the lines. Each of their lines is given its row."""
    tables = []
    for separator, group in groupby(lines, key=_separator):
        for run in _unbroken(list(group)) if separator else ():
            cells = [_cells(line, separator) for line in run]
            if len(run) > 1 and (separator != "spaces" or _holds_values(cells)):
                table = Table(is_ruled=separator != "spaces")
                for line, row in zip(run, cells, strict=True):
                    line.row = Row(row, table)
                    table.rows.append(line.row)
                tables.append(table)
    return tables


def _separator(line: Line) -> str:
    if "|" in line.text:
        return "bars"
    text = line.text[line.tokens[0].start - line.start :]
    if "\t" in text:
        return "tabs"
    if line.tokens[-1].text in ".,":
        return ""
    cells = _SEPARATORS["spaces"].split(text.rstrip())
    if len(cells) > _MOST_EVEN_CELLS and len(set(re.findall(" +", text.rstrip()))) == 1:
        return ""  # Prose whose every space is doubled.
    return "spaces" if len(cells) > 1 and max(map(len, cells)) <= _LONGEST_SPACED_CELL else ""


def _unbroken(lines: list[Line]) -> list[list[Line]]:
    runs: list[list[Line]] = []
    for line in lines:
        if not runs or line.gap == "blank":
            runs.append([])
        runs[-1].append(line)
    return runs


def _holds_values(rows: list[list[Cell]]) -> bool:
    """Runs of spaces also stand in prose, so most rows must have a number or a mark in a cell."""
    return 2 * sum(any(map(_is_value, row[1:])) for row in rows) >= len(rows)


def _is_value(cell: Cell) -> bool:
    texts = [token.text for token in cell.tokens]
    has_no_word = all(len(text) == 1 or not text.isalpha() for text in texts)
    return bool(texts) and (has_no_word or any(text[0].isdigit() for text in texts[:2]))


def _cells(line: Line, separator: str) -> list[Cell]:
    cuts = [match.span() for match in _SEPARATORS[separator].finditer(line.text)]
    starts = [0, *(end for _, end in cuts)]
    ends = [*(start for start, _ in cuts), len(line.text)]
    cells = []
    for start, end in zip(starts, ends, strict=True):
        first, stop = (bisect_left(line.tokens, line.start + at, key=_START) for at in (start, end))
        tokens = line.tokens[first:stop]
        cells.append(Cell(tokens, tokens[0].start - line.start if tokens else start))
    if separator == "bars" and line.text.lstrip().startswith("|"):
        return cells[1 : len(cells) - line.text.rstrip().endswith("|")] or cells
    return cells
