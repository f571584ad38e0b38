"""How alike diseases are, by their findings and by their names."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, vstack

from kbtools.model.arrays import Floats, Ints

_WORD = re.compile(r"\b(?![ivx]+[a-d]?\b)[^\W\d_]{2,}\b")
"""Numbers such as 3, 1A and XII only tell the members of a series apart."""

_BLOCK = 256
_COMMON = 1_000
"""A trait of more diseases than this says little, and would take most of the time."""


def traits(links: csr_array, names: Sequence[str], name_share: float) -> csr_array:
    """Traits by diseases, such that the product of two columns is their likeness, 0 to 1.

    Likeness is name_share * cos(words of the names) + (1 - name_share) * cos(findings), with
    `links` carried up the hierarchy. A word weighs ln(N / n) if n of N diseases have it, and a
    finding the square of that.
    """
    words = [sorted(set(_WORD.findall(name.casefold()))) for name in names]
    rows, vocabulary = pd.factorize(pd.Series([word for own in words for word in own]), sort=True)
    columns = np.repeat(np.arange(len(names)), [len(own) for own in words])
    named = csr_array((np.ones(len(rows)), (rows, columns)), shape=(len(vocabulary), len(names)))
    parts = [_weighed(named, 1) * name_share**0.5, _weighed(links, 2) * (1 - name_share) ** 0.5]
    return csr_array(vstack(parts))


def _weighed(table: csr_array, power: int) -> csr_array:
    having = table.sum(axis=1)
    rarity = np.log((table.shape[1] + 1) / np.maximum(having, 1)) ** power * (having <= _COMMON)
    weighed = csr_array(table.multiply(rarity[:, None]))
    weighed.eliminate_zeros()
    weighed.data /= np.sqrt(weighed.power(2).sum(axis=0))[weighed.indices]
    return weighed


def most_alike(
    table: csr_array, diseases: Ints, among: Ints, count: int
) -> tuple[Ints, Ints, Floats]:
    """Each disease, one of the `count` others most like it, and their likeness if above 0."""
    seekers, candidates = table.T.tocsr(), table[:, among]
    count = min(count, len(among))
    found = [(diseases[:0], among[:0], np.zeros(0))]
    for start in range(0, len(diseases) if count else 0, _BLOCK):
        block = diseases[start : start + _BLOCK]
        # Rounded, so that the order of a sum never decides between equals.
        likeness = (seekers[block] @ candidates).toarray().round(9)
        likeness[block[:, None] == among] = 0
        least = np.partition(likeness, -count, axis=1)[:, [-count]]
        rows, columns = np.nonzero((likeness >= least) & (likeness > 0))
        order = np.lexsort((-likeness[rows, columns], rows))
        order = order[np.arange(len(rows)) - np.searchsorted(rows, rows) < count]
        found.append((block[rows[order]], among[columns[order]], likeness[rows, columns][order]))
    seeking, alike, values = map(np.concatenate, zip(*found, strict=True))
    return seeking, alike, values
