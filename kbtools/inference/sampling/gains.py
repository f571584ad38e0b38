"""The odds of every disease given the others, for many states of the patient at once."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from kbtools.inference.causes import Causes
from kbtools.inference.logs import chance, finite_log, log
from kbtools.model.arrays import Floats

_LEAST_LOG = -70
"""Above this, single precision has the range, and its rounding is far below any sampling error."""


class Gains:
    """Computes ln(P(state + disease, findings) / P(state, findings)).

    Links take few distinct values, so each logarithm is taken once for a finding and a value,
    and a sparse product hands it to the diseases that share it.
    """

    def __init__(self, causes: Causes) -> None:
        ordinary = (causes.log_odds > _LEAST_LOG).all() and (log(causes.leaks) > _LEAST_LOG).all()
        precision: type[Any] = np.float32 if ordinary else np.float64
        self._precision = precision
        diseases, findings = np.nonzero(causes.hazards)
        pairs, columns = np.unique(
            findings + 1j * causes.hazards[diseases, findings], return_inverse=True
        )
        self._findings = pairs.real.astype(np.intp)
        self._probabilities = chance(pairs.imag)[:, None].astype(precision)
        self._log_odds = causes.log_odds[:, None].astype(precision)
        self._sharing = csr_array(
            (np.ones(len(columns), precision), (diseases, columns)),
            shape=(len(causes.log_odds), len(pairs)),
        )

    def of_adding(self, loads: Floats) -> Floats:
        """Diseases by states, from the findings' summed hazards as states by findings."""
        caused = np.ascontiguousarray(chance(loads).T, dtype=self._precision)
        terms = caused[self._findings]
        terms *= 1 - self._probabilities
        terms += self._probabilities
        np.log(terms, out=terms)
        terms -= finite_log(caused)[self._findings]
        gains: Floats = np.asarray(self._sharing @ terms)
        gains += self._log_odds
        return gains
