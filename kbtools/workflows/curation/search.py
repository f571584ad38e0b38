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
    query = default_process(words).split()
    if not 0 < len(query) <= _MOST_WORDS:
        raise InputError(f"give from 1 to {_MOST_WORDS} words to search for.")
    terms = list(wordings(kb))
    processed = [default_process(wording) for *_, wording in terms]
    vocabulary = list({word for wording in processed for word in wording.split()})
    accepted = [_like(word, vocabulary) for word in query]
    best: dict[tuple[Kind, str], Hit] = {}
    for (kind, id_, name, wording), text in zip(terms, processed, strict=True):
        if all(not like.isdisjoint(text.split()) for like in accepted):
            score = fuzz.token_sort_ratio(" ".join(query), text) / 100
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
