"""The one reader of references, known diseases and other systems' answers.

Whole words are matched, never parts or near spellings, so that no look-alike is taken.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from rapidfuzz import fuzz, process

from kbtools.model.case import Candidate
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.model.language import Decision
from kbtools.reading.diagnoses.codes import Codes, code_in
from kbtools.reading.diagnoses.words import Bag, Words, undecorated
from kbtools.reading.names import wordings

_ASIDE = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_LAST_CODE = re.compile(r"(?<=[a-z]),? ([A-Z]\d\d\.\w{1,4})$")
_LONGEST = 600
_CLAUSES_IN_A_NAME = 3
_ABBREVIATION = 4
_OFFERED, _LEAST_LIKENESS = 5, 60


@dataclass(frozen=True)
class Resolved:
    """With `is_narrower`, the text names a form of the disease that has no entry of its own."""

    disease: str | None = None
    is_narrower: bool = False

    @property
    def same(self) -> str | None:
        return None if self.is_narrower else self.disease


class Resolver:
    """`tables` holds the rows of diagnosis_words, disease_codes and spellings."""

    def __init__(
        self,
        kb: KnowledgeBase,
        tables: Mapping[str, Sequence[Sequence[str]]],
        decisions: Sequence[Decision] = (),
    ) -> None:
        self._kb, self._tables = kb, tables
        self._words = Words(tables["diagnosis_words"], tables["spellings"])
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
        whole = self._index.get(said := self._words.bag(plain), set())
        if not whole and "-" in plain:  # A name may hold a word that elsewhere ends a diagnosis.
            core = frozenset(word for word in said if not self._words.is_harmless(word))
            named = self._index.get(core, set())
            whole = {d for d in named if self._words.bag(self._names[d]) == core}
        if not whole and len(said) == 1 and plain.endswith(("'s", "’s")):  # A bare eponym.
            whole = {
                d for bag, own in self._index.items() if said < bag and len(bag) == 2 for d in own
            }
        found = Resolved(self._one_of(whole)) if whole else self._by_words(main)
        asides = _ASIDE.findall(plain)
        if not whole and any(map(self._words.denies, asides)):
            return Resolved()
        for aside in () if found.same else asides:
            if code := code_in(aside):
                other = Resolved(self._codes.find(*code)[0])
            else:  # Initials in brackets are those of the words before, whatever else they spell.
                other = Resolved() if aside.isupper() else self._by_words(aside)
            if other.same and self._words.clauses(main):
                return other
        return found

    def key(self, text: str) -> Bag:
        """Equal for two wordings of one diagnosis, whether or not the knowledge base has it."""
        clauses = self._words.clauses(_ASIDE.sub(" ", undecorated(text[:_LONGEST])))
        return frozenset(word for clause in clauses for word in clause)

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

    def _by_words(self, text: str) -> Resolved:
        """The first disease named. After a diagnosis with no entry, it is part of the whole."""
        clauses, is_part = self._words.clauses(text), False
        for at, clause in enumerate(clauses):
            ends = range(min(len(clauses), at + _CLAUSES_IN_A_NAME), at, -1)
            matches = [
                (self._match(list(chain(*clauses[at:end])), text, clause), end) for end in ends
            ]
            if matches := [(found, end) for found, end in matches if found.disease]:
                found, end = next((each for each in matches if each[0].same), matches[-1])
                found = self._with_remarks(found, list(chain(*clauses[end:])))
                return replace(found, is_narrower=True) if is_part else found
            said = frozenset(word for word in clause if not self._words.is_harmless(word))
            is_part |= bool(said) and said not in self._complaints
        return Resolved()

    def _with_remarks(self, found: Resolved, remarks: list[str]) -> Resolved:
        """Where a disease has subtypes, a remark may name one that the knowledge base lacks."""
        row = self._kb.network.disease_index[found.disease or ""]
        if row in self._kb.lineages.children and not all(map(self._words.is_harmless, remarks)):
            return replace(found, is_narrower=True)
        return found

    def _match(self, clause: list[str], text: str, first: list[str]) -> Resolved:
        """The wording that starts in the `first` part, and leaves the least unexplained."""
        words, said = self._words, frozenset(clause)
        within = [bag for word in said for bag in self._by_rarest.get(word, ()) if bag <= said]
        ranked = defaultdict(set)
        for bag in within:
            left = {word for word in said - bag if not words.is_harmless(word)}
            if words.is_altered(clause, bag) or bag.isdisjoint(first):
                continue
            for disease in self._index[bag]:
                name = words.bag(self._names[disease])
                extra = left - name
                if not words.oppose(said, name | bag) and (
                    not extra or self._may_be_narrowed(bag, name, clause, extra, text)
                ):
                    ranked[len(extra), -len(bag)].add(disease)
        if not ranked:
            return Resolved()
        best = min(ranked)
        return Resolved(self._one_of(ranked[best]), is_narrower=best[0] > 0)

    def _may_be_narrowed(
        self, bag: Bag, name: Bag, clause: list[str], extra: set[str], text: str
    ) -> bool:
        """Whether unknown words leave a form of the disease, and not another one.

        Portal hypertension is no essential hypertension, though "hypertension" alone is.
        """
        places = [at for at, word in enumerate(clause) if word in bag]
        if len(bag) == 1:
            (word,) = bag
            if len(word) <= _ABBREVIATION and word not in name:
                return word.upper() in text
            if word in name and not all(map(self._words.is_harmless, name - bag)):
                return False
        if not extra.isdisjoint(clause[places[0] : places[-1]]) and " of " not in text.lower():
            return len(bag) > 1 and len(extra) == 1
        # The last noun is what a phrase is about: a gout diet is no gout.
        return extra.isdisjoint(clause[places[-1] :]) or bool(
            re.search(r"\b(of|to|on|type|variant|infection)\b", text, re.IGNORECASE)
        )

    def _one_of(self, diseases: set[str]) -> str | None:
        """Of several that fit equally, the one that is a subtype of all the others."""
        index, paths = self._kb.network.disease_index, self._kb.lineages.paths
        rows = {index[disease] for disease in diseases}
        return next((d for d in diseases if rows.issubset(paths[index[d]])), None)

    @cached_property
    def _index(self) -> dict[Bag, set[str]]:
        """A name outranks another disease's synonym with the same words."""
        index: dict[Bag, set[str]] = defaultdict(set)
        for kind, disease, _, wording in wordings(self._kb):
            if kind != "disease":
                break
            index[self._words.bag(wording)].add(disease)
        named: dict[Bag, set[str]] = defaultdict(set)
        for disease, name in self._names.items():
            named[self._words.bag(name)].add(disease)
        short: dict[Bag, set[str]] = defaultdict(set)
        for bag, diseases in index.items():
            if sum(not self._words.is_harmless(word) for word in bag - self._words.generic) > 1:
                short[bag - self._words.generic] |= diseases
        return {bag: diseases for bag, diseases in (short | index | named).items() if bag}

    @cached_property
    def _by_rarest(self) -> dict[str, list[Bag]]:
        counts = Counter(word for bag in self._index for word in bag)
        filed = defaultdict(list)
        for bag in self._index:
            filed[min(bag, key=counts.__getitem__)].append(bag)
        return dict(filed)

    @cached_property
    def _complaints(self) -> set[Bag]:
        return set(map(self._words.bag, self._kb.network.finding_names))

    @cached_property
    def _codes(self) -> Codes:
        return Codes(self._kb, self._tables["disease_codes"])
