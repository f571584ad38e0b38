"""Priors by sex and age band: given, or counted from discharges, or a stated default."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from kbtools.derive.code_counts import count_codes
from kbtools.derive.published_counts import stratify_published
from kbtools.derive.stratified import Stratified
from kbtools.derive.survey_counts import stratify_survey
from kbtools.model.arrays import Bools, Floats
from kbtools.model.kb.discharges import PublishedCounts, covering_codes
from kbtools.model.kb.network import positions, stratum_positions
from kbtools.model.kb.sources import Sources
from kbtools.model.kb.strata import AGE_LEVELS, SEX_LEVELS, SEXES

_CEILING = 0.99
"""Margins combined as independent can pass 1 for a common disease."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Priors:
    """The knowledge base's tables of these names, and each disease's prior over everyone."""

    priors: pd.DataFrame
    strata: pd.DataFrame
    icd9: pd.DataFrame
    population: Floats


def derive_priors(sources: Sources, restricted_to: pd.Series) -> Priors:
    """`restricted_to` holds each disease's only sex, or a blank. Nothing else gives a zero."""
    settings, diseases = sources.settings.priors, sources["diseases"]["id"]
    allowed = np.array([restricted_to.isin(["", sex]) for sex in SEXES])
    claims = sources["icd9"].fillna({"share": 1.0})
    found = _counted(sources, _widest(claims), allowed)
    priors, basis = _flatten(found.priors, settings.flatten), found.basis
    priors = np.minimum(np.maximum(priors, settings.floor * priors[-1, -1]), _CEILING)

    given = sources["diseases"]["prior"].to_numpy(float)
    replaced = ~np.isnan(given) | np.isnan(priors[-1, -1])
    priors[:, :, replaced] = found.discharges[:, :, replaced] = np.nan
    fallback = "uniform" if settings.uniform else "default"
    priors[-1, -1, replaced] = np.where(np.isnan(given), settings.default, given)[replaced]
    basis[-1, -1, replaced] = np.where(np.isnan(given), fallback, "given")[replaced]

    listed = sources["priors"].dropna(subset="prior")
    cells = *stratum_positions(listed), positions(listed["disease"], diseases)
    under_given = np.zeros(priors.shape, bool)
    under_given[cells] = True
    for axis in (0, 1):
        under_given |= under_given.take([-1], axis=axis)
    priors[under_given] = np.nan
    priors[cells], basis[cells] = listed["prior"], "given"
    for row, ruled_out in enumerate(~allowed):
        priors[row][:, ruled_out], basis[row][:, ruled_out] = 0, "restricted"

    found.denominators[stratum_positions(sources["strata"])] = sources["strata"]["discharges"]
    disease, sex, band = np.nonzero(~np.isnan(priors.transpose(2, 0, 1)))
    rows = {"disease": diseases.to_numpy()[disease], **_names(sex, band)} | {
        name: cube[sex, band, disease]
        for name, cube in [
            ("prior", priors),
            ("basis", basis),
            ("discharges", found.discharges),
            ("records", found.records),
        ]
    }
    known = np.nonzero(~np.isnan(found.denominators))
    return Priors(
        priors=pd.DataFrame(rows),
        strata=pd.DataFrame(_names(*known) | {"discharges": found.denominators[known]}),
        icd9=claims.join(count_codes(sources.discharges, claims["icd9"]), on="icd9"),
        population=priors[-1, -1],
    )


def _counted(sources: Sources, claims: pd.DataFrame, allowed: Bools) -> Stratified:
    counts, diseases, settings = sources.discharges, sources["diseases"]["id"], sources.settings
    if counts is None or claims.empty or settings.priors.uniform:
        return Stratified.unknown(len(diseases))
    if isinstance(counts, PublishedCounts):
        return stratify_published(counts, claims, diseases, allowed, settings.priors.threshold)
    return stratify_survey(counts, claims, diseases, allowed, settings.priors)


def _flatten(priors: Floats, amount: float) -> Floats:
    """Move diseases toward their geometric mean, keeping each one's pattern of age and sex."""
    overall = priors[-1, -1]
    if not amount or np.isnan(overall).all():
        return priors
    return np.asarray(priors * (np.exp(np.nanmean(np.log(overall))) / overall) ** amount)


def _widest(claims: pd.DataFrame) -> pd.DataFrame:
    """Leave out each code that another code of the same disease covers."""
    claimed = set(zip(claims["disease"], claims["icd9"], strict=True))
    kept = [
        not any((disease, wider) in claimed for wider in covering_codes(code)[:-1])
        for disease, code in zip(claims["disease"], claims["icd9"], strict=True)
    ]
    return claims[np.array(kept, bool)]


def _names(sex: np.ndarray, band: np.ndarray) -> dict[str, np.ndarray]:
    return {
        "sex": np.array(SEX_LEVELS, object)[sex],
        "age_band": np.array(AGE_LEVELS, object)[band],
    }
