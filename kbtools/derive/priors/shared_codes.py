"""Dividing the patients of ICD-10 codes among the diseases that claim them."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pandas as pd

from kbtools.derive.priors.beliefs import Beliefs
from kbtools.derive.priors.stratified import Tally, cube
from kbtools.model.kb.discharges import EVERY_CODE, FirstListedCounts, covering_codes
from kbtools.model.kb.network import positions, stratum_positions

_RESIDUAL = r".*\..*[89]"
"""In ICD, a last digit of 8 after the dot means "other", and one of 9 "unspecified"."""

_MOST_OF_A_LOOSE_CODE = 5
"""Times its estimate, that a disease may take of a code which holds other diseases too."""


def claimants(codes: Iterable[str], claims: pd.DataFrame) -> pd.DataFrame:
    """Each code with the diseases that may have its patients: code, disease, loose.

    They are those of the narrowest claim that covers the code and, as a table may cut codes short,
    those that claim a part of it. A claim of a part, or of a residual code, is `loose`.
    """
    whole, parts = defaultdict(list), defaultdict(list)
    residual = claims["code"].str.fullmatch(_RESIDUAL)
    for disease, code, loose in zip(claims["disease"], claims["code"], residual, strict=True):
        whole[code].append((disease, loose))
        for wider in covering_codes(code)[:-1]:
            parts[wider].append((disease, True))
    rows = []
    for code in codes:
        narrowest = next((whole[c] for c in reversed(covering_codes(code)) if c in whole), [])
        rows += [(code, *claim) for claim in dict(parts[code] + narrowest).items()]
    return pd.DataFrame(rows, columns=["code", "disease", "loose"]).astype({"loose": bool})


def tally_first_listed(
    counts: FirstListedCounts, claims: pd.DataFrame, beliefs: Beliefs, default: float
) -> Tally:
    """A code's patients of each sex and age go to its claimants, in proportion to their estimates.

    A claimant with no estimate competes with the `default` rate.
    """
    rows = counts.rows.rename(columns={"icd10": "code"}).reset_index(names="row")
    everyone = cube(rows[rows["code"] == EVERY_CODE], "patients")
    parts = rows.merge(claimants(rows["code"].unique(), claims), on="code")
    disease, diseases = positions(parts["disease"], beliefs.diseases), len(beliefs.diseases)
    foreseen = beliefs.shares(everyone) * np.nan_to_num(beliefs.expected, nan=default)
    # Never quite zero, so that a check can see patients of a sex that is ruled out.
    stake = pd.Series(foreseen[(*stratum_positions(parts), disease)] + 1e-30)
    share = (stake / stake.groupby(parts["row"]).transform("sum")).to_numpy(float)

    loose = parts["loose"].to_numpy()
    taken = np.bincount(disease, share * parts["patients"] * loose, minlength=diseases)
    with np.errstate(divide="ignore"):
        kept = np.fmin(1, _MOST_OF_A_LOOSE_CODE * beliefs.expected * everyone.sum() / taken)
    share = share * np.where(loose, kept[disease], 1)
    parts = parts.assign(
        patients=parts["patients"] * share,
        records=parts["records"] * share,
        support=parts["records"] * share**2,
    )
    cubes = {c: cube(parts, c, disease, diseases) for c in ("patients", "records", "support")}
    return Tally(**cubes, everyone=everyone)


def with_shares(claims: pd.DataFrame, beliefs: Beliefs, default: float) -> pd.DataFrame:
    """For a published table: each claimant's `share` of its code, in proportion to its estimate."""
    expected = np.nan_to_num(beliefs.expected, nan=default)
    stake = pd.Series(expected[positions(claims["disease"], beliefs.diseases)], claims.index)
    return claims.assign(share=stake / stake.groupby(claims["code"]).transform("sum"))
