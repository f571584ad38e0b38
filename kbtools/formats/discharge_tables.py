"""Discharge counts in a file: as NCHS publishes them, as `aggregate` writes them, or as records."""

import re
from pathlib import Path

import pandas as pd

from kbtools.formats.delimited import read_sheet
from kbtools.formats.nhds import is_public_use_file, read_nhds
from kbtools.formats.source_values import icd9_codes, one_of, sexes
from kbtools.formats.tables import column_name, parse_number, read_table, write_table
from kbtools.model.discharges import (
    EVERY_CODE,
    PUBLISHED_COLUMNS,
    AggregatedCounts,
    Discharges,
    PublishedCounts,
)
from kbtools.model.errors import InputError, Place
from kbtools.model.strata import AGE_BANDS

_COUNTS = ("any_discharges", "any_records", "first_discharges", "first_records")
_AGGREGATED = {"icd9": "str", "sex": "str", "age_band": "str"} | dict.fromkeys(_COUNTS, "float")
_UNREPORTED = re.compile(r"[-*.\u2013\u2014\u2026]*")
_DOT_GROUPED = re.compile(r"[1-9]\d{0,2}(\.\d{3})+")


def read_discharges(path: Path, *, unit: float, faults: list[InputError]) -> Discharges:
    """Whichever form the file has. Published counts are multiplied by `unit`."""
    if is_public_use_file(path):
        return read_nhds(path)
    header = read_sheet(
        path,
        lambda cells: "icd9" in map(column_name, cells) and len(cells) > 1,
        expected=f"the columns icd9, {', '.join(PUBLISHED_COLUMNS)}",
    ).header
    counts: AggregatedCounts | PublishedCounts
    if _COUNTS[0] in map(column_name, header):
        counts = AggregatedCounts(_read_aggregated(path, faults))
    else:
        counts = PublishedCounts(_read_published(path, unit, faults))
    denominators = counts.rows[counts.rows["icd9"] == EVERY_CODE]
    if not (denominators["total" if "total" in denominators else _COUNTS[0]] > 0).any():
        remedy = f"Add a row {EVERY_CODE} with the count of all discharges."
        own_faults = (
            fault for fault in faults if fault.place and fault.place.file in (path, str(path))
        )
        raise next(own_faults, InputError(f"there are no denominators. {remedy}", Place(path)))
    return counts


def write_aggregated(path: Path, counts: AggregatedCounts, *, title: str) -> None:
    write_table(path, counts.rows[list(_AGGREGATED)], title=title)


def _read_aggregated(path: Path, faults: list[InputError]) -> pd.DataFrame:
    rows = read_table(path, _AGGREGATED, faults=faults).fillna(dict.fromkeys(_COUNTS, 0))
    rows = one_of(sexes(rows, faults), "age_band", AGE_BANDS, faults)
    return icd9_codes(rows, faults, also=EVERY_CODE)


def _read_published(path: Path, unit: float, faults: list[InputError]) -> pd.DataFrame:
    columns = dict.fromkeys(("icd9", *PUBLISHED_COLUMNS), "str")
    rows = read_table(path, columns, optional=PUBLISHED_COLUMNS[1:])
    for column in PUBLISHED_COLUMNS:
        cells = zip(rows[column], rows["line"], strict=True)
        counts = [_count(cell, unit, Place(path, line), faults) for cell, line in cells]
        rows[column] = pd.Series(counts, dtype=float)
    return icd9_codes(rows, faults, also=EVERY_CODE)


def _count(cell: str, unit: float, place: Place, faults: list[InputError]) -> float | None:
    """A count, or None where too few were found to report, as a zero also says of a sample."""
    if _UNREPORTED.fullmatch(cell):
        return None
    if unit == 1 and _DOT_GROUPED.fullmatch(cell):
        cell = cell.replace(".", "")
    try:
        # NCHS stars a figure that it prints but does not vouch for.
        return parse_number(cell.strip("*")) * unit or None
    except ValueError as error:
        faults.append(InputError(f"the count {cell!r} {error}. Write a number, or *.", place))
        return None
