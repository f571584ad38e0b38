"""The emergencies that a case has not ruled out, and the finding that would settle each."""

import numpy as np

from kbtools.inference.differential.marginals import Differential
from kbtools.inference.differential.terms import COLUMN
from kbtools.inference.link_rows import links_of
from kbtools.inference.logs import entropy
from kbtools.model.arrays import Bools, Floats, Ints

FLAGGED = 0.03
"""The probability from which an emergency is flagged."""

_LEAST_BITS = 0.02
_ALIKE = _EXPLAINED = 0.5

_RULED_OUT = np.log(0.2)
"""A disease that would so seldom lack the absent findings is not flagged for a grave one."""


def dangerous(posterior: Differential, shown: Bools) -> list[int]:
    """Likeliest first, one of a lineage: its row, if that is an emergency. Each has a finding."""
    terms, values = posterior.terms, posterior.values
    rows = np.flatnonzero(terms.model.emergencies & (values >= FLAGGED))
    chosen: dict[int, int] = {}
    for row in sorted(rows.tolist(), key=lambda row: (not shown[row], -values[row])):
        own = terms.links.diseases == posterior.likeliest_form(row)
        if not terms.needs_no_cause[terms.links.findings[own]].all():
            chosen.setdefault(int(terms.groups[row]), row)
    return sorted(chosen.values(), key=lambda row: -values[row]) or _behind_grave(posterior)


def _behind_grave(posterior: Differential) -> list[int]:
    """The likeliest emergency that causes a grave finding which nothing milder explains.

    A very low blood pressure has so many causes that each alone is unlikely.
    """
    terms, own = posterior.terms, posterior.own
    links = terms.links.only(terms.links.diseases < terms.diseases)
    milder = own * ~terms.model.emergencies
    explained = np.bincount(links.findings, milder[links.diseases], len(terms.leaks))
    is_open = terms.grave & ~terms.needs_no_cause & (explained < _EXPLAINED)
    spared = terms.features[: terms.diseases, COLUMN["absent_weight"]]
    may_be = terms.model.emergencies & (spared > _RULED_OUT)
    causes = links.diseases[is_open[links.findings] & may_be[links.diseases]]
    return [int(causes[own[causes].argmax()])] if len(causes) else []


def settling_finding(
    posterior: Differential, disease: int, open_: Bools, burdens: Floats
) -> int | None:
    """The open finding that best tells a disease from its absence, at even odds, for its cost."""
    findings, with_it, without = chances_either_way(posterior, disease)
    bits = information(0.5, with_it, without) * (open_[findings] & (with_it > without))
    if bits.max(initial=0) < _LEAST_BITS:
        return None
    return int(findings[np.argmax(bits / burdens[findings])])


def chances_either_way(posterior: Differential, disease: int) -> tuple[Ints, Floats, Floats]:
    """A disease's findings, and the chance of each if the patient has it and if not.

    If not, the other diseases take over its probability, and count as independent. So may an
    unknown disease that shares some of the findings, though less of those that few diseases cause.
    """
    model = posterior.terms.model
    network, form = model.network, np.array([posterior.likeliest_form(disease)])
    _, findings, own = links_of(network.disease_links, form)
    rivals = np.minimum(posterior.own / max(1 - posterior.values[disease], 1e-9), 1)
    rivals[posterior.terms.groups[: len(rivals)] == posterior.terms.groups[disease]] = 0
    links, spared = links_of(network.links, findings), 1 - network.leaks[findings]

    def beside(chances: Floats) -> Floats:
        caused = np.minimum(chances[links.diseases] * links.probabilities, 1 - 1e-9)
        return np.exp(np.bincount(links.findings, np.log1p(-caused), len(findings)))

    companions = np.maximum(posterior.own + posterior.values[disease] - 1, 0) * (rivals > 0)
    with_it = 1 - spared * (1 - own) * beside(companions / max(posterior.values[disease], 1e-9))
    causes = np.bincount(links.findings, links.probabilities, len(findings))
    shared = _ALIKE * own * np.maximum(1 - own / np.maximum(causes, own), 0)
    return findings, with_it, 1 - spared * np.minimum(beside(rivals), 1 - shared)


def information(probability: float, with_it: Floats, without: Floats) -> Floats:
    """What findings tell of a disease that has this probability, in bits."""
    mean = probability * with_it + (1 - probability) * without
    return entropy(mean) - probability * entropy(with_it) - (1 - probability) * entropy(without)
