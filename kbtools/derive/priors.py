"""Priors by sex and age band: given, or counted from discharges, or a stated default."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from kbtools.derive.code_counts import count_codes
from kbtools.derive.provenance import off_the_ends, with_basis
from kbtools.derive.published_counts import stratify_published
from kbtools.derive.stratified import Stratified
from kbtools.derive.survey_counts import stratify_survey
from kbtools.model.arrays import Bools, Floats
from kbtools.model.kb.discharges import PublishedCounts, covering_codes
from kbtools.model.kb.knowledge_base import BASIS
from kbtools.model.kb.network import positions, stratum_positions
from kbtools.model.kb.settings import PriorSettings
from kbtools.model.kb.sources import Sources
from kbtools.model.kb.strata import AGE_LEVELS, ALL, SEX_LEVELS, SEXES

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
    rates, method = np.maximum(found.priors, settings.floor * found.priors[-1, -1]), found.method

    given = off_the_ends(sources["diseases"]["prior"], sources["diseases"]["n"])
    replaced = ~np.isnan(given) | np.isnan(rates[-1, -1])
    for cube in (rates, found.discharges, found.records):
        cube[:, :, replaced] = np.nan
    rates[-1, -1, replaced], method[-1, -1, replaced] = given[replaced], "given"

    listed = sources["priors"].dropna(subset="prior")
    cells = *stratum_positions(listed), positions(listed["disease"], diseases)
    under_given = np.zeros(rates.shape, bool)
    under_given[cells] = True
    for axis in (0, 1):
        under_given |= under_given.take([-1], axis=axis)
    rates[under_given] = np.nan
    rates[cells], method[cells] = listed["prior"], "given"

    priors = rates * _flattening(rates[-1, -1], settings, counted=sources.discharges is not None)
    priors = np.minimum(priors, np.where(method == "given", 1, _CEILING))
    lacking = np.isnan(priors[-1, -1])
    priors[-1, -1, lacking] = settings.default
    method[-1, -1, lacking] = "uniform" if settings.uniform else "default"
    for row, ruled_out in enumerate(~allowed):
        priors[row][:, ruled_out] = rates[row][:, ruled_out] = 0
        method[row][:, ruled_out] = "restricted"

    found.denominators[stratum_positions(sources["strata"])] = sources["strata"]["discharges"]
    disease, sex, band = np.nonzero(~np.isnan(priors.transpose(2, 0, 1)))
    cubes = {"prior": priors, "rate": rates, "method": method}
    cubes |= {"discharges": found.discharges, "records": found.records}
    rows = {"disease": diseases.to_numpy()[disease], **_names(sex, band)} | {
        name: cube[sex, band, disease] for name, cube in cubes.items()
    }
    known = np.nonzero(~np.isnan(found.denominators))
    return Priors(
        priors=_with_provenance(pd.DataFrame(rows), sources),
        strata=pd.DataFrame(_names(*known) | {"discharges": found.denominators[known]}),
        icd9=claims.join(count_codes(sources.discharges, claims["icd9"]), on="icd9"),
        population=priors[-1, -1],
    )


def _with_provenance(priors: pd.DataFrame, sources: Sources) -> pd.DataFrame:
    """A counted prior rests on the table of discharges, and a given one on what its row says."""
    stated = sources["diseases"].dropna(subset="prior").set_index("id")[list(BASIS)]
    is_stated = (priors["method"] == "given") & (priors["sex"] == ALL) & (priors["age_band"] == ALL)
    priors = priors.assign(stated=priors["disease"].where(is_stated, "")).join(stated, on="stated")
    priors = with_basis(priors.fillna({"basis": "", "source": ""}))
    counted = priors["method"].isin(["survey", "published"])
    name = sources.discharges_file.name if sources.discharges_file else ""
    return priors.assign(
        source=priors["source"].mask(counted, sources.settings.priors.source or name),
        n=priors["n"].astype(float).mask(counted, priors["records"]),
    )


def _counted(sources: Sources, claims: pd.DataFrame, allowed: Bools) -> Stratified:
    counts, diseases, settings = sources.discharges, sources["diseases"]["id"], sources.settings
    if counts is None or claims.empty or settings.priors.uniform:
        return Stratified.unknown(len(diseases))
    if isinstance(counts, PublishedCounts):
        return stratify_published(counts, claims, diseases, allowed, settings.priors.threshold)
    return stratify_survey(counts, claims, diseases, allowed, settings.priors)


def _flattening(overall: Floats, settings: PriorSettings, *, counted: bool) -> Floats:
    """Each disease's factor, (typical / its overall rate) ** flatten, for all of its strata.

    It holds for given rates as for counted ones, or one that a curator gave would outweigh the
    rest. Where nothing is counted, the given numbers are the network's own, and stay.
    """
    rates = np.where(overall > 0, overall, settings.typical)
    return np.asarray((settings.typical / rates) ** (settings.flatten if counted else 0))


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
