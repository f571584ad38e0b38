"""Diseases that touch one present finding act as part of its leak, and are solved afterwards."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.causes import Causes
from kbtools.inference.logs import chance, hazard, log_sigmoid
from kbtools.model.arrays import Bools, Floats, Ints

_LEAST_LOG_ODDS = -300
"""A rarer disease is not folded, since its share of a leak could underflow."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Folding:
    """`core` is the problem without the `folded` diseases, whose findings are `findings`.

    A folded disease keeps its `prior` if the core causes its finding, and else rises to `raised`.
    """

    core: Causes
    folded: Bools
    findings: Ints
    prior: Floats
    raised: Floats

    def unfold(self, marginals: Floats, leaked: Floats) -> Floats:
        """All marginals, from the core's and each finding's P(no core disease caused it)."""
        every = np.empty((*marginals.shape[:-1], len(self.folded)))
        every[..., ~self.folded] = marginals
        every[..., self.folded] = (
            self.prior + (self.raised - self.prior) * leaked[..., self.findings]
        )
        return every


def fold(causes: Causes) -> Folding:
    """Fold a third or more of a typical case's diseases away, with no loss of exactness."""
    linked = causes.hazards > 0
    folded = (linked.sum(axis=1) == 1) & (causes.log_odds > _LEAST_LOG_ODDS)
    findings = np.nonzero(linked[folded])[1]
    prior = np.exp(log_sigmoid(causes.log_odds[folded]))
    strength = causes.hazards[folded].sum(axis=1)
    own = hazard(prior * chance(strength))
    leaks = causes.leaks + np.bincount(findings, own, len(causes.leaks))
    raised = prior * chance(leaks[findings] - own + strength) / chance(leaks[findings])
    core = Causes(
        diseases=causes.diseases[~folded],
        log_odds=causes.log_odds[~folded],
        hazards=causes.hazards[~folded],
        leaks=leaks,
    )
    return Folding(core=core, folded=folded, findings=findings, prior=prior, raised=raised)


def leaked_chance(core: Causes, loads: Floats) -> Floats:
    """P(no disease caused the finding | it is present), for states with these summed hazards."""
    present = chance(loads)
    alone = np.exp(core.leaks - loads) * chance(core.leaks)
    return np.divide(alone, present, out=np.zeros_like(present), where=present > 0)
