"""What the entries estimate of each disease's rate, and how a sample of patients updates it."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from kbtools.derive.priors.stratified import Stratified, Tally, with_margins
from kbtools.model.arrays import Bools, Floats
from kbtools.model.kb.strata import AGE_BANDS, SEXES


@dataclass(frozen=True, eq=False, kw_only=True)
class Beliefs:
    """`expected` is each disease's rate, or NaN. `pattern` is its relative rate by sex and age.

    `allowed` is by sex and disease, and false where a restriction rules the disease out.
    """

    diseases: pd.Series
    expected: Floats
    pattern: Floats
    allowed: Bools

    @classmethod
    def of(cls, estimates: pd.DataFrame, diseases: pd.Series, restricted_to: pd.Series) -> Self:
        rows = estimates.set_index("disease").reindex(diseases)
        sexes, ages = (rows[list(by)].fillna(1).to_numpy(float).T for by in (SEXES, AGE_BANDS))
        allowed = np.array([restricted_to.isin(["", sex]) for sex in SEXES])
        return cls(
            diseases=diseases,
            expected=rows["expected"].to_numpy(float),
            pattern=(sexes * allowed)[:, None] * ages,
            allowed=allowed,
        )

    def shares(self, everyone: Floats) -> Floats:
        """How each disease's patients would divide by sex and age, in such a population."""
        return _shares(self.pattern * everyone)


def updated(beliefs: Beliefs, tally: Tally, strength: float) -> Stratified:
    """Priors between the estimates, which weigh as much as `strength` records, and the sample.

    Rates are mixed on a log scale, as estimates are wrong by factors. With no record the estimate
    stands, for a survey that lacks a code may predate it, or file the disease under a symptom.
    """
    possible = tally.patients * beliefs.allowed[:, None]
    support = (tally.support * beliefs.allowed[:, None]).sum(axis=(0, 1))
    counted = possible.sum(axis=(0, 1)) / tally.everyone.sum()
    weight = np.where(np.isnan(beliefs.expected), 1, support / (support + strength))
    weight[counted == 0] = 0
    rates = counted**weight * beliefs.expected ** (1 - weight)
    shares = shrink(possible, support * (counted > 0), beliefs.shares(tally.everyone), strength)
    denominators = with_margins(tally.everyone)
    with np.errstate(invalid="ignore", divide="ignore"):
        priors = with_margins(shares * rates * tally.everyone.sum()) / denominators
    method = np.select([weight >= 0.5, weight > 0], ["survey", "updated"], "expected")
    return Stratified(
        priors=priors,
        method=np.broadcast_to(method, priors.shape).astype(object),
        discharges=with_margins(tally.patients),
        records=with_margins(tally.records).round(),
        denominators=denominators[:, :, 0],
        source=np.full(len(rates), "", object),
    )


def shrink(patients: Floats, records: Floats, expected: Floats, strength: float) -> Floats:
    """Each disease's shares of patients by sex and age, such that no possible stratum is empty.

    The shares of each margin are mixed with the `expected` ones, and those of the cells with what
    the two margins imply; each time the observed share weighs `records` and the other `strength`.
    """

    def mix(observed: Floats, expected: Floats) -> Floats:
        return (records * observed + strength * expected) / (records + strength)

    observed, implied = _shares(patients), expected.copy()
    for axis in (0, 1):
        margin = expected.sum(axis=axis, keepdims=True)
        mixed = mix(observed.sum(axis=axis, keepdims=True), margin)
        implied *= mixed / np.where(margin > 0, margin, 1)
    return mix(observed, _shares(implied))


def _shares(counts: Floats) -> Floats:
    totals = counts.sum(axis=(0, 1), keepdims=True)
    return np.asarray(counts / np.where(totals > 0, totals, 1))
