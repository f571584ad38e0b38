"""The variant networks of the paper's sensitivity analysis (section 2.3.1)."""

from dataclasses import replace

import numpy as np

from kbtools.derive.leaks import derive_leaks
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import Network, prominence


def with_uniform_priors(kb: KnowledgeBase, prior: float = 1e-3) -> Network:
    """S/UD's network: one prior for all, and leaks derived again from it. Given leaks stay."""
    network = kb.network
    priors = np.full_like(network.priors, prior)
    given = kb.findings["leak"].where(kb.findings["method"].isin(["given", "default"]))
    weights = prominence(network.profiles, network.weighing)
    findings = derive_leaks(
        kb.findings.assign(leak=given), network.links, priors[-1, -1], weights, kb.settings.leaks
    )
    return replace(network, priors=priors, leaks=findings["leak"].to_numpy(float))


def with_uniform_leaks(kb: KnowledgeBase, leak: float = 1e-5) -> Network:
    """S/UL's network: one leak for every finding."""
    return replace(kb.network, leaks=np.full_like(kb.network.leaks, leak))
