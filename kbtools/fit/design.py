"""An example's explanations as rows of features, so that its loss has a plain gradient."""

from dataclasses import dataclass

import numpy as np

from kbtools.fit.examples import Example
from kbtools.inference.differential.model import Model
from kbtools.inference.differential.search import Explanations, search
from kbtools.inference.differential.terms import COLUMN, Terms, terms_of
from kbtools.inference.reduced import reduce
from kbtools.model.arrays import Bools, Floats, Ints

_KEPT = 24
"""About so many explanations stand for all those of one kind."""

_NONE = -1


@dataclass(frozen=True, eq=False, kw_only=True)
class Design:
    """An explanation weighs exp(offsets + features @ weights).

    An outcome is a disease with its subtypes, another disease, or none. Explanation `rows[i]` has
    outcome `outcomes[i]`, and `truths` says of each outcome whether the patient had it.
    """

    offsets: Floats
    features: Floats
    rows: Ints
    outcomes: Ints
    truths: Bools


def design_of(example: Example, model: Model) -> Design:
    """Of the explanations that the search finds under the model's weights, and the right one."""
    terms = terms_of(reduce(model.network, example.evidence), model)
    right = tuple(sorted(example.diseases))
    forced = tuple(right[:count] for count in range(1, len(right) + example.other))
    found = search(terms, model.weights, forced=forced)
    members = _members(found)
    stems, causes, boosts = _thinned(found, members, example, terms)
    members = np.column_stack([members[stems], causes])
    held, unknown = members != _NONE, members.max(axis=1, initial=_NONE) >= terms.diseases

    features = (terms.features[members] * held[:, :, None]).sum(axis=1)
    log_ratios = found.log_ratios[stems, causes]
    features[:, COLUMN["present_weight"]] = log_ratios * ~unknown
    features[:, COLUMN["other_weight"]] = log_ratios * unknown
    features[:, COLUMN["further_cost"]] = -terms.telling * (held.sum(axis=1) - 1)
    features[:, COLUMN["cause_weight"]] += terms.telling * found.lifts[stems, causes]
    offsets = np.where(held, terms.log_odds[members], 0).sum(axis=1) + boosts

    rows, places = np.nonzero(held & (members < terms.diseases) & bool(terms.telling))
    swapped, alike = members[rows, places], members[rows]
    alike[np.arange(len(rows)), places] = terms.diseases
    gaps = terms.as_lookalikes(swapped)
    return _with_outcomes(
        np.concatenate([[0], offsets, offsets[rows] + np.log(terms.telling or 1)]),
        np.vstack([terms.well_features, features, features[rows] + gaps]),
        np.vstack([np.full(members.shape[1], _NONE), members, alike]),
        example,
        model,
    )


def _members(found: Explanations) -> Ints:
    width = max(map(len, found.stems))
    return np.array([(*stem, *[_NONE] * (width - len(stem))) for stem in found.stems], np.intp)


def _thinned(
    found: Explanations, members: Ints, example: Example, terms: Terms
) -> tuple[Ints, Ints, Floats]:
    """The stems and causes of a few explanations, and the ln of how many each stands for.

    Within each kind, by size and by what is right in it, the heavy ones are kept and the light
    ones sampled at even steps of their weight. So every kind keeps its sum.
    """
    marks = np.zeros(len(terms.groups) + 1, np.intp)
    marks[terms.diseases : -1] = 2
    for bit, disease in enumerate(example.diseases[:8], 2):
        marks[:-1][terms.groups == terms.groups[disease]] = 1 << bit
    of_stems = np.bitwise_or.reduce(marks[members], axis=1) | (members != _NONE).any(axis=1)
    kinds, log_weights = (of_stems[:, None] | marks[:-1]).ravel(), found.log_weights.ravel()
    possible = log_weights > -np.inf
    cells, boosts = [np.zeros(0, np.intp)], [np.zeros(0)]
    for kind in np.flatnonzero(np.bincount(kinds[possible])):
        own = np.flatnonzero(possible & (kinds == kind))
        sizes = np.exp(log_weights[own] - log_weights[own].max())
        chances = np.minimum(sizes * _KEPT / sizes.sum(), 1) if len(own) > _KEPT else sizes**0
        kept = np.diff(np.floor(np.cumsum(chances) + 0.5), prepend=0) > 0
        cells.append(own[kept])
        boosts.append(-np.log(chances[kept]))
    stems, causes = np.divmod(np.concatenate(cells), found.log_weights.shape[1])
    return stems, causes, np.concatenate(boosts)


def _with_outcomes(
    offsets: Floats, features: Floats, members: Ints, example: Example, model: Model
) -> Design:
    """Lineages are outcomes, and so is a subtype that is a known diagnosis."""
    lineages, count = model.lineages, len(model.systems)
    other, none = count, count + 1
    rows, places = np.nonzero(members != _NONE)
    causes = np.minimum(members[rows, places], other)
    pairs = [(rows, np.append(lineages.roots, other)[causes]), (np.array([0]), np.array([none]))]
    for disease in set(example.diseases) - set(lineages.roots.tolist()):
        inside = rows[np.isin(causes, lineages.family(disease))]
        pairs.append((inside, np.full(len(inside), disease)))
    rows, outcomes = map(np.concatenate, zip(*pairs, strict=True))
    rows, outcomes = np.divmod(np.unique(rows * (none + 1) + outcomes), none + 1)
    true = [*example.diseases, *lineages.roots[list(example.diseases)], *[other] * example.other]
    distinct, outcomes = np.unique(outcomes, return_inverse=True)
    return Design(
        offsets=offsets,
        features=features,
        rows=rows,
        outcomes=outcomes,
        truths=np.isin(distinct, true or [none]),
    )
