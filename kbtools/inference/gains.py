"""The odds of every disease given the others, for many states of the patient at once."""

import numpy as np
from scipy.sparse import csr_array

from kbtools.inference.causes import Causes
from kbtools.inference.logs import chance, finite_log
from kbtools.model.arrays import Floats


class Gains:
    """Computes ln(P(state + disease, findings) / P(state, findings)).

    Links take few distinct values, so each logarithm is taken once for a finding and a value,
    and a sparse product hands it to the diseases that share it.
    """

    def __init__(self, causes: Causes) -> None:
        diseases, findings = np.nonzero(causes.hazards)
        pairs, columns = np.unique(
            findings + 1j * causes.hazards[diseases, findings], return_inverse=True
        )
        self._findings = pairs.real.astype(np.intp)
        self._probabilities = chance(pairs.imag)[:, None]
        self._log_odds = causes.log_odds[:, None]
        self._sharing = csr_array(
            (np.ones(len(columns)), (diseases, columns)), shape=(len(causes.log_odds), len(pairs))
        )

    def of_adding(self, loads: Floats) -> Floats:
        """Diseases by states, from the findings' summed hazards as states by findings."""
        caused = np.ascontiguousarray(chance(loads).T)
        terms = (1 - caused)[self._findings]
        terms *= self._probabilities
        terms += caused[self._findings]
        np.log(terms, out=terms)
        terms -= finite_log(caused)[self._findings]
        gains: Floats = np.asarray(self._sharing @ terms)
        gains += self._log_odds
        return gains
