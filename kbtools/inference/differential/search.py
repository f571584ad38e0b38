"""The explanations that are summed: all on a small knowledge base, and else those that matter."""

import heapq
from dataclasses import dataclass

import numpy as np

from kbtools.inference.differential.terms import COLUMN, Terms
from kbtools.model.arrays import Floats

EXHAUSTIVE = 4096
"""Up to this many possible explanations, none is left out."""

_SINGLES = 6
"""The best single causes are always extended: two weak ones may together beat a strong one."""

_EXTENDED = 20
_NEGLIGIBLE = np.log(0.02)

Causes = tuple[int, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Explanations:
    """Each of the `stems`, of which the first is empty, with each one further cause.

    `log_weights`, stems by causes, is relative to no cause at all, and -inf where a set is
    impossible or stands in an earlier row. `log_ratios` is its present findings' part, before
    the discount, and `lifts` that of diseases that bring each other on.
    """

    stems: list[Causes]
    log_weights: Floats
    log_ratios: Floats
    lifts: Floats


def search(terms: Terms, weights: Floats, *, forced: tuple[Causes, ...] = ()) -> Explanations:
    """Extend the best set not yet extended by every cause, again and again. Also those `forced`."""
    extender = _Extender(terms, weights)
    count = terms.diseases
    exhaustive = 2 ** min(count, 64) * (terms.model.system_count + 1) <= EXHAUSTIVE
    waiting: list[tuple[float, Causes]] = []
    best = 0.0

    def extend(stem: Causes) -> None:
        nonlocal best
        row = extender.extend(stem)
        best = max(best, row.max())
        if exhaustive:
            chosen = np.flatnonzero(row > -np.inf)
        elif stem:
            chosen = np.flatnonzero(row > best + _NEGLIGIBLE)
        else:
            chosen = np.flatnonzero(row > -np.inf)
        if not exhaustive and len(chosen) > _EXTENDED:
            chosen = chosen[np.argpartition(-row[chosen], _EXTENDED)[:_EXTENDED]]
        for cause, weight in zip(chosen.tolist(), row[chosen].tolist(), strict=True):
            heapq.heappush(waiting, (-weight, tuple(sorted((*stem, cause)))))

    extend(())
    first = [heapq.heappop(waiting)[1] for _ in range(min(_SINGLES, len(waiting)))]
    for stem in first:
        extend(stem)
    while waiting and (
        exhaustive or (len(extender.stems) < _EXTENDED and -waiting[0][0] > best + _NEGLIGIBLE)
    ):
        extend(heapq.heappop(waiting)[1])
    for stem in forced:
        if stem not in extender.stems:
            extender.extend(stem)
    log_weights, log_ratios, lifts = (np.array(rows) for rows in zip(*extender.rows, strict=True))
    return Explanations(
        stems=extender.stems, log_weights=log_weights, log_ratios=log_ratios, lifts=lifts
    )


def beside(terms: Terms, weights: Floats, stem: Causes) -> Floats:
    """The log weight of the stem with each one further cause, but for a part common to all."""
    return _Extender(terms, weights).extend(stem)


class _Extender:
    """Weighs a set with each further cause, in time that grows with the present findings' links."""

    def __init__(self, terms: Terms, weights: Floats) -> None:
        self.stems: list[Causes] = []
        self.rows: list[tuple[Floats, Floats, Floats]] = []
        self._terms = terms
        self._alone = terms.log_odds + terms.features @ weights
        self._further = terms.telling * weights[COLUMN["further_cost"]]
        self._caused = terms.telling * weights[COLUMN["cause_weight"]]
        self._powers = np.full(len(self._alone), weights[COLUMN["other_weight"]])
        self._powers[: terms.diseases] = weights[COLUMN["present_weight"]]
        self._shares = terms.shares[terms.links.findings]
        self._spared = np.ones((len(self._alone), len(terms.leaks)))
        self._spared[terms.links.diseases, terms.links.findings] = 1 - terms.links.probabilities
        self._completions: dict[Causes, list[int]] = {}

    def extend(self, stem: Causes) -> Floats:
        terms, links, members = self._terms, self._terms.links, list(stem)
        chances = 1 - (1 - terms.leaks) * self._spared[members].prod(axis=0)
        gains = np.log1p((1 / chances - 1)[links.findings] * links.probabilities)
        log_ratios = terms.shares @ np.log(chances / terms.leaks) + np.bincount(
            links.diseases, self._shares * gains, len(self._alone)
        )
        lifts = self._lifts(stem)
        unknown = bool(stem) and stem[-1] >= terms.diseases
        row = self._alone + (self._powers[-1] if unknown else self._powers) * log_ratios
        row += self._caused * lifts + (self._alone[members].sum() - self._further * len(stem))
        for place, cause in enumerate(stem):
            others = self._completions.setdefault(stem[:place] + stem[place + 1 :], [])
            row[others] = row[terms.groups == terms.groups[cause]] = -np.inf
            others.append(cause)
        self.stems.append(stem)
        self.rows.append((row, log_ratios, lifts))
        return np.asarray(row)

    def _lifts(self, stem: Causes) -> Floats:
        terms, lifts, inner = self._terms, np.zeros(len(self._alone)), 0.0
        pairs = terms.model.pair_lifts
        for cause in stem:
            if cause < terms.diseases:
                inner += lifts[cause]
                own = slice(*pairs.indptr[cause : cause + 2])
                others = pairs.indices[own]
                lifts[others] += pairs.data[own] * terms.shown[others] * terms.shown[cause]
        return lifts + inner
