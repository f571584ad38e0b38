"""A case as the terms of an explanation's weight, whose logarithm is linear in the constants.

An explanation is a set of causes. A cause is a disease of the knowledge base or, numbered after
those, an unknown disease of one organ system. docs/differential.md states the model in words.
"""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.differential.clues import against_the_best, clue_ratios
from kbtools.inference.differential.model import WEIGHTS, Model
from kbtools.inference.link_rows import Links, links_of
from kbtools.inference.logs import IMPOSSIBLE, log
from kbtools.inference.reduced import Reduced
from kbtools.inference.weighing import log_absent
from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.evidence import Evidence

COLUMN = {name: column for column, name in enumerate(WEIGHTS)}
_Features = dict[str, Floats | float]

_LASTS = 1.5
"""A known disease accounts for a finding that it makes so many times as common."""

FLARE = 0.05
"""The least prior that a known disease which lasts or relapses is behind this illness.

It is scaled by the sum, up to 1, of the disease's links to present findings other than history.
"""

_TINY = 1e-9
"""Keeps priors from 1, and leaks from 0: any finding may have a cause that nobody listed."""

_UNSEEN = 5
"""An organ system's mean profile counts this many more diseases, which cause nothing."""

_STRAY, _UNCAUSED = 0.1, 0.5
"""Times the root of its leak: an unknown disease's link to any finding; to one with no cause."""

_LONG, _FADING = 7, 0.4
"""Past so many findings' worth, each counts less: much of a long record is beside the point."""

_SHOWN = 10
"""A disease is three quarters shown by hallmarks that add up to one over this.

Common effects, such as heart failure, share their findings with many diseases, so it takes little.
"""

