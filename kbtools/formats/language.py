"""The mapper's language tables: CSV files in mappings/language."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from kbtools.formats.layered import layered_rows
from kbtools.model.attributes import Section
from kbtools.model.errors import InputError
from kbtools.model.language import LANGUAGE_TABLES, Language

_CUE_KINDS = (
    "negation|pseudo|normal|uncertain|hypothetical|comparison|likewise|relative|child|other|"
    "reporter|past|background|remote|earlier|birth|resolved|later|onset|ongoing|given|stopped|continued|"
    "indication|reaction|allergy|diagnosis|stop|affirm|current"
)
_ALLOWED = {
    ("cues", "kind"): _CUE_KINDS,
    (
        "cues",
        "scope",
    ): "forward|backward|either|adjacent|around|verb|next|previous|item|both|box|person|",
    ("sections", "implies"): f"{_CUE_KINDS}|",
    ("drugs", "mark"): "word|analyte|",
    ("sections", "section"): "|".join([*get_args(Section), ""]),
    ("sections", "kind"): "title|lead|open|part|letter|conclusion|filler",
    ("endings", "stage"): "word|stem",
}
_NUMBERS = {"shortest": int, "years": float}
_MAY_BE_BLANK = ("replacement", "scope", "section", "implies", "mark")


def read_language(folders: Sequence[Path]) -> Language:
    """Each table of the first folder, with the rows of the others over it."""
    language = {}
    for name, columns in LANGUAGE_TABLES.items():
        rows = layered_rows(folders, name, columns)
        for cells, place in rows:
            for column in columns:
                if fault := _fault(name, column, cells):
                    message = f"{column} {cells[column]!r} {fault}. Correct it, or remove the row."
                    raise InputError(message, place)
        language[name] = [tuple(cells[column] for column in columns) for cells, _ in rows]
    return language


def read_diagnosis_tables(folders: Sequence[Path]) -> Language:
    """What the reader of written diagnoses needs."""
    tables = {
        "diagnosis_words": ("kind", "words"),
        "disease_codes": ("code", "disease"),
        "spellings": LANGUAGE_TABLES["spellings"],
        "drugs": LANGUAGE_TABLES["drugs"],
    }
    return {
        name: [
            tuple(map(row.cells.__getitem__, columns))
            for row in layered_rows(folders, name, columns)
        ]
        for name, columns in tables.items()
    }


def _fault(table: str, column: str, cells: dict[str, str]) -> str | None:
    cell = cells[column]
    if not cell and column not in _MAY_BE_BLANK:
        return "is blank"
    if (allowed := _ALLOWED.get((table, column))) and cell not in allowed.split("|"):
        return f"is not one of {allowed.strip('|').replace('|', ', ')}"
    try:
        if column in _NUMBERS:
            _NUMBERS[column](cell)
        elif column == "pattern":
            re.compile(f"(?:{cell})").sub(cells["replacement"], "")
    except ValueError:
        return "is not a number"
    except re.error as error:
        return f"is not a regular expression with its replacement ({error.msg})"
    return None
