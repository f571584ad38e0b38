"""The attributes of a document's words, from its section's defaults and its sentence's cues."""

from collections.abc import Collection, Iterable, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import lru_cache

from kbtools.model.attributes import Attributes, Section
from kbtools.reading.annotations.assertion import assertion_of, orders
from kbtools.reading.annotations.cued import Cue
from kbtools.reading.annotations.cues import Cues, reach
from kbtools.reading.annotations.dates import Calendar
from kbtools.reading.annotations.medicines import remarks, tells_reaction
from kbtools.reading.annotations.periods import still_had, treatments
from kbtools.reading.annotations.scopes import Scopes
from kbtools.reading.annotations.subject import Pronouns, subject_of
from kbtools.reading.annotations.time import time_of
from kbtools.reading.document import Document, Heading
from kbtools.reading.words.worded import Worded

UNMARKED = frozenset[str]()

_SECTION_OF_MARK: dict[str, Section] = {
    "allergy": "allergies",
    "diagnosis": "assessment",
    "background": "past",
    "indication": "medicines",
}
_UNDER_A_LABEL = frozenset({"relative", "other", "remote", "later", "hypothetical", "allergy"})
"""The marks that pass from a label to the labels beneath it: "Mother:", "At discharge:"."""

_WITHIN_A_TERM = {
    "resolved": ("resolved", "negation"),
    "stopped": ("resolved",),
    "allergy": ("allergy",),
    "remote": ("remote",),
    "earlier": ("remote",),
}
"""The marks that a finding such as "seasonal allergy" does not take from its own words."""

_CLOSING_SENTENCES = 2
_ASIDE_FROM_NOW = ("past", "medicines", "allergies", "family")


@dataclass(slots=True)
class Annotations:
    """For each word of a sentence its marks: the kinds of cue that hold, and "cue" if it is one."""

    section: Section | None
    marks: list[frozenset[str]]
    kinds: set[str]
    """The kinds of all its cues."""
    dates: dict[int, str] = field(default_factory=dict)
    cue_at: dict[int, Cue] = field(default_factory=dict)
    is_ended: bool = False
    """Whether the sentence only says that what the last one named is over: "It resolved"."""
    given: Attributes | None = None
    """The attributes that came with the words, as data."""

    @property
    def is_history(self) -> bool:
        return self.section == "assessment" or any("past" in marks for marks in self.marks)

    def mark(self, positions: Iterable[int], added: Iterable[str]) -> None:
        """Words with the same marks share one set of them."""
        marks, old, new = self.marks, None, UNMARKED
        for position in positions:
            if marks[position] is not old:
                old = marks[position]
                new = old.union(added)
            marks[position] = new

    def over(self, positions: Sequence[int]) -> set[str]:
        """The marks of a term's words, but for those of a cue that is part of the term."""
        marks: set[str] = set().union(*map(self.marks.__getitem__, positions))
        if "cue" in marks:
            for cue in filter(None, map(self.cue_at.get, positions)):
                marks.difference_update(_WITHIN_A_TERM.get(cue.kind, ()))
        return marks

    def attributes(self, marks: Set[str], position: int) -> Attributes:
        if self.given:
            is_denied = self.given.assertion == "present" and assertion_of(marks) == "absent"
            return replace(self.given, assertion="absent") if is_denied else self.given
        return _attributes(self.section, frozenset(marks), self.dates.get(position))


@lru_cache(maxsize=4096)
def _attributes(section: Section | None, marks: frozenset[str], date: str | None) -> Attributes:
    if "current" in marks and section in _ASIDE_FROM_NOW:
        section = None
    if section not in ("allergies", "results") or "allergy" in marks:
        section = next(
            (named for mark, named in _SECTION_OF_MARK.items() if mark in marks), section
        )
    return Attributes(
        section=section,
        subject=subject_of(marks),
        assertion=assertion_of(marks),
        time=time_of(marks, section),
        date=date,
    )


