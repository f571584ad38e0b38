"""Each setting's priors by sex and age band: given, counted, estimated, or a stated default."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from kbtools.derive.priors.beliefs import Beliefs
from kbtools.derive.priors.code_counts import count_codes
from kbtools.derive.priors.counted import estimated, rates_in
from kbtools.derive.priors.stratified import Stratified
from kbtools.derive.provenance import off_the_ends, with_basis
from kbtools.model.arrays import Floats
from kbtools.model.kb.knowledge_base import BASIS, Tables
from kbtools.model.kb.network import positions, stratum_positions
from kbtools.model.kb.settings import PriorSettings
from kbtools.model.kb.sources import KEYS, Sources
from kbtools.model.kb.strata import AGE_LEVELS, ALL, SEX_LEVELS

_GIVEN = ("priors", "strata")
_CEILING = 0.99
"""Margins combined as independent can pass 1 for a common disease."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Priors:
    """The tables that hold priors, and each disease's over everyone in the default setting."""

    tables: Tables
    population: Floats


def derive_priors(sources: Sources, restricted_to: pd.Series) -> Priors:
    """`restricted_to` holds each disease's only sex, or a blank. Nothing else gives a zero."""
    beliefs = Beliefs.of(sources["estimates"], sources["diseases"]["id"], restricted_to)
    default, *others = (
        {
            name: table.assign(setting=setting)
            for name, table in _tables(found, _in_setting(sources, setting), beliefs)
        }
        for setting, found in _rates_by_setting(sources, beliefs).items()
    )
    tables = default | {
        f"other_{name}": pd.concat(other[name] for other in others) for name in default if others
    }
    claims = sources["icd9"].fillna({"share": 1.0})
    counts = next((table.counts for table in sources.counts if table.counts.system == "icd9"), None)
    tables["icd9"] = claims.join(count_codes(counts, claims["icd9"]), on="icd9")
    overall = default["priors"][(default["priors"][["sex", "age_band"]] == ALL).all(axis=1)]
    return Priors(tables=tables, population=overall["prior"].to_numpy(float))


def _in_setting(sources: Sources, setting: str) -> Sources:
    """With the given priors and strata of one setting: its own rows, and then those of none."""
    tables = dict(sources.tables)
    for name in _GIVEN:
        rows = tables[name][tables[name]["setting"].isin([setting, ""])].sort_values("setting")
        tables[name] = rows.drop_duplicates(KEYS[name][:-1], keep="last")
    return replace(sources, tables=tables)


def _rates_by_setting(sources: Sources, beliefs: Beliefs) -> dict[str, Stratified]:
    """The default first. A disease with no count and no estimate borrows from another."""
    settings = sources.settings.priors
    if settings.uniform:
        return {
            settings.setting: estimated(replace(beliefs, expected=beliefs.expected * np.nan), None)
        }
    counted = [table.setting for table in sources.counts]
    given = [name for table in _GIVEN for name in sources[table]["setting"].unique() if name]
    names = dict.fromkeys([settings.setting, *counted, *given])
    own = {
        name: rates_in([t for t in sources.counts if t.setting == name], sources, beliefs)
        for name in names
    }
    filled = dict(own)
    for lender in own.values():
        lent = replace(lender, method=np.full_like(lender.method, "borrowed"))
        filled = {
            name: rates.taking(lent, ~rates.known & lent.known) for name, rates in filled.items()
        }
    return filled


