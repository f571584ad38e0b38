"""Finding diseases and findings by name or synonym."""

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA
from rapidfuzz.utils import default_process

from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.lookup import Hit
from kbtools.reading.names import Kind, wordings

_LONG_WORD = 8
_MOST_WORDS = 50


def search(kb: KnowledgeBase, words: str, *, top: int = 20) -> list[Hit]:
    """The best matches, or all with top=0. Each word must start, or resemble, a word of theirs."""
    return WordIndex(kb).search(words, top=top)


class WordIndex:
    """A knowledge base's wordings by their words, for as many searches as a typist makes."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._terms = list(wordings(kb))
        self._texts = [default_process(wording) for *_, wording in self._terms]
        self._rows: dict[str, list[int]] = {}
        for row, text in enumerate(self._texts):
            for word in text.split():
                self._rows.setdefault(word, []).append(row)

    def search(self, words: str, *, top: int) -> list[Hit]:
        query = default_process(words).split()
        if not 0 < len(query) <= _MOST_WORDS:
            raise InputError(f"give from 1 to {_MOST_WORDS} words to search for.")
        vocabulary, typed = list(self._rows), " ".join(query)
        found = ({r for like in _like(w, vocabulary) for r in self._rows[like]} for w in query)
        best: dict[tuple[Kind, str], Hit] = {}
        for row in sorted(set.intersection(*found)):
            kind, id_, name, wording = self._terms[row]
            score = fuzz.token_sort_ratio(typed, self._texts[row]) / 100
            if (kind, id_) not in best or score > best[kind, id_].score:
                best[kind, id_] = Hit(kind=kind, id=id_, name=name, matched=wording, score=score)
        return sorted(best.values(), key=lambda hit: (-hit.score, hit.name))[: top or None]


def _like(word: str, vocabulary: list[str]) -> set[str]:
    """The words that start with this one; if there are none, those that it may be a slip for."""
    started = {known for known in vocabulary if known.startswith(word)}
    if started or any(character.isdigit() for character in word):
        return started
    slips = 1 if len(word) < _LONG_WORD else 2
    near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=None)
    return {known for known, *_ in near}
