"""Words that two items of a list share: "short fingers and toes", "chest or abdominal pain"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from kbtools.reading.words.lexicon import Word
from kbtools.reading.words.worded import Worded

BREAKS = ("preposition", "verb", "copula", "colon")
"""The kinds of word at which one noun phrase ends."""

_DESCRIBING = ("adjective", "modifier")


def has(words: Sequence[Word], *kinds: str) -> bool:
    for word in words:  # noqa: SIM110 (a generator is three times slower, and this is the hot path)
        if not word.kinds.isdisjoint(kinds):
            return True
    return False


def content(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if "content" in word.kinds and "verb" not in word.kinds]


def all_content(words: Sequence[Word], *kinds: str) -> bool:
    return all(not word.kinds.isdisjoint(kinds) for word in content(words))


@dataclass(slots=True)
class Link:
    """Two of a term's words, `left` and `right`, with a comma or conjunction in the `gap`.

    `tail` is the rest of the left word's item, and `lead` the start of the right word's.
    """

    sentence: Worded
    positions: tuple[int, ...]
    left: int
    right: int
    gap: list[Word]
    tail: list[Word]
    lead: list[Word]

    @classmethod
    def between(cls, sentence: Worded, positions: tuple[int, ...], left: int, right: int) -> Self:
        gap = sentence.words[left + 1 : right]
        links = [i for i, word in enumerate(gap) if "linker" in word.kinds]
        return cls(sentence, positions, left, right, gap, gap[: links[0]], gap[links[-1] + 1 :])

    def is_shared(self) -> bool:
        if has(self.gap, "subject") or self._denies_another():
            return False
        return (
            self._stacks_adjectives()
            or (not content(self.tail) and self._shares_end())
            or (not content(self.lead) and self._shares_start())
        )

    def _denies_another(self) -> bool:
        """Whether the right word is a "not" of its own item: "walks and is not febrile"."""
        is_a = self.sentence.is_a
        return self.right == self.positions[-1] and is_a(self.right, "negator")

    def joins_only_adjectives(self) -> bool:
        """As in "dilation of the intrahepatic and extrahepatic ducts", which is one phrase."""
        is_a = self.sentence.is_a
        return not has(self.gap, "copula", "negator") and all(
            is_a(i - 1, *_DESCRIBING)
            and is_a(i + 1, *_DESCRIBING)
            and i - 1 != self.left
            and not is_a(i - 2, "noun")
            for i in range(self.left + 1, self.right)
            if is_a(i, "linker")
        )

    def _stacks_adjectives(self) -> bool:
        """As in "long, thin fingers" and "atrial and ventricular septal defects"."""
        is_a = self.sentence.is_a
        before = self._word_before(self.left, ("neutral", "adverb", "adjective", "linker"))
        return (
            is_a(self.left, *_DESCRIBING)
            and (not is_a(before, "copula", "noun") or self._starts_item(before))
            and all_content(self.gap, "adjective")
            and not has(self.gap, *BREAKS, "definite", "indefinite", "negator")
            and (is_a(self.right, *_DESCRIBING) or has(self.gap, *_DESCRIBING))
            and not (is_a(self.left, "site") and self._has_own_word(self.left))
        )

    def _starts_item(self, before: int) -> bool:
        """Whether an adjective is free of the noun or verb before it, and not its predicate."""
        words = self.sentence.words
        if "copula" in words[before].kinds:
            return before > 0 and words[before - 1].text == "there"
        return "linker" in words[before + 1].kinds or before in self.positions

    def _shares_end(self) -> bool:
        """The left word is an item by itself, and borrows the end of a later one."""
        is_a, left, right = self.sentence.is_a, self.left, self.right
        if has(self.gap[: len(self.gap) - len(self.lead)], *BREAKS) or has(self.gap, "negator"):
            return False
        if is_a(right, "adjective") and has(self.lead, "plural") and is_a(left, "noun", "site"):
            # "Strength and tone are decreased."
            item = self.sentence.words[self.sentence.segment(left).start : left]
            return not has(item, "verb", "quality")
        if self.gap[0].text == "," and has(self.lead, "copula") and not has(self.lead, "plural"):
            return False  # "She cannot move the fingers, and the foot is swollen."
        if is_a(left, "site") or self._is_relational(left):
            # "Chest or abdominal pain."
            is_parallel = has(self.lead, "site") or is_a(right, "site")
            is_simple = all_content(self.gap, "site", "adjective")
            is_placed = has(self.lead, "preposition") and bool(content(self.lead[:1]))
            return is_parallel and is_simple and not is_placed and not self._has_own_word(left)
        if is_a(right, "habit"):
            # "Tobacco, alcohol or drug use."
            return bool(content(self.lead)) and not has(self.gap, "head", "site", "habit", *BREAKS)
        before = self._word_before(left)
        if before not in self.positions and is_a(before, "site", "noun"):
            return False
        if is_a(left, "head"):
            # "Pain and swelling of the knee."
            others = self.gap[: len(self.gap) - len(self.lead)]
            is_parallel = has(self.lead, "head") and has(self.lead, "preposition")
            return (
                is_parallel
                and is_a(right, "site")
                and not has(others, "site")
                and not has(self.gap, "verb")
            )
        # "Motor and speech delay."
        is_pair = len(self.gap) == 2 and self.gap[0].text != "," and bool(content(self.lead))
        return is_pair and is_a(right, "head") and not has(self.lead, "site", "head")

    def _shares_start(self) -> bool:
        """The right word starts an item, and borrows the start of an earlier one."""
        is_a = self.sentence.is_a
        if is_a(self.left, "site") and has(self.tail, "unit"):
            return False
        if is_a(self.left, "inability"):
            # "Unable to sit, stand or walk."
            return has(self.gap[-1:], "alternative") and not has(self.gap[1:], *BREAKS)
        names_site = self.right + 1 in self.positions and is_a(self.right + 1, "site")
        if is_a(self.right, "site") or (names_site and not is_a(self.right, "quality", "head")):
            return self._lists_sites() or self._locates_subject()
        end = self.sentence.segment(self.right).stop
        if end - 1 > self.right and is_a(end - 1, "quality") and is_a(end + 1, "quality"):
            end = self.sentence.segment(end + 1).stop  # "Thick upper and lower lips."
        rest = range(self.right + 1, end)
        unmatched = [self.sentence.words[i] for i in rest if i not in self.positions]
        others = [word for word in self.gap[self._owner_length() :] if "part" not in word.kinds]
        if has(others, "site") or has(self.lead, "indefinite", "preposition"):
            return False
        if has(unmatched, "site") and not (self.tail and self.tail[0].text == "of"):
            return False
        if is_a(self.right, "adjective", "verb", "adverb") or has(self.lead, "verb"):
            return self._lists_predicates()
        return self._pairs_nouns(unmatched)

    def _owner_length(self) -> int:
        """The words between subject and verb in "the joint of the hand is hot and swollen"."""
        verb = next((i for i, word in enumerate(self.tail) if "copula" in word.kinds), 0)
        is_owned = verb and self.tail[0].text == "of" and all_content(self.tail[:verb], "site")
        return verb if is_owned else 0

    def _lists_predicates(self) -> bool:
        """As in "the abdomen is soft, distended and tender"."""
        is_a, later = self.sentence.is_a, self.gap[len(self.tail) :]
        if has(self.lead, "verb") and is_a(self.right, "noun"):
            return is_a(self.left, "site") and self.lead[0].text == "which"
        if not is_a(self.left, "site", "noun"):
            return self.left > self.positions[0] and all_content(self.gap, "adjective")
        if has(self.tail[self._owner_length() :][:3], "verb"):
            return not any({"head", "noun"} <= word.kinds for word in later)
        allowed = ("adjective", "head", "part") if is_a(self.left, "site") else ("adjective",)
        return all_content(self.tail, *allowed) and not has(later, "noun")

    def _pairs_nouns(self, unmatched: list[Word]) -> bool:
        """As in "leg pain and swelling", "loss of appetite and weight", "low pulse and tone"."""
        is_a = self.sentence.is_a
        links = [word.text for word in self.gap if "linker" in word.kinds]
        if links[-1] == "," or len(set(links)) < len(links) or not has(self.tail, "noun", "head"):
            return False
        if is_a(self.left, "site"):
            is_parallel = (
                has(self.tail, "head")
                if is_a(self.right, "head")
                else is_a(self.right + 1, "plural")
            )
            return is_parallel and len(links) == 1
        governs = is_a(self.left, "direction") or (
            is_a(self.left, "head") and self.tail[0].text == "of"
        )
        is_bare = (
            not has([*unmatched[:1], *self.gap], "head", "verb", "quality")
            and len(content(self.gap)) < 3
        )
        return (
            governs
            and is_bare
            and not is_a(self.right, "head", "clinical")
            and not (is_a(self.left, "direction") and content(unmatched))
        )

    def _lists_sites(self) -> bool:
        """As in "short fingers and toes", but not "short fingers and toe syndactyly"."""
        is_a = self.sentence.is_a
        following = self.positions[-1] + 1
        goes_on = is_a(following, "content", "verb", "colon", "negator", "answer")
        return (
            (has(self.tail, "site") or (is_a(self.left, "site") and not content(self.tail)))
            and not has(self.gap, "head", "negator")
            and not has(self.lead, "degree")
            and not has(self.gap[len(self.tail) if has(self.tail, "preposition") else 0 :], "verb")
            and all_content(self.gap[len(self.tail) :], "site")
            and all_content(self.tail, "site", "adjective")
            and (is_a(following, "part") or not goes_on)
        )

    def _locates_subject(self) -> bool:
        """As in "the pain is severe, and localized to the epigastrium"."""
        return (
            self.sentence.is_a(self.left, "head")
            and has(self.tail[:1], "copula")
            and has(self.lead, "preposition")
            and not has(self.gap, "site", "head")
        )

    def _is_relational(self, position: int) -> bool:
        """Whether an adjective names a place or system, as "branchial" does and "long" does not."""
        word = self.sentence.words[position]
        is_participle = word.text.endswith(("ed", "ing"))
        return (
            "adjective" in word.kinds and not is_participle and not has([word], "quality", "head")
        )

    def _word_before(self, position: int, skip: Sequence[str] = ("neutral", "adverb")) -> int:
        position -= 1
        while self.sentence.is_a(position, *skip) and not self.sentence.is_a(position, "copula"):
            position -= 1
        return position

    def _has_own_word(self, site: int) -> bool:
        """Whether a site is already spoken for, as in "pain in the chest"."""
        before = self._word_before(site, ("neutral", "adverb", "definite", "preposition"))
        is_placed = has(self.sentence.words[before + 1 : site], "locative")
        kinds = ("noun", "head", "quality") if is_placed else ("head", "quality")
        return before not in self.positions and self.sentence.is_a(before, *kinds)
