"""The one reader of references, known diseases and other systems' answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from rapidfuzz import fuzz, process

from kbtools.model.case import Candidate
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.model.language import Decision
from kbtools.reading.diagnoses.clauses import Clause, clauses_of
from kbtools.reading.diagnoses.codes import Codes, code_in
from kbtools.reading.diagnoses.wordings import Resolved, Wordings
from kbtools.reading.diagnoses.words import PREPOSITION, Bag, Words, undecorated

_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_LAST_CODE = re.compile(r"(?<=[a-z]),? ([A-Z]\d\d\.\w{1,4})$")
_LONGEST = 600
_CLAUSES_IN_A_NAME = 3
_AT_THE_BEDSIDE = (2, 3, 4)
"""The types of symptoms, signs and routine tests."""

_OFFERED, _LEAST_LIKENESS = 5, 60


class Resolver:
    """`tables` holds the rows of diagnosis_words, disease_codes, spellings and drugs."""

    def __init__(
        self,
        kb: KnowledgeBase,
        tables: Mapping[str, Sequence[Sequence[str]]],
        decisions: Sequence[Decision] = (),
    ) -> None:
        self._kb, self._tables = kb, tables
        self._words = Words(tables)
        self._wordings = Wordings(kb, self._words)
        self._names = dict(zip(kb.network.disease_ids, kb.network.disease_names, strict=True))
        self._reviewed = {
            fold(each.phrase): each.finding
            for each in decisions
            if (each.accepted and each.finding in self._names) or each.finding is None
        }

    def resolve(self, text: str) -> Resolved:
        """By exact wording, then a saved review, then a code, then words."""
        plain = undecorated(text[:_LONGEST])
        if not code_in(plain):
            plain = _LAST_CODE.sub(r" (\1)", plain)
        for term in (text, plain):
            if disease := self._kb.disease_id(term):
                return Resolved(disease)
            if fold(term) in self._reviewed:
                return Resolved(self._reviewed[fold(term)])
        main = _ASIDE.sub(" ", plain).strip()
        label, colon, after = main.partition(": ")
        if (
            colon
            and not code_in(main)
            and all(map(self._words.is_harmless, self._words.bag(label)))
        ):
            main = after
        first, _, rest = main.partition(" ")
        if code := code_in(main):
            return Resolved(self._codes.find(*code)[0])
        if code := code_in(first.rstrip(":,")):
            if (found := self._by_words(rest)).disease and not first.isdigit():
                return found
            if "." in first or ":" in first:
                return Resolved(self._codes.find(*code)[0])
        return self._wordings.whole(plain) or self._with_asides(main, _ASIDE.findall(plain))

    def key(self, text: str) -> Bag:
        """Equal for two wordings of one diagnosis, whether or not the knowledge base has it."""
        clauses = clauses_of(_ASIDE.sub(" ", undecorated(text[:_LONGEST])), self._words)
        return frozenset(word for clause in clauses for word in clause.words) - {PREPOSITION}

    def candidates(self, text: str) -> tuple[Candidate, ...]:
        """What a reviewer is offered for a text that is not settled."""
        plain = undecorated(text[:_LONGEST])
        code = code_in(plain)
        likely = self._codes.find(*code)[1] if code else [self.resolve(text).disease]
        scores = dict.fromkeys(filter(None, likely), 0.9)
        for _, score, disease in process.extract(
            plain, self._names, scorer=fuzz.WRatio, processor=fold, score_cutoff=_LEAST_LIKENESS
        ):
            scores.setdefault(disease, round(0.009 * score, 2))
        offered = [Candidate(finding=d, name=self._names[d], score=s) for d, s in scores.items()]
        return tuple(offered[:_OFFERED])

    def _with_asides(self, main: str, asides: list[str]) -> Resolved:
        """What stands in brackets may deny the diagnosis, name it better, or name its subtype."""
        found, clauses = self._by_words(main), clauses_of(main, self._words)
        if not clauses or any(map(self._words.denies, asides)):
            return Resolved()
        for aside in asides:
            if code := code_in(aside):
                other = Resolved(self._codes.find(*code)[0])
            elif aside.isupper() and _are_initials(aside, main):
                continue
            else:
                other = self._by_words(aside)
            if other.same and (not found.same or self._is_under(other.same, found.same)):
                return other
        return found

    def _by_words(self, text: str) -> Resolved:
        """The present illness first. History counts only where no other illness is told of."""
        clauses = clauses_of(text, self._words)
        turn = next((at for at, each in enumerate(clauses) if each.lead == "turns"), len(clauses))
        parts = [
            [each for each in part if not each.is_past] for part in (clauses[turn:], clauses[:turn])
        ]
        if not any(self._words.telling(each.words) for each in parts[0]):
            parts.append([each for each in clauses if each.is_past])
        named = (self._first_named(part, text) for part in parts)
        return next((found for found in named if found.disease), Resolved())

    def _first_named(self, clauses: list[Clause], text: str) -> Resolved:
        """After a diagnosis with no entry, its cause or effect stands for it, but no companion."""
        is_part, barred = False, set[str]()
        for at, clause in enumerate(clauses):
            found, end = self._starting(clauses, at, text)
            if found.disease and clause.lead in barred:
                break
            if found.disease:
                found = self._with_remarks(found, clauses, end, text)
                return replace(found, is_narrower=True) if is_part else found
            said = self._words.telling(clause.words)
            if said and said not in self._complaints:
                is_part = True
                barred |= {"joins"} if self._words.sounds_like_a_disease(said) else set()
                barred |= {"joins", "causes"} if self._wordings.is_near(clause.words) else set()
        return Resolved()

    def _starting(self, clauses: list[Clause], at: int, text: str) -> tuple[Resolved, int]:
        """The disease whose wording starts in a clause, and the place after its last one."""
        first, matches = clauses[at].words, []
        for end in range(at + 1, min(len(clauses), at + _CLAUSES_IN_A_NAME) + 1):
            if end > at + 1 and clauses[end - 1].lead == "stops":
                break
            rest = [word for clause in clauses[at + 1 : end] for word in clause.words]
            if (found := self._wordings.match(first, rest, text)).disease:
                matches.append((found, end))
        exact = [each for each in matches if each[0].same]
        if not exact and len(self._words.telling(first)) == 1:  # "subdural and epidural hematoma"
            listed = takewhile(lambda each: each.lead in ("parts", "joins"), clauses[at + 1 :])
            noun = next((each.words[-1:] for each in listed if len(each.words) > 1), [])
            if noun and (found := self._wordings.match(first, noun, text)).same:
                return found, at + 1
        return exact[-1] if exact else matches[0] if matches else (Resolved(), at)

    def _with_remarks(
        self, found: Resolved, clauses: list[Clause], end: int, text: str
    ) -> Resolved:
        """The next clause may name a subtype, or the cause of what is also a finding."""
        disease = found.disease or ""
        if end < len(clauses) and (lead := clauses[end].lead) != "joins":
            other = self._starting(clauses, end, text)[0]
            name = self._words.bag(self._names[disease])
            is_finding = lead == "causes" and {name, self._words.telling(name)} & self._signs
            if other.disease and (is_finding or self._is_under(other.disease, disease)):
                return other
        has_subtypes = self._kb.network.disease_index[disease] in self._kb.lineages.children
        if has_subtypes and any(self._words.telling(each.words) for each in clauses[end:]):
            return replace(found, is_narrower=True)
        return found

    def _is_under(self, subtype: str, disease: str) -> bool:
        index = self._kb.network.disease_index
        return index[disease] in self._kb.lineages.paths[index[subtype]][1:]

    @cached_property
    def _complaints(self) -> set[Bag]:
        return set(map(self._words.bag, self._kb.network.finding_names))

    @cached_property
    def _signs(self) -> set[Bag]:
        findings = self._kb.findings
        return set(map(self._words.bag, findings["name"][findings["type"].isin(_AT_THE_BEDSIDE)]))

    @cached_property
    def _codes(self) -> Codes:
        return Codes(self._kb, self._tables["disease_codes"])


def _are_initials(letters: str, text: str) -> bool:
    """Such letters stand for the words before them, whatever else they may spell."""
    rest = iter(text.upper())
    return all(letter in rest for letter in letters if letter.isalpha())
