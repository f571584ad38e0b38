"""Where a link came from, when the disease's profile does not hold the finding itself."""

import numpy as np

from kbtools.inference.link_rows import Links, links_of
from kbtools.inference.weighing import ancestor_matches, lending_neighbour, near_misses
from kbtools.model.kb.network import Network


def route(network: Network, finding: int, disease: int) -> str | None:
    """The name of the profile's descendant, ancestor or relative of a finding, or a neighbour."""
    if network.profiles[finding, disease]:
        return None
    if network.links[finding, disease]:
        return network.finding_names[_likeliest_descendant(network, finding, disease)]
    ancestor, weight = _closest(network, finding, disease, ancestor_matches(network, finding))
    if weight:
        return network.finding_names[ancestor]
    ancestor, weight = _closest(network, finding, disease, near_misses(network, finding))
    neighbour, lent = lending_neighbour(network, finding, disease)
    if weight * network.reporting[disease] > lent:
        near = network.finding_names[_likeliest_descendant(network, ancestor, disease)]
        return f"the related finding {near}"
    return f"the similar disease {network.disease_names[neighbour]}" if lent else None


def _closest(network: Network, finding: int, disease: int, matches: Links) -> tuple[int, float]:
    """The ancestor that gives a disease most of these matches, and their sum."""
    own = matches.only(matches.diseases == disease)
    if not len(own.findings):
        return finding, 0
    ancestor = network.hierarchy.ancestors(finding)[own.findings[own.probabilities.argmax()]]
    return int(ancestor), float(own.probabilities.sum())


def _likeliest_descendant(network: Network, finding: int, disease: int) -> int:
    entries = np.flatnonzero(network.profiles.indices == disease)
    profile = np.searchsorted(network.profiles.indptr, entries, side="right") - 1
    below = links_of(network.hierarchy.lineage, profile)
    places = below.findings[below.diseases == finding]
    return int(profile[places[network.profiles.data[entries[places]].argmax()]])
