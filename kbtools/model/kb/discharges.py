"""Counts of patients by diagnosis, in the four forms that they come in.

Codes are text, kept with their dot: 042, 250.00, E849.0, J18.9. A code covers every code that
starts with it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pandas as pd

from kbtools.model.kb.strata import AGE_BANDS, SEXES

EVERY_CODE = "ALL"
"""The row of a table that holds its denominators."""

HOSPITAL = "hospital"
"""The setting of a table of discharges."""

System = Literal["icd9", "icd10"]

MARGINS = {"sex": SEXES, "age_band": tuple(AGE_BANDS)}
PUBLISHED_COLUMNS = ("total", *SEXES, *AGE_BANDS)

_TELLING_CODES = 20
_CODE = re.compile(r"(\d{3}|V\d{2}|E\d{3})\.?(\d{0,2})")
_ICD10 = re.compile(r"([A-Z]\d[0-9A-Z])\.?([0-9A-Z]{0,4})")


@dataclass(frozen=True, eq=False)
class PublishedCounts:
    """A row per code: code, `PUBLISHED_COLUMNS` in whole discharges (NaN if unreported), origin."""

    rows: pd.DataFrame
    system: System


@dataclass(frozen=True, eq=False)
class AggregatedCounts:
    """A row per code, sex and age band, for codes of every length.

    Columns: icd9, sex, age_band, any_discharges, any_records, first_discharges, first_records.
    """

    rows: pd.DataFrame
    system: System = "icd9"

    @property
    def everyone(self) -> float:
        """All discharges, whatever their diagnoses."""
        return float(self.rows.loc[self.rows["icd9"] == EVERY_CODE, "any_discharges"].sum())


@dataclass(frozen=True, eq=False)
class FirstListedCounts:
    """Each patient once, under the code listed first: icd10, sex, age_band, patients, records."""

    rows: pd.DataFrame
    system: System = "icd10"

    @property
    def everyone(self) -> float:
        """All patients, whatever their diagnoses."""
        return float(self.rows.loc[self.rows["icd10"] == EVERY_CODE, "patients"].sum())


@dataclass(frozen=True, eq=False)
class Microdata:
    """A survey: `records` (sex, age_band, weight, newborn), `diagnoses` (record, code, first)."""

    records: pd.DataFrame
    diagnoses: pd.DataFrame
    system: System = "icd9"


Discharges = PublishedCounts | AggregatedCounts | FirstListedCounts | Microdata


@dataclass(frozen=True, eq=False, kw_only=True)
class CountTable:
    """One file of counts, the setting whose patients it counts, and whom it credits."""

    setting: str
    file: Path
    source: str
    counts: Discharges


def icd10_code(text: str) -> str | None:
    """A code in its dotted form, from any usual spelling (J189, j18.9, J18.-), or None."""
    match = _ICD10.fullmatch(text.strip().upper().rstrip("-* "))
    return f"{match[1]}.{match[2]}".rstrip(".") if match else None


def icd9_code(text: str) -> str | None:
    """A code in its dotted form, from any usual spelling (4280, 428.0, 4280-, 255.1x), or None."""
    match = _CODE.fullmatch(text.strip().upper().rstrip("-X* "))
    return f"{match[1]}.{match[2]}".rstrip(".") if match else None


SPELLINGS = {"icd9": icd9_code, "icd10": icd10_code}


def shows_lost_zeros(written: Iterable[str]) -> bool:
    """Whether a column of ICD-9 codes has been taken for numbers, as a spreadsheet takes it.

    Some 3 dotted codes in 10 start or end with a zero, so chance seldom explains many with none.
    """
    dotted = {code for code in written if re.fullmatch(r"\d+\.\d+", code)}
    return len(dotted) >= _TELLING_CODES and not any(map(keeps_a_zero, dotted))


def keeps_a_zero(written: str) -> bool:
    """Whether a code has a zero that it would lose as a number."""
    return bool(re.fullmatch(r"0[\d.]+|\d+\.\d*0", written))


def covering_codes(code: str) -> list[str]:
    """A code and those that cover it, widest first: 250, 250.0, 250.00."""
    category, _, detail = code.partition(".")
    return [category, *(f"{category}.{detail[: n + 1]}" for n in range(len(detail)))]
