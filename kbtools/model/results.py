"""What inference returns: a posterior, a differential, and the reasons for it."""

import math
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from kbtools.model.arrays import Floats, Ints
from kbtools.model.case import MappedCase, Status
from kbtools.model.kb.basis import basis_text
from kbtools.model.notebook import html_view

TIE_TOLERANCE = 1e-10
"""Log scores this close are equal: they differ only by the order in which they were summed."""

_DECISIVE = 308.0
"""Stands for an infinite log10 ratio, which JSON cannot hold."""

Kind = Literal["marginal", "exclusive", "score"]
"""Probabilities that allow several diseases, or sum to 1 with `other_disease`; a heuristic's."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Posterior:
    """An algorithm's answer for every disease, in the network's order.

    `values` are probabilities or scores, and NaN where a disease is unranked. `merits` orders
    them on a scale that does not underflow. `no_disease` is the chance that nothing is behind the
    findings, and `other_disease` that a disease is which the knowledge base lacks.
    """

    algorithm: str
    kind: Kind
    values: Floats
    merits: Floats
    stderr: Floats | None = None
    log_evidence: float | None = None
    effective_sample_size: float | None = None
    no_disease: float | None = None
    other_disease: float | None = None
    warnings: tuple[str, ...] = ()

    def alone(self) -> "Posterior":
        """The answer without the workings that an algorithm's own kind of posterior may carry."""
        return Posterior(**{field.name: getattr(self, field.name) for field in fields(Posterior)})


@dataclass(frozen=True, kw_only=True)
class Relative:
    """Another disease of a ranked one's lineage. Its probability counts its own subtypes."""

    disease: str
    name: str
    probability: float
    mondo: str | None


@dataclass(frozen=True, kw_only=True)
class RankedDisease:
    """A line of a differential. `rank` is None for a disease that the algorithm leaves unranked.

    `known` says that the patient had it before this illness. Only `differential` fills the rest:
    diseases that compete for the same findings share a `problem`, which is None for one that
    explains no finding; and one line stands for a disease's `subtypes`, its `broader` diseases,
    and their `other_forms`.
    """

    rank: int | None
    disease: str
    name: str
    probability: float | None
    stderr: float | None
    score: float | None
    mondo: str | None = None
    urgency: str | None = None
    known: bool = False
    problem: int | None = None
    subtypes: tuple[Relative, ...] = ()
    broader: tuple[Relative, ...] = ()
    other_forms: tuple[Relative, ...] = ()

    def cells(self) -> dict[str, Any]:
        """The fields for a table, where relatives are ids between semicolons."""
        return vars(self) | {
            name: "; ".join(relative.disease for relative in getattr(self, name)) or None
            for name in ("subtypes", "broader", "other_forms")
        }


@dataclass(frozen=True, kw_only=True)
class Finding:
    finding: str
    name: str


@dataclass(frozen=True, kw_only=True)
class ClinicalProblem:
    """The findings, strongest first, that the diseases of one problem compete for."""

    number: int
    findings: tuple[Finding, ...]


@dataclass(frozen=True, kw_only=True)
class Danger:
    """An emergency that is not ruled out, and the finding that would best settle it, if any."""

    disease: str
    name: str
    probability: float
    finding: str | None
    finding_name: str | None


@dataclass(frozen=True, kw_only=True)
class Basis:
    """What a number rests on: `kind` is estimated, counted, fitted or derived."""

    kind: str
    source: str | None = None
    n: int | None = None

    def __str__(self) -> str:
        return basis_text(self.kind, self.source, self.n)


@dataclass(frozen=True, kw_only=True)
class ReferenceRank:
    """Where a known diagnosis came. `disease` is None if the knowledge base lacks it."""

    reference: str
    disease: str | None
    name: str | None
    rank: int | None


@dataclass(frozen=True, kw_only=True)
class Reason:
    """How far a finding moves the odds. `via` names the other finding or disease behind it."""

    finding: str
    name: str
    status: Status
    log10_ratio: float
    via: str | None = None
    basis: Basis | None = None


@dataclass(frozen=True, kw_only=True)
class Contrast:
    """What separates a disease from the next in rank. A ratio above 1 favours the disease."""

    disease: str
    name: str
    log10_prior_ratio: float
    log10_clue_ratio: float
    findings: tuple[Reason, ...]


@dataclass(frozen=True, kw_only=True)
class DiseaseReasons:
    """What speaks for and against a disease, strongest first, and what it cannot cause.

    `prior` is for the patient's age, sex and `risks`. `log10_clue_ratio` is what all the words of
    the story add, and `clues` are those that speak most for the disease.
    """

    disease: str
    name: str
    prior: float
    supporting: tuple[Reason, ...]
    opposing: tuple[Reason, ...]
    unexplained: tuple[Reason, ...]
    runner_up: Contrast | None
    risks: tuple[Reason, ...]
    prior_basis: Basis
    clues: tuple[str, ...]
    log10_clue_ratio: float


@dataclass(frozen=True, kw_only=True)
class Combination:
    """The likeliest set of causes of the present findings, and its probability where known.

    `other_disease` says that one of them is a disease which the knowledge base lacks.
    """

    diseases: tuple[str, ...]
    names: tuple[str, ...]
    probability: float | None
    other_disease: bool = False

    def __str__(self) -> str:
        names = [*self.names, *["a disease that the knowledge base lacks"] * self.other_disease]
        return " + ".join(names) or "no disease of the knowledge base"


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """The reasons for the leading diseases."""

    diseases: tuple[DiseaseReasons, ...]
    combination: Combination


