"""A survey of visits as a table with a row for each, and the mappings from ICD-9 to ICD-10."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pandas as pd

from kbtools.formats.column_names import column_name
from kbtools.formats.sources.cell_values import CODE_REMEDIES, respell, sexes
from kbtools.formats.tables import read_table
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import (
    SPELLINGS,
    Microdata,
    System,
    icd9_code,
    icd10_code,
    shows_lost_zeros,
)
from kbtools.model.kb.strata import bands_of

_COLUMNS = {"age": "float", "sex": "str", "weight": "float"}
_CODES = {"diagnosis": "str", "other_diagnoses": "str"}
_LOST_ZEROS = (
    "its ICD-9 codes have lost their zeros, as in a spreadsheet, where 530.0 becomes 530 and 0389 "
    "becomes 389. Take the file afresh from its source, with the codes as text."
)


def read_visits(path: Path, *, only: Sequence[str] = (), without: Sequence[str] = ()) -> Microdata:
    """The visits that meet every condition of `only` and none of `without`, each COLUMN=VALUE.

    A visit with no diagnosis counts among all visits. The codes themselves tell their system.
    """
    kept, dropped = _conditions(only), _conditions(without)
    columns = dict.fromkeys((column for column, _ in (*kept, *dropped)), "str") | _COLUMNS | _CODES
    rows = read_table(
        path, columns, optional=["weight", "other_diagnoses"], filled=_COLUMNS, unread=None
    )
    chosen = pd.Series(True, index=rows.index)
    for column, value in (*kept, *dropped) if len(rows) else ():
        meets = rows[column].astype(str).str.casefold() == value.casefold()
        if column not in _CODES and value.isdecimal():  # Exports write 2019 as 2019.0.
            meets |= rows[column].astype(str).str.fullmatch(rf"{value}\.0+")
        if not meets.any():
            raise InputError(
                f"no visit has {column} {value!r}. Correct the condition.", Place(path)
            )
        chosen &= meets if (column, value) in kept else ~meets
    rows = rows[chosen].reset_index(drop=True)
    if rows.empty:
        raise InputError("there are no visits to count.", Place(path))
    if rows["weight"].isna().all():
        rows["weight"] = 1.0
    for column in ("age", "weight"):
        if len(wrong := rows["line"][~(rows[column] >= 0)]):
            message = f"{column} is blank or negative. Correct it, or delete the row."
            raise InputError(message, Place(path, wrong.iloc[0]))
    faults: list[InputError] = []
    records = sexes(rows, faults).assign(age_band=lambda r: bands_of(r["age"]), newborn=False)
    listed = pd.concat(
        rows[["file", "line"]]
        .assign(diagnosis=rows[column].str.split("|"), first=column == "diagnosis")
        .explode("diagnosis")
        for column in _CODES
    )
    listed = listed[listed["diagnosis"] != ""].reset_index(names="record")
    system = _system_of(listed["diagnosis"].unique())
    if system == "icd9" and shows_lost_zeros(listed["diagnosis"].unique()):
        raise InputError(_LOST_ZEROS, Place(path))
    listed = respell(listed, "diagnosis", SPELLINGS[system], CODE_REMEDIES[system], faults)
    if faults:
        raise faults[0]
    diagnoses = listed.rename(columns={"diagnosis": "code"})[["record", "code", "first"]]
    diagnoses["first"] &= ~diagnoses["record"].duplicated()
    return Microdata(records[["sex", "age_band", "weight", "newborn"]], diagnoses, system)


def read_gems(path: Path) -> pd.DataFrame:
    """General Equivalence Mappings: icd9, icd10. Of codes that stand together, just the first."""
    columns = {"icd9": "str", "icd10": "str", "choice_list": "int"}
    rows = read_table(path, columns, optional=["choice_list"], unread=None)
    rows = rows[rows["choice_list"].fillna(0) <= 1]
    too_short = rows["line"][rows["icd9"].str.fullmatch(r"\d\d?(\.\d+)?").astype(bool)]
    if len(too_short) or shows_lost_zeros(rows["icd9"].unique()):
        raise InputError(_LOST_ZEROS, Place(path, next(iter(too_short), None)))
    codes = {"icd9": rows["icd9"].map(icd9_code), "icd10": rows["icd10"].map(icd10_code)}
    mappings = pd.DataFrame(codes).dropna()
    if mappings.empty:
        message = "no row maps an ICD-9 code to an ICD-10 code. Check the file and its columns."
        raise InputError(message, Place(path))
    return mappings


def _conditions(texts: Sequence[str]) -> list[tuple[str, str]]:
    if wrong := [text for text in texts if "=" not in text]:
        raise InputError(f"{wrong[0]!r} is no condition. Write COLUMN=VALUE, as year=2019.")
    parts = (text.partition("=") for text in texts)
    return [(column_name(column), value.strip()) for column, _, value in parts]


def _system_of(codes: Iterable[str]) -> System:
    """Codes in E and V have the form of both."""
    votes = sum(bool(icd10_code(code)) - bool(icd9_code(code)) for code in codes)
    return "icd10" if votes >= 0 else "icd9"
