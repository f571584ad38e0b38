"""The rows of HPO's tab-separated files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place


def rows_of(
    path: Path, columns: Sequence[str], faults: list[InputError]
) -> Iterator[tuple[int, list[str]]]:
    """Each line's cells in these columns, under either header style: database_id or #DatabaseID."""
    wanted = list(map(_letters, columns))
    positions: list[int] = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        cells = line.split("\t")
        if not positions:
            header = list(map(_letters, cells))
            if set(wanted) <= set(header):
                positions = [header.index(column) for column in wanted]
        elif line.strip() and not line.startswith("#"):
            try:
                yield number, [cells[position].strip() for position in positions]
            except IndexError:
                message = "this row is short of cells. Give it one a column, separated by tabs."
                faults.append(InputError(message, Place(path, number)))
    if not positions:
        raise InputError(
            f"no header row was found. Give HPO's file, whose columns include {columns[0]} "
            "and are separated by tabs.",
            Place(path, 1),
        )


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())
