"""What the differential needs of a knowledge base, beyond its network."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.lineages import Lineages
from kbtools.model.kb.network import Network, positions
from kbtools.model.kb.settings import DifferentialSettings

LASTING = {"chronic": 0.2, "relapsing": 0.02, "acute": 0.0, "": 0.1}
"""By a known disease's course, the share of its links that holds while it is quiet."""

WEIGHTS = tuple(DifferentialSettings.model_fields)
"""The constants, in the order of an array of weights or of features."""

_FEW_SICK = 0.1
"""The share of a finding's leak that is taken to be routine illness."""

_WORKED_UP = 1.5
_WEAK, _NARROWEST = 0.1, 0.5
_HISTORY, _ROUTINE_TEST = 1, 4


@dataclass(frozen=True, eq=False, kw_only=True)
class Model:
    """Arrays by disease, but for `history` and `tests`, which mark the findings of those kinds.

    `systems` numbers the organ systems from 0. `shares[c, e]` is the share of c's patients in whom
    it brings on e.
    """

    network: Network
    weights: Floats
    lineages: Lineages
    systems: Ints
    shares: csr_array
    lasting: Floats
    emergencies: Bools
    pressing: Bools
    history: Bools
    tests: Bools

    @classmethod
    def of(cls, kb: KnowledgeBase) -> Self:
        diseases, causes = kb.diseases, kb.causes
        cells = tuple(positions(causes[end], diseases["id"]) for end in ("disease", "effect"))
        types = kb.findings["type"].to_numpy(float, na_value=np.nan)
        return cls(
            network=kb.network,
            weights=weights_of(kb.settings.differential),
            lineages=kb.lineages,
            systems=pd.factorize(diseases["system"], sort=True)[0],
            shares=csr_array((causes["share"].to_numpy(float), cells), shape=(len(diseases),) * 2),
            lasting=np.array([LASTING.get(course, LASTING[""]) for course in diseases["course"]]),
            emergencies=(diseases["urgency"] == "emergency").to_numpy(bool),
            pressing=diseases["urgency"].isin(["urgent", "emergency"]).to_numpy(bool),
            history=types == _HISTORY,
            tests=types >= _ROUTINE_TEST,
        )

    @cached_property
    def system_count(self) -> int:
        return int(self.systems.max()) + 1

    @cached_property
    def loudness(self) -> tuple[Floats, Floats]:
        """How much a disease's patients report, in all and in tests. The mean in all is 1."""
        squares, reported = self.network.profiles.power(2), self.network.reporting**2
        whole, tested = (
            part.astype(float) @ squares * reported
            for part in (np.ones(len(self.tests)), self.tests)
        )
        return whole / (whole.mean() or 1), tested / (whole.mean() or 1)

    @cached_property
    def sizes(self) -> Floats:
        """One plus the sum of a disease's links, over the mean of that."""
        sums = 1 + self.network.profiles.sum(axis=0)
        return np.asarray(sums / sums.mean())

    @cached_property
    def narrowness(self) -> Floats:
        """ln(a profile's mean link / the median of those), bounded.

        A profile of strong links alone is a textbook picture, which few patients show.
        """
        profiles = self.network.profiles
        means = (profiles.sum(axis=0) + _WEAK) / (1 + (profiles > 0).sum(axis=0))
        return np.asarray(np.clip(np.log(means / np.median(means)), -_NARROWEST, _NARROWEST))

    @cached_property
    def alarms(self) -> Floats:
        """For each finding, the share of its sick patients whose disease is `pressing`."""
        return self._shares_of(self.pressing)

    @cached_property
    def grave(self) -> Bools:
        """The findings most of whose sick patients have an emergency."""
        return self._shares_of(self.emergencies) > 0.5

    def _shares_of(self, diseases: Bools) -> Floats:
        network, priors = self.network, self.network.population_priors
        rates = network.links @ priors + _FEW_SICK * network.leaks
        return np.asarray(network.links @ (priors * diseases) / np.where(rates, rates, 1))

    def workup(self, present: Ints) -> float:
        """From 0 to 1, how far a patient with these findings is seen to have been tested."""
        return float(-np.expm1(-self.tests[present].sum() / _WORKED_UP))

    @cached_property
    def lifts(self) -> csr_array:
        """ln(share / the effect's prior) at [cause, effect], if above 0. Subtypes inherit it."""
        family = self.lineages.family
        priors = self.lineages.totals(self.network.population_priors)
        lifts: dict[tuple[int, int], float] = {}
        given = self.shares.tocoo()
        for cause, effect, share in zip(
            given.row.tolist(), given.col.tolist(), given.data, strict=True
        ):
            lift = np.log(share / priors[effect]) if share > priors[effect] > 0 else 0
            for pair in product(family(cause).tolist(), family(effect).tolist()):
                lifts[pair] = max(lift, lifts.get(pair, 0))
        cells = np.array(list(lifts), np.intp).reshape(-1, 2).T
        return csr_array((np.array(list(lifts.values()), float), cells), shape=self.shares.shape)

    @cached_property
    def pair_lifts(self) -> csr_array:
        """The lift of two diseases together, whichever is the cause."""
        return csr_array(self.lifts.maximum(self.lifts.T))


def weights_of(settings: DifferentialSettings) -> Floats:
    return np.array([getattr(settings, name) for name in WEIGHTS], float)
