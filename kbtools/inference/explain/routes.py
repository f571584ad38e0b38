"""Where a link came from, when the disease's profile does not hold the finding itself."""

import numpy as np

from kbtools.inference.link_rows import links_of
from kbtools.inference.weighing import ancestor_matches, lending_neighbour
from kbtools.model.kb.network import Network


def route(network: Network, finding: int, disease: int) -> str | None:
    """The name of the profile's descendant or ancestor of a finding, or else of a neighbour."""
    if network.profiles[finding, disease]:
        return None
    if network.links[finding, disease]:
        return network.finding_names[_likeliest_descendant(network, finding, disease)]
    matches = ancestor_matches(network, finding)
    weights = np.where(matches.diseases == disease, matches.probabilities, 0)
    if weights.any():
        ancestors = network.hierarchy.ancestors(finding)
        return network.finding_names[int(ancestors[matches.findings[weights.argmax()]])]
    neighbour = lending_neighbour(network, finding, disease)
    return None if neighbour is None else f"the similar disease {network.disease_names[neighbour]}"


def _likeliest_descendant(network: Network, finding: int, disease: int) -> int:
    entries = np.flatnonzero(network.profiles.indices == disease)
    profile = np.searchsorted(network.profiles.indptr, entries, side="right") - 1
    below = links_of(network.hierarchy.closure, profile)
    places = below.findings[below.diseases == finding]
    return int(profile[places[network.profiles.data[entries[places]].argmax()]])
