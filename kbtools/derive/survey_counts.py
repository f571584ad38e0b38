"""Priors from survey records: counted by sex and age band, then shrunk toward the margins."""

import numpy as np
import pandas as pd

from kbtools.derive.stratified import Stratified, with_margins
from kbtools.model.arrays import Bools, Floats
from kbtools.model.kb.discharges import EVERY_CODE, AggregatedCounts, Microdata, covering_codes
from kbtools.model.kb.network import positions
from kbtools.model.kb.settings import PriorSettings
from kbtools.model.kb.strata import AGE_BANDS, SEXES

_STRATUM = ["sex", "age_band"]


def aggregate_records(microdata: Microdata) -> AggregatedCounts:
    """Count each record once under each code, of every length, that covers a diagnosis of it."""
    codes = {
        wider for code in microdata.diagnoses["icd9"].unique() for wider in covering_codes(code)
    }
    claims = pd.DataFrame({"disease": sorted(codes), "icd9": sorted(codes), "share": 1.0})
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
    claimed = claims[["disease", "icd9", "share"]].merge(rows, on="icd9")
    claimed["discharges"] *= claimed["share"]
    totals = claimed.groupby(["disease", *_STRATUM])[["discharges", "records"]].sum()
    return totals.reset_index(), rows[rows["icd9"] == EVERY_CODE]


def stratify_survey(
    counts: Microdata | AggregatedCounts,
    claims: pd.DataFrame,
    diseases: pd.Series,
    allowed: Bools,
    settings: PriorSettings,
) -> Stratified:
    """`allowed` is by sex and disease, and false where a restriction rules the disease out."""
    by_disease, strata = survey_counts(counts, claims, settings.listing)
    everyone = _cube(strata, "discharges", np.zeros(len(strata), int), 1)
    which = positions(by_disease["disease"], diseases)
    discharges, records = (
        _cube(by_disease, column, which, len(diseases)) for column in ("discharges", "records")
    )
    possible, support, population = (c * allowed[:, None] for c in (discharges, records, everyone))
    estimated = shrink(possible, support.sum(axis=(0, 1)), population, settings.shrinkage)
    denominators = with_margins(everyone)
    with np.errstate(invalid="ignore", divide="ignore"):
        priors = with_margins(estimated) / denominators
    priors[:, :, ~possible.any(axis=(0, 1))] = np.nan
    return Stratified(
        priors=priors,
        method=np.full(priors.shape, "survey", object),
        discharges=with_margins(discharges),
        records=with_margins(records),
        denominators=denominators[:, :, 0],
    )


def shrink(discharges: Floats, records: Floats, population: Floats, strength: float) -> Floats:
    """Spread each disease's discharges over sex and age so that no possible stratum is empty.

    The shares of each margin are mixed with the population's, and those of the cells with what
    the two margins imply; each time the observed share weighs `records` and the other `strength`.
    """

    def shares(counts: Floats) -> Floats:
        totals = counts.sum(axis=(0, 1), keepdims=True)
        return np.asarray(counts / np.where(totals > 0, totals, 1))

    def mix(observed: Floats, expected: Floats) -> Floats:
        return (records * observed + strength * expected) / (records + strength)

    observed, expected = shares(discharges), shares(population)
    implied = expected.copy()
    for axis in (0, 1):
        margin = expected.sum(axis=axis, keepdims=True)
        mixed = mix(observed.sum(axis=axis, keepdims=True), margin)
        implied *= mixed / np.where(margin > 0, margin, 1)
    return np.asarray(mix(observed, shares(implied)) * discharges.sum(axis=(0, 1)))


def _claimed(microdata: Microdata, claims: pd.DataFrame, listing: str) -> pd.DataFrame:
    """A row for each record and each disease that claims it, with the largest share claimed."""
    diagnoses = microdata.diagnoses
    listed = diagnoses[diagnoses["first"]] if listing == "first" else diagnoses
    code_numbers, codes = pd.factorize(listed["icd9"])
    disease_numbers, diseases = pd.factorize(claims["disease"])
    covered = pd.DataFrame(
        [(number, wider) for number, code in enumerate(codes) for wider in covering_codes(code)],
        columns=["code", "icd9"],
    ).merge(claims[["icd9", "share"]].assign(disease=disease_numbers), on="icd9")
    pairs = pd.DataFrame({"record": listed["record"], "code": code_numbers}).merge(
        covered[["code", "disease", "share"]], on="code"
    )
    once = pairs.groupby(["disease", "record"], as_index=False)[["share"]].max()
    once["disease"] = pd.Categorical.from_codes(once["disease"].to_numpy(int), diseases)
    records = microdata.records.astype(dict.fromkeys(_STRATUM, "category"))
    return once.join(records[~records["newborn"]], on="record", how="inner")


def _totals(records: pd.DataFrame) -> pd.DataFrame:
    weighed = records.assign(discharges=records["weight"] * records["share"], records=1)
    return weighed.groupby(["disease", *_STRATUM], observed=True)[["discharges", "records"]].sum()


def _cube(rows: pd.DataFrame, column: str, disease: np.ndarray, diseases: int) -> Floats:
    cube = np.zeros((len(SEXES), len(AGE_BANDS), diseases))
    cells = positions(rows["sex"], SEXES), positions(rows["age_band"], tuple(AGE_BANDS)), disease
    np.add.at(cube, cells, rows[column].to_numpy(float))
    return cube
