"""Small networks from arrays, and their posteriors by enumeration."""

from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.special import logsumexp

from kbtools.inference.differential.model import Model, weights_of
from kbtools.inference.reduced import reduce
from kbtools.model.case import KnownDisease, MappedCase, Mention
from kbtools.model.evidence import Evidence
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.lineages import Lineages
from kbtools.model.kb.network import Network
from kbtools.model.kb.risks import Risks
from kbtools.model.kb.settings import DifferentialSettings, EvidenceSettings


def network_of(priors, links, leaks, parents=(), risks=None, **weighing):
    """`links` is findings by diseases, and `parents` pairs a finding's row with its parent's."""
    findings = tuple(f"f{row}" for row in range(len(leaks)))
    diseases = tuple(f"d{row}" for row in range(len(priors)))
    pairs = [(findings[child], findings[parent]) for child, parent in parents]
    hierarchy = Hierarchy.of(
        pd.Series(findings), pd.DataFrame(pairs, columns=["finding", "parent"])
    )
    profiles = csr_array(np.array(links, dtype=float))
    return Network(
        disease_ids=diseases,
        disease_names=diseases,
        finding_ids=findings,
        finding_names=findings,
        priors=np.broadcast_to(np.array(priors, dtype=float), (3, 5, len(priors))),
        discharges=np.ones((3, 5)),
        leaks=np.array(leaks, dtype=float),
        profiles=profiles,
        links=hierarchy.carry_up(profiles),
        hierarchy=hierarchy,
        risks=risks and Risks(csr_array(np.array(risks, float)), np.array(leaks), hierarchy),
        weighing=EvidenceSettings(**weighing),
    )


def problem_of(network, present, absent=()):
    rows = (np.array(list(findings), dtype=np.intp) for findings in (present, absent))
    return reduce(network, Evidence(network.population_priors, *rows))


def model_of(network, *, broader=None, causes=None, systems=None):
    """`broader` maps a disease's row to its parent's, and `causes` a pair of rows to a share."""
    ids = network.disease_ids
    parents = [f"d{(broader or {}).get(row)}" for row in range(len(ids))]
    shares = np.zeros((len(ids),) * 2)
    for pair, share in (causes or {}).items():
        shares[pair] = share
    return Model(
        network=network,
        weights=weights_of(DifferentialSettings()),
        lineages=Lineages.of(pd.DataFrame({"id": ids, "broader": parents})),
        systems=np.zeros(len(ids), int) if systems is None else systems,
        shares=csr_array(shares),
        lasting=np.full(len(ids), 0.3),
        emergencies=np.zeros(len(ids), bool),
        pressing=np.arange(len(ids)) % 3 == 0,
        history=np.arange(len(network.leaks)) == 3,
        tests=np.arange(len(network.leaks)) % 4 == 1,
    )


def random_world(seed, diseases):
    """Twelve findings, two organ systems, a subtype, two causes, and weights off their defaults."""
    generator = np.random.default_rng(seed)
    links = generator.uniform(0.05, 0.95, (12, diseases)) * (generator.random((12, diseases)) < 0.4)
    priors, leaks = (
        10 ** generator.uniform(-2.5, -1.3, diseases),
        10 ** generator.uniform(-3, -1, 12),
    )
    model = model_of(
        network_of(priors, links, leaks),
        broader={1: 0},
        causes={(2, 3): 0.4, (4, 0): 0.3},
        systems=np.arange(diseases) % 2,
    )
    return replace(
        model, weights=model.weights * 0.8 + generator.uniform(0, 0.2, len(model.weights))
    )


def case_of(present=(), absent=(), known=()):
    """A mapped case, from rows of `network_of`."""
    findings = [
        Mention(finding=f"f{row}", name=f"f{row}", status=status, text="", method="id")
        for status, rows in (("present", present), ("absent", absent))
        for row in rows
    ]
    had = [KnownDisease(disease=f"d{row}", name=f"d{row}", text="") for row in known]
    return MappedCase(id="case", findings=tuple(findings), known=tuple(had))


def log_joints(problem):
    """Every state, and ln P(state, findings), straight from the definition of noisy-OR."""
    network, evidence = problem.network, problem.evidence
    states = np.array(list(product([False, True], repeat=len(evidence.priors))))
    with np.errstate(divide="ignore"):
        spared = np.where(states[:, None, :], np.log1p(-network.links.toarray()), 0).sum(axis=2)
        spared += np.log1p(-network.leaks)
        joints = np.log(np.where(states, evidence.priors, 1 - evidence.priors)).sum(axis=1)
        joints += np.log(-np.expm1(spared[:, evidence.present])).sum(axis=1)
    return states, joints + spared[:, evidence.absent].sum(axis=1)


def enumerated(problem):
    """Marginals and log evidence; no marginals if the evidence is impossible."""
    states, joints = log_joints(problem)
    if joints.max() == -np.inf:
        return None, -np.inf
    log_evidence = logsumexp(joints)
    return np.exp(joints - log_evidence) @ states, log_evidence


def random_problem(seed, *, diseases=9, positives=8, negatives=6, extremes=0.0, density=0.35):
    """`extremes` is the share of probabilities that are exactly 0 or 1."""
    generator = np.random.default_rng(seed)
    findings = positives + negatives

    def spiked(values, ends):
        chosen = generator.random(values.shape) < extremes
        return np.where(chosen, generator.choice(ends, values.shape), values)

    strengths = generator.choice([0.025, 0.2, 0.5, 0.8, 0.985], (findings, diseases))
    network = network_of(
        spiked(10 ** generator.uniform(-3, -0.5, diseases), [0, 1]),
        spiked(strengths, [1]) * (generator.random(strengths.shape) < density),
        spiked(10 ** generator.uniform(-5, -1, findings), [0] * 9 + [1]),
    )
    return problem_of(network, range(positives), range(positives, findings))


def one_against_two():
    """One disease explains eight findings as well as a pair does, with a deep valley between."""
    links = np.zeros((14, 3))
    links[:8, 0] = links[:4, 1] = links[4:8, 2] = 0.985
    links[8:, 0], links[8:11, 1], links[11:, 2] = 0.9, 0.985, 0.985
    return problem_of(network_of([5e-9, 0.02, 0.02], links, [1e-7] * 14), range(8), range(8, 14))