_THOROUGH = 4
"""Absent findings, after the first, that make a record 63% sure to have named what was there."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Terms:
    """`links`, `leaks` and `shares` cover the present findings, and the rest the causes.

    `leaks` include what known diseases leave behind. A finding's log likelihood counts by its
    entry in `shares`, which is under 1 beside near-duplicates. `telling`, from 0 to 1, says how
    far the present findings tell of any disease: all that couples diseases is scaled by it.
    `features`, causes by weights, holds what each cause adds by itself, and `well_features`
    those of no cause at all. `hallmarks` has each link's part of its feature, and `clues`,
    words by diseases, each word's.
    Causes with one number in `groups` exclude each other.
    A finding `needs_no_cause` if it is history, or a known disease accounts for it.
    `shown`, from 0 to 1, says how far a disease has findings of its own, as a lift requires.
    """

    model: Model
    links: Links
    leaks: Floats
    shares: Floats
    hallmarks: Floats
    clues: Floats
    telling: float
    log_odds: Floats
    groups: Ints
    features: Floats
    well_features: Floats
    absent_shares: Floats
    needs_no_cause: Bools
    grave: Bools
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
        gains[:, COLUMN["clue_weight"]] = 0
        return gains


@dataclass(frozen=True, eq=False, kw_only=True)
class _Record:
    """The links and shares of a case's findings, from which the features are made.

    `fullness`, from 0 to 1, says how sure the record is to have named what a disease would cause.
    `sizes` counts each organ system's diseases.
    """

    present: Links
    absent: Links
    leaks: Floats
    shares: Floats
    absent_shares: Floats
    denials: Bools
    telling: float
    fullness: float
    sizes: Floats


def terms_of(problem: Reduced, model: Model) -> Terms:
    """A disease with a prior of 0 is taken to be no part of the knowledge base."""
    evidence, record = problem.evidence, _record_of(problem, model)
    present, leaks, systems = record.present, record.leaks, model.system_count
    hallmarks = record.shares[present.findings] * _hallmarks(present, leaks, problem)
    marked = _sums(present.diseases, hallmarks, len(model.systems))
    shown = np.tanh(_SHOWN * marked)
    needs_no_cause = model.history[evidence.present] | (leaks > _LASTS * problem.leaks + _TINY)
    plain = evidence.risks.before * (evidence.priors > 0) if evidence.risks else evidence.priors
    unknown_odds = _sums(model.systems, plain, systems)
    own = _disease_features(record, evidence, model, marked, shown)
    well = _well_features(record, evidence, model, record.shares * ~needs_no_cause)
    unknown = _unknown_features(record, model)
    clues = record.telling * clue_ratios(evidence.clues, model)
    if evidence.clues:
        own["clue_weight"] = against_the_best(clues.sum(axis=0), plain > 0)
    return Terms(
        model=model,
        links=_with_unknown(present, leaks, record.sizes, problem, model),
        leaks=leaks,
        shares=record.shares,
        hallmarks=hallmarks,
        clues=clues,
        telling=record.telling,
        log_odds=np.concatenate([_log_odds(record, evidence, model), log(unknown_odds)]),
        groups=np.concatenate([model.lineages.roots, np.full(systems, len(marked))]),
        features=np.hstack([_table(own, len(marked)), _table(unknown, systems)]).T,
        well_features=_table(well, 1)[:, 0],
        absent_shares=record.absent_shares,
        needs_no_cause=needs_no_cause,
        grave=model.grave[evidence.present],
        shown=shown,
    )


def _record_of(problem: Reduced, model: Model) -> _Record:
    evidence, possible = problem.evidence, problem.evidence.priors > 0
    present, leaks = _possible(problem.links, possible), _with_lasting(problem, model)
    absent = _possible(links_of(problem.network.links, evidence.absent), possible)
    shares, telling = _shares(present, len(leaks)), _telling(present, leaks)
    denials = np.bincount(absent.findings, minlength=len(evidence.absent)) > 0
    return _Record(
        present=present,
        absent=absent,
        leaks=leaks,
        shares=shares * (_LONG / max(shares.sum(), _LONG)) ** _FADING,
        absent_shares=_shares(absent, len(denials)),
        denials=denials,
        telling=telling,
        fullness=1 - (1 - telling) * np.exp(-max(int(denials.sum()) - 1, 0) / _THOROUGH),
        sizes=_sums(model.systems, possible.astype(float), model.system_count) + _UNSEEN,
    )


def _disease_features(
    record: _Record, evidence: Evidence, model: Model, marked: Floats, shown: Floats
) -> _Features:
    present, absent, count = record.present, record.absent, len(marked)
    spared = np.maximum(log_absent(model.network, absent.probabilities), IMPOSSIBLE)
    matches = record.shares[present.findings] * _rises(present, record.leaks)
    (loudness, in_tests), workup = model.loudness, model.workup(evidence.present)
    lifted, (_, effects, lifts) = np.zeros(count), links_of(model.lifts, evidence.known)
    np.maximum.at(lifted, effects, lifts)
    return {
        "absent_weight": _sums(
            absent.diseases, record.absent_shares[absent.findings] * spared, count
        ),
        "hallmark_weight": marked,
        "match_weight": _sums(present.diseases, matches, count),
        "cause_weight": lifted * shown,
        "disease_cost": -record.fullness,
        "silence_cost": -record.fullness * loudness,
        "narrow_cost": -record.telling * model.narrowness,
        "untested_weight": record.telling * (1 - workup) * in_tests,
        "workup_cost": -record.telling * workup,
        "known_cost": -record.fullness * _sums(evidence.known, np.ones(len(evidence.known)), count),
    }


def _unknown_features(record: _Record, model: Model) -> _Features:
    means = _means(record.absent, len(record.denials), model) / record.sizes
    spared = record.absent_shares @ log_absent(model.network, means)
    return {"absent_weight": spared, "other_cost": -1}


def _well_features(record: _Record, evidence: Evidence, model: Model, signs: Floats) -> _Features:
    normal = np.log1p(record.absent_shares @ record.denials) / (1 + signs.sum() / 2)
    return {
        "normal_weight": record.fullness * normal,
        "finding_cost": -record.telling * signs.sum(),
        "alarm_cost": -record.telling * (signs @ model.alarms[evidence.present]),
        "unread_cost": -record.fullness * np.log1p(evidence.unread),
    }


def _table(features: _Features, count: int) -> Floats:
    """Weights by causes."""
    table = np.zeros((len(WEIGHTS), count))
    for name, values in features.items():
        table[COLUMN[name]] = values
    return table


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


def _log_odds(record: _Record, evidence: Evidence, model: Model) -> Floats:
    """Each disease's odds against none of its lineage, which a patient has at most one of."""
    priors, known, links = evidence.priors.copy(), evidence.known, record.present
    flaring = known[model.lasting[known] > 0]
    if len(flaring):
        complaints = _rises(links, record.leaks) * ~model.history[evidence.present][links.findings]
        explained = np.minimum(_sums(links.diseases, complaints, len(priors))[flaring], 1)
        priors[flaring] = np.maximum(priors[flaring], FLARE * explained)
    roots = model.lineages.roots
    return log(priors / np.maximum(1 - np.bincount(roots, priors)[roots], _TINY))
