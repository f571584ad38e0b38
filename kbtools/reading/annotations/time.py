"""When a mention holds: now, in this illness, no longer, long ago, or after treatment."""

from collections.abc import Set
from dataclasses import replace

from kbtools.model.attributes import Attributes, Section, Time
from kbtools.reading.annotations.assertion import DENYING
from kbtools.reading.words.worded import Worded

_OF_THIS_ILLNESS = frozenset({"past", "onset", "recent", "ongoing"})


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
    is_had = is_lasting and marks.isdisjoint(("current", "onset"))
    is_had = is_had and attributes.section not in ("assessment", "results", "examination", "course")
    if is_history or (is_had and _is_had(sentence, position, is_treated)):
        return replace(attributes, time="remote")
    return replace(attributes, time="this illness")


def _is_had(sentence: Worded, position: int, is_treated: bool) -> bool:
    """As in "a man with cirrhosis", "her asthma" and "takes thyroxine for hypothyroidism"."""
    governing = ("verb", "preposition", "definite", "barrier", "colon")
    at = next((at for at in range(position - 1, -1, -1) if sentence.is_a(at, *governing)), -1)
    if is_treated and (at < 0 or sentence.text_at(at) == "for"):
        return True
    is_concluded = sentence.is_a(at - 1, "relating", "concluding")
    return sentence.is_a(at, "having") and not is_concluded
