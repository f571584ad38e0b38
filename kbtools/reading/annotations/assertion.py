"""Whether a mention is stated, denied, doubted or only supposed."""

from collections.abc import Collection, Iterator, Set
from itertools import pairwise

from kbtools.model.attributes import Assertion
from kbtools.reading.annotations.cued import Cue
from kbtools.reading.words.worded import Worded

DENYING = frozenset({"negation", "normal"})


def assertion_of(marks: Set[str]) -> Assertion:
    if "hypothetical" in marks:
        return "hypothetical"
    if not DENYING.isdisjoint(marks):
        return "absent"
    return "uncertain" if "uncertain" in marks else "present"


def cancel_seeming_denials(sentence: Worded, cues: list[Cue]) -> None:
    """Two denials make a statement ("has not resolved"), and so does "never one this bad"."""
    is_a = sentence.is_a
    for cue in cues:
        if is_a(cue.start, "freeing"):
            before = range(sentence.segment(cue.start).start, cue.start)
            if sentence.any_is(before, "inability"):
                cue.kind, cue.scope = "stop", ""
    denials = [cue for cue in cues if cue.kind in ("negation", "normal", "resolved", "comparison")]
    for first, second in pairwise(denials):
        if first.kind != "negation" or first.scope not in ("verb", "forward", "either", "next"):
            continue
        between = range(first.end, second.start)
        if sentence.any_is(between, "colon", "barrier", "linker"):
            continue
        if second.kind == "comparison":
            cancels = True
        elif is_a(second.start, "freeing"):
            cancels = first.scope != "either" or is_a(first.end, "unit")
        else:
            is_repeat = is_a(second.start, "linker") or (
                first.scope == "either" and is_a(first.start, "negator")
            )
            cancels = not is_repeat and not sentence.any_is(between, "content")
        if cancels:
            first.kind = second.kind = "stop"
            first.scope = second.scope = ""


def is_narrowed(sentence: Worded, first: int, last: int) -> bool:
    """Whether words beside a mention narrow a denial: "no severe pain", "no pain on exertion"."""
    is_a = sentence.is_a
    after = last + 1 + is_a(last + 2, "definite")
    return (
        is_a(first - 1, "limiting")
        or (first == last and is_a(first, "local") and is_a(first - 1, "site"))
        or (is_a(last + 1, "preposition") and is_a(after + 1, "condition"))
    )


def orders(sentence: Worded, taken: Collection[int]) -> Iterator[Cue]:
    """A sentence in the imperative states nothing: "Escalate for drowsiness"."""
    first = sentence.heading + (sentence.text_at(sentence.heading) == "do") * 2
    if not sentence.is_a(first, "imperative") or first in taken or sentence.is_hyphened(first + 1):
        return
    is_noun = sentence.text_at(first + 1) in ("of", "from") or sentence.is_a(first + 1, "colon")
    is_subject = sentence.any_is(sentence.segment(first), "verb", "answer", "number")
    if not (is_noun or is_subject):
        yield Cue(first, first + 1, "hypothetical", "forward")
    elif not is_noun:
        for at in range(first, len(sentence.words)):
            if sentence.text_at(at) in ("when", "whenever", "once", "until"):
                yield Cue(at, at + 1, "hypothetical", "forward")
