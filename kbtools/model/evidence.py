"""What a mapped case amounts to in a network: a prior, and findings that each count once."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from kbtools.model.arrays import Floats, Ints
from kbtools.model.case import Clue, MappedCase
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.network import Network
from kbtools.model.kb.strata import (
    AGE_BANDS,
    ALL,
    SEX_LEVELS,
    SEXES,
    AgeRange,
    ages_named,
    sex_named,
)
from kbtools.model.typed_values import Sex


@dataclass(frozen=True, eq=False)
class Predisposition:
    """What a patient's risks did to the priors of the age and sex, which are `before`.

    `log_ratios` is the findings, the `present` ones and then the `absent`, by diseases.
    """

    before: Floats
    present: list[int]
    absent: list[int]
    log_ratios: Floats


@dataclass(frozen=True, eq=False)
class Evidence:
    """Each disease's prior for this patient, and the sorted row numbers of the findings.

    A finding that is a risk and no disease's effect is in the prior, and not among the findings.
    `known` are the diseases from before this illness, and `unread` counts the phrases left unused.
    """

    priors: Floats
    present: Ints
    absent: Ints
    risks: Predisposition | None = None
    known: Ints = field(default_factory=lambda: np.zeros(0, np.intp))
    unread: int = 0
    clues: tuple[Clue, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (len(self.present) or len(self.absent) or self.risks or len(self.known))

    def without(self, diseases: Ints) -> Self:
        """The same evidence for a knowledge base that lacks these diseases."""
        priors = self.priors.copy()
        priors[diseases] = 0
        return replace(self, priors=priors, known=np.setdiff1d(self.known, diseases))


def evidence_from(case: MappedCase, network: Network) -> Evidence:
    """Select the prior, and set aside what is contradicted or what the hierarchy makes redundant.

    Of a present finding and its ancestor, the finding counts; of an absent finding and its
    descendant, the finding counts. Both sides of a contradiction are left out.
    """
    present, absent = _rows(case, network)
    names, hierarchy = network.finding_names, network.hierarchy
    demographic = network.demographic & (present | absent)
    stated, denied = ([names[f] for f in rows & demographic] for rows in (present, absent))
    set_aside = demographic.union(*_contradictions(present, absent, network))
    present, absent = present - set_aside, absent - set_aside
    priors = select_priors(
        network, ages=_ages(case.age, stated, denied), sex=case.sex or _sex(stated, denied)
    )
    owners = {None, *(network.finding_ids[row] for row in present)}
    evidence = Evidence(
        priors=network.usual_ages.applied(priors, case.age),
        present=most_specific(present, hierarchy),
        absent=np.array(sorted(absent - _below(absent, absent, hierarchy)), np.intp),
        known=np.array(sorted({network.disease_index[k.disease] for k in case.known}), np.intp),
        unread=len(case.unmapped),
        clues=tuple(clue for clue in case.clues if clue.finding in owners),
    )
    return _with_risks(evidence, network)


def _with_risks(evidence: Evidence, network: Network) -> Evidence:
    """Multiply each prior's odds by the patient's risks."""
    if network.risks is None:
        return evidence
    bearing, before = network.risks.bearing, evidence.priors
    both = evidence.present, evidence.absent
    present, absent = (rows[bearing[rows]].tolist() for rows in both)
    if not present and not absent:
        return evidence
    risks = Predisposition(before, present, absent, network.risks.log_ratios(present, absent))
    raised = before * np.exp(risks.log_ratios.sum(axis=0))
    effects = [rows[network.effects[rows] | ~bearing[rows]] for rows in both]
    return replace(
        evidence,
        priors=raised / (1 - before + raised),
        present=effects[0],
        absent=effects[1],
        risks=risks,
    )


def most_specific(findings: set[int], hierarchy: Hierarchy) -> Ints:
    """The findings, sorted, less those that another of them implies."""
    implied = map(hierarchy.implied, findings & hierarchy.children)
    return np.array(sorted(findings.difference(*implied)), np.intp)


def contradictions(case: MappedCase, network: Network) -> list[tuple[str, str]]:
    """Ids of each present finding and the absent one, itself or an ancestor, that denies it."""
    pairs = _contradictions(*_rows(case, network), network)
    return [(network.finding_ids[found], network.finding_ids[denied]) for found, denied in pairs]


def select_priors(network: Network, *, ages: list[AgeRange] | None, sex: Sex | None) -> Floats:
    """Priors for a patient in any of these age ranges: the bands' mixture, by their discharges."""
    row = SEX_LEVELS.index(sex or ALL)
    if ages:
        covered = [sum(_overlap(band, span) for span in ages) for band in AGE_BANDS.values()]
        weights = network.discharges[row, :-1] * covered
        if weights.any():
            return np.asarray(weights / weights.sum() @ network.priors[row, :-1])
    return np.asarray(network.priors[row, -1])


def _overlap(band: AgeRange, span: AgeRange) -> float:
    """The share of a band's years that a range covers."""
    return max(0, min(band[1], span[1]) - max(band[0], span[0])) / (band[1] - band[0])


def _rows(case: MappedCase, network: Network) -> tuple[set[int], set[int]]:
    index = network.finding_index
    return (
        {index[mention.finding] for mention in case.findings if mention.status == "present"},
        {index[mention.finding] for mention in case.findings if mention.status == "absent"},
    )


def _below(findings: set[int], others: set[int], hierarchy: Hierarchy) -> set[int]:
    """The findings that imply one of the others."""
    return {f for f in findings & hierarchy.children if not others.isdisjoint(hierarchy.implied(f))}


def _contradictions(present: set[int], absent: set[int], network: Network) -> list[tuple[int, int]]:
    return [
        (found, denied)
        for found in sorted(present & absent | _below(present, absent, network.hierarchy))
        for denied in sorted(absent & {found, *network.hierarchy.implied(found)})
    ]


def _sex(present: Iterable[str], absent: Iterable[str]) -> Sex | None:
    stated = {sex for name in present if (sex := sex_named(name))}
    possible = (stated or set(SEXES)) - {sex_named(name) for name in absent}
    return possible.pop() if len(possible) == 1 else None


def _ages(age: float | None, present: list[str], absent: list[str]) -> list[AgeRange] | None:
    """The patient's possible years of age, one range a year; None when nothing is known."""
    oldest = AGE_BANDS["65+"][1]
    if age is not None:
        year = min(int(age), oldest - 1)
        return [(year, year + 1)]
    stated, denied = (
        [r for name in names if (r := ages_named(name))] for names in (present, absent)
    )
    if not stated and not denied:
        return None
    return [
        (year, year + 1)
        for year in range(oldest)
        if (not stated or any(low <= year < high for low, high in stated))
        and not any(low <= year < high for low, high in denied)
    ]
