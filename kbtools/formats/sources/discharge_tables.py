"""Counts in a file: as NCHS publishes them, as `aggregate` writes them, or as records."""

import re
from pathlib import Path

import pandas as pd

from kbtools.formats.column_names import column_name
from kbtools.formats.delimited import first_rows
from kbtools.formats.sources.cell_values import icd_codes, one_of, sexes
from kbtools.formats.sources.nhds import NHDS, is_public_use_file, read_nhds
from kbtools.formats.tables import read_table, table_text
from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import (
    EVERY_CODE,
    MARGINS,
    PUBLISHED_COLUMNS,
    SPELLINGS,
    AggregatedCounts,
    CountTable,
    FirstListedCounts,
    PublishedCounts,
    System,
)
from kbtools.model.kb.strata import AGE_BANDS
from kbtools.model.typed_values import DOT_GROUPED, parse_number
from kbtools.outputs import Output

COUNTED_BY = "Counted by kbtools aggregate"
COUNTS = Output(comment="# {}", unsealed=f"# {COUNTED_BY}")

_COUNTS = {
    "icd9": ("any_discharges", "any_records", "first_discharges", "first_records"),
    "icd10": ("patients", "records"),
}
_CREDIT = re.compile(r'^"?# Source: *(.*?)[.",;\t ]*$', re.MULTILINE | re.IGNORECASE)
_CODE_RANGE = r"(?i)[A-Z]?\d[\d.]*\s*[-\u2013]\s*[A-Z]?\d.*"
_UNREPORTED = re.compile(r"[-*.\u2013\u2014\u2026]*")


def read_counts(path: Path, setting: str, unit: float, faults: list[InputError]) -> CountTable:
    """Whichever form the file has. Published counts are multiplied by `unit`."""
    if is_public_use_file(path):
        return CountTable(setting=setting, file=path, source=NHDS, counts=read_nhds(path))
    text = read_text(path, unpack=True)
    header = next(
        (
            names
            for (_, cells), _, _ in first_rows(f"{text}\n", path, comments=True)
            if (names := set(map(column_name, cells))) & set(SPELLINGS) and len(names) > 1
        ),
        set(),
    )
    system: System = "icd10" if "icd10" in header and "icd9" not in header else "icd9"
    own: list[InputError] = []
    counts: AggregatedCounts | FirstListedCounts | PublishedCounts
    if system == "icd10" and "age_band" in header:
        counts = FirstListedCounts(_read_by_stratum(path, system, own))
        code, needed = "icd10", ["patients"]
    elif "any_discharges" in header:
        counts = AggregatedCounts(_read_by_stratum(path, system, own))
        code, needed = "icd9", ["any_discharges"]
    else:
        counts = PublishedCounts(_read_published(path, system, unit, own), system)
        given = [column for column in PUBLISHED_COLUMNS[1:] if counts.rows[column].notna().any()]
        code, needed = "code", ["total", *given]
    denominators = counts.rows[counts.rows[code] == EVERY_CODE]
    if lacking := [column for column in needed if not (denominators[column] > 0).any()]:
        remedy = f"Add a row {EVERY_CODE} with the count of all discharges in each column."
        message = f"there is no denominator for: {', '.join(lacking)}. {remedy}"
        raise next(iter(own), InputError(message, Place(path)))
    faults += own
    credit = _CREDIT.search(text)
    return CountTable(setting=setting, file=path, source=credit[1] if credit else "", counts=counts)


def write_counts(
    path: Path, counts: AggregatedCounts | FirstListedCounts, *, title: str, source: str
) -> None:
    columns = [counts.system, *MARGINS, *_COUNTS[counts.system]]
    COUNTS.write(path, table_text(counts.rows[columns], title=f"{title}\nSource: {source}."))


def _read_by_stratum(path: Path, system: System, faults: list[InputError]) -> pd.DataFrame:
    numbers = _COUNTS[system]
    columns = dict.fromkeys((system, *MARGINS), "str") | dict.fromkeys(numbers, "float")
    rows = read_table(path, columns, optional=["records"], faults=faults)
    if "records" in numbers:  # A register is no sample: each of its patients is a record.
        rows["records"] = rows["records"].fillna(rows["patients"])
    rows = rows.fillna(dict.fromkeys(numbers, 0))
    for line in rows.loc[(rows[list(numbers)] < 0).any(axis=1), "line"]:
        faults.append(InputError("a count is negative. Correct it.", Place(path, line)))
    rows[list(numbers)] = rows[list(numbers)].abs()
    rows = one_of(sexes(rows, faults), "age_band", AGE_BANDS, faults)
    return icd_codes(rows, faults, system, also=EVERY_CODE)


def _read_published(
    path: Path, system: System, unit: float, faults: list[InputError]
) -> pd.DataFrame:
    columns = dict.fromkeys((system, *PUBLISHED_COLUMNS), "str")
    rows = read_table(path, columns, optional=PUBLISHED_COLUMNS[1:], faults=faults)
    # NCHS's tables have headings and footnotes, and rows for ranges, which no disease can claim.
    is_code = rows[system].map(SPELLINGS[system]).notna()
    remarks = (rows[list(PUBLISHED_COLUMNS)] == "").all(axis=1) & ~is_code
    ranges = rows[system].str.fullmatch(_CODE_RANGE).astype(bool)
    rows = rows[~remarks & ~ranges].reset_index(drop=True)
    for column in PUBLISHED_COLUMNS:
        cells = zip(rows[column], rows["line"], strict=True)
        counts = [_count(cell, unit, Place(path, line), faults) for cell, line in cells]
        rows[column] = pd.Series(counts, dtype=float)
    return icd_codes(rows, faults, system, also=EVERY_CODE).rename(columns={system: "code"})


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