class Annotator:
    """Annotates the sentences of one document, in order."""

    def __init__(self, cues: Cues, document: Document, *, speaks_for_child: bool) -> None:
        self._cues = cues
        self._calendar = Calendar(document)
        self._closing = document.sentences[-_CLOSING_SENTENCES:]
        self._pronouns = Pronouns()
        self._labels: dict[Heading, frozenset[str]] = {}
        self._speaks_for_child = speaks_for_child
        self._told_of_allergy = False

        self._has_presented = self._is_infant = False

    def annotate(
        self, sentence: Worded, taken: Collection[int], medicines: Set[int]
    ) -> Annotations:
        """`taken` holds the positions of the words of findings, and `medicines` those of drugs."""
        self._is_infant = self._is_infant or (
            not self._has_presented and "infant" in sentence.kinds
        )
        dates = list(self._calendar.dates(sentence)) if "number" in sentence.kinds else []
        cues = self._cues.find(sentence, taken)
        cues += (cue for cue, _ in dates)
        if "imperative" in sentence.kinds and sentence.source.section != "medicines":
            cues += orders(sentence, taken)
        cues += treatments(sentence, medicines) if "subsequent" in sentence.kinds else ()
        cues = [cue for cue in cues if self._holds(cue, sentence, taken)]
        kinds = {cue.kind for cue in cues}
        found = Annotations(sentence.source.section, [UNMARKED] * len(sentence.words), kinds)
        for at, word in enumerate(sentence.words) if "recency" in sentence.kinds else ():
            if "recency" in word.kinds:
                kinds.add("recent")
                found.mark(sentence.segment(at), ("recent",))
        if sentence.source.section == "past":
            found.mark(still_had(sentence), ("ongoing",))
        if "allergen" in sentence.kinds:
            medicines = {
                *medicines,
                *(at for at, w in enumerate(sentence.words) if "allergen" in w.kinds),
            }
        if cues or medicines:
            scopes = Scopes(sentence, cues, taken)
            self._mark(found, scopes, dates)
            found.mark(*_led_in(scopes))
            for positions, mark in remarks(scopes, medicines) if medicines else ():
                found.mark(positions, (mark,))
        implied = self._implied(sentence, found)
        if carried := self._pronouns.carried(sentence, found.marks):
            implied.add(carried)
        if self._told_of_allergy and tells_reaction(sentence):
            implied.add("allergy")
        self._told_of_allergy = "allergy" in kinds
        if implied:
            # What the patient "now complains of" is no part of a history or a plan.
            aside = [at for at, marks in enumerate(found.marks) if "current" not in marks]
            found.mark(range(len(sentence.words)) if "later" in implied else aside, implied)
        self._has_presented = self._has_presented or bool(taken) or _has_value(sentence)
        return found

    def _holds(self, cue: Cue, sentence: Worded, taken: Collection[int]) -> bool:
        """Whether a cue means here what its kind says."""
        if cue.kind == "later":
            # Nothing is later until the text has told of something: "at follow-up" may open it.
            return self._has_presented or any(
                at < sentence.segment(cue.start).start for at in taken
            )
        if cue.kind == "remote" and cue.scope == "around":
            return not _dates_the_present(cue, sentence)
        if cue.kind == "resolved" and cue.scope == "backward":
            # Neither "a resolved pneumonia", nor what has come back.
            describes = sentence.is_a(cue.start - 1, "definite", "indefinite", "preposition")
            describes = describes or (
                cue.start not in taken and (cue.end in taken or sentence.is_a(cue.end, "noun"))
            )
            return not (
                _comes_back(sentence, cue) or (describes and sentence.is_a(cue.end, "content"))
            )
        if cue.kind in ("remote", "earlier"):
            return not (_comes_back(sentence, cue) and "recency" in sentence.kinds)
        if cue.kind == "birth":
            return self._is_infant
        if cue.kind == "diagnosis" and sentence.any_is(range(cue.start, cue.end), "concluding"):
            # Early in a text, "was diagnosed with" tells of history.
            is_late = sentence.source in self._closing or sentence.source.section == "course"
            return is_late and self._has_presented and sentence.source.section != "past"
        return not (cue.kind == "child" and self._speaks_for_child)

    def _mark(self, found: Annotations, scopes: Scopes, dates: list[tuple[Cue, str]]) -> None:
        is_supposing = False
        for cue in scopes.cues:
            is_supposing = is_supposing or cue.kind == "hypothetical"
            positions, marks = reach(scopes, cue)
            if date := next((date for dated, date in dates if dated is cue), None):
                positions = list(positions)
                found.dates |= dict.fromkeys(positions, date)
            if not (cue.kind == "current" and is_supposing):
                found.mark(positions, marks)
            found.mark(range(cue.start, cue.end), ("cue",))
            found.cue_at |= dict.fromkeys(range(cue.start, cue.end), cue)
        if "resolved" in found.kinds and not scopes.taken and "recent" not in found.kinds:
            first = next(cue.start for cue in scopes.cues if cue.kind == "resolved")
            found.is_ended = not scopes.any_is(range(scopes.sentence.heading, first), "noun")

    def _implied(self, sentence: Worded, found: Annotations) -> set[str]:
        """The marks that a sentence's headings put on all its words."""
        implied: set[str] = set()
        is_of_patient = sentence.is_a(0, "patient") and sentence.is_a(1, "stating")
        for heading in sentence.source.headings:
            if heading.implies:
                implied.add(heading.implies)
            if heading is not sentence.label:
                marks = self._labels.get(heading, UNMARKED)
                implied |= marks & {"later", "allergy"} if is_of_patient else marks
            elif sentence.heading and not heading.section:
                own = (c.kind for at, c in found.cue_at.items() if at < sentence.heading)
                self._labels.setdefault(heading, _UNDER_A_LABEL.intersection(own))
        if "negation" in implied and (
            sentence.heading or not sentence.kinds.isdisjoint(("verb", "subject", "recency"))
        ):
            implied.remove("negation")  # A heading denies only bare items.
        if "remote" in implied:
            implied.add("past")
        return implied


