"""What "the pain" or "it" refers to: after "chest pain", "the pain is sharp" is about the chest."""

from collections.abc import Iterable

from kbtools.reading.words.lexicon import Word
from kbtools.reading.words.worded import Worded


class Topics:
    """The site last given to each kind of complaint, and the complaint of the last sentence."""

    def __init__(self) -> None:
        self._sites: dict[str, list[Word]] = {}
        self._latest: list[Word] = []

    def remember(self, sentence: Worded, phrases: Iterable[tuple[int, ...]]) -> None:
        """Take note of a sentence's present findings, each given by the positions of its words."""
        topics: dict[str, list[Word]] = {}
        for positions in phrases:
            words = [sentence.words[position] for position in positions]
            sites = [word for word in words if "site" in word.kinds]
            heads = [word for word in words if "head" in word.kinds]
            if len(heads) == 1 and not any("spreading" in word.kinds for word in words):
                topics.setdefault(heads[0].key, [*sites, *heads])
        self._sites |= {head: words[:-1] for head, words in topics.items()}
        self._latest = next(iter(topics.values())) if len(topics) == 1 else []

    def restore(self, sentence: Worded) -> set[int]:
        """Put the words that a sentence's subject refers to into it, and give their positions."""
        for position in range(sentence.heading, len(sentence.words) - 1):
            word, following = sentence.words[position : position + 2]
            if word.kinds.isdisjoint(("anaphor", "definite")):
                continue
            is_pronoun = "anaphor" in word.kinds and "noun" not in following.kinds
            if not sentence.is_a(
                position + 1 + (not is_pronoun), "verb", "copula", "adverb", "frequency"
            ):
                continue
            if is_pronoun and self._latest:
                sentence.replace(position, self._latest)
                return set(range(position, position + len(self._latest)))
            if "definite" in word.kinds and following.key in self._sites:
                words = [*self._sites[following.key], following]
                sentence.replace(position + 1, words)
                return set(range(position + 1, position + 1 + len(words)))
        return set()
