"""A physician's hints, and what they name in a knowledge base."""

from dataclasses import dataclass

import numpy as np

from kbtools.inference.sampling.shared import Suspicions
from kbtools.model.arrays import Ints
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold

_CLASSES_SHOWN = 30


@dataclass(frozen=True, kw_only=True)
class Hints:
    """Where a sampler should look first: likely diseases, their classes, and how many there are.

    Hints change how soon a sampler converges, never what it converges to.
    """

    diseases: tuple[str, ...] = ()
    classes: tuple[str, ...] = ()
    count: int | None = None


def suspicions_of(hints: Hints, kb: KnowledgeBase) -> Suspicions:
    if hints.count is not None and not 1 <= hints.count <= len(kb.diseases):
        raise InputError(
            f"the hinted number of diseases is {hints.count}. Give 1 to {len(kb.diseases):,}."
        )
    return Suspicions(
        diseases=np.array([_disease_row(term, kb) for term in hints.diseases], dtype=np.intp),
        classes=tuple(_class_rows(term, kb) for term in hints.classes),
        count=hints.count,
    )


def _disease_row(term: str, kb: KnowledgeBase) -> int:
    disease = kb.disease_id(term)
    if disease is None:
        raise InputError(f'the hint "{term}" names no disease. Look it up with kbtools search.')
    return kb.network.disease_index[disease]


def _class_rows(term: str, kb: KnowledgeBase) -> Ints:
    """A class is an organ system or a broader diagnosis."""
    classes = kb.diseases[["system", "broader"]].map(fold)
    rows = np.flatnonzero((classes == fold(term)).any(axis=1))
    if len(rows) and term.strip():
        return rows
    systems = sorted(set(kb.diseases["system"]) - {""})[:_CLASSES_SHOWN]
    remedy = f"Its systems: {', '.join(systems)}." if systems else "List classes in classes.csv."
    raise InputError(f'the hint "{term}" names no class of the knowledge base. {remedy}')
