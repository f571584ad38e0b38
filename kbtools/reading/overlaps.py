"""Which claims stand where several are made on the same words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from kbtools.reading.catalogue import Catalogue
from kbtools.reading.claims import Claim
from kbtools.reading.terms.grammar import LINK_COST
from kbtools.reading.terms.matching import Match, Matcher
from kbtools.reading.words.worded import Worded

_RULES = ("normal", "surrogate", "medicine")
"""The methods by which one phrase gives several findings."""


class Overlaps:
    """With `every_mention`, matches within longer ones stay."""

    def __init__(self, matcher: Matcher, catalogue: Catalogue, *, every_mention: bool) -> None:
        self._matcher = matcher
        self._catalogue = catalogue
        self._every_mention = every_mention

    def standing(
        self, sentence: Worded, made: Iterable[Claim], marks: list[set[str]]
    ) -> list[Claim]:
        """The claims that stand, in the order of their words."""
        by_place: dict[tuple[int, ...], list[Claim]] = defaultdict(list)
        for claim in made:
            by_place[claim.match.positions].append(claim)
        idioms = [set(place) for place, found in by_place.items() for c in found if not c.finding]
        for place in list(by_place):
            if idioms and any(_is_broken_by(idiom, place) for idiom in idioms):
                del by_place[place]
            elif len(by_place[place]) > 1:
                by_place[place] = list(self._best(by_place[place], sentence, marks[place[0]]))
        if len(by_place) < 2:
            return next(iter(by_place.values()), [])
        # A denial that has borrowed its subject cannot undo what the sentence says outright.
        verdicts = [(c, c.verdict) for place in sorted(by_place) for c in by_place[place]]
        denied = {claim.finding for claim, verdict in verdicts if verdict == "absent"}
        # A label only names the topic of a sentence that denies it: "Tobacco: does not smoke".
        verdicts = [
            (claim, verdict)
            for claim, verdict in verdicts
            if claim.match.positions[-1] >= sentence.heading
            or verdict == "absent"
            or claim.finding not in denied
        ]
        stated = {claim.finding for claim, verdict in verdicts if verdict == "present"}
        claims = [
            claim
            for claim, verdict in verdicts
            if verdict != "absent"
            or claim.finding not in stated
            or "negation" in marks[claim.match.positions[0]]
        ]
        around: dict[int, list[Claim]] = defaultdict(list)
        for claim in claims:
            for position in claim.match.positions if len(claim.match.positions) > 1 else ():
                around[position].append(claim)
        return [claim for claim in claims if not self._is_hidden(claim, around, sentence)]

    def _is_hidden(self, claim: Claim, around: dict[int, list[Claim]], sentence: Worded) -> bool:
        within = claim.match.positions
        for other in around.get(within[0], ()):
            if len(other.match.positions) > len(within) and self._hides(other, claim, sentence):
                return True
        return False

    def _best(self, claims: list[Claim], sentence: Worded, marks: set[str]) -> Iterator[Claim]:
        """Of the claims on the same words: every rule's, and the closest direct one."""
        direct = {claim.finding for claim in claims if claim.match.term.source.method not in _RULES}
        for claim in claims:
            method = claim.match.term.source.method
            if method in _RULES and not (method == "medicine" and claim.finding in direct):
                yield claim
        claims = [claim for claim in claims if claim.match.term.source.method not in _RULES]
        if len(claims) < 2:
            yield from claims
            return
        ranked = [(self._closeness(claim.match, sentence, marks), claim) for claim in claims]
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
        worded = self._matcher.wordings[term.wording].words
        kind = (term.source.method == "reviewed", bool(term.source.finding), term.about == about)
        if match.denial is not None:
            return (*kind, False)
        is_name = term.source.method == "name"
        return (*kind, True, len(said.intersection(worded)), match.in_order, is_name)

    def _hides(self, outer: Claim, inner: Claim, sentence: Worded) -> bool:
        """A longer match wins over one inside it, unless that would lose something true."""
        if not set(inner.match.positions).issubset(outer.match.positions):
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
