"""How a knowledge base's evidence settings bend the plain noisy-OR network."""

import numpy as np

from kbtools.inference.link_rows import Links, links_of
from kbtools.inference.logs import log_not
from kbtools.model.arrays import Floats, Ints
from kbtools.model.kb.network import Network

_BLOCK = 64
"""Findings weighed at a time, which bounds the memory that a long case takes."""

_NOTICED = 0.1
"""A link through neighbours or near misses is kept if it adds this share of the leak."""

_NEAR = 0.02
"""Findings are near under an ancestor of whose occurrences the reported one has this share."""


def present_links(network: Network, present: Ints) -> Links:
    """P(a finding is reported | only the disease), for the findings that are present."""
    if not network.hierarchy.closure.nnz and network.neighbours is None:
        own = links_of(network.links, present)
        return own._replace(probabilities=own.probabilities * network.reporting[own.diseases])
    blocks = [links_of(network.links, present[:0])]
    for start in range(0, len(present), _BLOCK):
        table = _reported(network, present[start : start + _BLOCK])
        cells = np.flatnonzero(table > 0)
        places, diseases = np.divmod(cells, table.shape[1])
        blocks.append(Links(places + start, diseases, table.ravel()[cells]))
    links = Links(*map(np.concatenate, zip(*blocks, strict=True)))
    return _discounted(network, present, links) if network.weighing.redundancy else links


def _reported(network: Network, findings: Ints) -> Floats:
    """Findings by diseases: the own link or else an ancestor's, and by noisy-OR the neighbours'."""
    weighing, own = network.weighing, links_of(network.links, findings)
    lineage = links_of(network.hierarchy.lineage, findings)
    reported = own.probabilities * network.reporting[own.diseases]
    table = np.zeros((len(findings), len(network.disease_ids)))
    if weighing.specific_weight:
        weak = _matches(network, findings[lineage.findings], lineage.diseases)
        cells = lineage.findings[weak.findings] * table.shape[1] + weak.diseases
        np.maximum.at(table.ravel(), cells, weak.probabilities * network.reporting[weak.diseases])
    if weighing.near_weight:
        near = _near(network, findings[lineage.findings], lineage.diseases)
        cells = lineage.findings[near.findings] * table.shape[1] + near.diseases
        missed = np.bincount(cells, near.probabilities, table.size).reshape(table.shape)
        missed = np.minimum(missed * network.reporting, 1)
        table += (1 - table) * missed * (missed >= _NOTICED * network.leaks[findings, None])
    _deny(network, findings, table)
    table[own.findings, own.diseases] = reported
    if weighing.neighbour_weight and network.neighbours is not None:
        lent = np.zeros(table.shape[::-1])
        lent[own.diseases, own.findings] = weighing.neighbour_weight * reported
        lent = np.minimum((network.neighbours @ lent).T, 1, order="C")
        lent *= lent >= _NOTICED * network.leaks[findings, None]
        _deny(network, findings, lent)
        table += (1 - table) * lent
    return table


def _deny(network: Network, findings: Ints, table: Floats) -> None:
    if network.denials is not None:
        denied = links_of(network.denials, findings)
        table[denied.findings, denied.diseases] = 0


def ancestor_matches(network: Network, finding: int) -> Links:
    """The weak match of a finding to each profile that holds one of its ancestors.

    p = specific_weight * P(ancestor | only the disease) * min(1, leak / the ancestor's leak).
    `findings` counts among the ancestors.
    """
    ancestors = network.hierarchy.ancestors(finding)
    return _matches(network, np.full(len(ancestors), finding), ancestors)


def near_misses(network: Network, finding: int) -> Links:
    """The weaker match of a finding to each disease that causes anything under a close ancestor.

    p = near_weight * P(ancestor | only the disease) * sqrt(leak / the ancestor's leak).
    """
    ancestors = network.hierarchy.ancestors(finding)
    return _near(network, np.full(len(ancestors), finding), ancestors)


def _near(network: Network, findings: Ints, ancestors: Ints) -> Links:
    share = _share(network, findings, ancestors)
    close = np.flatnonzero((share > _NEAR) & (findings != ancestors))
    places, diseases, probabilities = links_of(network.links, ancestors[close])
    weights = network.weighing.near_weight * np.sqrt(share[close])
    return Links(close[places], diseases, probabilities * weights[places])


def _share(network: Network, findings: Ints, ancestors: Ints) -> Floats:
    leaks, broader = network.leaks[findings], network.leaks[ancestors]
    return np.asarray(np.divide(leaks, broader, out=np.ones(len(leaks)), where=broader > leaks))


def _matches(network: Network, findings: Ints, ancestors: Ints) -> Links:
    share = _share(network, findings, ancestors)
    links = links_of(network.profiles, ancestors)
    weights = network.weighing.specific_weight * share[links.findings]
    return links._replace(probabilities=links.probabilities * weights)


def lending_neighbour(network: Network, finding: int, disease: int) -> tuple[int, float]:
    """The neighbour that lends a disease the most of a finding, and what they all lend it."""
    if network.neighbours is None:
        return disease, 0
    lent = network.neighbours[[disease]].multiply(network.links[[finding]]).toarray()[0]
    lent *= network.reporting
    return int(lent.argmax()), network.weighing.neighbour_weight * float(lent.sum())


def independence(network: Network, present: Ints) -> Floats:
    """How much of a finding each one counts for: overlap ** -redundancy.

    Overlap is the sum, over the case's findings and so at least 1, of the cosine between the
    finding's set of ancestors and theirs: ten kinds of seizure are not ten independent signs.
    """
    places, ancestors, _ = links_of(network.hierarchy.lineage, present)
    unit = np.bincount(places)[places] ** -0.5
    overlap = np.bincount(places, unit * np.bincount(ancestors, unit)[ancestors])
    return np.asarray(overlap**-network.weighing.redundancy)


def _discounted(network: Network, present: Ints, links: Links) -> Links:
    """Raise each finding's likelihood ratios to the power of its `independence`."""
    leaks = network.leaks[present]
    # A leak of 0 or 1 leaves no ratio to soften.
    open_ = (leaks > 0) & (leaks < 1)
    power = np.where(open_, independence(network, present), 1)[links.findings]
    odds = np.divide(leaks, 1 - leaks, out=np.ones(len(leaks)), where=open_)[links.findings]
    softened = odds * np.expm1(power * np.log1p(links.probabilities / odds))
    return links._replace(probabilities=np.minimum(softened, links.probabilities))


def log_absent(network: Network, probabilities: Floats) -> Floats:
    """ln of the weighed likelihood that causes of these strengths left a finding absent."""
    weight = network.weighing.absent_weight
    return weight * log_not(probabilities) if weight else np.zeros_like(probabilities)
