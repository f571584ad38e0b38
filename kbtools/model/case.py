"""A case as its author gave it, and the same case in a knowledge base's vocabulary."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from kbtools.model.attributes import Attributes, Statement
from kbtools.model.demographics import stated_age, stated_sex
from kbtools.model.errors import InputError, KbtoolsError, Place
from kbtools.model.limits import MAX_CASE_FINDINGS, MAX_TEXT_CHARACTERS
from kbtools.model.typed_values import Sex

Status = Literal["present", "absent"]
Level = Literal["low", "normal", "high"]
Span = tuple[int, int]
"""Character offsets into a case's text: the first, and one past the last."""

_LISTS = ("positive", "negative", "known", "reference")


@dataclass(frozen=True, kw_only=True)
class Observation:
    """A measured value that came as data, not prose: a FHIR Observation, say.

    `text` names the test, and `aliases` are its other names and LOINC codes. `specimen` is in the
    source's words. `low` and `high` are the laboratory's own reference range, in `unit`.
    `days_ago` counts back from the case's last entry, and orders the values of one test.
    """

    text: str
    loinc: str | None = None
    value: float | None = None
    unit: str | None = None
    comparator: Literal["<", "<=", ">=", ">"] | None = None
    low: float | None = None
    high: float | None = None
    interpretation: Level | None = None
    days_ago: float = 0
    aliases: tuple[str, ...] = ()
    specimen: str = ""
    attributes: Attributes = field(default_factory=Attributes)


@dataclass(frozen=True, kw_only=True)
class Case:
    """A patient's findings, as prose, as lists of ids, names or phrases, or as both.

    `known` lists diseases that the patient had before this illness. `reference` is the true
    diagnosis; it is never an input to mapping or inference. `labels` holds the display names that
    a source gave to coded findings, and `notes` what its reader has to say about it.

    Values may be given as people type them: `sex="M"`, `age="6 months"`, and for `positive`,
    `negative` or `reference` any list, or one string with semicolons or line ends between items.
    """

    id: str = "case"
    age: float | None = None
    sex: Sex | None = None
    text: str = ""
    positive: tuple[str, ...] = ()
    negative: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    reference: tuple[str, ...] = ()
    observations: tuple[Observation, ...] = ()
    statements: tuple[Statement, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)
    publication: str | None = None
    notes: tuple[str, ...] = ()
    place: Place | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str | None):
            raise InputError(f"text is of type {type(self.text).__name__}. Give one string.")
        age = stated_age(str(self.age))
        vars(self).update(
            {name: _terms(getattr(self, name)) for name in _LISTS},
            id=str(self.id),
            age=self.age if age == self.age else age,
            sex=stated_sex(str(self.sex).strip()),
            text=self.text or "",
        )

    @property
    def excess(self) -> str | None:
        """Why the case is too large to be mapped, if it is."""
        listed = (*self.positive, *self.negative)
        if len(listed) + len(self.observations) > MAX_CASE_FINDINGS:
            limit = f"{MAX_CASE_FINDINGS:,} findings"
        elif len(self.text) + sum(map(len, listed)) > MAX_TEXT_CHARACTERS:
            limit = f"{MAX_TEXT_CHARACTERS:,} characters"
        else:
            return None
        return f"the case is longer than the limit of {limit}. Give one case at a time."


@dataclass(frozen=True, kw_only=True)
class Mention:
    """One thing that a case says of the patient, with the words that say it.

    One that is left out of the evidence has a `reason`.
    """

    finding: str
    name: str
    status: Status
    text: str
    method: str
    span: Span | None = None
    attributes: Attributes = field(default_factory=Attributes)
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A finding that a doubtful phrase may mean, scored from 0 to 1."""

    finding: str
    name: str
    score: float


@dataclass(frozen=True, kw_only=True)
class Doubt:
    """A phrase that is left out until someone reviews it."""

    text: str
    candidates: tuple[Candidate, ...]
    reason: str = ""
    span: Span | None = None


@dataclass(frozen=True, kw_only=True)
class KnownDisease:
    """A disease of the knowledge base that the patient had before this illness."""

    disease: str
    name: str
    text: str
    span: Span | None = None


@dataclass(frozen=True, kw_only=True)
class MappedCase:
    """A case in a knowledge base's vocabulary, with all that could not be put in it."""

    id: str
    age: float | None = None
    sex: Sex | None = None
    text: str = ""
    findings: tuple[Mention, ...] = ()
    known: tuple[KnownDisease, ...] = ()
    left_out: tuple[Mention, ...] = ()
    review: tuple[Doubt, ...] = ()
    unmapped: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    reference: tuple[str, ...] = ()
    publication: str | None = None


@dataclass(frozen=True)
class CaseFailure:
    """Stands in a batch's results for a case that could not be read or answered.

    `error` is the whole text. One made by `of` also has its two parts, `place` and `message`.
    """

    case: str
    error: str
    place: Place | None = field(default=None, compare=False, repr=False)
    message: str = field(default="", compare=False, repr=False)

    @classmethod
    def of(cls, case: str, error: KbtoolsError) -> "CaseFailure":
        return cls(case, str(error), error.place, error.message)


def _terms(given: str | Iterable[object] | None) -> tuple[str, ...]:
    # Not at commas, which many names hold: "Niemann-Pick disease, type A".
    items = re.split(r"[;\n]", given) if isinstance(given, str) else () if given is None else given
    return tuple(filter(None, map(str.strip, map(str, items))))