def _dates_the_present(cue: Cue, sentence: Worded) -> bool:
    """As in "a man in his thirties" and "when she was 20 weeks pregnant"."""
    is_a = sentence.is_a
    if sentence.text_at(cue.start) == "in" and is_a(cue.start + 1, "definite"):
        return is_a(cue.start + 1, "having") and (
            is_a(cue.start - 1, "male", "female", "patient")
            or (is_a(cue.start - 1, "copula") and not is_a(cue.start - 1, "bygone"))
        )
    is_count = sentence.text_at(cue.start) == "when" and is_a(cue.end, "unit")
    return is_count and not sentence.text_at(cue.end).startswith("year")


def _led_in(scopes: Scopes) -> tuple[range, list[str]]:
    """The words after a colon, and the marks of what leads in to them: "Still to exclude: ..."."""
    sentence = scopes.sentence
    if "colon" not in sentence.kinds or sentence.source.section in ("results", "examination"):
        return range(0), []
    colon = next((at for at in range(scopes.size) if scopes.text(at) == ":"), 0)
    if any(at < colon for at in scopes.taken) or scopes.any_is(range(colon), "assay", "negator"):
        return range(0), []
    kinds = [cue.kind for cue in scopes.cues if cue.end <= colon and cue.scope != "box"]
    stop = min((at for at in scopes.stops if at > colon), default=scopes.size)
    return range(colon, stop), [kind for kind in kinds if kind in ("hypothetical", "stopped")]


def _has_value(sentence: Worded) -> bool:
    return any(
        "number" in word.kinds and not sentence.is_a(at + 1, "aged", "unit") and at > 0
        for at, word in enumerate(sentence.words)
    )


def _comes_back(sentence: Worded, cue: Cue) -> bool:
    rest = range(cue.end, len(sentence.words))
    return sentence.any_is(rest, "recurring") or any(
        sentence.text_at(at) == "back" and sentence.is_a(at - 1, "copula") for at in rest
    )
