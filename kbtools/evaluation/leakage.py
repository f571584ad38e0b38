"""Cases that a knowledge base has already seen: it cites their paper for their disease."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from kbtools.model.case import Case, MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold

_PUBMED = re.compile(r"pmid[:_ ]*(\d+)")


class Citations:
    """The publications behind each disease's links, indexed when a case first names one."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb

    def include(self, case: Case | MappedCase, diseases: Iterable[str]) -> bool:
        """Whether the case's `publication`, or a PMID in its id, is cited for any of these."""
        named = {f"pmid:{number}" for number in _PUBMED.findall(fold(case.id))}
        if case.publication:
            named.add(_key(case.publication))
        return bool(named) and any(named & self._by_disease[disease] for disease in diseases)

    @cached_property
    def _by_disease(self) -> defaultdict[str, set[str]]:
        cited: defaultdict[str, set[str]] = defaultdict(set)
        links = self._kb.links[["disease", "publications"]].drop_duplicates()
        for disease, publications in links.itertuples(index=False):
            cited[disease].update(map(_key, publications.split(";")))
        return cited


def _key(publication: str) -> str:
    text = fold(publication)
    pubmed = _PUBMED.fullmatch(text) or re.fullmatch(r"(\d+)", text)
    return f"pmid:{pubmed[1]}" if pubmed else text
