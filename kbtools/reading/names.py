"""Every name, id and synonym of a knowledge base's diseases and findings."""

from collections.abc import Iterator
from typing import Literal

from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.wordings import expand_wordings

Kind = Literal["disease", "finding"]


def wordings(kb: KnowledgeBase) -> Iterator[tuple[Kind, str, str, str]]:
    """Kind, id, name and wording, for each name, id and synonym in the knowledge base."""
    kinds: dict[Kind, tuple[str, str]] = {
        "disease": ("diseases", "disease_synonyms"),
        "finding": ("findings", "synonyms"),
    }
    for kind, tables in kinds.items():
        defined, synonyms = (getattr(kb, table) for table in tables)
        names = dict(zip(defined["id"], defined["name"], strict=True))
        for id_, name in names.items():
            yield from ((kind, id_, name, wording) for wording in (name, id_))
        for id_, synonym in zip(synonyms[kind], synonyms["synonym"], strict=True):
            yield from ((kind, id_, names[id_], wording) for wording in expand_wordings(synonym))
