"""From all the matches in a sentence to what it claims: whose, with which status, and which win."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from kbtools.reading.catalogue import Catalogue
from kbtools.reading.grammar import LINK_COST, LOOSE
from kbtools.reading.lexicon import Lexicon
from kbtools.reading.matching import Match
from kbtools.reading.sentences import Sentence

Verdict = Literal["present", "absent", "uncertain", "limited", "aside"]
"""`limited` is denied only in part ("no pain at rest"); `aside` is not about the patient now."""

_RULES = ("normal", "surrogate")


class Claim(NamedTuple):
    """`rivals` are other findings that the same words name just as well."""

    match: Match
    verdict: Verdict
    rivals: tuple[str, ...] = ()

    @property
    def finding(self) -> str:
        return self.match.term.source.finding


def verdict_of(context: set[str]) -> Verdict:
    if context & {"hypothetical", "other"}:
        return "aside"
    if context & {"negation", "normal"}:
        return "absent"
    return "uncertain" if "uncertain" in context else "present"


class Judge:
    """With `every_mention`, nested matches stay, and so do those about others or supposed."""

    def __init__(self, lexicon: Lexicon, catalogue: Catalogue, *, every_mention: bool) -> None:
        self._lexicon = lexicon
        self._catalogue = catalogue
        self._every_mention = every_mention

    def claims(
        self, sentence: Sentence, matches: list[Match], contexts: list[set[str]]
    ) -> list[Claim]:
        """The claims that stand, in the order of their words."""
        by_place: dict[tuple[int, ...], list[Claim]] = defaultdict(list)
        for match in matches:
            if self._every_mention and not match.is_close(sentence):
                continue
            context = set().union(*(contexts[position] for position in match.positions))
            # In "palate intact, high and narrow" the palate is not normal in every way.
            context -= {"normal"} - contexts[match.positions[-1]]
            if not match.is_normal_rule and _holds_denial(match, sentence, contexts):
                context.discard("negation")
            if _applies(match, sentence, context):
                verdict = self._verdict(match, sentence, context, contexts)
                if match.term.source.polarity in ("both", verdict) or match.is_normal_rule:
                    by_place[match.positions].append(Claim(match, verdict))
        idioms = [
            set(place) for place, found in by_place.items() if any(not c.finding for c in found)
        ]
        claims = [
            claim
            for positions in sorted(by_place)
            if not any(idiom > set(positions) for idiom in idioms)
            for claim in self._best(by_place[positions], sentence, contexts[positions[0]])
        ]
        # A denial that has borrowed its subject cannot undo what the sentence says outright.
        stated = {claim.finding for claim in claims if claim.verdict == "present"}
        claims = [
            claim
            for claim in claims
            if claim.verdict != "absent"
            or claim.finding not in stated
            or "negation" in contexts[claim.match.positions[0]]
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

    def _verdict(
        self, match: Match, sentence: Sentence, context: set[str], contexts: list[set[str]]
    ) -> Verdict:
        verdict = verdict_of(context)
        if "relative" in context and match.term.about != "family":
            verdict = "aside"
        if (
            "remote" in context
            and not match.term.about
            and self._catalogue.is_transient(match.term.source.finding)
        ):
            verdict = "aside"
        if self._every_mention and verdict in ("aside", "uncertain"):
            verdict = verdict_of(context & {"negation", "normal"})
        if verdict == "aside":
            return verdict
        if match.is_normal_rule:
            # "No medications" is worded as a denial; "the lungs are not clear" says nothing.
            says_no = _holds_denial(match, sentence, contexts)
            return "absent" if says_no or "negation" not in context else "aside"
        if match.denial is not None:
            return "aside" if "negation" in contexts[match.denial] else "absent"
        if verdict == "absent" and not self._every_mention and _is_limited(match, sentence):
            # A finding with no narrower ones has no better way to hold the denial of a part.
            is_divided = self._catalogue.has_children(match.term.source.finding)
            if is_divided or sentence.is_a(match.positions[0] - 1, "limiting"):
                return "limited"
        is_settled = verdict == "uncertain" and match.term.source.method == "reviewed"
        return "present" if is_settled else verdict

    def _best(self, claims: list[Claim], sentence: Sentence, context: set[str]) -> Iterator[Claim]:
        """Of the claims on the same words: every rule's, and the closest direct one."""
        if len(claims) == 1:
            yield claims[0]
            return
        yield from (claim for claim in claims if claim.match.term.source.method in _RULES)
        ranked = [
            (self._closeness(claim.match, sentence, context), claim)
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
            yield Claim(best.match, best.verdict, tuple(broadest[1:]))

    def _closeness(self, match: Match, sentence: Sentence, context: set[str]) -> tuple[int, ...]:
        term = match.term
        said = {sentence.words[position].text for position in match.positions}
        about = "family" if "relative" in context else "past" if "past" in context else ""
        worded = self._lexicon.read(term.wording)
        kind = (term.source.method == "reviewed", bool(term.source.finding), term.about == about)
        if match.denial is not None:
            return (*kind, False)
        is_name = term.source.method == "name"
        return (*kind, True, len(said.intersection(worded)), match.in_order, is_name)

    def _hides(self, outer: Claim, inner: Claim, sentence: Sentence) -> bool:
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

    def _says_more(self, outer: Claim, inner: Claim, extra: list[int], sentence: Sentence) -> bool:
        """Whether a present finding inside another is a phrase of its own, or a sister quality."""
        first, last = inner.match.positions[0], inner.match.positions[-1]
        if first == last and sentence.is_a(first, "quality"):
            return False
        if outer.match.slack >= LINK_COST > inner.match.slack:
            return True
        if first == last or any(first < position < last for position in extra):
            return False
        is_tighter = inner.match.in_order and outer.match.slack > inner.match.slack == 0
        return is_tighter or self._catalogue.are_kin(outer.finding, inner.finding)


def _holds_denial(match: Match, sentence: Sentence, contexts: list[set[str]]) -> bool:
    """Whether one of a match's own words is a cue that denies."""
    return match.denial is None and any(
        "cue" in contexts[p] and sentence.is_a(p, "negator", "answer") for p in match.positions
    )


def _is_item(inner: Match, outer: Match, sentence: Sentence) -> bool:
    """Whether a match is one item of a term such as "nausea and vomiting"."""
    return len(inner.positions) > 1 or (
        len(outer.positions) == 2 and sentence.is_a(outer.positions[0] + 1, "linker")
    )


def _applies(match: Match, sentence: Sentence, context: set[str]) -> bool:
    term = match.term
    if term.source.method == "idiom":
        return match.in_order and match.slack < LOOSE
    if match.is_normal_rule:
        # "No new medications" and "urine normal in color" say less than the rule does.
        first, last = match.positions[0], match.positions[-1]
        between = (p for p in range(first, last) if p not in match.positions)
        is_of_one_aspect = sentence.is_a(last + 1, "preposition") and sentence.is_a(
            last + 2, "aspect"
        )
        if is_of_one_aspect or any(sentence.is_a(p, "novel") for p in between):
            return False
    if term.about == "past":
        return "past" in context or any("recalling" in word.kinds for word in sentence.words)
    return not term.about or "relative" in context


def is_partial(match: Match, sentence: Sentence) -> bool:
    """Whether a denial leaves room for the finding: "no other pain", "no pain at rest"."""
    return sentence.is_a(match.positions[0] - 1, "partial") or _is_limited(match, sentence)


def _is_limited(match: Match, sentence: Sentence) -> bool:
    """Whether unmatched words narrow a denial: "no severe pain", "no pain on exertion"."""
    first, last = match.positions[0], match.positions[-1]
    is_a = sentence.is_a
    after = last + 1 + is_a(last + 2, "definite")
    return (
        is_a(first - 1, "limiting")
        or (first == last and is_a(first, "local") and is_a(first - 1, "site"))
        or (is_a(last + 1, "preposition") and is_a(after + 1, "condition"))
    )
