"""The dates and ages that place a clause in the past."""

import re
from collections.abc import Iterator

from kbtools.reading.annotations.cued import Cue
from kbtools.reading.document import Document
from kbtools.reading.words.worded import Worded

_YEAR = re.compile(r"(?:\d{1,2}[-/.]){0,2}((?:19|20)\d\d)(?:[-/]\d\d){0,2}")
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_CLIPPED_YEAR = re.compile(r" ['’]\d\d(?=[.,;)]|$)", re.MULTILINE)
_LAST_MONTHS = frozenset({"11", "12"})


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
            elif "number" in word.kinds and _is_clipped(sentence, at):
                yield Cue(at, at + 1, "remote", "around"), ""
            if "number" not in word.kinds or not (year := _YEAR.fullmatch(word.text)):
                continue
            is_bare = word.text == year[1] and not sentence.any_is((at - 1, at - 2), "month")
            if is_bare and not _is_a_year(sentence, at):
                continue
            is_old = self._is_old(word.text, year[1])
            date = word.text if _ISO.fullmatch(word.text) else year[1]
            yield Cue(at, at + 1, "remote" if is_old else "dated", "around"), date

    def _is_old(self, date: str, year: str) -> bool:
        """This illness is not dated by a year or month alone, but it may span a new year."""
        if len(date) <= len("12/2000"):
            return year != self._latest
        is_late = not _LAST_MONTHS.isdisjoint(re.split(r"\D", date))
        return bool(self._latest) and int(self._latest) - int(year) > is_late


def _is_an_age(sentence: Worded, at: int) -> bool:
    """As in "at 19 she had" and "fainted once aged 12"."""
    if sentence.text_at(at - 1) == "aged":
        is_patients = at < 2 or sentence.any_is(
            range(at - 4, at), "male", "female", "young", "subject", "linker"
        )
        return not is_patients and sentence.text_at(at + 1) in ("", ",")
    is_told = sentence.is_a(at + 1, "subject") and sentence.is_a(at + 2, "bygone")
    return is_told and sentence.text_at(at - 1) == "at" and len(sentence.text_at(at)) == 2


def _is_clipped(sentence: Worded, at: int) -> bool:
    """As in "seizure '98"."""
    start = sentence.spans[at][0]
    return at > 0 and bool(_CLIPPED_YEAR.match(sentence.text, max(0, start - 2)))


def _is_a_year(sentence: Worded, at: int) -> bool:
    """Tells "in 2009", "(2009)" and "appendectomy 2009," from a count or a dose."""
    before, after = sentence.text_at(at - 1), sentence.text_at(at + 1)
    before = "circa" if (sentence.text_at(at - 2), before) == ("c", ".") else before
    is_led = before in ("in", "since", "circa") or sentence.is_a(
        at - 1 - (before == "of"), "season"
    )
    if is_led or (at == 0 and after in (":", "-")):
        return not sentence.is_a(at + 1, "dose")
    is_history = sentence.source.section in ("past", "family", "social", "medicines")
    return after in ("", ",", ")") and (before in ("(", "resolved") or is_history)
