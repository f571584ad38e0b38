"""Rules about counts of patients, and the codes that tie them to diseases."""

import math
from collections.abc import Iterator

import pandas as pd

from kbtools.checks.rule import Checked, Fault, at, label, repeats, rows, rule, with_diseases
from kbtools.model.kb.discharges import (
    EVERY_CODE,
    MARGINS,
    PUBLISHED_COLUMNS,
    AggregatedCounts,
    FirstListedCounts,
    PublishedCounts,
    covering_codes,
)
from kbtools.model.kb.knowledge_base import Row, place
from kbtools.model.kb.strata import ALL

_FEW_RECORDS = 5
_RELIABLE_RECORDS = 30
"""NCHS does not report an estimate that rests on fewer sampled records."""


@rule(
    "no-count",
    "warning",
    "Give it an `expected` rate, or a code that the counts have.",
    at_ingest=True,
)
def no_count(project: Checked) -> Iterator[Fault]:
    """A default prior ignores how common the disease is, and in whom."""
    priors = project.kb.priors
    for row in with_diseases(priors[priors["method"] == "default"], project):
        message = f"{label(row)} has no count, and takes the default prior {row['prior']:g}."
        yield Fault(row["id"], message, row)


@rule("count-exceeds-total", "error", "Check the row against its source.")
def count_exceeds_total(project: Checked) -> Iterator[Fault]:
    """A part cannot exceed the whole, nor a code's discharges those of all patients."""
    for table in _by_stratum(project):
        totals = table["patients"].where(table["code"] == EVERY_CODE, 0)
        wholes = totals.groupby([table[margin] for margin in MARGINS]).transform("max")
        for row in rows(table, table["patients"] > wholes):
            message = f"{row['code']} has more discharges than {EVERY_CODE} for {_stratum(row)}."
            yield Fault(row["code"], message, row)
    published = _published(project)
    everyone = {row["file"]: row for row in reversed(published) if row["code"] == EVERY_CODE}
    for row in published:
        for column in PUBLISHED_COLUMNS:
            of_all = everyone[row["file"]][column]
            for whole, limit in {
                "its total": row["total"],
                f"that of {EVERY_CODE}": of_all,
            }.items():
                if row[column] > limit:
                    count = f"the {column} count of {row['code']}, {row[column]:,.0f},"
                    yield Fault(row["code"], f"{count} exceeds {whole}, {limit:,.0f}.", row)


@rule("counts-contradict-total", "error", "Check the row against its source.")
def counts_contradict_total(project: Checked) -> Iterator[Fault]:
    """The sexes, and the age bands, add up to the total but for rounding. A code has one row."""
    rounding = project.sources.settings.priors.threshold / 4
    for row in _published(project):
        for margin, columns in MARGINS.items():
            reported = [row[column] for column in columns if not math.isnan(row[column])]
            excess = sum(reported) - row["total"]
            off = abs(excess) if len(reported) == len(columns) else excess
            if off > rounding * (len(reported) + 1):
                counts = f"the counts of {row['code']} by {margin.replace('_', ' ')}"
                message = f"{counts} add up to {sum(reported):,.0f}, not to {row['total']:,.0f}."
                yield Fault(row["code"], message, row)
    for table in (*_by_stratum(project), *_published_tables(project)):
        key = [column for column in ("code", *MARGINS) if column in table]
        for row, first in repeats(table, key):
            message = f"{row['code']} is already counted at {place(first)}."
            if row["code"][0].isdigit() and len(row["code"]) < len("000.00"):
                message += " Has a spreadsheet dropped a last zero from one of the codes?"
            yield Fault(row["code"], message, row)


@rule(
    "count-below-threshold",
    "error",
    "Are the counts in thousands? Then set priors.unit = 1000 in kb.toml; "
    "if not, lower priors.threshold.",
)
def count_below_threshold(project: Checked) -> Iterator[Fault]:
    """NCHS prints no count below its threshold, so a smaller one is likely in another unit."""
    threshold = project.sources.settings.priors.threshold
    for row in _published(project):
        if small := [row[column] for column in PUBLISHED_COLUMNS if row[column] < threshold]:
            count = f"the count {small[0]:,g} of {row['code']}"
            yield Fault(row["code"], f"{count} is below the threshold of {threshold:,g}.", row)


@rule(
    "repaired-cell",
    "warning",
    "If the disease cannot occur in that sex, restrict it to the other; otherwise waive this.",
    at_ingest=True,
)
def repaired_cell(project: Checked) -> Iterator[Fault]:
    """Subtraction left no men with aldosteronism, so none could be diagnosed (footnote 2)."""
    priors = project.kb.all_priors
    single = project.kb.icd9.query("counted_at != ''").drop_duplicates("disease", keep=False)
    counted_at = dict(zip(single["disease"], single["counted_at"], strict=True))
    for row in with_diseases(priors[priors["method"] == "repaired"], project):
        message = (
            f"{label(row)} would have a zero prior for {_stratum(row)}, whose count is "
            f"unreported: repaired to {row['discharges']:,.0f} discharges."
        )
        yield Fault(row["id"], message, at(counted_at.get(row["id"], place(row))))


