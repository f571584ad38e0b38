"""One row for each lineage, at the most specific level that the evidence supports."""

import numpy as np

from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.kb.lineages import Lineages
from kbtools.model.results import ranks_of

_SUPPORTED = 0.6
"""The share of a disease's probability that a subtype needs, to stand in its place."""


def rank_lineages(values: Floats, merits: Floats, lineages: Lineages) -> tuple[Ints, Bools]:
    """Every disease's rank, and which diseases are rows. `values` count subtypes.

    Lineages are ranked by their totals. A subtype takes the row only if it keeps the lineage's
    place. The row's broader diseases share its rank; any other relative gets the rank that its
    own probability would have, after the row.
    """
    shown = lineages.roots == np.arange(len(values))
    ranks = ranks_of(np.where(shown, merits, np.nan))
    if not lineages.children:
        return ranks, shown
    totals = np.sort(values[shown])
    others = len(totals) - np.searchsorted(totals, values) + 1
    ranks = np.where(shown, ranks, np.maximum(others, ranks[lineages.roots] + 1))
    for root in lineages.branching:
        below = len(totals) - ranks[root] - 1
        row, least = root, totals[below] if below >= 0 else 0
        while row in lineages.children:
            best = max(lineages.children[row], key=values.__getitem__)
            if values[best] <= max(_SUPPORTED * values[root], least):
                break
            shown[row], shown[best], ranks[best], row = False, True, ranks[root], best
    return ranks, shown
