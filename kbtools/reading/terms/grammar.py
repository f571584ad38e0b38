"""Whether words that stand apart in a sentence say one thing together.

"Pain in the left knee" does. "Pain in the chest with swelling of the knee" does not say knee
pain. Each rule looks at the kinds of the words between and beside the matched ones.
"""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from kbtools.reading.terms.coordination import BREAKS, Link, all_content, content, has
from kbtools.reading.words.lexicon import Word
from kbtools.reading.words.worded import Worded

LINK_COST = 1.0
"""The slack of reaching over a comma or conjunction, or from a heading."""

LOOSE = 0.5
"""The slack from which a word of substance stands among the matched ones."""

_SMALL_COST, _ADJECTIVE_COST, _NOUN_COST, _FAR_NOUN_COST = 0.1, 0.4, 1.0, 1.5


@dataclass(slots=True)
class Placement:
    """A term's words at these positions of a sentence, in rising order.

    `opposed` holds the opposites of its words, `in_order` says whether they stand as in its
    wording, and `is_list` whether that wording has a conjunction of its own.
    """

    sentence: Worded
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
                if cost is None and not self._shares_heading(left, right):
                    return None
                total += LINK_COST if cost is None else cost
        if total > 1 + len(self.positions) / 2 or self._belongs_to_neighbour():
            return None
        return total

    def _gap_cost(self, left: int, right: int) -> float | None:
        sentence = self.sentence
        gap = sentence.words[left + 1 : right]
        if left < sentence.heading <= right or has(gap, "barrier"):
            return None
        if gap[-1].text == "(" and len(sentence.words[right].denies) > 1:
            return None  # "(normal 10 to 40)" gives a range, not a result.
        if sentence.is_a(left, "number") and "unit" in gap[0].kinds:
            return None  # "10 years and drinks" is not ten drinks.
        if sentence.is_a(right, "site") and has(gap, "spreading"):
            return None
        is_placed = sentence.is_a(left, "head") and sentence.is_a(right, "site")
        if is_placed and gap[0].text == "with" and (len(gap) > 1 or not self.in_order):
            return None  # "Pain with arm movement" is no arm pain.
        if self._is_of_another_clause(left, right, gap):
            return None
        if not has(gap, "linker"):
            return self._phrase_cost(left, right, gap)
        if self.is_list and not content(gap) and not has(gap, "indefinite"):
            return 0
        link = Link.between(sentence, self.positions, left, right)
        if link.is_shared():
            return LINK_COST
        return self._phrase_cost(left, right, gap) if link.joins_only_adjectives() else None

    def _is_of_another_clause(self, left: int, right: int, gap: list[Word]) -> bool:
        """Whether the right word has a part of its own to play, whatever stands on the left."""
        is_a, texts = self.sentence.is_a, [word.text for word in gap]
        if not self.in_order and "before" in texts:
            return True  # "Hours before bleeding" is no bleeding for hours.
        if is_a(left, "site"):
            if texts == ["and"]:  # "A runny nose and red eyes."
                return not self.in_order and is_a(right, "quality") and not is_a(right, "head")
            place = right + 2 + is_a(right + 2, "definite")
            is_placed = is_a(right + 1, "locative") and is_a(place, "site")
            # "Numbness of the foot with pain in the hand."
            return texts == ["with"] and is_placed and right == self.positions[-1]
        if not is_a(right, "site"):
            return False
        if is_a(left, "quality") and not is_a(left, "head") and texts[0] in ("as", "when", "while"):
            return True  # "As big as a hand."
        verb = right + 1
        while is_a(verb, "site") or (
            self.sentence.text_at(verb) == "and" and is_a(verb + 1, "site")
        ):
            verb += 1
        for comma in (at for at in range(left + 1, right) if texts[at - left - 1] == ","):
            if self.sentence.text_at(comma + 1) in ("when", "while"):
                return True
            if is_a(comma + 1, "definite") and is_a(verb, "verb", "copula"):
                return True  # "A rash on the trunk, his hands look puffy."
        return False

    def _phrase_cost(self, left: int, right: int, gap: list[Word]) -> float | None:
        """Within one phrase, words may intervene unless they could take a matched word's role."""
        is_a = self.sentence.is_a
        if is_a(left, "quantifier") and has(gap, "verb"):
            return None
        if is_a(left, "number") and has(gap, "number") and has(gap, "noun"):
            return None
        if is_a(left, "quality") and "part" in gap[0].kinds and has(gap, "preposition"):
            return None  # "The small joints of the hands" are no small hands.
        breaks = [i for i, word in enumerate(gap) if not word.kinds.isdisjoint(BREAKS)]
        is_adjective = is_a(left, "quality") and not is_a(left, "head")
        cost = _SMALL_COST
        for i, word in enumerate(gap):
            kinds = word.kinds
            if word.key in self.opposed or (
                "subject" in kinds and not is_a(left + i, *BREAKS, "neutral")
            ):
                return None
            if "relating" in kinds and i + 1 in breaks:
                return None  # "The spasm is caused by the facial nerve."
            if "content" not in kinds or "verb" in kinds:
                continue
            if ("head" in kinds and "adjective" not in kinds) or len(word.denies) > 1:
                return None
            # After an adjective, a word in -ing is its noun: "abnormal splicing in cells".
            is_described = word.text.endswith("ing") and is_adjective
            if breaks and "site" in kinds:
                if not self._is_same_place(left, right, i, breaks):
                    return None
            elif breaks and i < breaks[0] and ("noun" in kinds or is_described):
                return None
            if "noun" not in kinds:
                cost += _ADJECTIVE_COST
            else:
                cost += _FAR_NOUN_COST if breaks and i < breaks[-1] else _NOUN_COST
        return cost

    def _is_same_place(self, left: int, right: int, site: int, breaks: list[int]) -> bool:
        """Whether a site in a gap only says more of a matched one: "the sole of the foot"."""
        is_a, gap = self.sentence.is_a, self.sentence.words[left + 1 : right]
        if site < breaks[0]:
            return "part" in gap[site].kinds
        if site > breaks[-1] or gap[breaks[-1]].text == "of":
            return is_a(right, "site")
        return (
            is_a(left, "site") and gap[breaks[0]].text == "of" and "copula" in gap[breaks[-1]].kinds
        )

    def _shares_heading(self, left: int, right: int) -> bool:
        """Whether "EARS:" or "abdominal examination" is the subject of words with none."""
        sentence = self.sentence
        if left < sentence.heading <= right:
            heading = range(sentence.heading)
            if self._has_other_subject(right):
                return False
        elif sentence.is_a(left, "site") and self._is_examined(left, right):
            heading = range(0)
        else:
            return False
        item = _with_paired_adjectives(sentence, right)
        after = range(self.positions[-1], item.stop)
        end = next((i for i in after if sentence.words[i].text == "with"), item.stop)
        own = [
            sentence.words[i] for i in range(max(item.start, left), end) if i not in self.positions
        ]
        return (
            not has(content(own), "site", "noun")
            and not any(word.key in self.opposed for word in own)
            and all_content([sentence.words[i] for i in heading if i not in self.positions], "site")
        )

    def _has_other_subject(self, position: int) -> bool:
        """Whether the heading names two sites, or an item since has opened with one of its own."""
        sentence, is_a = self.sentence, self.sentence.is_a
        if any(is_a(i, "site") and i not in self.positions for i in range(sentence.heading)):
            return True
        sites = [
            i
            for i in range(sentence.heading, position)
            if is_a(i, "site") and i not in self.positions
        ]
        return bool(sites) and sentence.segment(sites[-1]).start == sites[-1]

    def _is_examined(self, site: int, finding: int) -> bool:
        is_a = self.sentence.is_a
        is_named = is_a(site + 1, "examination") or (
            is_a(site - 3, "examination") and is_a(site - 1, "definite")
        )
        is_own = any(is_a(position, "head") for position in self.positions if position >= finding)
        gap = self.sentence.words[site:finding]
        return is_named and is_own and not has(gap[2:], "examination", "barrier")

    def _belongs_to_neighbour(self) -> bool:
        """Whether an end word is about its neighbour: "large kidney stone", "wound looks well"."""
        is_a = self.sentence.is_a
        first, last = self.positions[0], self.positions[-1]
        if is_a(first, "copula"):
            subject = _subject_of(self.sentence, first)
            if is_a(subject, "noun", "anaphor") and not is_a(subject, "male", "female", "young"):
                return True
        if is_a(last, "copula") and not self.in_order:
            return True
        if not self.in_order and is_a(last, "temporal") and is_a(last + 1, "content"):
            return True  # "She ate and vomited after crying."
        if is_a(last, "adjective") and first < last and self.sentence.is_hyphened(last + 1):
            return is_a(last + 2, "content" if is_a(last + 1, "aspect") else "noun")
        if first == last or not is_a(last + 1, "content") or is_a(last + 1, "verb"):
            return False
        if not self.in_order and self._opens_next_item():
            return True
        is_noun = is_a(last + 1, "noun", "site") and not is_a(last + 1, "part")
        is_verbatim = self.in_order and last - first == len(self.positions) - 1
        if is_a(last + 1, "naming"):
            return not is_verbatim
        if is_a(last, "site"):
            if is_a(first, "adjective", "direction") and not is_a(first, "site", "head"):
                return is_noun
            return is_a(last + 1, "head") and not is_verbatim
        if is_a(last, "adjective") and not is_a(last, "head"):
            return is_a(last + 1, "noun", "site") and not is_verbatim
        return is_a(first, "direction") and is_noun and not is_a(last + 1, "head", "site")

    def _opens_next_item(self) -> bool:
        """Whether the last word has a noun of its own: "hypertension, episodic pedal edema"."""
        sentence, last = self.sentence, self.positions[-1]
        is_parted = any(sentence.text_at(at) == "," for at in range(self.positions[-2], last))
        if not (is_parted and sentence.is_a(last, "adjective", "modifier")):
            return False
        noun = last + 1
        while sentence.is_a(noun, "adjective") and not sentence.is_a(noun, "head"):
            noun += 1
        return sentence.is_a(noun, "noun", "head") and not sentence.is_a(noun, "neutral", "verb")