@dataclass(frozen=True, kw_only=True)
class Question:
    """A finding worth asking for: its chance, and the expected fall in uncertainty, in bits."""

    finding: str
    name: str
    probability: float
    bits: float
    cost: int | None


@dataclass(frozen=True, eq=False, kw_only=True)
class Diagnosis:
    """One algorithm's differential for one case.

    `ranking` holds the leaders. `posterior` and `ranks` cover every disease in the order of
    `kb.diseases`; a rank of 0 there means unranked. `requested` is the algorithm that was asked
    for, and `algorithm` the one that ran: they differ for `auto`.

    Under `differential`, `problems` are those that stand out, `unexplained` the present findings
    that none of them accounts for, and `dangers` the emergencies that are not ruled out.
    """

    case: MappedCase
    requested: str
    posterior: Posterior
    ranks: Ints
    ranking: tuple[RankedDisease, ...]
    references: tuple[ReferenceRank, ...] = ()
    warnings: tuple[str, ...] = ()
    explanation: Explanation | None = None
    questions: tuple[Question, ...] | None = None
    standing: str = ""
    problems: tuple[ClinicalProblem, ...] | None = None
    unexplained: tuple[Finding, ...] | None = None
    dangers: tuple[Danger, ...] | None = None

    @property
    def no_disease(self) -> float | None:
        """The chance that no disease is behind the findings."""
        return self.posterior.no_disease

    @property
    def other_disease(self) -> float | None:
        """The chance of a disease that the knowledge base lacks, alone or beside another."""
        return self.posterior.other_disease

    @property
    def algorithm(self) -> str:
        return self.posterior.algorithm

    @property
    def reference_rank(self) -> int | None:
        """The best rank among the case's known diagnoses."""
        return min((known.rank for known in self.references if known.rank), default=None)

    @property
    def case_id(self) -> str:
        return self.case.id

    def to_dict(self) -> dict[str, Any]:
        """A line of `diagnose --format jsonl`."""
        record: dict[str, Any] = {
            "case": self.case.id,
            "algorithm": self.algorithm,
            "log_evidence": self.posterior.log_evidence,
            "effective_sample_size": self.posterior.effective_sample_size,
            "reference_rank": self.reference_rank,
            "references": self.references,
            "unmapped": self.case.unmapped,
            "review": [doubt.text for doubt in self.case.review],
            "warnings": self.warnings,
            "ranking": self.ranking,
            "no_disease": self.no_disease,
            "other_disease": self.other_disease,
            "problems": self.problems,
            "unexplained": self.unexplained,
            "dangers": self.dangers,
        }
        if self.explanation:
            record["explanation"] = self.explanation
        if self.questions is not None:
            record["questions"] = self.questions
        return {name: _plain(value) for name, value in record.items()}

    def to_frame(self) -> pd.DataFrame:
        """The rows of `ranking`, with `no_disease` and `other_disease` in each."""
        columns = [field.name for field in fields(RankedDisease)]
        frame = pd.DataFrame([line.cells() for line in self.ranking], columns=columns)
        return frame.assign(no_disease=self.no_disease, other_disease=self.other_disease)

    def _repr_html_(self) -> str:
        table = self.to_frame().drop(columns=["no_disease", "other_disease"])
        lists = {
            "Unexplained": [finding.name for finding in self.unexplained or ()],
            "Not ruled out": [danger.name for danger in self.dangers or ()],
            "Ask next": [question.name for question in self.questions or ()],
        }
        chances = {
            "A disease that the knowledge base lacks": self.other_disease,
            "No disease": self.no_disease,
        }
        return html_view(
            f"Case {self.case.id}: {self.algorithm}",
            table,
            before=self.case.summary(),
            after=[
                *(
                    f"{label}: {chance:.3g}"
                    for label, chance in chances.items()
                    if chance is not None
                ),
                *(f"{label}: {'; '.join(names)}" for label, names in lists.items() if names),
                *(f"Warning: {warning}" for warning in self.warnings),
                self.standing,
            ],
        )

    def __repr__(self) -> str:
        leading = ", ".join(line.name for line in self.ranking[:3])
        return f"<Diagnosis of {self.case.id} by {self.algorithm}: {leading}>"


def _plain(value: Any) -> Any:
    """A value as JSON gives it back."""
    if isinstance(value, float):
        return math.copysign(_DECISIVE, value) if math.isinf(value) else float(value)
    if isinstance(value, tuple | list):
        return list(map(_plain, value))
    if is_dataclass(value):
        return {name: _plain(part) for name, part in vars(value).items()}
    return value


def ranks_of(merits: Floats) -> Ints:
    """Ranks from 1, highest merit first. Ties share the worst of their ranks; NaN gets 0."""
    ranked = np.flatnonzero(~np.isnan(merits))
    order = ranked[np.argsort(-merits[ranked])]
    descending = merits[order]
    ends_tie = np.ones(len(order), dtype=bool)
    ends_tie[:-1] = descending[1:] < descending[:-1] - TIE_TOLERANCE
    ranks = np.zeros(len(merits), dtype=np.intp)
    ranks[order] = np.flatnonzero(ends_tie)[np.cumsum(ends_tie) - ends_tie] + 1
    return ranks


def leaders(ranks: Ints, top: int) -> Ints:
    """The rows of the `top` best diseases, ties in row order. 0 gives all, the unranked last."""
    count = len(ranks)
    keys = np.where(ranks > 0, ranks, count + 1) * count + np.arange(count)
    if not top:
        return np.argsort(keys)
    rows = np.sort(np.partition(keys, min(top, count) - 1)[:top]) % count
    return np.asarray(rows[ranks[rows] > 0])
