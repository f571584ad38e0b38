"""How a knowledge base's evidence settings bend the plain noisy-OR network."""

from dataclasses import replace

import numpy as np

from kbtools.inference.links import Links, links_of
from kbtools.inference.logs import log_not, log_sigmoid, normalised
from kbtools.model.arrays import Floats, Ints
from kbtools.model.network import Network
from kbtools.model.results import Posterior


def present_links(network: Network, present: Ints) -> Links:
    """P(a finding is reported | only the disease), for the findings that are present."""
    links = links_of(network.links, present)
    if network.weighing.specific_weight and network.hierarchy.closure.nnz and len(present):
        weak = [_weak_links(network, place, finding) for place, finding in enumerate(present)]
        links = Links(*map(np.concatenate, zip(links, *weak, strict=True)))
    return links._replace(probabilities=links.probabilities * network.weighing.reporting)


def ancestor_matches(network: Network, finding: int) -> Links:
    """The weak match of a finding to each profile that holds one of its ancestors.

    p = specific_weight * P(ancestor | only the disease) * min(1, leak / the ancestor's leak).
    `findings` counts among the ancestors.
    """
    ancestors = network.hierarchy.ancestors(finding)
    leak, broader = network.leaks[finding], network.leaks[ancestors]
    share = np.divide(leak, broader, out=np.ones(len(ancestors)), where=broader > leak)
    links = links_of(network.profiles, ancestors)
    weights = network.weighing.specific_weight * share[links.findings]
    return links._replace(probabilities=links.probabilities * weights)


def _weak_links(network: Network, place: int, finding: int) -> Links:
    """The best match through an ancestor, for each disease that has no link of its own."""
    matches = ancestor_matches(network, finding)
    best = np.zeros(len(network.disease_ids))
    np.maximum.at(best, matches.diseases, matches.probabilities)
    start, end = network.links.indptr[finding : finding + 2]
    best[network.links.indices[start:end]] = 0
    diseases = np.flatnonzero(best > 0)
    return Links(np.full(len(diseases), place), diseases, best[diseases])


def log_absent(network: Network, probabilities: Floats) -> Floats:
    """ln of the weighed likelihood that causes of these strengths left a finding absent."""
    weight = network.weighing.absent_weight
    return weight * log_not(probabilities) if weight else np.zeros_like(probabilities)


def tempered(posterior: Posterior, temperature: float) -> Posterior:
    """Soften probabilities, keeping their order: a power for TB, on the log odds for marginals."""
    if temperature == 1 or posterior.kind == "score":
        return posterior
    if posterior.kind == "exclusive":
        return replace(posterior, values=normalised(posterior.merits / temperature))
    before = posterior.values
    after = np.exp(log_sigmoid((posterior.merits - log_not(before)) / temperature))
    if posterior.stderr is None:
        return replace(posterior, values=after)
    spread = temperature * before * (1 - before)
    slope = np.divide(after * (1 - after), spread, out=np.ones_like(spread), where=spread > 0)
    # The slope is steep near 0 and 1, but no probability can deviate by more than a half.
    return replace(posterior, values=after, stderr=np.minimum(posterior.stderr * slope, 0.5))
