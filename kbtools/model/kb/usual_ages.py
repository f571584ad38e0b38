"""How a disease's prior is spread within an age band: croup at two years, and at twelve."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kbtools.model.arrays import Floats, Ints
from kbtools.model.kb.strata import AGE_BANDS

_NINE_IN_TEN = 1.645
_FLOOR = 0.1
"""The rate at an unusual age, against that at the most usual."""

_NARROWEST = 0.05
_STEPS = 64


@dataclass(frozen=True, eq=False)
class UsualAges:
    """Nine in ten patients of each of the `diseases` are between `youngest` and `oldest` years.

    The rate is a bell over the root of the age, on which scale a band's patients are taken to be
    evenly spread. It is divided by its mean over the band, so the band's prior stays as it is.
    """

    diseases: Ints
    youngest: Floats
    oldest: Floats

    def applied(self, priors: Floats, age: float | None) -> Floats:
        if age is None or not len(self.diseases):
            return priors
        band = sum(age >= start for start, _ in AGE_BANDS.values()) - 1
        factors = self._rates(np.sqrt([[age]]))[0] / self._means[band]
        shaped = priors.copy()
        raised = priors[self.diseases] * factors
        shaped[self.diseases] = raised / (1 - priors[self.diseases] + raised)
        return shaped

    @cached_property
    def _means(self) -> list[Floats]:
        steps = (np.arange(_STEPS)[:, None] + 0.5) / _STEPS
        return [
            self._rates(low + steps * (high - low)).mean(axis=0)
            for low, high in np.sqrt(list(AGE_BANDS.values()))
        ]

    def _rates(self, roots: Floats) -> Floats:
        """A disease that is usual from birth is no less so on the first day."""
        low, high = np.sqrt(self.youngest), np.sqrt(self.oldest)
        middle = np.where(low > 0, (low + high) / 2, 0)
        distances = _NINE_IN_TEN * (roots - middle) / np.maximum(high - middle, _NARROWEST)
        return np.asarray(_FLOOR + np.exp(-(distances**2) / 2))
