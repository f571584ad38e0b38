"""A case as the terms of an explanation's weight, whose logarithm is linear in the constants.

An explanation is a set of causes. A cause is a disease of the knowledge base or, numbered after
those, an unknown disease of one organ system. docs/differential.md states the model in words.
"""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.differential.model import WEIGHTS, Model
from kbtools.inference.link_rows import Links, links_of
from kbtools.inference.logs import IMPOSSIBLE, log
from kbtools.inference.reduced import Reduced
from kbtools.inference.weighing import log_absent
from kbtools.model.arrays import Bools, Floats, Ints

COLUMN = {name: column for column, name in enumerate(WEIGHTS)}

FLARE = 0.05
"""The least prior that a known disease which lasts or relapses is behind this illness."""

_TINY = 1e-9
"""Keeps priors from 1, and leaks from 0: any finding may have a cause that nobody listed."""

_UNSEEN = 5
"""An organ system's mean profile counts this many more diseases, which cause nothing."""

_STRAY, _UNCAUSED = 0.1, 0.5
"""Times the root of its leak: an unknown disease's link to any finding; to one with no cause."""

_LONG, _FADING = 7, 0.4
"""Past so many findings' worth, each counts less: much of a long record is beside the point."""

_SHOWN = 4
"""A disease is three quarters shown by hallmarks that add up to one over this."""

_THOROUGH = 4
"""Absent findings, after the first, that make a record 63% sure to have named what was there."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Terms:
    """`links`, `leaks` and `shares` cover the present findings, and the rest the causes.

    `leaks` include what known diseases leave behind. A finding's log likelihood counts by its
    entry in `shares`, which is under 1 beside near-duplicates. `telling`, from 0 to 1, says how
    far the present findings tell of any disease: all that couples diseases is scaled by it.
    `features`, causes by weights, holds what each cause adds by itself, and `well_features`
    those of no cause at all. `hallmarks` has each link's part of its feature.
    Causes with one number in `groups` exclude each other.
    A finding `needs_no_cause` if it is history, or a known disease accounts for it.
    `shown`, from 0 to 1, says how far a disease has findings of its own, as a lift requires.
    """

    model: Model
    links: Links
    leaks: Floats
    shares: Floats
    hallmarks: Floats
    telling: float
    log_odds: Floats
    groups: Ints
    features: Floats
    well_features: Floats
    absent_shares: Floats
    needs_no_cause: Bools
    shown: Floats

    @property
    def diseases(self) -> int:
        return len(self.model.systems)

    def supports(self, disease: int) -> Floats:
        """What each present finding adds to the log weight of a disease by itself."""
        own = np.flatnonzero(self.links.diseases == disease)
        links, weights = self.links.only(own), self.model.weights
        rises, supports = _rises(links, self.leaks), np.zeros(len(self.leaks))
        supports[links.findings] = weights[COLUMN["hallmark_weight"]] * self.hallmarks[own]
        supports[links.findings] += self.shares[links.findings] * (
            weights[COLUMN["present_weight"]] * np.log1p(rises / self.leaks[links.findings])
            + weights[COLUMN["match_weight"]] * rises
        )
        return supports

    def as_lookalikes(self, diseases: Ints | slice) -> Floats:
        """What the features gain if an unknown disease that looks the same stands in."""
        gains = -self.features[diseases]
        gains[:, COLUMN["lookalike_cost"]] = -1
        return gains


def terms_of(problem: Reduced, model: Model) -> Terms:
    """A disease with a prior of 0 is taken to be no part of the knowledge base."""
    network, evidence = problem.network, problem.evidence
    count, systems = len(evidence.priors), model.system_count
    possible = evidence.priors > 0
    present = _possible(problem.links, possible)
    absent = _possible(links_of(network.links, evidence.absent), possible)
    leaks = _with_lasting(problem, model)
    shares, absent_shares = _shares(present, len(leaks)), _shares(absent, len(evidence.absent))
    shares *= (_LONG / max(shares.sum(), _LONG)) ** _FADING
    sizes = _sums(model.systems, possible.astype(float), systems) + _UNSEEN

    telling = _telling(present, leaks)
    is_denial = np.bincount(absent.findings, minlength=len(absent_shares)) > 0
    denied = int(is_denial.sum())
    fullness = 1 - (1 - telling) * np.exp(-max(denied - 1, 0) / _THOROUGH)
    hallmarks = shares[present.findings] * _hallmarks(present, leaks, problem)
    spared = np.maximum(log_absent(network, absent.probabilities), IMPOSSIBLE)
    unknown_absent = _means(absent, len(absent_shares), model) / sizes

    features = np.zeros((count + systems, len(WEIGHTS)), order="F")
    own, unknown = features[:count], features[count:]
    own[:, COLUMN["absent_weight"]] = np.bincount(
        absent.diseases, absent_shares[absent.findings] * spared, count
    )
    own[:, COLUMN["hallmark_weight"]] = np.bincount(present.diseases, hallmarks, count)
    own[:, COLUMN["match_weight"]] = np.bincount(
        present.diseases, shares[present.findings] * _rises(present, leaks), count
    )
    own[:, COLUMN["disease_cost"]] = -fullness
    own[:, COLUMN["silence_cost"]] = -fullness * model.loudness[0]
    workup = model.workup(evidence.present)
    own[:, COLUMN["untested_weight"]] = telling * (1 - workup) * model.loudness[1]
    own[:, COLUMN["workup_cost"]] = -telling * workup
    own[evidence.known, COLUMN["known_cost"]] = -fullness
    shown = np.tanh(_SHOWN * own[:, COLUMN["hallmark_weight"]])
    _, effects, lifts = links_of(model.lifts, evidence.known)
    np.maximum.at(own[:, COLUMN["cause_weight"]], effects, lifts * shown[effects])
    unknown[:, COLUMN["absent_weight"]] = absent_shares @ log_absent(network, unknown_absent)
    unknown[:, COLUMN["other_cost"]] = -1

    needs_no_cause = model.history[evidence.present] | (leaks > 1.5 * problem.leaks + _TINY)
    signs, well = shares * ~needs_no_cause, np.zeros(len(WEIGHTS))
    normal = np.log1p(absent_shares @ is_denial) / (1 + signs.sum() / 2)
    well[COLUMN["normal_weight"]] = fullness * normal
    well[COLUMN["finding_cost"]] = -telling * signs.sum()
    well[COLUMN["alarm_cost"]] = -telling * (signs @ model.alarms[evidence.present])
    well[COLUMN["unread_cost"]] = -fullness * np.log1p(evidence.unread)
    plain = evidence.risks.before * possible if evidence.risks else evidence.priors
    log_odds = _log_odds(problem, model)
    return Terms(
        model=model,
        links=_with_unknown(present, leaks, sizes, problem, model),
        leaks=leaks,
        shares=shares,
        hallmarks=hallmarks,
        telling=telling,
        log_odds=np.concatenate([log_odds, log(_sums(model.systems, plain, systems))]),
        groups=np.concatenate([model.lineages.roots, np.full(systems, count)]),
        features=features,
        well_features=well,
        absent_shares=absent_shares,
        needs_no_cause=needs_no_cause,
        shown=shown,
    )


def _possible(links: Links, possible: Bools) -> Links:
    return links.only(possible[links.diseases])


def _sums(places: Ints, values: Floats, count: int) -> Floats:
    return np.asarray(np.bincount(places, values, count), float)


def _with_lasting(problem: Reduced, model: Model) -> Floats:
    """The leaks, with the findings that known diseases cause while they are quiet."""
    links, known = problem.links, problem.evidence.known
    spared = 1 - problem.leaks
    for disease in known[problem.evidence.priors[known] > 0]:
        own = links.diseases == disease
        spared[links.findings[own]] *= 1 - model.lasting[disease] * links.probabilities[own]
    return np.maximum(1 - spared, _TINY)


def _shares(links: Links, count: int) -> Floats:
    """overlap ** -1/2, where overlap sums the cosines between a finding's links and the others'."""
    lengths = np.sqrt(np.bincount(links.findings, links.probabilities**2, count))
    unit = links.probabilities / lengths[links.findings]
    together = np.bincount(links.diseases, unit)[links.diseases]
    return np.asarray(np.maximum(np.bincount(links.findings, unit * together, count), 1) ** -0.5)


def _rises(links: Links, leaks: Floats) -> Floats:
    """How much each link adds to the chance of its finding."""
    return links.probabilities * (1 - leaks[links.findings])


def _telling(links: Links, leaks: Floats) -> float:
    """1 - 1 / the product, over the findings, of each one's ratio were all its causes present."""
    rises = np.bincount(links.findings, _rises(links, leaks), len(leaks))
    return float(-np.expm1(-np.log1p(rises / leaks).sum()))


