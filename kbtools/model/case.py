"""A case as its author gave it, and the same case in a knowledge base's vocabulary."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from kbtools.model.attributes import Attributes, Statement
from kbtools.model.demographics import stated_age, stated_sex
from kbtools.model.errors import InputError, KbtoolsError, Place
from kbtools.model.limits import MAX_CASE_FINDINGS, MAX_TEXT_CHARACTERS
from kbtools.model.notebook import html_view
from kbtools.model.typed_values import Sex

if TYPE_CHECKING:
    import pandas as pd

Status = Literal["present", "absent"]
Level = Literal["low", "normal", "high"]
Span = tuple[int, int]
"""Character offsets into a case's text: the first, and one past the last."""

NO_DISEASE = "no disease"
"""The reference of a well patient. An empty one means that the diagnosis is not known."""

_LISTS = ("mondo", "positive", "negative", "known", "reference")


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
class Clue:
    """A word that the account of this illness affirms `count` times, and that wordings also use.

    A word that was read as part of a `finding` counts only while that finding is present.
    `uses` gives each finding whose wordings hold the word, with its share of their words.
    """

    word: str
    count: int = 1
    finding: str | None = None
    uses: tuple[tuple[str, float], ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if not 0 < self.count <= MAX_TEXT_CHARACTERS:
            raise InputError(f"the clue {self.word!r} has no usable count. Give a whole number.")


@dataclass(frozen=True, kw_only=True)
class Case:
    """A patient's findings, as prose, as lists of ids, names or phrases, or as both.

    `known` lists diseases that the patient had before this illness. `reference` is the true
    diagnosis; it is never an input to mapping or inference. `mondo` may give each one's Mondo id.
    `unmapped` and `clues` are those of an earlier mapping, `labels` the display names that a source
    gave to coded findings, and `notes` what its reader has to say about it. `others` are the
    columns that are no field, by which results may be grouped.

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
    mondo: tuple[str, ...] = ()
    unmapped: tuple[str, ...] = ()
    clues: tuple[Clue, ...] = ()
    observations: tuple[Observation, ...] = ()
    statements: tuple[Statement, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)
    publication: str | None = None
    notes: tuple[str, ...] = ()
    others: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    place: Place | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.text, str | None):
            raise InputError(f"text is of type {type(self.text).__name__}. Give one string.")
        age = stated_age(str(self.age))
        vars(self).update(
            {name: terms_of(getattr(self, name)) for name in _LISTS},
            id=str(self.id),
            age=self.age if age == self.age else age,
            sex=stated_sex(str(self.sex).strip()),
            text=self.text or "",
        )

    @property
    def excess(self) -> str | None:
        """Why the case is too large to be mapped, if it is."""
        listed = (*self.positive, *self.negative)
        if len(listed) + len(self.observations) + len(self.clues) > MAX_CASE_FINDINGS:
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
    clues: tuple[Clue, ...] = ()
    warnings: tuple[str, ...] = ()
    reference: tuple[str, ...] = ()
    publication: str | None = None

    @property
    def case_id(self) -> str:
        return self.id

    def to_dict(self) -> dict[str, Any]:
        """A line of `map-case --format jsonl`, which can be corrected and read back as a case."""
        return {
            "case": self.id,
            "age": int(self.age) if self.age is not None and self.age % 1 == 0 else self.age,
            "sex": self.sex,
            "findings": [_mention_record(mention) for mention in self.findings],
            "known": [_spanned(known, "disease", "name", "text") for known in self.known],
            "left_out": [
                _mention_record(mention) | {"reason": mention.reason} for mention in self.left_out
            ],
            "review": [
                _spanned(doubt, "text", "reason") | {"candidates": [*map(asdict, doubt.candidates)]}
                for doubt in self.review
            ],
            "unmapped": list(self.unmapped),
            "clues": [
                {"word": clue.word, "count": clue.count, "finding": clue.finding}
                for clue in self.clues
            ],
            "warnings": list(self.warnings),
            "reference": list(self.reference),
            "publication": self.publication,
        }

    def to_frame(self) -> "pd.DataFrame":
        """The findings, a row each."""
        import pandas as pd

        return pd.DataFrame(map(_mention_record, self.findings))

    def summary(self) -> list[str]:
        """A line for each sort of thing that the case holds."""
        sorts = {
            "Present": [each.name for each in self.findings if each.status == "present"],
            "Absent": [each.name for each in self.findings if each.status == "absent"],
            "Known": [known.name for known in self.known],
            "To review": [doubt.text for doubt in self.review],
            "Unmapped": self.unmapped,
        }
        return [f"{sort}: {'; '.join(items)}" for sort, items in sorts.items() if items]

    def _repr_html_(self) -> str:
        left_out = [f"Left out: {each.text} ({each.reason})" for each in self.left_out]
        after = [*left_out, *(f"Warning: {warning}" for warning in self.warnings)]
        return html_view(f"Case {self.id}", self.to_frame(), before=self.summary(), after=after)


def _mention_record(mention: Mention) -> dict[str, Any]:
    record = _spanned(mention, "finding", "name", "status", "text", "method")
    return record | vars(mention.attributes)


def _spanned(item: Mention | Doubt | KnownDisease, *names: str) -> dict[str, Any]:
    """Some fields, then `start` and `end` in the case's text, which what was listed lacks."""
    start, end = item.span or (None, None)
    return {name: getattr(item, name) for name in names} | {"start": start, "end": end}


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

    @property
    def case_id(self) -> str:
        return self.case

    def to_dict(self) -> dict[str, Any]:
        """Its line among JSON lines."""
        return {"case": self.case, "error": self.error}

    def to_frame(self) -> "pd.DataFrame":
        """One row, with the error."""
        import pandas as pd

        return pd.DataFrame({"error": [self.error]})


def is_well(reference: str) -> bool:
    """Whether a reference says that the patient has no disease."""
    return " ".join(reference.casefold().replace("_", " ").split()) == NO_DISEASE


def terms_of(given: str | Iterable[object] | None) -> tuple[str, ...]:
    """The items of a list, or of a string with semicolons or line ends between them."""
    # Not at commas, which many names hold: "Niemann-Pick disease, type A".
    items = re.split(r"[;\n]", given) if isinstance(given, str) else () if given is None else given
    return tuple(filter(None, map(str.strip, map(str, items))))
