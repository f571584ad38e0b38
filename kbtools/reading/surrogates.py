"""Findings that might stand in for a phrase that the vocabulary lacks.

Middleton et al. chose a surrogate that the same diseases cause. The phrase has no diseases of its
own, so the case's other findings speak for it.
"""

import math

import numpy as np

from kbtools.model.case import Candidate, MappedCase
from kbtools.reading.catalogue import Catalogue
from kbtools.reading.prose import ProseReader

_MOST_SUGGESTIONS = 3
_LEAST_LIKENESS = 0.45


class Surrogates:
    def __init__(self, catalogue: Catalogue, prose: ProseReader) -> None:
        self._catalogue = catalogue
        self._prose = prose
        self._bags = prose.prepared.bags

    def suggest(self, phrase: str, case: MappedCase) -> tuple[Candidate, ...]:
        """Scores are the mean of shared words (Dice, by rarity) and shared diseases (cosine)."""
        stated = {mention.finding for mention in case.findings}
        likeness = {f: x for f, x in self._likeness(phrase).items() if f not in stated}
        if not likeness:
            return ()
        network = self._catalogue.kb.network
        present = [network.finding_index[m.finding] for m in case.findings if m.status == "present"]
        in_play = np.asarray(network.links[np.array(present, dtype=np.intp)].sum(axis=0))
        links = network.links[np.array([network.finding_index[f] for f in likeness])]
        norms = np.sqrt(links.power(2).sum(axis=1)) * np.linalg.norm(in_play)
        shared = np.divide(links @ in_play, norms, out=np.zeros(len(likeness)), where=norms > 0)
        scores = (np.fromiter(likeness.values(), float) + shared) / 2
        best = sorted(zip(-scores, likeness, strict=True))[:_MOST_SUGGESTIONS]
        return tuple(self._catalogue.candidate(f, round(-float(score), 4)) for score, f in best)

    def _likeness(self, phrase: str) -> dict[str, float]:
        index, lexicon = self._prose.index, self._prose.lexicon
        keys = set(index.keys_of(lexicon.read(phrase))[0])
        opposed = {other for key in keys for other in lexicon.opposites.get(key, ())} - keys
        likeness: dict[str, float] = {}
        for written in {bag for key in keys for bag in self._bags.with_key(key)}:
            bag = set(written.split(" "))
            dice = 2 * self._rarity(bag & keys) / (self._rarity(bag) + self._rarity(keys))
            if dice >= _LEAST_LIKENESS and opposed.isdisjoint(bag):
                for term in index.in_bag(bag):
                    if term.source.method in ("name", "synonym") and not term.about:
                        finding = term.source.finding
                        likeness[finding] = max(dice, likeness.get(finding, 0))
        return likeness

    def _rarity(self, keys: set[str]) -> float:
        bags = self._bags
        return math.fsum(math.log(1 + bags.total / (1 + bags.counts[key])) for key in keys)
