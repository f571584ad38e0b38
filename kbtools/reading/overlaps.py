"""Which claims stand where several are made on the same words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from kbtools.reading.catalogue import Catalogue
from kbtools.reading.claims import Claim
from kbtools.reading.terms.grammar import LINK_COST
from kbtools.reading.terms.matching import Match
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

_RULES = ("normal", "surrogate", "medicine")
"""The methods by which one phrase gives several findings."""


class Overlaps:
    """With `every_mention`, matches within longer ones stay."""

    def __init__(self, lexicon: Lexicon, catalogue: Catalogue, *, every_mention: bool) -> None:
        self._lexicon = lexicon
        self._catalogue = catalogue
        self._every_mention = every_mention

    def standing(
        self, sentence: Worded, made: Iterable[Claim], marks: list[set[str]]
    ) -> list[Claim]:
        """The claims that stand, in the order of their words."""
        by_place: dict[tuple[int, ...], list[Claim]] = defaultdict(list)
        for claim in made:
            by_place[claim.match.positions].append(claim)
        idioms = [
            set(place) for place, found in by_place.items() if any(not c.finding for c in found)
        ]
        claims = [
            claim
            for positions in sorted(by_place)
            if not any(_is_broken_by(idiom, positions) for idiom in idioms)
            for claim in self._best(by_place[positions], sentence, marks[positions[0]])
        ]
        # A denial that has borrowed its subject cannot undo what the sentence says outright.
        stated = {claim.finding for claim in claims if claim.verdict == "present"}
        claims = [
            claim
            for claim in claims
            if claim.verdict != "absent"
            or claim.finding not in stated
            or "negation" in marks[claim.match.positions[0]]
        ]
        around: dict[int, list[Claim]] = defaultdict(list)
        for claim in claims:
            for position in claim.match.positions:
                around[position].append(claim)
        return [
            claim
            for claim in claims
            if not any(
                self._hides(other, claim, sentence) for other in around[claim.match.positions[0]]
            )
        ]

    def _best(self, claims: list[Claim], sentence: Worded, marks: set[str]) -> Iterator[Claim]:
        """Of the claims on the same words: every rule's, and the closest direct one."""
        if len(claims) == 1:
            yield claims[0]
            return
        direct = {claim.finding for claim in claims if claim.match.term.source.method not in _RULES}
        for claim in claims:
            method = claim.match.term.source.method
            if method in _RULES and not (method == "medicine" and claim.finding in direct):
                yield claim
        ranked = [
            (self._closeness(claim.match, sentence, marks), claim)
            for claim in claims
            if claim.match.term.source.method not in _RULES
        ]
        if not ranked:
            return
        closest = max(closeness for closeness, _ in ranked)
        tied = {claim.finding: claim for closeness, claim in ranked if closeness == closest}
        broadest = sorted(
            finding
            for finding in tied
            if not any(self._catalogue.implies(finding, other) for other in tied.keys() - {finding})
        ) or sorted(tied)
        best = tied[broadest[0]]
        if best.match.denial is not None:
            yield from (tied[finding] for finding in broadest)
        else:
            yield best._replace(rivals=tuple(broadest[1:]))

    def _closeness(self, match: Match, sentence: Worded, marks: set[str]) -> tuple[int, ...]:
        term = match.term
        said = {sentence.words[position].text for position in match.positions}
        about = "family" if "relative" in marks else "past" if "past" in marks else ""
        worded = self._lexicon.read(term.wording)
        kind = (term.source.method == "reviewed", bool(term.source.finding), term.about == about)
        if match.denial is not None:
            return (*kind, False)
        is_name = term.source.method == "name"
        return (*kind, True, len(said.intersection(worded)), match.in_order, is_name)

    def _hides(self, outer: Claim, inner: Claim, sentence: Worded) -> bool:
        """A longer match wins over one inside it, unless that would lose something true."""
        within, around = inner.match.positions, outer.match.positions
        if len(within) >= len(around) or not set(within).issubset(around):
            return False
        if not inner.finding:
            return True
        extra = [p for p in outer.match.positions if p not in inner.match.positions]
        if any(sentence.is_a(p, "negator") for p in extra):
            return inner.verdict == "present" or not outer.match.is_normal_rule
        if (
            outer.match.is_list
            and outer.verdict == inner.verdict
            and _is_item(inner.match, outer.match, sentence)
        ):
            return False
        if self._every_mention:
            is_fragment = len(inner.match.positions) == 1 and not self._catalogue.implies(
                outer.finding, inner.finding
            )
            return is_fragment or inner.match.slack > outer.match.slack
        if inner.verdict == "present" and outer.verdict in ("absent", "limited"):
            # "The pain does not radiate" leaves the pain; "normal bowel sounds" leaves nothing.
            return outer.match.is_normal_rule
        if inner.verdict != "present" or outer.verdict != "present":
            return True
        if self._catalogue.implies(outer.finding, inner.finding):
            return True
        return not self._says_more(outer, inner, extra, sentence)

    def _says_more(self, outer: Claim, inner: Claim, extra: list[int], sentence: Worded) -> bool:
        """Whether a present finding inside another is a phrase of its own, or a sister quality."""
        first, last = inner.match.positions[0], inner.match.positions[-1]
        if first == last and sentence.is_a(first, "quality"):
            return False
        is_added = sentence.text_at(first - 1) == "with" and max(extra) < first
        if is_added and not sentence.is_a(first, "condition") and sentence.is_a(last, "head"):
            return True  # "Tenderness with guarding."
        if outer.match.slack >= LINK_COST > inner.match.slack:
            return True
        if first == last or any(first < position < last for position in extra):
            return False
        is_tighter = inner.match.in_order and outer.match.slack > inner.match.slack == 0
        return is_tighter or self._catalogue.are_kin(outer.finding, inner.finding)


def _is_broken_by(idiom: set[int], positions: tuple[int, ...]) -> bool:
    """Whether a term takes only some of an idiom's words, and none that stand beyond it."""
    rest = idiom.difference(positions)
    is_interleaved = any(positions[0] < at < positions[-1] for at in rest)
    return bool(rest) and (idiom.issuperset(positions) or (is_interleaved and rest != idiom))


def _is_item(inner: Match, outer: Match, sentence: Worded) -> bool:
    """Whether a match is one item of a term such as "nausea and vomiting"."""
    return len(inner.positions) > 1 or (
        len(outer.positions) == 2 and sentence.is_a(outer.positions[0] + 1, "linker")
    )
