"""One row for each lineage, at the most specific level that the evidence supports."""

import numpy as np

from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.kb.lineages import Lineages
from kbtools.model.results import ranks_of

_SUPPORTED, _LEAD = 1 / 3, 1.5
"""To stand in a disease's place, a subtype needs this share of it, and this lead on its siblings.

The share is under a half, since the rest is mostly the disease with its form left open.
"""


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
            *siblings, best = sorted(lineages.children[row], key=values.__getitem__)
            rival = values[siblings[-1]] if siblings else 0
            if values[best] <= max(_SUPPORTED * values[root], _LEAD * rival, least):
                break
            shown[row], shown[best], ranks[best], row = False, True, ranks[root], best
    return ranks, shown
