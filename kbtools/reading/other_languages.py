"""Text that is plainly not English, of which a few words would match findings by chance."""

import re
import unicodedata
from collections import Counter
from functools import cached_property

from kbtools.model.errors import CaseError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.language import Language

NOT_ENGLISH = "the text is not in English, the only language that is read. Translate it."

_WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?")
# English borrows accents of Latin-1, the ligature in "œdema", and a Greek letter or two.
_FOREIGN_LETTERS = re.compile("[^\0-\xffœ\u02b0-\u03ff]|[\u0370-\u03ff]{3}")
_SYMBOL = re.compile(r"\b[A-Z]+[0-9]")
_LEAST_WORDS = 2
_LEAST_SHARE = 0.12
_TELLING_LENGTH = 4


class LanguageCheck:
    """Refuses a text by its signs of another language: common words, and letters.

    There must be two different signs, more of them than of English, and about one in eight words.
    So terse notes, values, Latin and ids, which have signs of neither, are read.
    """

    def __init__(self, language: Language, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._english: set[str] = set()
        self._foreign: set[str] = set()
        for name, words in language["common_words"]:
            (self._english if name == "English" else self._foreign).update(words.split("|"))

    def check(self, text: str) -> None:
        words = _words(text)
        signs = Counter({word: count for word, count in words.items() if self._is_sign(word)})
        # Chinese and Japanese leave no spaces, and a word of theirs has about two characters.
        unspaced = sum(len(w) // 2 - 1 for w in signs if unicodedata.east_asian_width(w[0]) == "W")
        foreign = signs.total() + unspaced
        if (
            len(signs) + unspaced >= _LEAST_WORDS
            and any(map(_is_telling, signs))
            and foreign > sum(words[word] for word in self._english)
            and foreign >= _LEAST_SHARE * words.total()
            and self._curated_signs.isdisjoint(signs)
        ):
            raise CaseError(NOT_ENGLISH)

    def _is_sign(self, word: str) -> bool:
        if word.isascii() or len(word) < 2:
            return word in self._foreign
        return word in self._foreign or bool(_FOREIGN_LETTERS.search(word))

    @cached_property
    def _curated_signs(self) -> set[str]:
        """Those of the knowledge base's own wordings: its curator reads that language."""
        wordings = [*self._kb.findings["name"].tolist(), *self._kb.synonyms["synonym"].tolist()]
        # The symbol of a gene, such as ANOS1, is no word.
        words = _words(_SYMBOL.sub("", " ".join(wordings)))
        return {word for word in words if self._is_sign(word) and _is_telling(word)}


def _is_telling(sign: str) -> bool:
    """Whether a word is unlikely to be an abbreviation typed in lower case."""
    return len(sign) >= _TELLING_LENGTH or not sign.isascii()


def _words(text: str) -> Counter[str]:
    """A text's words in lower case. Short ones in capitals are abbreviations, and stay so."""
    written = Counter(_WORD.findall(unicodedata.normalize("NFKC", text)))
    words: Counter[str] = Counter()
    for word, count in written.items():
        words[word if word.isupper() and len(word) < _TELLING_LENGTH else word.lower()] += count
    return words