def _tables(
    found: Stratified, sources: Sources, beliefs: Beliefs
) -> list[tuple[str, pd.DataFrame]]:
    """One setting's priors and strata, with what the sources give outright laid over them."""
    settings, diseases = sources.settings.priors, beliefs.diseases
    given = off_the_ends(sources["diseases"]["prior"], sources["diseases"]["n"])
    is_given = ~np.isnan(given)
    has_denominators = not np.isnan(found.denominators).all()
    spread = estimated(
        replace(beliefs, expected=given), found.denominators if has_denominators else None
    )
    found = found.taking(spread, is_given | ~found.known)
    rates, method = np.maximum(found.priors, settings.floor * found.priors[-1, -1]), found.method
    rates[:, :, is_given & ~diseases.isin(sources["estimates"]["disease"])] = np.nan
    rates[-1, -1, is_given], method[-1, -1, is_given] = given[is_given], "given"

    listed = sources["priors"].dropna(subset="prior")
    cells = *stratum_positions(listed), positions(listed["disease"], diseases)
    under_given = np.zeros(rates.shape, bool)
    under_given[cells] = True
    for axis in (0, 1):
        under_given |= under_given.take([-1], axis=axis)
    rates[under_given] = np.nan
    rates[cells], method[cells] = listed["prior"], "given"

    priors = rates * _flattening(rates[-1, -1], settings, counted=bool(sources.counts))
    priors = np.minimum(priors, np.where(method == "given", 1, _CEILING))
    lacking = np.isnan(priors[-1, -1])
    priors[-1, -1, lacking] = settings.default
    method[-1, -1, lacking] = "uniform" if settings.uniform else "default"
    for row, ruled_out in enumerate(~beliefs.allowed):
        priors[row][:, ruled_out] = rates[row][:, ruled_out] = 0
        method[row][:, ruled_out] = "restricted"

    denominators = found.denominators.copy()
    denominators[stratum_positions(sources["strata"])] = sources["strata"]["discharges"]
    disease, sex, band = np.nonzero(~np.isnan(priors.transpose(2, 0, 1)))
    cubes = {"prior": priors, "rate": rates, "method": method}
    cubes |= {"discharges": found.discharges, "records": found.records}
    rows = {"disease": diseases.to_numpy()[disease], **_names(sex, band)} | {
        name: cube[sex, band, disease] for name, cube in cubes.items()
    }
    rows["counted_in"] = found.source[disease]
    known = np.nonzero(~np.isnan(denominators))
    strata = pd.DataFrame(_names(*known) | {"discharges": denominators[known]})
    return [("priors", _with_provenance(pd.DataFrame(rows), sources)), ("strata", strata)]


def _with_provenance(priors: pd.DataFrame, sources: Sources) -> pd.DataFrame:
    """A counted prior rests on its table of counts, and a given one on what its row says."""
    key = ["disease", "sex", "age_band"]
    overall = sources["diseases"].assign(disease=lambda rows: rows["id"], sex=ALL, age_band=ALL)
    stated = pd.concat(rows[[*key, "prior", *BASIS]] for rows in (overall, sources["priors"]))
    stated = stated.dropna(subset="prior").drop_duplicates(key, keep="last").assign(method="given")
    priors = priors.merge(stated.drop(columns="prior"), how="left", on=[*key, "method"])
    priors = with_basis(priors.fillna({"basis": "", "source": ""}))
    counted = priors["method"].isin(["survey", "published", "updated", "borrowed"])
    return priors.assign(
        source=priors["source"].mask(counted, priors["counted_in"]),
        n=priors["n"].astype(float).mask(counted, priors["records"]),
    )


def _flattening(overall: Floats, settings: PriorSettings, *, counted: bool) -> Floats:
    """Each disease's factor, (typical / its overall rate) ** flatten, for all of its strata.

    It holds for given rates as for counted ones, or one that a curator gave would outweigh the
    rest. Where nothing is counted, the given numbers are the network's own, and stay.
    """
    rates = np.where(overall > 0, overall, settings.typical)
    return np.asarray((settings.typical / rates) ** (settings.flatten if counted else 0))


def _names(sex: np.ndarray, band: np.ndarray) -> dict[str, np.ndarray]:
    return {
        "sex": np.array(SEX_LEVELS, object)[sex],
        "age_band": np.array(AGE_LEVELS, object)[band],
    }
