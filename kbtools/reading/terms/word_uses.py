"""Which findings each word of the vocabulary is used for."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from kbtools.reading.terms.index import Source
from kbtools.reading.words.lexicon import Lexicon

_WEIGHTS = {"name": 2, "synonym": 1}


class WordUses:
    """A finding's words share it out: each by how many of its wordings hold the word."""

    def __init__(self, lexicon: Lexicon, phrases: Iterable[tuple[str, Source]]) -> None:
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for phrase, source in phrases:
            if weight := _WEIGHTS.get(source.method):
                keys = {key for slot in lexicon.slots(phrase) for keys in slot for key in keys}
                counts[source.finding].update(dict.fromkeys(keys, weight))
        uses = defaultdict(list)
        for number, own in enumerate(counts.values()):
            total = own.total()
            for key, count in own.items():
                uses[key].append((number, count / total))
        # Flat arrays, which load many times faster than as many small objects.
        self._findings = list(counts)
        self._places = {key: place for place, key in enumerate(uses)}
        self._starts = np.cumsum([0, *map(len, uses.values())])
        self._cells = np.array([cell for own in uses.values() for cell in own])

    def of(self, key: str) -> tuple[tuple[str, float], ...]:
        """Each finding with the share of its words that this one is."""
        if (place := self._places.get(key)) is None:
            return ()
        cells = self._cells[slice(*self._starts[place : place + 2])].tolist()
        return tuple((self._findings[int(number)], share) for number, share in cells)
