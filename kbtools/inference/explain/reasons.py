"""Reasons for a ranking: each finding's likelihood ratio, and the likeliest set of diseases."""

import math
from collections.abc import Iterator

import numpy as np

from kbtools.inference.causes import causes_of, log_absent_evidence, log_odds_of
from kbtools.inference.explain.routes import route
from kbtools.inference.heuristics.tb import log_ratios
from kbtools.inference.link_rows import links_of
from kbtools.inference.logs import IMPOSSIBLE, finite_log, log_sigmoid
from kbtools.inference.reduced import Reduced
from kbtools.inference.sampling.chains import Landscape
from kbtools.inference.sampling.modes import find_modes
from kbtools.inference.sampling.shared import Sampling
from kbtools.inference.weighing import log_absent
from kbtools.model.arrays import Floats, Ints
from kbtools.model.evidence import Predisposition
from kbtools.model.kb.network import Network
from kbtools.model.results import (
    Combination,
    Contrast,
    DiseaseReasons,
    Explanation,
    Posterior,
    Reason,
)

_NEGLIGIBLE = 1e-12


def explain(
    problem: Reduced, posterior: Posterior, ranked: Ints, count: int, sampling: Sampling
) -> Explanation:
    """Reasons for the first `count` of the `ranked` diseases, each set against the next."""
    rows = ranked[: count + 1].tolist()
    ratios = [_log_ratios(problem, disease) for disease in rows]
    reasons = [
        _reasons(problem, disease, ratios[place], _contrast(problem, rows, ratios, place))
        for place, disease in enumerate(rows[:count])
    ]
    combination = _likeliest(problem, posterior, sampling)
    return Explanation(diseases=tuple(reasons), combination=combination)


def _log_ratios(problem: Reduced, disease: int) -> Floats:
    """ln(P(observation | only the disease) / P(observation | no disease)), present ones first."""
    evidence, links = problem.evidence, problem.links
    ratios = np.zeros(len(evidence.present) + len(evidence.absent))
    own = links.diseases == disease
    ratios[links.findings[own]] = log_ratios(problem)[own]
    absent = links_of(problem.network.links, evidence.absent)
    own = absent.diseases == disease
    spared = log_absent(problem.network, absent.probabilities[own])
    ratios[len(evidence.present) + absent.findings[own]] = np.maximum(spared, IMPOSSIBLE)
    return ratios


def _reasons(
    problem: Reduced, disease: int, ratios: Floats, runner_up: Contrast | None
) -> DiseaseReasons:
    moving = _strongest(problem, ratios, disease, disease)
    risks = problem.evidence.risks
    explained = problem.links.findings[problem.links.diseases == disease]
    # The rarer a finding is without a cause, the more it wants explaining.
    by_leak = np.argsort(problem.leaks, kind="stable")
    return DiseaseReasons(
        disease=problem.network.disease_ids[disease],
        name=problem.network.disease_names[disease],
        prior=float(problem.evidence.priors[disease]),
        risks=tuple(_risks(problem.network, risks, disease)) if risks else (),
        supporting=tuple(reason for reason in moving if reason.status == "present"),
        opposing=tuple(reason for reason in moving if reason.status == "absent"),
        unexplained=tuple(
            _reason(problem, place, 0, disease) for place in by_leak[~np.isin(by_leak, explained)]
        ),
        runner_up=runner_up,
    )


def _risks(network: Network, risks: Predisposition, disease: int) -> Iterator[Reason]:
    findings, ratios = [*risks.present, *risks.absent], risks.log_ratios[:, disease]
    for place in np.argsort(-np.abs(ratios), kind="stable")[: np.count_nonzero(ratios)]:
        yield Reason(
            finding=network.finding_ids[findings[place]],
            name=network.finding_names[findings[place]],
            status="present" if place < len(risks.present) else "absent",
            log10_ratio=_log10(ratios[place]),
        )


def _contrast(
    problem: Reduced, rows: list[int], ratios: list[Floats], place: int
) -> Contrast | None:
    if place + 1 == len(rows):
        return None
    disease, rival = rows[place : place + 2]
    priors = finite_log(problem.evidence.priors[[disease, rival]])
    return Contrast(
        disease=problem.network.disease_ids[rival],
        name=problem.network.disease_names[rival],
        log10_prior_ratio=_log10(priors[0] - priors[1]),
        findings=_strongest(problem, ratios[place] - ratios[place + 1], disease, rival),
    )


def _strongest(problem: Reduced, ratios: Floats, disease: int, rival: int) -> tuple[Reason, ...]:
    """The findings that move the odds, each traced through the profile that has more to say."""
    order = np.argsort(-np.abs(ratios), kind="stable")
    return tuple(
        _reason(
            problem,
            place,
            ratios[place],
            disease if (ratios[place] > 0) == (place < len(problem.leaks)) else rival,
        )
        for place in order[np.abs(ratios[order]) > _NEGLIGIBLE]
    )


def _reason(problem: Reduced, place: int, log_ratio: float, disease: int) -> Reason:
    network, present = problem.network, problem.evidence.present
    is_present = place < len(present)
    finding = int(present[place] if is_present else problem.evidence.absent[place - len(present)])
    return Reason(
        finding=network.finding_ids[finding],
        name=network.finding_names[finding],
        status="present" if is_present else "absent",
        log10_ratio=_log10(log_ratio),
        via=route(network, finding, disease) if log_ratio else None,
    )


def _log10(log_ratio: float) -> float:
    decisive = abs(log_ratio) > -IMPOSSIBLE / 2
    return math.copysign(math.inf, log_ratio) if decisive else float(log_ratio) / math.log(10)


def _likeliest(problem: Reduced, posterior: Posterior, sampling: Sampling) -> Combination:
    """The best state that the search for modes finds, among the causes of present findings."""
    network, causes = problem.network, causes_of(problem)
    modes = find_modes(Landscape(causes), sampling.suspicions, sampling.generator())
    certain = problem.links.diseases[log_odds_of(problem)[problem.links.diseases] == np.inf]
    rows = np.union1d(causes.diseases[modes.states[0]], certain)
    rows = rows[np.argsort(-posterior.merits[rows], kind="stable")]
    probability = None
    if posterior.algorithm == "exact" and posterior.log_evidence is not None:
        log_joint = modes.log_weights[0] + log_sigmoid(-causes.log_odds).sum()
        log_joint += log_absent_evidence(problem)
        probability = min(1.0, math.exp(log_joint - posterior.log_evidence))
    return Combination(
        diseases=tuple(network.disease_ids[row] for row in rows),
        names=tuple(network.disease_names[row] for row in rows),
        probability=probability,
    )
