"""Words that no finding accounts for, and yet look like one."""

from collections.abc import Iterator

from kbtools.model.case import Span
from kbtools.reading.words.worded import Worded

_ELSEWHERE = frozenset({"cue", "hypothetical", "relative", "other", "normal", "allergy"})
_PHRASE_ENDS = ("linker", "barrier", "verb", "colon", "bracket", "subject", "negator")


def clinical_phrases(
    sentence: Worded, marks: list[set[str]], covered: set[int], explained: set[str]
) -> Iterator[Span]:
    """Runs of words that are not `covered`, but for a lone word whose key is `explained`."""
    words, any_is = sentence.words, sentence.any_is
    uncovered = set(range(len(words))) - covered
    if sentence.source.section == "allergies" or not any_is(uncovered, "head", "clinical", "site"):
        return

    start = sentence.heading if sentence.repeats else 0
    runs: list[list[int]] = [[]]
    for at, word in enumerate(words[start:], start):
        if at in covered or not (
            _ELSEWHERE.isdisjoint(marks[at]) and word.kinds.isdisjoint(_PHRASE_ENDS)
        ):
            runs += [[]] if runs[-1] else []
        elif "content" in word.kinds or "limiting" in word.kinds:
            runs[-1].append(at)
    for found in runs:
        if not found or (len(found) == 1 and words[found[0]].key in explained):
            continue
        if any_is(found, "head", "clinical") or (
            any_is(found, "site")
            and any(
                any_is([p], "quality") and not any_is([p], "limiting", "partial") for p in found
            )
        ):
            yield sentence.span(found[0], found[-1])
