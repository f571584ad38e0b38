"""Reasons for a ranking: each finding's likelihood ratio, and the likeliest set of diseases."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kbtools.inference.causes import causes_of, log_absent_evidence, log_odds_of
from kbtools.inference.differential.marginals import Differential
from kbtools.inference.differential.terms import COLUMN
from kbtools.inference.explain.bases import Bases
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
from kbtools.model.results import (
    Basis,
    Combination,
    Contrast,
    DiseaseReasons,
    Explanation,
    Posterior,
    Reason,
)

_NEGLIGIBLE = 1e-12
_EXPLANATIONS = 64
_CLUES = 5
_DERIVED = Basis(kind="derived")


@dataclass(frozen=True, eq=False)
class _Suspect:
    """A ranked disease. `form` is the subtype whose profile speaks for it, or else itself.

    `ratios` is ln(P(observation | only it) / P(observation | no disease)), present ones first.
    `clues` is what each word of the story adds to that.
    """

    row: int
    form: int
    prior: float
    ratios: Floats
    clues: Floats
    bases: dict[str, dict[str, Basis]]


def explain(
    problem: Reduced,
    posterior: Posterior,
    ranked: Ints,
    count: int,
    sampling: Sampling,
    bases: Bases | None = None,
) -> Explanation:
    """Reasons for the first `count` of the `ranked` diseases, each set against the next."""
    suspects = [_suspect(problem, posterior, row, bases) for row in ranked[: count + 1].tolist()]
    rivals = [*suspects[1:], None]
    reasons = [
        _reasons(problem, posterior, suspect, rival)
        for suspect, rival in zip(suspects[:count], rivals, strict=False)
    ]
    if isinstance(posterior, Differential):
        return Explanation(diseases=tuple(reasons), combination=_best_explanation(posterior))
    return Explanation(
        diseases=tuple(reasons), combination=_likeliest(problem, posterior, sampling)
    )


def _suspect(problem: Reduced, posterior: Posterior, row: int, bases: Bases | None) -> _Suspect:
    evidence, links = problem.evidence, problem.links
    form = posterior.likeliest_form(row) if isinstance(posterior, Differential) else row
    present, absent = np.zeros(len(evidence.present)), np.zeros(len(evidence.absent))
    own = links.diseases == form
    present[links.findings[own]] = log_ratios(problem)[own]
    denied = links_of(problem.network.links, evidence.absent)
    own = denied.diseases == form
    spared = log_absent(problem.network, denied.probabilities[own])
    absent[denied.findings[own]] = np.maximum(spared, IMPOSSIBLE)
    prior, clues = evidence.priors[row], np.zeros(0)
    if isinstance(posterior, Differential):
        terms = posterior.terms
        present = terms.supports(form)
        absent *= terms.absent_shares * terms.model.weights[COLUMN["absent_weight"]]
        clues = terms.clues[:, form] * terms.model.weights[COLUMN["clue_weight"]]
        prior = min(1, evidence.priors[terms.model.lineages.family(row)].sum())
    ids = problem.network.disease_ids
    owners = {"links": form, "risks": form, "priors": row}
    found = {name: bases.of(name, ids[each]) if bases else {} for name, each in owners.items()}
    return _Suspect(row, form, float(prior), np.concatenate([present, absent]), clues, found)


def _reasons(
    problem: Reduced, posterior: Posterior, suspect: _Suspect, rival: _Suspect | None
) -> DiseaseReasons:
    moving = _strongest(problem, suspect.ratios, suspect, suspect)
    wanting = np.ones(len(problem.leaks), bool)
    if isinstance(posterior, Differential):
        wanting = ~posterior.terms.needs_no_cause
    wanting[problem.links.findings[problem.links.diseases == suspect.form]] = False
    # The rarer a finding is without a cause, the more it wants explaining.
    by_leak = np.argsort(problem.leaks, kind="stable")
    telling = np.argsort(-suspect.clues, kind="stable")[:_CLUES]
    return DiseaseReasons(
        disease=problem.network.disease_ids[suspect.row],
        name=problem.network.disease_names[suspect.row],
        prior=suspect.prior,
        prior_basis=suspect.bases["priors"].get("", _DERIVED),
        risks=tuple(_risks(problem, suspect)),
        supporting=tuple(reason for reason in moving if reason.status == "present"),
        opposing=tuple(reason for reason in moving if reason.status == "absent"),
        unexplained=tuple(_reason(problem, n, 0, suspect) for n in by_leak[wanting[by_leak]]),
        clues=tuple(problem.evidence.clues[n].word for n in telling if suspect.clues[n] > 0),
        log10_clue_ratio=_log10(suspect.clues.sum()),
        runner_up=_contrast(problem, suspect, rival) if rival else None,
    )


def _risks(problem: Reduced, suspect: _Suspect) -> Iterator[Reason]:
    network, risks = problem.network, problem.evidence.risks
    if risks is None:
        return
    findings, ratios = [*risks.present, *risks.absent], risks.log_ratios[:, suspect.form]
    for place in np.argsort(-np.abs(ratios), kind="stable")[: np.count_nonzero(ratios)]:
        finding, is_present = network.finding_ids[findings[place]], place < len(risks.present)
        yield Reason(
            finding=finding,
            name=network.finding_names[findings[place]],
            status="present" if is_present else "absent",
            log10_ratio=_log10(ratios[place]),
            basis=suspect.bases["risks"].get(finding, _DERIVED) if is_present else _DERIVED,
        )


def _contrast(problem: Reduced, suspect: _Suspect, rival: _Suspect) -> Contrast:
    priors = finite_log(np.array([suspect.prior, rival.prior]))
    return Contrast(
        disease=problem.network.disease_ids[rival.row],
        name=problem.network.disease_names[rival.row],
        log10_prior_ratio=_log10(priors[0] - priors[1]),
        log10_clue_ratio=_log10(suspect.clues.sum() - rival.clues.sum()),
        findings=_strongest(problem, suspect.ratios - rival.ratios, suspect, rival),
    )


def _strongest(
    problem: Reduced, ratios: Floats, suspect: _Suspect, rival: _Suspect
) -> tuple[Reason, ...]:
    """The findings that move the odds, each traced through the profile that has more to say."""
    order = np.argsort(-np.abs(ratios), kind="stable")
    return tuple(
        _reason(
            problem,
            place,
            ratios[place],
            suspect if (ratios[place] > 0) == (place < len(problem.leaks)) else rival,
        )
        for place in order[np.abs(ratios[order]) > _NEGLIGIBLE]
    )


def _reason(problem: Reduced, place: int, log_ratio: float, suspect: _Suspect) -> Reason:
    network, present = problem.network, problem.evidence.present
    is_present = place < len(present)
    row = int(present[place] if is_present else problem.evidence.absent[place - len(present)])
    finding = network.finding_ids[row]
    return Reason(
        finding=finding,
        name=network.finding_names[row],
        status="present" if is_present else "absent",
        log10_ratio=_log10(log_ratio),
        via=route(network, row, suspect.form) if log_ratio else None,
        basis=suspect.bases["links"].get(finding, _DERIVED) if log_ratio else None,
    )


def _log10(log_ratio: float) -> float:
    decisive = abs(log_ratio) > -IMPOSSIBLE / 1000
    return math.copysign(math.inf, log_ratio) if decisive else float(log_ratio) / math.log(10)


def _best_explanation(posterior: Differential) -> Combination:
    network, count = posterior.terms.model.network, posterior.terms.diseases
    chances = posterior.likeliest(_EXPLANATIONS)
    best = max(chances, key=chances.__getitem__)
    rows = sorted((cause for cause in best if cause < count), key=lambda d: -posterior.own[d])
    return Combination(
        diseases=tuple(network.disease_ids[row] for row in rows),
        names=tuple(network.disease_names[row] for row in rows),
        probability=min(chances[best], 1.0),
        other_disease=count in best,
    )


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
