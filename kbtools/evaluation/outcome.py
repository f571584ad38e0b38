"""What a study keeps of one case: small, and plain enough to be a line of JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from kbtools.evaluation.accuracy import best_rank


@dataclass(frozen=True, kw_only=True)
class Answer:
    """One system on one case. `ranks` has an entry for each known diagnosis that the KB has.

    `right` says that the leader is a known diagnosis. `pairs` holds the probabilities behind `r`,
    the correlation with the baseline. `failure` says why there is no differential.
    """

    ranks: list[int | None] = field(default_factory=list)
    broader_rank: int | None = None
    leader: str | None = None
    probability: float | None = None
    right: bool = False
    pairs: list[list[float]] | None = None
    r: float | None = None
    sampling_error: float | None = None
    failure: str | None = None
    no_disease: float | None = None
    other_disease: float | None = None

    @property
    def rank(self) -> int | None:
        return best_rank(self.ranks)


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """A case's summary (the paper's Table 1) and each system's answer.

    `diagnoses` names the references that the KB has, and `unknown` those that it lacks.
    `diseases` are the ids of the first. A case with neither has no answers, unless it could not be
    read or the patient is `well`. `age_band` and `sex` are as read, from fields or from the text.
    """

    case: str
    diagnoses: list[str] = field(default_factory=list)
    diseases: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    broader: list[str] = field(default_factory=list)
    present: int = 0
    absent: int = 0
    unmapped: int = 0
    leaked: bool = False
    well: bool = False
    age_band: str | None = None
    sex: str | None = None
    answers: dict[str, Answer] = field(default_factory=dict)

    @property
    def is_sound(self) -> bool:
        """Whether the knowledge base has all of the case's references, and no system failed."""
        failed = any(answer.failure for answer in self.answers.values())
        return (self.well or bool(self.diagnoses)) and not self.unknown and not failed

    def as_record(self) -> dict[str, Any]:
        answers = {
            system: {name: value for name, value in vars(answer).items() if value is not None}
            for system, answer in self.answers.items()
        }
        return vars(self) | {"answers": answers}

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        answers = {system: Answer(**fields) for system, fields in record["answers"].items()}
        return cls(**{**record, "answers": answers})


@dataclass(frozen=True)
class Progress:
    """A study has `done` so many cases, the last with this `outcome`.

    `total` is None while a long run of cases is still being read.
    """

    done: int
    total: int | None
    outcome: Outcome
