"""From the weights of explanations to the probability of each disease, of none, and of another."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from kbtools.inference.differential.model import Model
from kbtools.inference.differential.search import Causes, Explanations, search
from kbtools.inference.differential.terms import Terms, terms_of
from kbtools.inference.logs import log
from kbtools.inference.reduced import Reduced
from kbtools.model.arrays import Floats
from kbtools.model.results import Posterior

_MOST_LOG_ODDS = 300
"""Keeps sums of odds within double precision."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Differential(Posterior):
    """A posterior, with what it was made from. `values` count a disease's subtypes; `own` do not.

    `chances`, stems by causes, is each explanation's probability, less that of its look-alikes.
    `alike` gives, for each cause, the odds that a look-alike stands in its place.
    """

    terms: Terms
    stems: list[Causes]
    chances: Floats
    own: Floats
    alike: Floats

    def likeliest_form(self, disease: int) -> int:
        """The disease itself or one of its subtypes."""
        lineages = self.terms.model.lineages
        if disease not in lineages.children:
            return disease
        family = lineages.family(disease)
        return int(family[self.own[family].argmax()])

    def likeliest(self, count: int) -> dict[Causes, float]:
        """About so many explanations with their probabilities, among them the empty one.

        Here all unknown diseases, look-alikes too, are one cause, numbered after the diseases.
        """
        flat, unknown = self.chances.ravel(), self.terms.diseases
        found: defaultdict[Causes, float] = defaultdict(float, {(): self.no_disease or 0.0})
        for cell in np.sort(np.argpartition(-flat, min(count, len(flat) - 1))[:count]).tolist():
            stem, last = divmod(cell, self.chances.shape[1])
            causes = sorted(min(cause, unknown) for cause in (*self.stems[stem], last))
            found[tuple(causes)] += float(flat[cell])
            diseases = [cause for cause in causes if cause < unknown]
            for disease in diseases:
                swapped = (*(each for each in diseases if each != disease), unknown)
                found[swapped] += float(flat[cell] * self.alike[disease])
        return found


def differential(problem: Reduced, model: Model) -> Differential:
    terms = terms_of(problem, model)
    explanations = search(terms, model.weights)
    gaps = terms.as_lookalikes(slice(terms.diseases)) @ model.weights
    alike = terms.telling * np.exp(np.minimum(gaps, _MOST_LOG_ODDS))
    alike = np.append(alike, np.zeros(model.system_count))
    chances, own, none, other = _summed(terms, explanations, alike)
    if not terms.telling:
        own, none, other = _independent(terms, explanations.log_weights[0])
    values = np.minimum(model.lineages.totals(own), 1)
    return Differential(
        algorithm="differential",
        kind="marginal",
        values=values,
        merits=log(values),
        no_disease=none,
        other_disease=min(other, 1.0),
        terms=terms,
        stems=explanations.stems,
        chances=chances,
        own=own,
        alike=alike,
    )


def _summed(
    terms: Terms, explanations: Explanations, alike: Floats
) -> tuple[Floats, Floats, float, float]:
    """Each explanation stands also for those in which one of its diseases is a look-alike."""
    count, stems = terms.diseases, explanations.stems
    well = terms.well_features @ terms.model.weights
    peak = max(explanations.log_weights.max(), well)
    weights, none = np.exp(explanations.log_weights - peak), np.exp(well - peak)
    in_stems = np.array([alike[list(stem)].sum() for stem in stems])
    as_is, last_alike = weights.sum(axis=1), weights @ alike
    own = (1 + in_stems) @ weights
    for row, stem in enumerate(stems):
        for cause in stem:
            beside = sum(alike[other] for other in stem if other != cause)
            own[cause] += as_is[row] * (1 + beside) + last_alike[row]
    unknown = np.array([bool(stem) and stem[-1] >= count for stem in stems])
    other = as_is[unknown].sum() + weights[~unknown, count:].sum()
    other += last_alike.sum() + as_is @ in_stems
    total = none + as_is @ (1 + in_stems) + last_alike.sum()
    return weights / total, own[:count] / total, float(none / total), float(other / total)


def _independent(terms: Terms, log_odds: Floats) -> tuple[Floats, float, float]:
    """Where no present finding tells of a disease, lineages are independent: nothing is sought."""
    odds = np.exp(np.minimum(log_odds, _MOST_LOG_ODDS))
    sums = 1 + np.bincount(terms.groups, odds)
    none = np.exp(-np.log(sums).sum())
    well = none * np.exp(terms.well_features @ terms.model.weights)
    total = 1 - none + well
    chances, count = odds / sums[terms.groups] / total, terms.diseases
    return chances[:count], float(well / total), float(chances[count:].sum())
