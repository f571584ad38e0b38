"""Iterative tabular Bayes: TB again on the findings that its winners leave unexplained."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from kbtools.inference.causes import check_possible
from kbtools.inference.logs import log, normalised
from kbtools.inference.reduced import Reduced
from kbtools.inference.tb import log_ratios
from kbtools.model.arrays import Floats
from kbtools.model.results import Posterior, leaders, ranks_of

SET_SIZE = 20
MAX_ROUNDS = 10


def iterative_tabular_bayes(problem: Reduced) -> Posterior:
    """Score the leaders of each round, 20 or so in all; the other diseases are unranked."""
    check_possible(problem)
    rounds = list(islice(_rounds(problem), MAX_ROUNDS))
    merits = np.full(len(problem.log_present), np.nan)
    for number, log_scores in enumerate(rounds):
        vacant = SET_SIZE - np.count_nonzero(~np.isnan(merits))
        places = max(1, -(-vacant // (len(rounds) - number)))
        ranks = ranks_of(np.where(np.isnan(merits) & (log_scores > -np.inf), log_scores, np.nan))
        kept = (ranks > 0) & (ranks <= ranks[leaders(ranks, places)].max(initial=0))
        merits = np.fmax(merits, np.where(kept | ~np.isnan(merits), log_scores, np.nan))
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
