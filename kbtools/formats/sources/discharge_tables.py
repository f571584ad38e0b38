"""Discharge counts in a file: as NCHS publishes them, as `aggregate` writes them, or as records."""

import re
from pathlib import Path

import pandas as pd

from kbtools.formats.sources.cell_values import icd9_codes, one_of, sexes
from kbtools.formats.sources.nhds import is_public_use_file, read_nhds
from kbtools.formats.tables import read_table, write_table
from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import (
    EVERY_CODE,
    PUBLISHED_COLUMNS,
    AggregatedCounts,
    Discharges,
    PublishedCounts,
    icd9_code,
)
from kbtools.model.kb.strata import AGE_BANDS
from kbtools.model.typed_values import DOT_GROUPED, parse_number

_COUNTS = ("any_discharges", "any_records", "first_discharges", "first_records")
_AGGREGATED = {"icd9": "str", "sex": "str", "age_band": "str"} | dict.fromkeys(_COUNTS, "float")
_AGGREGATED_HEADER = re.compile("any[ _]discharges", re.IGNORECASE)
_CODE_RANGE = r"(?i)[VE]?\d[\d.]*\s*[-\u2013]\s*[VE]?\d.*"
_UNREPORTED = re.compile(r"[-*.\u2013\u2014\u2026]*")


def read_discharges(path: Path, *, unit: float, faults: list[InputError]) -> Discharges:
    """Whichever form the file has. Published counts are multiplied by `unit`."""
    if is_public_use_file(path):
        return read_nhds(path)
    own: list[InputError] = []
    counts: AggregatedCounts | PublishedCounts
    if _AGGREGATED_HEADER.search(read_text(path)):
        counts = AggregatedCounts(_read_aggregated(path, own))
        needed = [_COUNTS[0]]
    else:
        counts = PublishedCounts(_read_published(path, unit, own))
        needed = ["total", *(c for c in PUBLISHED_COLUMNS[1:] if counts.rows[c].notna().any())]
    denominators = counts.rows[counts.rows["icd9"] == EVERY_CODE]
    if lacking := [column for column in needed if not (denominators[column] > 0).any()]:
        remedy = f"Add a row {EVERY_CODE} with the count of all discharges in each column."
        message = f"there is no denominator for: {', '.join(lacking)}. {remedy}"
        raise next(iter(own), InputError(message, Place(path)))
    faults += own
    return counts


def write_aggregated(path: Path, counts: AggregatedCounts, *, title: str) -> None:
    write_table(path, counts.rows[list(_AGGREGATED)], title=title)


def _read_aggregated(path: Path, faults: list[InputError]) -> pd.DataFrame:
    rows = read_table(path, _AGGREGATED, faults=faults).fillna(dict.fromkeys(_COUNTS, 0))
    rows = one_of(sexes(rows, faults), "age_band", AGE_BANDS, faults)
    return icd9_codes(rows, faults, also=EVERY_CODE)


def _read_published(path: Path, unit: float, faults: list[InputError]) -> pd.DataFrame:
    columns = dict.fromkeys(("icd9", *PUBLISHED_COLUMNS), "str")
    rows = read_table(path, columns, optional=PUBLISHED_COLUMNS[1:], faults=faults)
    # NCHS's tables have headings and footnotes, and rows for ranges, which no disease can claim.
    remarks = (rows[list(PUBLISHED_COLUMNS)] == "").all(axis=1) & rows["icd9"].map(icd9_code).isna()
    rows = rows[~remarks & ~rows["icd9"].str.fullmatch(_CODE_RANGE).astype(bool)].reset_index(
        drop=True
    )
    for column in PUBLISHED_COLUMNS:
        cells = zip(rows[column], rows["line"], strict=True)
        counts = [_count(cell, unit, Place(path, line), faults) for cell, line in cells]
        rows[column] = pd.Series(counts, dtype=float)
    return icd9_codes(rows, faults, also=EVERY_CODE)


def _count(cell: str, unit: float, place: Place, faults: list[InputError]) -> float | None:
    """A count, or None where too few were found to report, as a zero also says of a sample."""
    if _UNREPORTED.fullmatch(cell):
        return None
    try:
        if DOT_GROUPED.fullmatch(cell):
            if unit != 1:
                raise ValueError("has a dot that may group thousands or mark decimals")
            cell = cell.replace(".", "")
        # NCHS stars a figure that it prints but does not vouch for.
        return parse_number(cell.strip("*")) * unit or None
    except ValueError as error:
        faults.append(InputError(f"the count {cell!r} {error}. Write a plain number, or *.", place))
        return None
