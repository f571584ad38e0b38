"""Words that no finding accounts for, and yet look like one."""

from collections.abc import Iterator
from itertools import groupby

from kbtools.model.case import Span
from kbtools.reading.words.worded import Worded

_ELSEWHERE = frozenset({"cue", "hypothetical", "relative", "other", "normal", "allergy"})
_PHRASE_ENDS = ("linker", "barrier", "verb", "colon", "bracket", "subject", "negator")


def clinical_phrases(
    sentence: Worded, marks: list[set[str]], covered: set[int], explained: set[str]
) -> Iterator[Span]:
    """Runs of words that are not `covered`, but for a lone word whose key is `explained`."""
    words, any_is = sentence.words, sentence.any_is
    if sentence.source.section == "allergies":
        return

    def is_free(position: int) -> bool:
        return (
            position not in covered
            and _ELSEWHERE.isdisjoint(marks[position])
            and words[position].kinds.isdisjoint(_PHRASE_ENDS)
        )

    start = sentence.heading if sentence.repeats else 0
    for free, run in groupby(range(start, len(words)), key=is_free):
        found = [p for p in run if sentence.is_a(p, "content", "limiting")] if free else []
        if not found or (len(found) == 1 and words[found[0]].key in explained):
            continue
        if any_is(found, "head", "clinical") or (
            any_is(found, "site")
            and any(
                any_is([p], "quality") and not any_is([p], "limiting", "partial") for p in found
            )
        ):
            yield sentence.span(found[0], found[-1])
