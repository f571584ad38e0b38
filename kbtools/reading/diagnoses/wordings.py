"""One clause, to the disease whose name or synonym it holds.

Whole words are matched, never parts or near spellings, so that no look-alike is taken.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.reading.diagnoses.words import PREPOSITION, Bag, Words
from kbtools.reading.names import wordings

_ABBREVIATION = 4


@dataclass(frozen=True)
class Resolved:
    """With `is_narrower`, the text names a form of the disease that has no entry of its own."""

    disease: str | None = None
    is_narrower: bool = False

    @property
    def same(self) -> str | None:
        return None if self.is_narrower else self.disease


class Wordings:
    """The names and synonyms of a knowledge base's diseases, as bags of words."""

    def __init__(self, kb: KnowledgeBase, words: Words) -> None:
        self._kb, self._words = kb, words

    def whole(self, text: str) -> Resolved | None:
        """The disease that the text is a wording of, if it is one."""
        said = self._words.bag(text)
        diseases = self._index.get(said, set())
        kinds = {kind for _, kind in self._words.kinds(text)}
        if not diseases and kinds & {"denies", "chooses"}:  # As in graft-versus-host disease.
            core = self._words.telling(said)
            diseases = {d for d in self._index.get(core, ()) if self._names[d] == core}
        if not diseases and len(said) == 1 and text.endswith(("'s", "’s")):  # A bare eponym.
            pairs = (own for bag, own in self._index.items() if said < bag and len(bag) == 2)
            diseases = set().union(*pairs)
        return Resolved(self._one_of(diseases)) if diseases else None

    def match(self, first: list[str], rest: list[str], text: str) -> Resolved:
        """The wording that starts in `first`, holds its main noun, and leaves least unexplained."""
        words, ranked = self._words, defaultdict(set)
        for turn, clause in enumerate(words.readings(first + rest)):
            said, own = frozenset(clause), clause[: len(clause) - len(rest)]
            head = self._head(own)
            for bag in self._within(said):
                if words.is_altered(clause, bag) or bag.isdisjoint(own):
                    continue
                if any(other <= said and other & bag and other - bag for other in words.apart):
                    continue
                end = max(at for at, word in enumerate(clause) if word in bag)
                for disease in self._index[bag]:
                    name = self._names[disease]
                    extra = words.telling(said - bag - name)
                    extra -= words.generic if len(words.telling(bag)) > 1 else set()
                    is_aside = head not in bag | name
                    if is_aside and head in extra and words.sounds_like_a_disease([head]):
                        continue
                    if not words.oppose(said, name | bag) and (
                        not extra or self._may_be_narrowed(bag, name, clause, extra, text)
                    ):
                        ranked[is_aside, len(extra), bool(turn), -len(bag), end].add(disease)
        if not ranked:
            return Resolved()
        best = min(ranked)
        return Resolved(self._one_of(ranked[best]), is_narrower=best[1] > 0)

    def is_near(self, clause: list[str]) -> bool:
        """Whether the main noun is by itself a wording, though the other words may change it."""
        return frozenset([self._head(clause)]) in self._index

    def _head(self, clause: list[str]) -> str:
        """The last noun before a preposition is what a phrase is about: a gout diet is no gout."""
        words = self._words
        phrase = clause[: clause.index(PREPOSITION)] if PREPOSITION in clause else clause
        telling = (w for w in phrase[::-1] if not words.is_harmless(w) and w not in words.forms)
        return next(telling, "")

    def _may_be_narrowed(
        self, bag: Bag, name: Bag, clause: list[str], extra: Bag, text: str
    ) -> bool:
        """Whether unknown words leave a form of the disease, and not another one.

        Portal hypertension is no essential hypertension, though "hypertension" alone is.
        """
        words = self._words
        places = [at for at, word in enumerate(clause) if word in bag]
        before, within, after = (
            clause[: places[0]],
            clause[places[0] : places[-1]],
            clause[places[-1] :],
        )
        after = after[: after.index(PREPOSITION)] if PREPOSITION in after else after
        if len(bag) == 1:
            (word,) = bag
            if len(word) <= _ABBREVIATION and word not in name:
                return word.upper() in text and extra.isdisjoint(set(after) - words.forms)
            # What stands before "induced" is a cause, and what follows a preposition is apart.
            apart = [at for at, w in enumerate(before) if w in words.induced]
            close = {*before[max(apart, default=-1) + 1 :], *after}
            if word in name and words.telling(name - bag) and extra & close:
                return False
        if PREPOSITION in within:
            return self._head(clause) in bag | name
        # A long name bears one more word within it. Wilson-Mikity syndrome is no Wilson disease.
        if len(extra.intersection(within)) > (len(bag - words.generic) > 1):
            return False
        return extra.isdisjoint(after) or not words.forms.isdisjoint(after[1:])

    def _within(self, said: Bag) -> list[Bag]:
        return [bag for word in said for bag in self._by_rarest.get(word, ()) if bag <= said]

    def _one_of(self, diseases: set[str]) -> str | None:
        """Of several that fit equally, the one that is a subtype of all the others."""
        index, paths = self._kb.network.disease_index, self._kb.lineages.paths
        rows = {index[disease] for disease in diseases}
        return next((d for d in diseases if rows.issubset(paths[index[d]])), None)

    @cached_property
    def _names(self) -> dict[str, Bag]:
        network = self._kb.network
        bags = map(self._words.bag, network.disease_names)
        return dict(zip(network.disease_ids, bags, strict=True))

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
            named[name].add(disease)
        short: dict[Bag, set[str]] = defaultdict(set)
        for bag, diseases in index.items():
            if len(self._words.telling(bag - self._words.generic)) > 1:
                short[bag - self._words.generic] |= diseases
        return {bag: diseases for bag, diseases in (short | index | named).items() if bag}

    @cached_property
    def _by_rarest(self) -> dict[str, list[Bag]]:
        counts = Counter(word for bag in self._index for word in bag)
        filed = defaultdict(list)
        for bag in self._index:
            filed[min(bag, key=counts.__getitem__)].append(bag)
        return dict(filed)
