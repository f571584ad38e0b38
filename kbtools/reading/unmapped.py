"""Words that no finding accounts for, and yet look like one."""

from collections.abc import Iterator

from kbtools.model.case import Span
from kbtools.reading.words.worded import Worded

_ELSEWHERE = frozenset({"cue", "hypothetical", "relative", "other", "normal", "allergy"})
_HARMLESS = ("healthy", "limiting", "partial")
_LONGEST = 6
_PHRASE_ENDS = ("linker", "barrier", "temporal", "verb", "colon", "bracket", "subject", "negator")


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
        if found and _looks_clinical(sentence, found[:_LONGEST], marks[found[0]], explained):
            yield sentence.span(found[0], found[:_LONGEST][-1])


def _looks_clinical(
    sentence: Worded, found: list[int], marks: set[str], explained: set[str]
) -> bool:
    """A telling word alone, unless it is denied or said elsewhere; or a site with a fault."""
    words = [sentence.words[at] for at in found]
    if len(words) == 1 and (
        words[0].key in explained or ("negation" in marks and "head" in words[0].kinds)
    ):
        return False
    if any(word.kinds & {"head", "clinical"} and "generic" not in word.kinds for word in words):
        return True
    return sentence.any_is(found, "site") and any(
        word.kinds & {"quality", "generic"} and word.kinds.isdisjoint(_HARMLESS) for word in words
    )
