"""Each match of a sentence with its attributes, and what the policy makes of it."""

from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from typing import Literal, NamedTuple

from kbtools.model.attributes import Attributes
from kbtools.reading.annotations.annotator import Annotations
from kbtools.reading.annotations.assertion import DENYING, is_narrowed
from kbtools.reading.annotations.time import time_of_disease, time_of_medicine
from kbtools.reading.catalogue import Catalogue
from kbtools.reading.policy import COUNTS, DENIED_IN_PART, Kind, Rule, select
from kbtools.reading.terms.index import STUDIES
from kbtools.reading.terms.matching import Match
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.worded import Worded

Verdict = Literal["present", "absent", "uncertain", "limited", "aside"]

_BY_TYPE: dict[int, Kind] = {2: "symptom", 3: "symptom", 4: "result", 5: "lesion", 6: "lesion"}
_HISTORY_TYPE = 1
_LISTED = 5
"""The most words from one item of a list to a neighbour."""
_UNSAID = Rule("left out")
"""For words that turn out to say nothing of their finding: "the lungs are not clear"."""


class Claim(NamedTuple):
    """`rivals` are other findings that the same words name just as well."""

    match: Match
    kind: Kind
    attributes: Attributes
    rule: Rule
    rivals: tuple[str, ...] = ()

    @property
    def finding(self) -> str:
        return self.match.term.source.finding

    @property
    def verdict(self) -> Verdict:
        if self.rule is DENIED_IN_PART:
            return "limited"
        if self.rule.outcome == "left out":
            return "aside"
        if self.rule.outcome == "review":
            return "uncertain"
        return "absent" if self.attributes.assertion == "absent" else "present"

    def unsaid(self) -> "Claim":
        return self._replace(rule=_UNSAID)


class Claimant:
    """With `every_mention` there is no policy: every mention counts."""

    def __init__(self, lexicon: Lexicon, catalogue: Catalogue, *, every_mention: bool) -> None:
        self._lexicon = lexicon
        self._catalogue = catalogue
        self._every_mention = every_mention
        self._kinds: dict[str, Kind] = {}

    def of_findings(
        self,
        sentence: Worded,
        matches: Iterable[Match],
        annotations: Annotations,
        medicines: Set[int],
        diseases: Iterable[Match],
    ) -> Iterator[Claim]:
        """`medicines` holds the positions of the names of drugs."""
        diagnoses = {match.positions for match in diseases}
        place: tuple[int, ...] = ()
        over: set[str] = set()
        for match in matches:
            if self._every_mention and not match.is_close(sentence):
                continue
            if match.positions != place:
                place, over = match.positions, annotations.over(match.positions)
                # A finding is theirs of whom its first word is said: "he choked as his son ate".
                over -= {"relative", "other"} - annotations.marks[place[0]]
                # In "palate intact, high and narrow" the palate is not normal in every way.
                if "normal" not in annotations.marks[place[-1]]:
                    over.discard("normal")
            marks = over
            if not _applies(match, sentence, marks):
                continue
            kind = self._kind(match, medicines)
            is_denied = self._is_denied(match, sentence, marks, annotations)
            if kind in ("event", "result") and "earlier" in marks:
                marks = marks - {"remote"} | {"recent"}
            if is_denied or marks:
                marks = marks - DENYING | ({"negation"} if is_denied else set())
            attributes = annotations.attributes(marks, match.positions[0])
            if kind == "medicine":
                attributes = time_of_medicine(attributes, marks, annotations.kinds)
            if kind == "symptom" and attributes.section == "assessment":
                kind = "condition" if match.positions in diagnoses else kind
            claim = self._selected(match, kind, attributes, sentence, marks)
            polarity = match.term.source.polarity
            if is_denied is None:
                yield claim.unsaid()
            elif polarity == "both" or match.is_normal_rule or polarity == claim.verdict:
                yield claim

    def of_disease(
        self, sentence: Worded, match: Match, annotations: Annotations, medicines: Set[int]
    ) -> Claim:
        marks = annotations.over(match.positions)
        attributes = annotations.attributes(marks, match.positions[0])
        is_lasting = match.term.source.finding in self._catalogue.lasting
        attributes = time_of_disease(
            attributes, marks, sentence, match.positions[0], is_lasting, bool(medicines)
        )
        return Claim(match, "disease", attributes, select("disease", attributes))

    def _selected(
        self, match: Match, kind: Kind, attributes: Attributes, sentence: Worded, marks: Set[str]
    ) -> Claim:
        is_settled = match.term.source.method == "reviewed" and attributes.assertion == "uncertain"
        if self._every_mention or is_settled:
            attributes = replace(
                attributes, assertion="absent" if "negation" in marks else "present"
            )
        rule = COUNTS if self._every_mention else select(kind, attributes)
        is_plain_denial = "negation" in marks and match.denial is None and not match.is_normal_rule
        if rule.outcome == "finding" and is_plain_denial and not self._every_mention:
            first, last = match.positions[0], match.positions[-1]
            # A finding with no narrower ones has no better way to hold the denial of a part.
            is_divided = self._catalogue.has_children(match.term.source.finding)
            if (is_divided or sentence.is_a(first - 1, "limiting")) and is_narrowed(
                sentence, first, last
            ):
                rule = DENIED_IN_PART
        return Claim(match, kind, attributes, rule)

    def _is_denied(
        self, match: Match, sentence: Worded, marks: Set[str], annotations: Annotations
    ) -> bool | None:
        """None if a wording that denies is itself denied."""
        says_no = (
            match.denial is None
            and "cue" in marks
            and any(
                "cue" in annotations.marks[p] and sentence.is_a(p, "negator", "answer")
                for p in match.positions
            )
        )
        if match.is_normal_rule:
            return says_no or "negation" not in marks or None
        if match.denial is not None:
            return "negation" not in annotations.marks[match.denial] or None
        return "normal" in marks or ("negation" in marks and not says_no)

    def _kind(self, match: Match, medicines: Set[int]) -> Kind:
        finding = match.term.source.finding
        if match.term.about == "family":
            return "family"
        if finding not in self._kinds:
            self._kinds[finding] = self.kind_of(finding)
        kind = self._kinds[finding]
        if kind in ("other", "untyped", "event") and medicines >= set(match.positions):
            return "medicine"
        return "other" if match.term.about == "past" and kind in ("symptom", "result") else kind

    def kind_of(self, finding: str) -> Kind:
        """By a finding's type, and by the words of its name."""
        lexicon, type_ = self._lexicon, self._catalogue.types.get(finding)
        words = lexicon.read(self._catalogue.names.get(finding, ""))
        kinds = {kind for word in words for kind in lexicon.words[word].kinds}
        if type_ != _HISTORY_TYPE:
            return "other" if "enduring" in kinds else _BY_TYPE.get(type_ or 0, "untyped")
        if "family" in words:
            return "family" if words[0] == "family" else "other"
        if "recalled" in kinds:
            return "old condition" if "diagnosed" in kinds else "old event"
        if "fleeting" in kinds:
            return "event"
        return "condition" if "diagnosed" in kinds else "other"


