"""Survey records, counted by code or by disease, sex and age band."""

from itertools import takewhile

import pandas as pd

from kbtools.derive.priors.stratified import Tally, cube
from kbtools.model.kb.discharges import (
    EVERY_CODE,
    AggregatedCounts,
    FirstListedCounts,
    Microdata,
    covering_codes,
)
from kbtools.model.kb.network import positions

_STRATUM = ["sex", "age_band"]


def aggregate_records(microdata: Microdata) -> AggregatedCounts:
    """Count each record once under each code, of every length, that covers a diagnosis of it."""
    codes = {
        wider for code in microdata.diagnoses["code"].unique() for wider in covering_codes(code)
    }
    claims = pd.DataFrame({"disease": sorted(codes), "code": sorted(codes), "share": 1.0})
    everyone = microdata.records[~microdata.records["newborn"]].assign(
        disease=EVERY_CODE, share=1.0
    )
    listings = {
        listing: pd.concat([_totals(everyone), _totals(_claimed(microdata, claims, listing))])
        for listing in ("any", "first")
    }
    rows = listings["any"].add_prefix("any_").join(listings["first"].add_prefix("first_"))
    rows = rows.fillna(0).astype(int).reset_index().rename(columns={"disease": "icd9"})
    return AggregatedCounts(rows)


def aggregate_first_listed(
    microdata: Microdata, mappings: pd.DataFrame | None = None
) -> FirstListedCounts:
    """Count each record once, under its first code or what `mappings` (icd9, icd10) make of that.

    Newborns are left out, and so is a code that they have most of: the rest would undercount it.
    """
    listed = microdata.diagnoses.join(microdata.records, on="record")
    at_birth = listed.groupby("code")["newborn"].transform("mean") > 0.5
    first = listed[listed["first"] & ~listed["newborn"] & ~at_birth].assign(share=1.0)
    if mappings is not None:
        first = first.drop(columns="share").merge(_translations(mappings), on="code")
    everyone = microdata.records[~microdata.records["newborn"]].assign(icd10=EVERY_CODE, share=1.0)
    parts = [
        part.assign(patients=part["weight"] * part["share"], records=part["share"])
        .groupby(["icd10", *_STRATUM], as_index=False)[["patients", "records"]]
        .sum()
        for part in (everyone, first.assign(icd10=first.get("icd10", first["code"])))
    ]
    rows = pd.concat(parts, ignore_index=True).round({"records": 2})
    if (microdata.records["weight"] % 1 == 0).all():
        rows["patients"] = rows["patients"].round().astype(int)
    return FirstListedCounts(rows)


def _translations(mappings: pd.DataFrame) -> pd.DataFrame:
    """Each ICD-9 `code` with its `icd10` ones, whose shares sum to 1.

    Alternatives of one category become the start that they have in common, as a code cut short.
    """
    by_category = mappings.groupby(["icd9", mappings["icd10"].str[:3].rename("category")])["icd10"]
    rows = by_category.agg(_common_start).reset_index()
    shares = 1 / rows.groupby("icd9")["icd10"].transform("size")
    return pd.DataFrame({"code": rows["icd9"], "icd10": rows["icd10"], "share": shares})


def _common_start(codes: pd.Series) -> str:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*codes, strict=False))
    return "".join(column[0] for column in columns).rstrip(".")


def survey_counts(
    counts: Microdata | AggregatedCounts, claims: pd.DataFrame, listing: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Discharges and records by disease and stratum, and all discharges by stratum.

    Records count once for a disease. An aggregated table no longer shows which records list two
    of a disease's codes, so those count under each.
    """
    if isinstance(counts, Microdata):
        everyone = counts.records[~counts.records["newborn"]]
        strata = everyone.groupby(_STRATUM)["weight"].sum().rename("discharges")
        return _totals(_claimed(counts, claims, listing)).reset_index(), strata.reset_index()
    rows = counts.rows.rename(
        columns={f"{listing}_discharges": "discharges", f"{listing}_records": "records"}
    )
    claimed = claims[["disease", "code", "share"]].merge(rows, left_on="code", right_on="icd9")
    claimed["discharges"] *= claimed["share"]
    totals = claimed.groupby(["disease", *_STRATUM])[["discharges", "records"]].sum()
    return totals.reset_index(), rows[rows["icd9"] == EVERY_CODE]


def tally_survey(
    counts: Microdata | AggregatedCounts, claims: pd.DataFrame, diseases: pd.Series, listing: str
) -> Tally:
    by_disease, strata = survey_counts(counts, claims, listing)
    which = positions(by_disease["disease"], diseases)
    patients, records = (
        cube(by_disease, c, which, len(diseases)) for c in ("discharges", "records")
    )
    everyone = cube(strata, "discharges")
    return Tally(patients=patients, records=records, support=records, everyone=everyone)


def _claimed(microdata: Microdata, claims: pd.DataFrame, listing: str) -> pd.DataFrame:
    """A row for each record and each disease that claims it, with the largest share claimed."""
    diagnoses = microdata.diagnoses
    listed = diagnoses[diagnoses["first"]] if listing == "first" else diagnoses
    code_numbers, codes = pd.factorize(listed["code"])
    disease_numbers, diseases = pd.factorize(claims["disease"])
    covered = pd.DataFrame(
        [(number, wider) for number, code in enumerate(codes) for wider in covering_codes(code)],
        columns=["number", "code"],
    ).merge(claims[["code", "share"]].assign(disease=disease_numbers), on="code")
    pairs = pd.DataFrame({"record": listed["record"], "number": code_numbers}).merge(
        covered[["number", "disease", "share"]], on="number"
    )
    once = pairs.groupby(["disease", "record"], as_index=False)[["share"]].max()
    once["disease"] = pd.Categorical.from_codes(once["disease"].to_numpy(int), diseases)
    records = microdata.records.astype(dict.fromkeys(_STRATUM, "category"))
    return once.join(records[~records["newborn"]], on="record", how="inner")


def _totals(records: pd.DataFrame) -> pd.DataFrame:
    weighed = records.assign(discharges=records["weight"] * records["share"], records=1)
    return weighed.groupby(["disease", *_STRATUM], observed=True)[["discharges", "records"]].sum()
