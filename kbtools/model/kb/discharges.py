"""Hospital discharge counts, in the three forms that they come in.

ICD-9-CM codes are text, kept with their dot: 042, 250.00, V30.00, E849.0. A code covers every
code that starts with it.
"""

import re
from dataclasses import dataclass

import pandas as pd

from kbtools.model.kb.strata import AGE_BANDS, SEXES

EVERY_CODE = "ALL"
"""The row of a table that holds its denominators."""

MARGINS = {"sex": SEXES, "age_band": tuple(AGE_BANDS)}
PUBLISHED_COLUMNS = ("total", *SEXES, *AGE_BANDS)

_CODE = re.compile(r"(\d{3}|V\d{2}|E\d{3})\.?(\d{0,2})")


@dataclass(frozen=True, eq=False)
class PublishedCounts:
    """A row per code: icd9, `PUBLISHED_COLUMNS` in whole discharges (NaN if unreported), origin."""

    rows: pd.DataFrame


@dataclass(frozen=True, eq=False)
class AggregatedCounts:
    """A row per code, sex and age band, for codes of every length.

    Columns: icd9, sex, age_band, any_discharges, any_records, first_discharges, first_records.
    """

    rows: pd.DataFrame

    @property
    def everyone(self) -> float:
        """All discharges, whatever their diagnoses."""
        return float(self.rows.loc[self.rows["icd9"] == EVERY_CODE, "any_discharges"].sum())


@dataclass(frozen=True, eq=False)
class Microdata:
    """A survey: `records` (sex, age_band, weight, newborn), `diagnoses` (record, icd9, first)."""

    records: pd.DataFrame
    diagnoses: pd.DataFrame


Discharges = PublishedCounts | AggregatedCounts | Microdata


def icd9_code(text: str) -> str | None:
    """A code in its dotted form, from any usual spelling (4280, 428.0, 4280-, 255.1x), or None."""
    match = _CODE.fullmatch(text.strip().upper().rstrip("-X* "))
    return f"{match[1]}.{match[2]}".rstrip(".") if match else None


def covering_codes(code: str) -> list[str]:
    """A code and those that cover it, widest first: 250, 250.0, 250.00."""
    category, _, detail = code.partition(".")
    return [category, *(f"{category}.{detail[: n + 1]}" for n in range(len(detail)))]
