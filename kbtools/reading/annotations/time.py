"""When a mention holds: now, in this illness, no longer, long ago, or after treatment."""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace

from kbtools.model.attributes import Attributes, Section, Time
from kbtools.reading.annotations.assertion import DENYING
from kbtools.reading.annotations.scopes import Cue, Scopes
from kbtools.reading.document import Document
from kbtools.reading.words.worded import Worded

_YEAR = re.compile(r"(?:\d{1,2}[-/.]){0,2}((?:19|20)\d\d)(?:[-/]\d\d){0,2}")
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_OF_THIS_ILLNESS = frozenset({"past", "onset", "recent", "ongoing"})
_NOW = ("ongoing", "forward")
_LONGEST_TREATMENT = 6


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


class Calendar:
    """The years that a document names. The last of its dates is taken for the present."""

    def __init__(self, document: Document) -> None:
        found = (_YEAR.search(token.text) for token in document.tokens if token.kind == "date")
        self._latest = max((year[1] for year in found if year), default="")

    def dates(self, sentence: Worded) -> Iterator[tuple[Cue, str]]:
        """Each date of a sentence as a cue, `remote` if it is of an earlier year, and in ISO."""
        for at, word in enumerate(sentence.words):
            if "number" in word.kinds and _is_an_age(sentence, at):
                yield Cue(at - 1, at + 1, "remote", "around"), ""
            if "number" not in word.kinds or not (year := _YEAR.fullmatch(word.text)):
                continue
            is_bare = word.text == year[1] and not sentence.any_is((at - 1, at - 2), "month")
            if is_bare and not _is_a_year(sentence, at):
                continue
            is_old = year[1] < self._latest or (not self._latest and _is_vague(word.text))
            date = word.text if _ISO.fullmatch(word.text) else year[1]
            yield Cue(at, at + 1, "remote" if is_old else "dated", "around"), date


def _is_vague(date: str) -> bool:
    """A day of the present illness is not given by its year or month alone."""
    return len(date) <= len("12/2000")


def _is_an_age(sentence: Worded, at: int) -> bool:
    """As in "at 19 she had"."""
    is_told = sentence.is_a(at + 1, "subject") and sentence.is_a(at + 2, "bygone")
    return is_told and sentence.text_at(at - 1) == "at" and len(sentence.text_at(at)) == 2


def _is_a_year(sentence: Worded, at: int) -> bool:
    """Tells "in 2009", "(2009)" and "appendectomy 2009," from a count or a dose."""
    before, after = sentence.text_at(at - 1), sentence.text_at(at + 1)
    if before in ("in", "since", "circa") or (at == 0 and after in (":", "-")):
        return not sentence.is_a(at + 1, "dose")
    is_history = sentence.source.section in ("past", "family", "social", "medicines")
    return after in ("", ",", ")") and (before in ("(", "resolved") or is_history)


def still_had(sentence: Worded) -> range:
    """What a history tells in the present tense: "He has back pain", but not "has had"."""
    for at in range(1, len(sentence.words)):
        if sentence.is_a(at, "having") and sentence.is_a(at, "verb"):
            rest = range(at + 1, len(sentence.words))
            is_perfect = sentence.text_at(at + 1).endswith(("ed", "en", "one"))
            return range(0) if is_perfect or sentence.any_is(rest, "bygone") else rest
    return range(0)


def treatments(sentence: Worded, medicines: Set[int]) -> Iterator[Cue]:
    """A clause that opens with its treatment: "After 2 L of saline, ..."."""
    for at in (0, sentence.heading) if sentence.heading else (0,):
        if sentence.is_a(at, "subsequent"):
            for end in range(at + 1, min(at + _LONGEST_TREATMENT, sentence.segment(at).stop)):
                if end in medicines or sentence.is_a(end, "treatment"):
                    yield Cue(at, at + 1, "later", "around")
                    break


