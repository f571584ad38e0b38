"""When a mention holds: now, in this illness, no longer, long ago, or after treatment."""

from collections.abc import Set
from dataclasses import replace

from kbtools.model.attributes import Attributes, Section, Time
from kbtools.reading.annotations.assertion import DENYING
from kbtools.reading.words.worded import Worded

_OF_THIS_ILLNESS = frozenset({"past", "onset", "recent", "ongoing"})
_HISTORIES = ("complaint", "present illness", "systems")


def time_of(marks: Set[str], section: Section | None) -> Time:
    is_denied = not DENYING.isdisjoint(marks)
    if "later" in marks or (section == "course" and (is_denied or "onset" in marks)):
        return "after treatment"
    if "resolved" in marks:
        return "resolved"
    is_background = section == "past" and not is_denied and marks.isdisjoint(("ongoing", "recent"))
    if "remote" in marks or is_background:
        return "remote"
    is_told = section in ("complaint", "present illness") or not _OF_THIS_ILLNESS.isdisjoint(marks)
    return "this illness" if is_told else "now"


def time_of_medicine(attributes: Attributes, marks: Set[str], cues: Set[str]) -> Attributes:
    """A medicine counts if it was taken before the patient came. `cues` are its sentence's."""
    if "continued" in marks and attributes.section in ("plan", "assessment", "course"):
        return replace(attributes, assertion="present", time="now")
    is_earlier = not cues.isdisjoint(("past", "recent", "onset", "ongoing", "continued"))
    if "stopped" in marks and "recent" not in cues:
        return replace(attributes, time="resolved")
    is_given = "given" in marks or attributes.section in ("course", "assessment")
    if is_given and not is_earlier and attributes.section not in ("medicines", "past"):
        return replace(attributes, time="after treatment")
    # "PMH: gout, on allopurinol" tells of a medicine that is taken now.
    is_listed = attributes.time == "remote" and "remote" not in marks
    return replace(attributes, time="now") if is_listed else attributes


def time_of_disease(
    attributes: Attributes,
    marks: Set[str],
    sentence: Worded,
    position: int,
    is_lasting: bool,
    is_treated: bool,
) -> Attributes:
    """A disease is `remote` if it is history, or a lasting one that the patient is said to have."""
    if attributes.time in ("resolved", "after treatment"):
        return attributes
    is_history = "remote" in marks or ("past" in marks and (is_lasting or "recent" not in marks))
    is_had = is_lasting and (marks.isdisjoint(("current", "onset")) or _is_own(sentence, position))
    is_had = is_had and attributes.section not in ("assessment", "results", "examination", "course")
    is_had = is_had and _is_had(sentence, position, is_treated)
    if is_history or is_had or (is_lasting and _is_attended(sentence, position)):
        return replace(attributes, time="remote")
    return replace(attributes, time="this illness")


def _governor(sentence: Worded, position: int, *kinds: str) -> int:
    """The verb, preposition or the like that a name hangs on, over the items of a list."""
    governing = ("verb", "preposition", "barrier", "colon", *kinds)
    return next((at for at in range(position - 1, -1, -1) if sentence.is_a(at, *governing)), -1)


def _is_own(sentence: Worded, position: int) -> bool:
    """As in "her usual migraine" and "the patient's lupus"."""
    at = position - 1 - sentence.is_a(position - 1, "adjective")
    return sentence.is_a(at, "patient") or (
        sentence.is_a(at, "definite") and sentence.is_a(at, "having")
    )


def _is_had(sentence: Worded, position: int, is_treated: bool) -> bool:
    """As in "a man with cirrhosis", "her asthma" and "takes thyroxine for hypothyroidism"."""
    at = _governor(sentence, position, "definite")
    if is_treated and (at < 0 or sentence.text_at(at) == "for"):
        return True
    if _is_own(sentence, position):
        return True
    is_concluded = sentence.is_a(at - 1, "relating", "concluding")
    return sentence.is_a(at, "having") and not is_concluded


def _is_attended(sentence: Worded, position: int) -> bool:
    """Whether the story tells of care for a disease: "follow-up of gout", "a diabetic man".

    Outside a history, "diagnosed with" and "due to" may be the note's own conclusion.
    """
    is_a, section = sentence.is_a, sentence.source.section
    if section not in (None, *_HISTORIES):
        return False
    at = _governor(sentence, position)
    if is_a(position, "afflicted"):
        is_noun = sentence.any_is(range(max(at, position - 3), position), "aged", "indefinite")
        is_noun = is_noun and not is_a(position + 1, "noun", "site", "adjective")
        return is_noun or is_a(position + 1, "male", "female", "patient")
    if sentence.any_is(range(max(0, at - 3), position), "tentative"):
        return False
    if at < sentence.heading:
        return section in ("complaint", "systems")
    if not is_a(at, "attaching"):
        return False
    before = at - 1
    while is_a(before, "bystanding", "patient", "definite"):
        before -= 1
    return is_a(before, "attending") or (section is not None and is_a(before, "establishing"))
