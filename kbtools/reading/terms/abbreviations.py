"""Whether a few letters are an abbreviation of the vocabulary, or something else."""

from kbtools.reading.words.spelling import is_english
from kbtools.reading.words.worded import Worded

_LONGEST = 6


def is_abbreviation(wording: str) -> bool:
    letters = wording.removesuffix("s")
    return len(letters) <= _LONGEST and letters.isalpha() and letters.isupper()


def is_meant(sentence: Worded, position: int, wording: str) -> bool:
    """Capitals show that it is. Without their help it must be no word, or stand in a history."""
    letters = wording.removesuffix("s")
    if len(letters) == 2 and _is_other_initials(sentence, position):
        return False
    written = sentence.written(position, position)
    if written.casefold() not in (letters.casefold(), f"{letters.casefold()}s"):
        return False
    if sentence.is_cased and written.removesuffix("s") == letters:
        return True
    if sentence.source.section in ("past", "family") or sentence.text_at(position - 2) == "history":
        return "content" in sentence.words[position].kinds and not sentence.is_a(position, "plain")
    if len(letters) == 2:
        return not (sentence.is_cased or sentence.is_a(position, "plain"))
    return not (sentence.is_a(position, "plain") or is_english(written.casefold()))


def _is_other_initials(sentence: Worded, position: int) -> bool:
    """Two letters after a number, "the" or a place are no diagnosis: 95% RA; Detroit, MI."""
    before = sentence.text_at(position - 1)
    if sentence.source.section in ("past", "family"):
        return False
    is_place = (
        before == "," and position > 2 and sentence.written(position - 2, position - 2).istitle()
    )
    return is_place or before in ("the", "on") or before[:1].isdigit()