def _hallmarks(links: Links, leaks: Floats, problem: Reduced) -> Floats:
    """The share of a finding's occurrences that is due to a disease, were all equally common."""
    rates = _rises(links, leaks) * problem.network.population_priors.mean()
    return np.asarray(
        rates / (leaks + np.bincount(links.findings, rates, len(leaks)))[links.findings]
    )


def _means(links: Links, count: int, model: Model) -> Floats:
    """Findings by organ systems: the sums of the links."""
    cells = links.findings * model.system_count + model.systems[links.diseases]
    sums = _sums(cells, links.probabilities, count * model.system_count)
    return sums.reshape(count, model.system_count)


def _with_unknown(
    links: Links, leaks: Floats, sizes: Floats, problem: Reduced, model: Model
) -> Links:
    """Add the links of each organ system's unknown disease: the system's mean, and a little."""
    means = _means(links, len(leaks), model) / sizes
    strays = np.where(means.any(axis=1), _STRAY, _UNCAUSED) * np.sqrt(problem.leaks + _TINY)
    strays *= problem.network.reporting.mean()
    strays[model.history[problem.evidence.present]] = 0
    table = 1 - (1 - means) * (1 - strays[:, None])
    findings, systems = np.divmod(np.arange(table.size), table.shape[1])
    return Links(
        np.concatenate([links.findings, findings]),
        np.concatenate([links.diseases, systems + len(model.systems)]),
        np.concatenate([links.probabilities, table.ravel()]),
    )


def _log_odds(problem: Reduced, model: Model) -> Floats:
    """Each disease's odds against none of its lineage, which a patient has at most one of."""
    priors, known = problem.evidence.priors.copy(), problem.evidence.known
    flaring = known[(model.lasting[known] > 0) & (priors[known] > 0)]
    priors[flaring] = np.maximum(priors[flaring], FLARE)
    roots = model.lineages.roots
    return log(priors / np.maximum(1 - np.bincount(roots, priors)[roots], _TINY))