def around(scopes: Scopes, cue: Cue) -> Iterable[int]:
    """The words that an expression of time dates: its clause, or its own item of a list."""
    is_a, text = scopes.is_a, scopes.text
    first = max((stop + 1 for stop in scopes.stops if stop < cue.start), default=0)
    stop = next((at for at in range(cue.end, scopes.size) if _turns(scopes, at)), scopes.size)
    if cue.kind in ("remote", "earlier", "past", "later") and _dates_an_onset(
        scopes, cue, first, stop
    ):
        return ()
    item = scopes.sentence.segment(cue.start)
    named = [at for at in range(first, cue.start) if at in scopes.taken or _is_value(scopes, at)]
    opens_item = text(item.start - 1) == "," and not any(at in named for at in item)
    goes_on = cue.kind == "later" or scopes.any_is(range(cue.end, item.stop), "verb", "subject")
    is_fronted = scopes.is_a(item.stop + 1, "subject") and not scopes.any_is(
        range(first, item.stop), "verb"
    )
    if not named or (is_fronted and is_a(first, "preposition")):
        return range(first, stop)
    if opens_item and goes_on:
        return range(item.start, stop)
    start = cue.start
    while start > first and not is_a(start - 1, "verb", "subject", "subsequent"):
        start -= 1
    if not is_a(start - 1, "bygone"):
        # With no verb in the past, only items that "and" joins share the date.
        commas = (at + 1 for at in range(start, cue.start - 1) if text(at) in (",", "with"))
        start = max(commas, default=start)
    if not any(at >= start for at in named):
        start = scopes.sentence.segment(named[-1]).start  # "The cough that he had last spring."
    return range(start, min(stop, item.stop))


def _is_value(scopes: Scopes, at: int) -> bool:
    return scopes.text(at)[0].isdigit() and not scopes.any_is(
        (at + 1, at + 2), "unit", "aged", "month"
    )


def _turns(scopes: Scopes, at: int) -> bool:
    """Whether the sentence turns to another time here."""
    other = scopes.starts.get(at)
    if other and (other.kind in ("stop", "current") or (other.kind, other.scope) == _NOW):
        return True
    is_present_tense = scopes.is_a(at, "verb") and not (
        scopes.is_a(at, "bygone") or scopes.text(at).endswith("ed")
    )
    return is_present_tense and scopes.any_is((at - 1, at - 2), "linker")


def _dates_an_onset(scopes: Scopes, cue: Cue, first: int, stop: int) -> bool:
    """Whether the date is when the illness began: "began a year ago", "well until 2019"."""
    is_over = any(other.kind == "resolved" and other.start > cue.start for other in scopes.cues)
    if is_over or scopes.text(first - 1) == "until":
        return not is_over
    is_interval = scopes.any_is(range(cue.start, cue.end), "unit") or cue.kind == "later"
    for other in scopes.cues:
        if other.kind in ("onset", "stopped") and first <= other.start < stop:
            # What "developed" in childhood need not have lasted; what "began" then has.
            if is_interval or not scopes.is_a(other.start, "arising"):
                return True
        elif other.kind == "current" and other.start == stop:
            return scopes.is_a(other.start, "arriving")
    return any(
        (other.kind, other.scope) == ("ongoing", "backward") and other.start >= cue.end
        for other in scopes.cues
    )


def ended(scopes: Scopes, cue: Cue) -> range | None:
    """What "which resolved" or ", now stopped" refers to; None if the cue has its own subject."""
    subject = scopes.backward(cue)
    if any(at in scopes.taken or scopes.is_a(at, "noun", "site") for at in subject):
        return None
    stop = subject.start if subject else cue.start
    named = [at for at in range(stop) if at in scopes.taken]
    if not named or scopes.any_is(range(scopes.size), "recency"):
        return range(0)
    first = scopes.sentence.segment(named[-1]).start
    while first > 1 and scopes.text(first - 1) == "and" and first - 2 in scopes.taken:
        first = scopes.sentence.segment(first - 2).start
    return range(first, stop)