@rule("restriction-against-counts", "warning", "Check the sex, and the codes.", at_ingest=True)
def restriction_against_counts(project: Checked) -> Iterator[Fault]:
    """A restriction to the wrong sex is the zero-prior bug by another road."""
    priors, key = project.kb.all_priors, ["setting", "disease"]
    margins = priors[priors["age_band"] == ALL]
    # Where an estimate stands, a few miscoded records prove nothing.
    is_thin = margins["method"].isin(["expected", "updated"]) & (margins["records"] < _FEW_RECORDS)
    counted = margins[(margins["sex"] == ALL) & ~is_thin]
    margins = margins.join(counted.set_index(key)["discharges"].rename("total"), on=key)
    most = margins["discharges"] > margins["total"] / 2
    restrictions = project.sources["restrictions"].query("kind == 'disease'")[
        ["id", "file", "line"]
    ]
    excluded = margins[most & (margins["method"] == "restricted")]
    for row in rows(excluded.merge(restrictions, left_on="disease", right_on="id")):
        message = f"{row['id']} is ruled out for {row['sex']}s, who have most of its discharges."
        yield Fault(row["id"], message, row)


@rule("thin-cell", "note", "`kbtools show` gives the counts.", at_ingest=True)
def thin_cell(project: Checked) -> Iterator[Fault]:
    """A survey misses rare combinations, so empty cells are routine, and shrinkage fills them.

    A disease with estimates of its own has them to fall back on, and gets no note.
    """
    priors = project.kb.priors[project.kb.priors["method"] == "survey"]
    priors = priors[~priors["disease"].isin(project.kb.estimates["disease"])]
    cells = priors[(priors["sex"] != ALL) & (priors["age_band"] != ALL)]
    empty: dict[str, list[str]] = {}
    for row in rows(cells, cells["records"] == 0):
        empty.setdefault(row["disease"], []).append(_stratum(row))
    totals = priors[(priors["sex"] == ALL) & (priors["age_band"] == ALL)]
    thin = totals[(totals["records"] < _RELIABLE_RECORDS) | totals["disease"].isin(empty)]
    for row in with_diseases(thin, project):
        message = f"{label(row)} rests on {row['records']:,} survey record(s)"
        if strata := empty.get(row["id"]):
            message += (
                f", none for {', '.join(strata)}: a zero prior there is repaired by shrinkage"
            )
        yield Fault(row["id"], message + ".", row)


@rule("unmatched-code", "warning", "Correct the code, or use a wider one.", at_ingest=True)
def unmatched_code(project: Checked) -> Iterator[Fault]:
    """A code that no discharge lists adds nothing, and is often mistyped."""
    claims = project.kb.icd9
    for row in rows(claims, claims["discharges"] == 0):
        message = f"the code {row['icd9']} of {row['disease']} matches no discharge."
        if "." in row["icd9"] and row["icd9"].endswith("0"):
            message += " Has a spreadsheet dropped its last zero in the table of counts?"
        yield Fault(row["icd9"], message, row)


@rule(
    "code-claimed-twice",
    "warning",
    "Use narrower codes, or give shares that sum to 1 at most.",
    at_ingest=True,
)
def code_claimed_twice(project: Checked) -> Iterator[Fault]:
    """Discharges that count in full for two diseases inflate both priors."""
    claims: dict[str, list[Row]] = {}
    for row in rows(project.kb.icd9):
        claims.setdefault(row["icd9"], []).append(row)
    for code, claimants in claims.items():
        wider = {r["disease"]: r for c in covering_codes(code)[:-1] for r in claims.get(c, [])}
        for row in (row for row in claimants if row["disease"] in wider):
            covered = f"{row['disease']} claims {code} under {wider[row['disease']]['icd9']}"
            yield Fault(code, f"{covered}, and only the wider code counts.", row)
        by_disease = {r["disease"]: r for c in covering_codes(code) for r in claims.get(c, [])}
        if sum(row["share"] for row in by_disease.values()) > 1 + 1e-9:
            names = ", ".join(
                f"{row['disease']} ({row['icd9']} at {place(row)})" for row in by_disease.values()
            )
            yield Fault(code, f"the code {code} is claimed by {names}.", claimants[-1])


def _published_tables(project: Checked) -> list[pd.DataFrame]:
    return [t.counts.rows for t in project.sources.counts if isinstance(t.counts, PublishedCounts)]


def _published(project: Checked) -> list[Row]:
    return [row for table in _published_tables(project) for row in rows(table)]


def _by_stratum(project: Checked) -> list[pd.DataFrame]:
    """The tables that have a row for each code and stratum, with its `code` and `patients`."""
    return [
        counts.rows.rename(columns={counts.system: "code", "any_discharges": "patients"})
        for counts in (table.counts for table in project.sources.counts)
        if isinstance(counts, AggregatedCounts | FirstListedCounts)
    ]


def _stratum(row: Row) -> str:
    return " ".join(part for part in (row["sex"], row["age_band"]) if part != ALL) or "everyone"
