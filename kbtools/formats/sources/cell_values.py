"""Columns of source tables that allow few values. A row that breaks the rule becomes a fault."""

import re
from collections.abc import Callable, Collection

import pandas as pd

from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import SPELLINGS, System
from kbtools.model.typed_values import parse_sex

CODE_REMEDIES = {
    "icd9": "Write an ICD-9-CM code such as 038.9, V30 or E849.0, with its leading zeros (a "
    "spreadsheet drops them unless the column is text). ICD-10 codes go in a column icd10.",
    "icd10": "Write an ICD-10 code such as J18.9.",
}


def respell(
    rows: pd.DataFrame,
    column: str,
    spelling: Callable[[str], str | None],
    remedy: str,
    faults: list[InputError],
) -> pd.DataFrame:
    """The rows with a column in its standard spelling, less those whose value has none."""
    spelt = rows[column].map({value: spelling(value) for value in rows[column].unique()})
    for row in rows[spelt.isna()].to_dict("records"):
        cause = f"{row[column]!r} is not valid" if row[column] else "is blank"
        faults.append(InputError(f"{column} {cause}. {remedy}", Place(row["file"], row["line"])))
    return rows.assign(**{column: spelt.astype(object)})[spelt.notna()]


def one_of(
    rows: pd.DataFrame, column: str, allowed: Collection[str], faults: list[InputError]
) -> pd.DataFrame:
    remedy = f"Write one of: {', '.join(value or 'nothing' for value in allowed)}."
    spellings = {value: value for value in allowed}
    return respell(rows, column, lambda value: spellings.get(value.casefold()), remedy, faults)


def shaped(
    rows: pd.DataFrame, column: str, pattern: str, form: str, faults: list[InputError]
) -> pd.DataFrame:
    """An outside id or code in capitals, or a blank."""

    def spelling(value: str) -> str | None:
        return value.upper() if not value or re.match(pattern, value.upper()) else None

    return respell(rows, column, spelling, f"Write {form}.", faults)


def sexes(rows: pd.DataFrame, faults: list[InputError], *, also: str | None = None) -> pd.DataFrame:
    """Male or female as people write them, or the one other value that the table allows."""

    def spelling(value: str) -> str | None:
        return also if value.casefold() == also else parse_sex(value)

    return respell(rows, "sex", spelling, "Write male or female.", faults)


def icd_codes(
    rows: pd.DataFrame, faults: list[InputError], system: System = "icd9", *, also: str = ""
) -> pd.DataFrame:
    """The column that is named after its system of codes."""

    def spelling(value: str) -> str | None:
        return also if also and value.upper() == also else SPELLINGS[system](value)

    return respell(rows, system, spelling, CODE_REMEDIES[system], faults)