def _with_paired_adjectives(sentence: Worded, position: int) -> range:
    """A word's item, and any that an "and" between adjectives joins: "broad and flat bridge"."""
    item = sentence.segment(position)
    first, last = (
        sentence.segment(beyond)
        if sentence.is_a(link - 1, "adjective")
        and sentence.is_a(link + 1, "adjective")
        and sentence.words[link].text == "and"
        else item
        for link, beyond in ((item.start - 1, item.start - 2), (item.stop, item.stop + 1))
    )
    return range(first.start, last.stop)


def describes_a_thing(sentence: Worded, adjective: int) -> bool:
    """As in "a depressed nasal bridge", "an immobile, hard mass" and "the mass is immobile"."""
    is_a, after = sentence.is_a, adjective + 1
    if is_a(after, "linker") and is_a(after + 1, "quality"):
        return is_a(after + 2, "head", "site")
    subject = _subject_of(sentence, adjective)
    is_predicate = is_a(subject + 1, "copula") and is_a(subject, "head", "site")
    return is_predicate or is_a(after, "site", "noun")


def _subject_of(sentence: Worded, predicate: int) -> int:
    """The word before a run of predicates: the fluid, in "the fluid is thick and looks yellow"."""
    position = predicate - 1
    while sentence.is_a(position, "adjective", "adverb", "linker", "copula", "degree"):
        position -= 1
    is_run = position == predicate - 1 or sentence.is_a(position + 1, "copula")
    return position if is_run else -1
