"""A reviewer's answers, which outrank the knowledge base's own wordings."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from kbtools.model.case import Status
from kbtools.model.kb.knowledge_base import fold
from kbtools.model.language import Decision
from kbtools.reading.catalogue import Catalogue, Outcome


class Decisions:
    """Answers about findings that the knowledge base lacks are passed over."""

    def __init__(self, decisions: Sequence[Decision], catalogue: Catalogue) -> None:
        self.all = decisions
        self._catalogue = catalogue
        self._accepted: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._refused: set[tuple[str, str | None]] = set()
        for decision in decisions:
            phrase, finding = fold(decision.phrase), decision.finding
            if not decision.accepted:
                self._refused.add((phrase, finding))
            elif finding and finding in catalogue.names:
                self._accepted[phrase].append((finding, decision.polarity))

    def by_phrase(self, phrase: str, status: Status) -> Outcome | None:
        """What a phrase was accepted as; None if it never was."""
        if not self._accepted or not (accepted := self._accepted.get(fold(phrase))):
            return None
        findings = [
            self._catalogue.mention(finding, status, phrase, "reviewed")
            for finding, polarity in accepted
            if polarity in (status, "both")
        ]
        return Outcome(findings, unmapped=[] if findings else [phrase])

    def applied(self, outcome: Outcome) -> Outcome:
        """Take out what was refused, and settle the doubts that have an answer."""
        if not self.all:
            return outcome
        settled = replace(outcome, findings=[], review=[], unmapped=list(outcome.unmapped))
        idle = {word for text, finding in self._refused if not finding for word in text.split()}
        idle &= {word for text in outcome.unmapped for word in fold(text).split()}
        settled.clues = [clue for clue in outcome.clues if clue.word not in idle]
        for mention in outcome.findings:
            if mention.method == "reviewed" or self._allows(mention.text, mention.finding):
                settled.findings.append(mention)
            else:
                settled.unmapped.append(mention.text)
        for doubt in outcome.review:
            open_ones = tuple(c for c in doubt.candidates if self._allows(doubt.text, c.finding))
            if accepted := self.by_phrase(doubt.text, "present"):
                settled.findings += (replace(found, span=doubt.span) for found in accepted.findings)
            elif open_ones or not doubt.candidates:
                settled.review.append(replace(doubt, candidates=open_ones))
            else:
                settled.unmapped.append(doubt.text)
        return settled

    def _allows(self, phrase: str, finding: str) -> bool:
        return self._refused.isdisjoint([(fold(phrase), finding), (fold(phrase), None)])
