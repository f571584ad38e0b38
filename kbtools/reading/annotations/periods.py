"""Which words of a sentence an expression of time is about."""

from collections.abc import Iterable, Iterator, Set

from kbtools.reading.annotations.cued import Cue
from kbtools.reading.annotations.scopes import Scopes
from kbtools.reading.words.worded import Worded

_NOW = ("ongoing", "forward")
_LONGEST_TREATMENT = 6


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
    is_bare = all(is_a(at, "number", "neutral", "small") for at in range(item.start, cue.start))
    if opens_item and is_bare and cue.end >= item.stop:
        item = range(scopes.sentence.segment(item.start - 2).start, item.stop)  # "Once, long ago."
    if item.start <= named[-1] < start:
        start = item.start  # "The cough that he had last spring."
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
    if is_over or scopes.text(first - 1) == "until" or scopes.text(cue.start - 1) == "since":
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
    item = scopes.sentence.segment(cue.start)
    is_named = not scopes.taken or any(at in scopes.taken for at in subject)
    if not is_named and scopes.is_a(item.start, "definite") and item.start + 1 in scopes.taken:
        return range(item.start, cue.start)  # "The cough that she had in the winter is gone."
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
