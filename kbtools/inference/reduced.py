"""The problem that every algorithm starts from: absent findings absorbed into the priors."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.link_rows import Links, links_of
from kbtools.inference.logs import log
from kbtools.inference.weighing import log_absent, present_links
from kbtools.model.arrays import Floats, Ints
from kbtools.model.errors import CaseError
from kbtools.model.evidence import Evidence
from kbtools.model.kb.network import Network

_NAMES_SHOWN = 10


@dataclass(frozen=True, eq=False, kw_only=True)
class Reduced:
    """A case as arrays.

    `log_present[d]` is ln(P(d) * P(d causes none of the absent findings)), and `log_quiet` is
    ln P(no absent finding leaks). `links` and `leaks` cover the present findings only.
    """

    network: Network
    evidence: Evidence
    log_present: Floats
    log_quiet: float
    links: Links
    leaks: Floats


def reduce(network: Network, evidence: Evidence) -> Reduced:
    """Apply the network's evidence settings, and keep only what the case's findings touch."""
    absent = links_of(network.links, evidence.absent)
    log_spared = np.bincount(
        absent.diseases, log_absent(network, absent.probabilities), len(evidence.priors)
    )
    log_quiet = log_absent(network, network.leaks[evidence.absent])
    if np.isinf(log_quiet).any():
        raise impossible(network, evidence.absent[np.isinf(log_quiet)], "absent, with a leak of 1")
    return Reduced(
        network=network,
        evidence=evidence,
        log_present=log(evidence.priors) + log_spared,
        log_quiet=float(log_quiet.sum()),
        links=present_links(network, evidence.present),
        leaks=network.leaks[evidence.present],
    )


def impossible(network: Network, findings: Ints, why: str) -> CaseError:
    """The error for evidence that cannot occur, naming the findings to blame."""
    return CaseError(
        f"the evidence has probability zero: {named(network, findings)} ({why}). "
        "Check these findings, or the probabilities of 0 and 1 in the knowledge base."
    )


def named(network: Network, findings: Ints) -> str:
    """Findings for a message: each name, with its id where that differs."""
    pairs = [(network.finding_names[f], network.finding_ids[f]) for f in findings[:_NAMES_SHOWN]]
    names = [name if name == finding else f"{name} [{finding}]" for name, finding in pairs]
    more = len(findings) - len(names)
    return ", ".join(names) + (f" and {more:,} more" if more else "")


def ruling_out(problem: Reduced, diseases: Ints) -> Ints:
    """The absent findings that one of these diseases always causes."""
    absent = links_of(problem.network.links, problem.evidence.absent)
    certain = np.isinf(log_absent(problem.network, absent.probabilities))
    blamed = absent.findings[certain & np.isin(absent.diseases, diseases)]
    return problem.evidence.absent[np.unique(blamed)]


def uncaused(problem: Reduced, places: Ints) -> CaseError:
    """The error for present findings with no leak and no cause that the case still allows."""
    causes = problem.links.diseases[np.isin(problem.links.findings, places)]
    denials = ruling_out(problem, causes)
    why = "present, with a leak of 0 and no possible cause"
    if len(denials):
        why += f" while absent: {named(problem.network, denials)}"
    return impossible(problem.network, problem.evidence.present[places], why)
