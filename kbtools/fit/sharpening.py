"""The last step of a fit: numbers moved so that each case's diagnosis wins its contest.

Counting makes each number right by itself. But findings are not independent, a record lists only
some of them, and no algorithm reads its silence as the counts did. So links, risks and priors move
to the greatest conditional likelihood of the diagnoses, each drawn toward where it stood.

A number's move adds to a disease's log weight in every case with some mark: a present finding, an
absent one, or a stratum. Each kind of number thus gives a table of additions, marks by diseases.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.sparse import csr_array, hstack

from kbtools.fit.contests import Contests
from kbtools.fit.examples import Labelled
from kbtools.fit.movable import Field, MovableLinks, MovablePriors, MovableRisks
from kbtools.fit.records import Records
from kbtools.inference.differential.model import Model
from kbtools.model.arrays import Floats
from kbtools.model.kb.knowledge_base import KnowledgeBase

_HALF_HEARD = 200
"""So many cases count half each: they have been counted once, and few show no fault in that."""

_RIVAL = 0.5
"""A disease that no case has still moves, if so many of them were expected to."""

_BEYOND_CHANCE = 3
_STEPS, _TOLERANCE = 60, 2e-5
_TINY, _NEGLIGIBLE = 1e-30, -40


class Movable(Protocol):
    """Numbers of one kind, each with a move from 0, in log odds.

    A move's belief has one of the `precisions`, and bears on about so many `cases`.
    """

    marks: csr_array
    precisions: Floats
    cases: Floats

    def additions(self, moves: Floats) -> Floats: ...

    def gradient(self, moves: Floats, by_addition: Floats) -> Floats: ...

    def numbers(self, moves: Floats) -> pd.DataFrame: ...


def sharpened(
    kb: KnowledgeBase, cases: Sequence[Labelled], learn: Collection[str]
) -> list[pd.DataFrame]:
    """Rows of `NUMBERS`, for the knowledge base's default algorithm or the weights just learned."""
    if not {"links", "priors"} & set(learn):
        return []
    is_differential = "weights" in learn or kb.settings.kb.algorithm == "differential"
    contests = Contests.of(cases, Model.of(kb), is_differential=is_differential)
    if not len(contests.cases):
        return []
    moving = (contests.truths.sum(axis=0) > 0) | (contests.chances.sum(axis=0) >= _RIVAL)
    field = Field(kb, cases, Records.of(cases, kb.network), contests, np.flatnonzero(moving))
    kinds: list[Movable] = (
        [MovablePriors(field)] if "priors" in learn and _is_uneven(contests) else []
    )
    if "links" in learn:
        kinds.append(MovableLinks(field))
        kinds += [MovableRisks(field, kb.network.risks)] if kb.network.risks else []
    if not kinds:
        return []
    loss = Loss(field, kinds)
    moves = _mode(loss, np.concatenate([kind.cases for kind in kinds]))
    return [kind.numbers(own) for kind, own in loss.split(moves)]


def _is_uneven(contests: Contests) -> bool:
    """Whether diseases win more or less often than they should, by more than chance.

    If not, their counts are the better guide to the priors.
    """
    chances, truths = contests.chances, contests.truths.multiply(contests.chances)
    won = (truths / np.maximum(truths.sum(axis=1), _TINY)[:, None]).sum(axis=0)
    expected = chances.sum(axis=0, dtype=float)
    variances = np.maximum(expected - np.einsum("ij,ij->j", chances, chances), 0)
    excess = ((won - expected) ** 2 - variances) / (1 + variances)
    spread = np.sqrt(((2 * variances**2 + variances) / (1 + variances) ** 2).sum())
    return bool(excess.sum() > _BEYOND_CHANCE * spread)


class Loss:
    """The diagnoses' log loss, and the pull of the start, by the moves of all kinds in a row."""

    def __init__(self, field: Field, kinds: Sequence[Movable]) -> None:
        chances, count = field.contests.chances, len(field.contests.cases)
        unmoved = np.delete(chances, field.diseases, axis=1).sum(axis=1)
        self._unmoved = np.log(unmoved + _TINY)
        self._logs = np.log(np.ascontiguousarray(chances[:, field.diseases]) + _TINY)
        self._truths = field.contests.truths[:, field.diseases]
        self._kinds = kinds
        self._marks = csr_array(hstack([kind.marks for kind in kinds])).astype(np.float32)
        self._by_kind = np.cumsum([len(kind.precisions) for kind in kinds])[:-1]
        self._by_mark = np.cumsum([kind.marks.shape[1] for kind in kinds])[:-1]
        precisions = np.concatenate([kind.precisions for kind in kinds])
        self.precisions = precisions * (1 + _HALF_HEARD / count)

    def split(self, moves: Floats) -> list[tuple[Movable, Floats]]:
        return list(zip(self._kinds, np.split(moves, self._by_kind), strict=True))

    def __call__(self, moves: Floats) -> tuple[float, Floats]:
        """The loss and its gradient."""
        parts, (rows, truths) = self.split(moves), self._truths.nonzero()
        table = np.vstack([kind.additions(own) for kind, own in parts])
        logs = self._marks @ table.astype(np.float32)
        logs += self._logs
        of_truths = logs[rows, truths].astype(float)
        right = np.logaddexp.reduceat(of_truths, self._truths.indptr[:-1])
        peaks = np.maximum(logs.max(axis=1), self._unmoved)
        logs -= peaks[:, None]
        # Numbers too near 0 are very slow to multiply.
        chances = np.exp(np.maximum(logs, _NEGLIGIBLE, out=logs), out=logs)
        totals = chances.sum(axis=1) + np.exp(self._unmoved - peaks)
        chances /= totals[:, None]
        chances[rows, truths] -= np.exp(of_truths - right[rows])
        slopes = np.split(self._marks.T @ chances, self._by_mark)
        gradient = [kind.gradient(own, by) for (kind, own), by in zip(parts, slopes, strict=True)]
        value = (np.log(totals) - right + peaks).sum() + self.precisions @ moves**2 / 2
        return float(value), np.concatenate(gradient) + self.precisions * moves


def _mode(loss: Loss, cases: Floats) -> Floats:
    # Steps in proportion to each move's standard error make the search quick.
    scales = (loss.precisions + cases / 3) ** -0.5

    def scaled(steps: Floats) -> tuple[float, Floats]:
        value, gradient = loss(steps * scales)
        return value, gradient * scales

    if not len(scales):
        return np.zeros(0)
    best = minimize(
        scaled,
        np.zeros(len(scales)),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": _STEPS, "ftol": _TOLERANCE},
    )
    return np.asarray(best.x * scales)
