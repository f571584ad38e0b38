"""Whether words that stand apart in a sentence say one thing together.

"Pain in the left knee" and "short fingers and toes" do. "Pain in the chest and swelling of the
knee" does not say knee pain. Each rule looks at the kinds of the words between and beside them.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from kbtools.mapping.lexicon import Word
from kbtools.mapping.sentences import Sentence

_BREAKS = ("preposition", "verb", "copula", "colon")
_LINK_COST = 1.0
_COST_OF = {"adjective": 0.5, "noun": 1.0, "far noun": 1.5}


def _any(words: Sequence[Word], *kinds: str) -> bool:
    return any(not word.kinds.isdisjoint(kinds) for word in words)


def _content(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if "content" in word.kinds and "verb" not in word.kinds]


def _all_content(words: Sequence[Word], *kinds: str) -> bool:
    return all(not word.kinds.isdisjoint(kinds) for word in _content(words))


@dataclass(frozen=True, slots=True)
class Placement:
    """A term's words at these positions of a sentence, in rising order.

    `opposed` holds the opposites of its words, `in_order` says whether they stand as in its
    wording, and `is_list` whether that wording has a comma or conjunction of its own.
    """

    sentence: Sentence
    positions: tuple[int, ...]
    opposed: Collection[str]
    in_order: bool
    is_list: bool

    def slack(self) -> float | None:
        """How loosely the words hang together, from 0 up; None if they do not."""
        total = 0.0
        for left, right in pairwise(self.positions):
            if right > left + 1:
                cost = self._gap_cost(left, right)
                if cost is None:
                    return None
                total += cost
        if total > 1 + len(self.positions) / 2 or self._belongs_to_next_word():
            return None
        return total

    def _gap_cost(self, left: int, right: int) -> float | None:
        gap = self.sentence.words[left + 1 : right]
        if left < self.sentence.heading <= right:
            return _LINK_COST if self._shares_heading(left, right) else None
        if _any(gap, "barrier"):
            return None
        if self.sentence.is_a(right, "site") and _any(gap, "spreading"):
            return None
        if not _any(gap, "linker"):
            return self._phrase_cost(left, right, gap)
        if self.is_list and not _content(gap):
            return 0
        links = [i for i, word in enumerate(gap) if "linker" in word.kinds]
        tail, lead = gap[: links[0]], gap[links[-1] + 1 :]
        shared = (
            self._stacks_adjectives(left, right, gap)
            or (not _content(tail) and self._shares_end(left, right, gap, lead))
            or (not _content(lead) and self._shares_start(left, right, gap, tail))
        )
        return _LINK_COST if shared else None

    def _phrase_cost(self, left: int, right: int, gap: list[Word]) -> float | None:
        """Within one phrase, words may intervene unless they could take a matched word's role."""
        breaks = [i for i, word in enumerate(gap) if not word.kinds.isdisjoint(_BREAKS)]
        is_a = self.sentence.is_a
        if is_a(left, "number") and _any(gap, "number") and _any(gap, "noun"):
            return None
        cost = 0.1
        for i, word in enumerate(gap):
            kinds = word.kinds
            if word.key in self.opposed or ("subject" in kinds and not is_a(left + i, *_BREAKS)):
                return None
            if "content" not in kinds or "verb" in kinds:
                continue
            before_break = bool(breaks) and i < breaks[0]
            if "head" in kinds or (word.denies and "direction" in kinds):
                return None
            if "site" in kinds and breaks:
                names_part = is_a(left, "site") and "part" in kinds
                if not (names_part if before_break else is_a(right, "site")):
                    return None
                if not before_break and i < breaks[-1] and gap[breaks[-1]].text != "of":
                    return None
            elif "noun" in kinds and before_break:
                return None
            is_far = breaks and i < breaks[-1]
            cost += _COST_OF[
                "adjective" if "noun" not in kinds else "far noun" if is_far else "noun"
            ]
        return cost

    def _shares_heading(self, left: int, right: int) -> bool:
        """ "EARS: small, low set": a heading is the subject of what has none of its own."""
        sentence = self.sentence
        own = [sentence.words[i] for i in sentence.segment(right) if i not in self.positions]
        heading = [sentence.words[i] for i in range(sentence.heading) if i not in self.positions]
        return (
            not _any(_content(own), "site", "noun")
            and not any(word.key in self.opposed for word in own)
            and _all_content(heading, "site", "verb")
        )

    def _stacks_adjectives(self, left: int, right: int, gap: list[Word]) -> bool:
        """ "Long, thin fingers"; "atrial and ventricular septal defects"."""
        sentence = self.sentence
        before = self._word_before(left, skip=("neutral", "adverb", "adjective", "linker"))
        return (
            sentence.is_a(left, "adjective")
            and not sentence.is_a(left, "head")
            and (not sentence.is_a(before, "copula", "noun") or self._starts_item(left, before))
            and _all_content(gap, "adjective")
            and not _any(gap, *_BREAKS, "subject", "definite", "negator")
            and (sentence.is_a(right, "adjective") or _any(gap, "adjective"))
            and not (sentence.is_a(left, "site") and self._is_described(left))
        )

    def _starts_item(self, left: int, before: int) -> bool:
        """Whether a comma parts an adjective from the noun before it, or a verb of existence."""
        words = self.sentence.words
        if "copula" in words[before].kinds:
            return before > 0 and words[before - 1].text == "there"
        return "linker" in words[before + 1].kinds or before in self.positions

    def _shares_end(self, left: int, right: int, gap: list[Word], lead: list[Word]) -> bool:
        """ "Chest or abdominal pain"; "pain and swelling of the knee"."""
        sentence = self.sentence
        if _any(gap[: len(gap) - len(lead)], *_BREAKS) or _any(gap, "subject", "negator"):
            return False
        if sentence.is_a(right, "adjective") and _any(lead, "plural"):
            is_subject = not _any(
                sentence.words[sentence.segment(left)[0] : left], "verb", "quality"
            )
            if is_subject and sentence.is_a(left, "noun", "site"):
                return True
        if sentence.is_a(right, "head") and not sentence.is_a(left, "head", "site"):
            is_bare = not sentence.is_a(self._word_before(left), "content") or sentence.is_a(
                self._word_before(left), "verb"
            )
            return (
                is_bare
                and len(_content(lead)) == 1
                and [w.text for w in gap[:1]] in (["and"], ["or"], ["/"])
                and len(gap) == 2
                and not _any(lead, "site", "head")
            )
        if sentence.is_a(left, "site"):
            parallel = _any(lead, "site") or sentence.is_a(right, "site")
            only_sites = _all_content(gap, "site") or _all_content(gap, "site", "adjective")
            return parallel and only_sites and not self._is_described(left)
        has_own_subject = self._word_before(left) not in self.positions and sentence.is_a(
            self._word_before(left), "site", "noun"
        )
        return (
            sentence.is_a(left, "head")
            and not has_own_subject
            and sentence.is_a(right, "site")
            and _any(lead, "preposition")
            and _any(lead, "head")
            and not _any(gap, "verb")
            and not _any(gap[: len(gap) - len(lead)], "site")
        )

    def _shares_start(self, left: int, right: int, gap: list[Word], tail: list[Word]) -> bool:
        """ "Short fingers and toes"; "the abdomen is soft, distended and tender"."""
        sentence = self.sentence
        if _any(gap, "subject") or (sentence.is_a(left, "site") and _any(tail, "unit")):
            return False
        rest = [
            sentence.words[i]
            for i in sentence.segment(right)
            if i > right and i not in self.positions
        ]
        if sentence.is_a(right, "site"):
            following = self.positions[-1] + 1
            return (
                (_any(tail, "site") or (sentence.is_a(left, "site") and not _content(tail)))
                and not _any(gap, "head", "verb", "negator")
                and _all_content(gap[len(tail) :], "site")
                and _all_content(tail, "site", "adjective")
                and (
                    sentence.is_a(following, "part")
                    or not sentence.is_a(following, "content", "verb", "colon", "negator", "answer")
                )
            )
        if _any(gap[len(tail) :], "indefinite", "preposition"):
            return False
        if _any(gap, "site") or _any(rest, "site") or _any(gap[len(tail) :], "noun"):
            return False
        if sentence.is_a(right, "adjective", "verb", "adverb"):
            return (
                sentence.is_a(left, "site", "noun")
                and not _any(tail, "noun")
                or (sentence.is_a(left, "site") and _all_content(tail, "head", "adjective"))
            )
        links = [word.text for word in gap if "linker" in word.kinds]
        return (
            sentence.is_a(left, "site")
            and (sentence.is_a(right, "head") or sentence.is_a(right + 1, "plural"))
            and _any(tail, "head" if sentence.is_a(right, "head") else "noun")
            and links in (["and"], ["or"], ["/"], ["nor"])
        )

    def _word_before(self, position: int, skip: Sequence[str] = ("neutral", "adverb")) -> int:
        position -= 1
        while self.sentence.is_a(position, *skip) and not self.sentence.is_a(position, "copula"):
            position -= 1
        return position

    def _is_described(self, site: int) -> bool:
        """Whether a site already has its own word before it, as in "pain in the chest"."""
        before = self._word_before(site, skip=("neutral", "adverb", "definite", "preposition"))
        return before not in self.positions and self.sentence.is_a(before, "head", "quality")

    def _belongs_to_next_word(self) -> bool:
        """Whether the last word only qualifies the one after it: "large kidney stone"."""
        is_a = self.sentence.is_a
        first, last = self.positions[0], self.positions[-1]
        if first == last or not is_a(last + 1, "content") or is_a(last + 1, "verb"):
            return False
        is_noun = is_a(last + 1, "noun", "site") and not is_a(last + 1, "part")
        is_verbatim = self.in_order and last - first == len(self.positions) - 1
        if is_a(last, "site"):
            if is_a(first, "adjective", "direction") and not is_a(first, "site", "head"):
                return is_noun
            return is_a(last + 1, "head") and not is_verbatim
        if is_a(last, "adjective") and not is_a(last, "head"):
            return is_a(last + 1, "noun", "site") and not is_verbatim
        return is_a(first, "direction") and is_noun and not is_a(last + 1, "head", "site")
