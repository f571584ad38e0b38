"""The constants of the differential that give labelled cases the least log loss."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from kbtools.fit.design import Design, design_of
from kbtools.fit.examples import Example
from kbtools.inference.differential.model import WEIGHTS, Model
from kbtools.model.arrays import Floats
from kbtools.model.kb.settings import DifferentialSettings

_ROUNDS = 2
"""The weights decide which explanations the search finds, so the two take turns."""

_SLIP = 1e-5
"""Added to each probability, so that no one mislabelled case can rule the fit."""

_SCALES = dict.fromkeys(("present_weight", "other_weight"), 0.1)
_SCALES |= dict.fromkeys(("hallmark_weight", "narrow_cost", "untested_weight"), 2.0)
_SPREADS = np.array([_SCALES.get(name, 0.7) for name in WEIGHTS])
"""The standard deviation of each constant about its start, before any case is seen."""


@dataclass(frozen=True, kw_only=True)
class FittedWeights:
    """The mean log loss of an example under the model's weights, and under the fitted ones."""

    weights: dict[str, float]
    loss_before: float
    loss_after: float


class Loss:
    """The log loss of every outcome's probability, summed over outcomes and weighted examples."""

    def __init__(self, designs: Sequence[Design], counts: Floats) -> None:
        sizes = [len(design.offsets) for design in designs]
        widths = [len(design.truths) for design in designs]
        self._starts = np.cumsum([0, *sizes[:-1]])
        self._owners = np.repeat(np.arange(len(designs)), sizes)
        self._offsets = np.concatenate([design.offsets for design in designs])
        self._features = np.vstack([design.features for design in designs])
        self._truths = np.concatenate([design.truths for design in designs])
        self._counts = np.repeat(counts, widths)
        firsts = np.cumsum([0, *widths[:-1]])
        cells = (
            np.concatenate([d.outcomes + first for d, first in zip(designs, firsts, strict=True)]),
            np.concatenate(
                [d.rows + start for d, start in zip(designs, self._starts, strict=True)]
            ),
        )
        self._has = csr_array((np.ones(len(cells[0])), cells), shape=(sum(widths), sum(sizes)))

    def __call__(self, weights: Floats) -> tuple[float, Floats]:
        """The loss and its gradient."""
        chances = self._chances(weights)
        marginals = np.minimum(np.asarray(self._has @ chances), 1)
        given = np.where(self._truths, marginals, 1 - marginals) + _SLIP
        by_outcome = self._counts * np.where(self._truths, -1, 1) / given
        slopes = chances * np.asarray(self._has.T @ by_outcome)
        slopes -= chances * np.add.reduceat(slopes, self._starts)[self._owners]
        return float(-self._counts @ np.log(given)), slopes @ self._features

    def _chances(self, weights: Floats) -> Floats:
        logs = self._offsets + self._features @ weights
        sizes = np.exp(logs - np.maximum.reduceat(logs, self._starts)[self._owners])
        return np.asarray(sizes / np.add.reduceat(sizes, self._starts)[self._owners])


def fit_weights(
    examples: Sequence[Example], model: Model, *, fixed: Collection[str] = ()
) -> FittedWeights:
    """Start from the model's constants, and be drawn to them: few cases move the constants little.

    Those that are `fixed` stay.
    """
    counts = np.array([example.weight for example in examples], float)
    # However many examples a case gives, it is worth one against the pull of the start.
    counts *= len({case for example in examples for case in example.sources}) / counts.sum()
    is_fixed = np.isin(WEIGHTS, list(fixed))
    start = model.weights
    bounds = np.where(is_fixed[:, None], start[:, None], [_bounds(name) for name in WEIGHTS])

    def loss_near(weights: Floats) -> Loss:
        near = replace(model, weights=weights)
        return Loss([design_of(example, near) for example in examples], counts)

    weights, loss = start, loss_near(start)
    before = loss(start)[0]
    for _ in range(_ROUNDS - 1):
        weights = _minimised(loss, weights, start, bounds)
        loss = loss_near(weights)
    weights = _minimised(loss, weights, start, bounds)
    weights = np.where(is_fixed, start, weights.round(3))
    return FittedWeights(
        weights=dict(zip(WEIGHTS, weights.tolist(), strict=True)),
        loss_before=float(before / counts.sum()),
        loss_after=float(loss(weights)[0] / counts.sum()),
    )


def _minimised(loss: Loss, weights: Floats, start: Floats, bounds: Floats) -> Floats:
    def penalised(scaled: Floats) -> tuple[float, Floats]:
        value, gradient = loss(scaled * _SPREADS)
        away = scaled - start / _SPREADS
        return value + away @ away / 2, gradient * _SPREADS + away

    best = minimize(
        penalised,
        weights / _SPREADS,
        jac=True,
        method="L-BFGS-B",
        bounds=bounds / _SPREADS[:, None],
        options={"ftol": 1e-7, "maxcor": 20},
    )
    return np.asarray(best.x * _SPREADS)


@cache
def _bounds(name: str) -> tuple[float, float]:
    schema = DifferentialSettings.model_json_schema()["properties"][name]
    return schema["minimum"], schema["maximum"]
