"""Findings by id and by exact name: all that a case of codes needs."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from kbtools.model.case import Candidate, Clue, Doubt, KnownDisease, Mention, Span, Status
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.model.near_match import did_you_mean

_LASTING = ("chronic", "relapsing")
Resolve = Callable[[str], str | None]
"""A diagnosis as people write it, to a disease."""

_CODE = re.compile(r"(?:https?://\S+/)?([A-Za-z][\w.-]*)[:_]([A-Za-z]?\d[\w.-]*)")


@dataclass
class Outcome:
    """What has been made of a case's words so far."""

    findings: list[Mention] = field(default_factory=list)
    known: list[KnownDisease] = field(default_factory=list)
    left_out: list[Mention] = field(default_factory=list)
    review: list[Doubt] = field(default_factory=list)
    unmapped: list[str] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def extend(self, other: "Outcome") -> None:
        self.findings += other.findings
        self.known += other.known
        self.left_out += other.left_out
        self.review += other.review
        self.unmapped += other.unmapped
        self.clues += other.clues
        self.warnings += other.warnings


def as_code(term: str) -> str | None:
    """HP:0001250 for itself, for hp_0001250 and for its URL; None if the term is not a code."""
    code = _CODE.fullmatch(term)
    return f"{code[1].upper()}:{code[2]}" if code else None


class Catalogue:
    """A knowledge base's findings, current and retired. Each table is built on first use."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self.kb = kb
        self._listed: dict[Status, dict[str, Mention]] = {"present": {}, "absent": {}}

    @cached_property
    def names(self) -> dict[str, str]:
        findings = self.kb.findings
        return dict(zip(findings["id"].tolist(), findings["name"].tolist(), strict=True))

    @cached_property
    def _named(self) -> dict[str, list[str]]:
        named = defaultdict(list)
        for finding, name in self.names.items():
            for key in {fold(name), fold(finding)}:
                named[key].append(finding)
        return dict(named)

    @cached_property
    def _parents(self) -> dict[str, list[str]]:
        parents = defaultdict(list)
        table = self.kb.parents
        for finding, parent in zip(
            table["finding"].tolist(), table["parent"].tolist(), strict=True
        ):
            if parent in self.names:
                parents[finding].append(parent)
        return dict(parents)

    @cached_property
    def _divided(self) -> set[str]:
        return set(self.kb.parents["parent"].tolist())

    @cached_property
    def types(self) -> dict[str, int]:
        """The INTERNIST type of each finding that has one."""
        typed = self.kb.findings.dropna(subset="type")
        return dict(zip(typed["id"].tolist(), map(int, typed["type"].tolist()), strict=True))

    @cached_property
    def diseases(self) -> dict[str, str]:
        diseases = self.kb.diseases
        return dict(zip(diseases["id"].tolist(), diseases["name"].tolist(), strict=True))

    @cached_property
    def _by_mondo(self) -> dict[str, str]:
        diseases = self.kb.diseases
        own = diseases[diseases["mondo"] != ""].drop_duplicates("mondo", keep=False)
        return dict(zip(own["mondo"].tolist(), own["id"].tolist(), strict=True))

    def disease_coded(self, code: str) -> str | None:
        """The disease with this id, or the only one with this Mondo id."""
        return code if code in self.diseases else self._by_mondo.get(as_code(code) or code)

    def known(self, term: str, resolve: Resolve) -> Outcome:
        """A disease that a case lists as known. `resolve` reads what is no id, name or synonym."""
        disease = self.disease_coded(term) or self.kb.disease_id(term) or resolve(term)
        if disease is None:
            remedy = did_you_mean(term, self.diseases.values()) or " Check its name."
            warning = f"The known disease {term!r} is not in this knowledge base.{remedy}"
            return Outcome(unmapped=[term], warnings=[warning])
        return Outcome(
            known=[KnownDisease(disease=disease, name=self.diseases[disease], text=term)]
        )

    @cached_property
    def lasting(self) -> set[str]:
        """The diseases that are chronic, or relapse."""
        diseases = self.kb.diseases
        return set(diseases["id"][diseases["course"].isin(_LASTING)].tolist())

    @cached_property
    def _retired(self) -> dict[str, list[str]]:
        retired: dict[str, list[str]] = {}
        table = self.kb.replacements
        for old, new in zip(table["id"].tolist(), table["replacement"].tolist(), strict=True):
            retired.setdefault(old, []).extend([new] if new in self.names else [])
        return retired

    def mention(
        self, finding: str, status: Status, text: str, method: str, span: Span | None = None
    ) -> Mention:
        name = self.names[finding]
        return Mention(
            finding=finding, name=name, status=status, text=text, method=method, span=span
        )

    def candidate(self, finding: str, score: float) -> Candidate:
        return Candidate(finding=finding, name=self.names[finding], score=score)

    def implies(self, finding: str, broader: str) -> bool:
        """Whether the first finding lies below the second in the hierarchy."""
        rows = self.kb.network.finding_index
        return rows[broader] in self.kb.hierarchy.ancestors(rows[finding])

    def has_children(self, finding: str) -> bool:
        return finding in self._divided

    def are_kin(self, finding: str, other: str) -> bool:
        """Whether the other finding's parent lies above the first: both qualify one thing."""
        return any(self.implies(finding, parent) for parent in self._parents.get(other, ()))

    def listed(self, term: str, status: Status) -> Mention | None:
        """The mention of a current id, as it is written, made once for all the cases of a batch."""
        made = self._listed[status]
        if term not in made and term in self.names:
            made[term] = self.mention(term, status, term, "id")
        return made.get(term)

    def by_id(self, term: str, status: Status) -> Outcome | None:
        """Read a current or retired id; None if the term is neither."""
        code = term if term in self.names else as_code(term) or term
        if code in self.names:
            return Outcome([self.mention(code, status, term, "id")])
        match self._retired.get(code):
            case None:
                return None
            case []:
                warning = f"{term} is obsolete and has no replacement. Choose a current finding."
                return Outcome(unmapped=[term], warnings=[warning])
            case [new]:
                warning = f"{term} is a retired id: read as {new} ({self.names[new]})."
                return Outcome([self.mention(new, status, term, "replaced id")], warnings=[warning])
            case several:
                choices = " or ".join(f"{new} ({self.names[new]})" for new in several)
                candidates = tuple(self.candidate(new, 1 / len(several)) for new in several)
                return Outcome(
                    review=[Doubt(text=term, candidates=candidates, reason="an obsolete id")],
                    unmapped=[term],
                    warnings=[f"{term} is obsolete. Replace it with {choices}."],
                )

    def by_name(self, term: str, status: Status) -> Outcome | None:
        """Read a finding's own name, letter case and spacing aside, if only one has it."""
        named = self._named.get(fold(term), [])
        return Outcome([self.mention(named[0], status, term, "name")]) if len(named) == 1 else None