def among_old_diseases(claims: list[Claim], marks: list[frozenset[str]]) -> Iterator[Claim]:
    """A symptom between two diseases of a history is as old: "asthma, seizure and gout"."""
    known = [claim.match.positions for claim in claims if claim.rule.outcome == "known"]
    for claim in claims:
        first, last = claim.match.positions[0], claim.match.positions[-1]
        if (
            claim.kind == "symptom"
            and claim.verdict == "present"
            and "past" in marks[first]
            and marks[first].isdisjoint(("ongoing", "recent", "current"))
            and any(0 < first - before[-1] <= _LISTED for before in known)
            and any(0 < after[0] - last <= _LISTED for after in known)
        ):
            attributes = replace(claim.attributes, time="remote")
            yield claim._replace(attributes=attributes, rule=select(claim.kind, attributes))
        else:
            yield claim


def _applies(match: Match, sentence: Worded, marks: Set[str]) -> bool:
    term = match.term
    if match.is_normal_rule:
        # "No new medications" and "urine normal in color" say less than the rule does.
        first, last = match.positions[0], match.positions[-1]
        between = (p for p in range(first, last) if p not in match.positions)
        is_of_one_aspect = sentence.is_a(last + 1, "preposition") and sentence.is_a(
            last + 2, "aspect"
        )
        if is_of_one_aspect or sentence.any_is(between, "novel"):
            return False
    if term.about in STUDIES:
        return _is_shown(match, sentence, marks)
    if term.about == "past":
        is_asked = "negation" in marks and sentence.source.section in ("systems", "social")
        return "past" in marks or is_asked or _is_recalled(sentence, match.positions[0])
    return not term.about or "relative" in marks


def _is_shown(match: Match, sentence: Worded, marks: Set[str]) -> bool:
    """Whether words are a study's result, and not its reason: "CT for a known aneurysm"."""
    study, first = match.term.about, match.positions[0]
    if study not in sentence.kinds:
        is_report = sentence.source.section == "results" and sentence.kinds.isdisjoint(STUDIES)
        return is_report and study == "imaging" and "past" not in marks
    if sentence.any_is(range(first, match.positions[-1] + 5), study):
        return True
    is_result = False
    for at in range(first - 1, -1, -1):
        is_result = is_result or sentence.is_a(at, "verb", "colon", "showing", "negator")
        if sentence.is_a(at, study):
            return is_result or sentence.source.section == "results"
        if not is_result and sentence.is_a(at, "diagnosed"):
            break
    return False


def _is_recalled(sentence: Worded, position: int) -> bool:
    """Whether the nearest verb or the like before a word tells of history: "had", "underwent"."""
    for at in range(position - 1, -1, -1) if "recalling" in sentence.kinds else ():
        if sentence.is_a(at, "recalling", "verb", "barrier"):
            return sentence.is_a(at, "recalling")
    return sentence.text_at(sentence.segment(position).stop - 1) == "history"
