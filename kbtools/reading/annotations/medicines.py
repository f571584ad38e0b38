"""What stands beside a medicine's name may be its purpose or a reaction, and no complaint."""

from collections.abc import Iterator, Set

from kbtools.reading.annotations.scopes import Cue, Scopes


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
    for cue in scopes.cues:
        if cue.kind == "reaction" and not scopes.any_is(range(scopes.size), "recency"):
            yield from _reaction(scopes, cue, medicines)


def _reaction(scopes: Scopes, cue: Cue, medicines: Set[int]) -> Iterator[tuple[range, str]]:
    """As in "codeine makes her sick", if a medicine is the subject or the cause."""
    item = scopes.sentence.segment(cue.start)
    is_allergen = scopes.any_is(range(cue.start), "allergy")
    if is_allergen or any(cue.start - 3 <= at < cue.start for at in medicines):
        caused = list(scopes.forward(Cue(cue.start, cue.end, "allergy", "forward")))
        yield range(item.start, max(caused, default=cue.end) + 1), "allergy"
    elif cue.scope == "item" and any(at in medicines for at in item):
        yield item, "allergy"
