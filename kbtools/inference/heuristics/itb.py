"""Iterative tabular Bayes: TB again on the findings that its winners leave unexplained.

Each round runs TB on the present findings still in play, with all the absent ones. The findings
that the winner causes with a probability above their leak then leave play, and the next round takes
only diseases that explain a remaining finding. A score is the disease's best TB probability times
the share of findings in play in that round.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from kbtools.inference.causes import check_possible
from kbtools.inference.heuristics.tb import log_ratios
from kbtools.inference.logs import log, normalised
from kbtools.inference.reduced import Reduced
from kbtools.model.arrays import Floats
from kbtools.model.results import TIE_TOLERANCE, Posterior

SET_SIZE = 20
MAX_ROUNDS = 10


def iterative_tabular_bayes(problem: Reduced) -> Posterior:
    """Score the 20 diseases that came nearest the top of some round, with any that tie."""
    check_possible(problem)
    count = len(problem.log_present)
    merits, places = np.full(count, np.nan), np.full(count, np.inf)
    for log_scores in islice(_rounds(problem), MAX_ROUNDS):
        rows = np.flatnonzero(log_scores > -np.inf)
        scores = log_scores[rows]
        ahead = np.searchsorted(np.sort(-scores), -scores - TIE_TOLERANCE)
        places[rows] = np.minimum(places[rows], ahead)
        merits[rows] = np.fmax(merits[rows], scores)
    merits[places > np.sort(places)[min(SET_SIZE, count) - 1]] = np.nan
    return Posterior(algorithm="itb", kind="score", values=np.exp(merits), merits=merits)


def _rounds(problem: Reduced) -> Iterator[Floats]:
    """Each round's ln(TB probability * the share of present findings still in play)."""
    links, count = problem.links, len(problem.log_present)
    ratios = log_ratios(problem)
    explains = links.probabilities > problem.leaks[links.findings]
    in_play = np.ones(len(problem.leaks), dtype=bool)
    eligible = np.ones(count, dtype=bool)
    share = 1.0
    while True:
        live = in_play[links.findings]
        merits = problem.log_present + np.bincount(links.diseases[live], ratios[live], count)
        merits[~eligible] = -np.inf
        winner = merits.argmax()
        if merits[winner] == -np.inf:
            return
        yield merits - merits[winner] + log(share * normalised(merits)[winner])
        in_play[links.findings[explains & (links.diseases == winner)]] = False
        explainers = links.diseases[explains & in_play[links.findings]]
        eligible = np.bincount(explainers, minlength=count) > 0
        share = np.count_nonzero(in_play) / max(1, len(in_play))
