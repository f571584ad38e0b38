"""Abbreviations that a text defines, and that may then mean other than the vocabulary's."""

from kbtools.reading.terms.abbreviations import is_abbreviation
from kbtools.reading.terms.matching import Match
from kbtools.reading.words.worded import Worded


class Definitions:
    """The abbreviations to which a text gives a meaning of its own: "Alport syndrome (AS)"."""

    def __init__(self) -> None:
        self._own: set[str] = set()

    def standing(self, sentence: Worded, matches: list[Match]) -> list[Match]:
        """The matches, but for those of such abbreviations."""
        for match in matches if "bracket" in sentence.kinds else ():
            at, finding = match.positions[0], match.term.source.finding
            if len(match.positions) == 1 and _is_defined(sentence, at):
                earlier = (other for other in matches if other.positions[-1] < at)
                if all(other.term.source.finding != finding for other in earlier):
                    self._own.add(sentence.words[at].key)
        if not self._own:
            return matches
        return [m for m in matches if len(m.positions) > 1 or m.term.keys[0] not in self._own]


def _is_defined(sentence: Worded, at: int) -> bool:
    """Whether capitals stand in brackets after words of which they are the initials, or nearly."""
    letters = sentence.written(at, at).removesuffix("s")
    if sentence.text_at(at - 1) != "(" or sentence.text_at(at + 1) != ")" or not sentence.is_cased:
        return False
    before = sentence.words[max(0, at - len(letters) - 3) : at - 1]
    initials = {word.text[0] for word in before}
    return (
        is_abbreviation(letters)
        and len(initials & set(letters.lower())) >= len(set(letters)) - 1 > 0
    )
