"""What stands beside a medicine's name may be its purpose or a reaction, and no complaint."""

from collections.abc import Iterator, Set

from kbtools.reading.annotations.cued import Cue
from kbtools.reading.annotations.scopes import Scopes
from kbtools.reading.words.worded import Worded


def remarks(scopes: Scopes, medicines: Set[int]) -> Iterator[tuple[range, str]]:
    """Each run of words that is about a medicine, with its mark."""
    is_about_allergy = scopes.any_is(range(scopes.size), "allergy")
    for at in medicines:
        if scopes.text(at + 1) == "(" and at + 2 not in medicines:
            end = next((i for i in range(at, scopes.size) if scopes.text(i) == ")"), at)
            if is_about_allergy:
                yield range(at, end), "allergy"
            else:
                yield range(at + 1, end), "indication"
    yield from _entries(scopes, medicines)
    yield from _susceptibilities(scopes, medicines)
    for cue in scopes.cues:
        if cue.kind == "reaction" and not scopes.any_is(range(scopes.size), "recency"):
            yield from _reaction(scopes, cue, medicines)


def _susceptibilities(scopes: Scopes, medicines: Set[int]) -> Iterator[tuple[range, str]]:
    """What a culture is "sensitive to" has not been taken."""
    every = range(scopes.size)
    if scopes.sentence.source.section == "results" or scopes.any_is(every, "cultured"):
        start = next((at for at in every if scopes.is_a(at, "susceptible")), scopes.size)
        stop = next((at for at in every[start:] if scopes.is_a(at, "taking")), scopes.size)
        yield from ((range(at, at + 1), "hypothetical") for at in medicines if start < at < stop)


def _entries(scopes: Scopes, medicines: Set[int]) -> Iterator[tuple[range, str]]:
    """An entry of a list that has lost its heading: "rash to penicillin", "senna 8 mg for"."""
    every = range(scopes.size)
    if scopes.any_is(every, "verb", "subject", "recency", "negator"):
        return
    for at in medicines:
        if scopes.text(at - 1) == "to" and at - 2 in scopes.taken and at - 2 not in medicines:
            yield scopes.sentence.segment(at), "allergy"
    if 0 not in medicines or any(cue.kind == "given" for cue in scopes.cues):
        return
    if scopes.text(1) == "->" and 2 not in medicines:
        yield every, "allergy"
    elif scopes.text(1) in (":", "-") or scopes.is_a(1, "number"):
        opener = next((at for at in every if scopes.text(at) in (":", "-", "for")), scopes.size)
        if scopes.is_a(1, "number") and any(cue.kind == "indication" for cue in scopes.cues):
            yield range(1, scopes.size), "indication"
        elif opener + 1 in scopes.taken:
            yield range(opener, scopes.sentence.segment(opener + 1).stop), "indication"


def tells_reaction(sentence: Worded) -> bool:
    """Whether a sentence after one on an allergy goes on with it: "It gives her a rash"."""
    is_a, every = sentence.is_a, range(len(sentence.words))
    opens = is_a(is_a(0, "definite"), "reacting") or (
        is_a(0, "anaphor", "definite") and is_a(1, "provoking")
    )
    return opens and not sentence.any_is(every, "recency")


def _reaction(scopes: Scopes, cue: Cue, medicines: Set[int]) -> Iterator[tuple[range, str]]:
    """As in "codeine makes her sick", if a medicine is the subject or the cause."""
    item = scopes.sentence.segment(cue.start)
    is_allergen = scopes.any_is(range(cue.start), "allergy")
    if is_allergen or any(cue.start - 3 <= at < cue.start for at in medicines):
        caused = list(scopes.forward(Cue(cue.start, cue.end, "allergy", "forward")))
        yield range(item.start, max(caused, default=cue.end) + 1), "allergy"
    elif cue.scope == "item" and any(at in medicines for at in item):
        yield item, "allergy"
