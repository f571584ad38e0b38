"""How far the words of a case's story belong to each disease's profile."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from kbtools.inference.differential.model import Model
from kbtools.model.arrays import Bools, Floats
from kbtools.model.case import Clue

_SELDOM = 0.002
"""Added to a word's mean use, so that a word of one stray wording decides nothing."""

_FEW = 4
_BEST = 5


def clue_ratios(clues: Sequence[Clue], model: Model) -> Floats:
    """Clues by diseases: ln((use + mean) / (2 x mean)), so 0 for a disease that is as any other.

    A disease's use of a word is the sum over its profile of link x the word's share of the
    finding's wordings, scaled to a profile of mean size. A word that is said again counts a little
    more, and all count less the more there are.
    """
    network = model.network
    if not clues:
        return np.zeros((0, len(network.disease_ids)))
    cells = [
        (place, network.finding_index[finding], share)
        for place, clue in enumerate(clues)
        for finding, share in clue.uses
    ]
    places, findings, shares = zip(*cells, strict=True)
    words = csr_array((shares, (places, findings)), shape=(len(clues), len(network.leaks)))
    uses = (words @ network.associations).toarray() / model.sizes
    means = uses.mean(axis=1, keepdims=True)
    ratios = np.log((uses + means + _SELDOM) / (2 * means + _SELDOM))
    weights = np.log2([1 + clue.count for clue in clues]) / np.sqrt(len(clues) + _FEW)
    return np.asarray(weights[:, None] * ratios)


def against_the_best(sums: Floats, possible: Bools) -> Floats:
    """Less the mean of the best few: words choose among diseases, and do not prove there is one."""
    best = np.sort(sums[possible])[-_BEST:]
    return sums - best.mean() if len(best) else sums
