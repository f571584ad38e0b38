"""A posterior as rows, with the references' ranks and a differential's problems and dangers."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from kbtools.inference.askable import Askable
from kbtools.inference.differential.dangers import dangerous, settling_finding
from kbtools.inference.differential.marginals import Differential
from kbtools.inference.differential.problems import group
from kbtools.inference.differential.rows import rank_lineages
from kbtools.inference.reduced import Reduced
from kbtools.model.arrays import Bools, Ints
from kbtools.model.case import MappedCase
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import (
    ClinicalProblem,
    Danger,
    Diagnosis,
    Finding,
    Posterior,
    RankedDisease,
    ReferenceRank,
    Relative,
    leaders,
    ranks_of,
)

_GROUPED = 20
"""Rows that are grouped into problems, at the least: what is unexplained does not hang on `top`."""


class Ranker:
    """Words a knowledge base's posteriors. `top` is the number of rows, with 0 for all."""

    def __init__(
        self, kb: KnowledgeBase, top: int, reference_id: Callable[[str], str | None]
    ) -> None:
        self._reference_id = reference_id
        self._kb, self._top = kb, top
        self._mondo, self._urgency = kb.diseases["mondo"].tolist(), kb.diseases["urgency"].tolist()

    @cached_property
    def askable(self) -> Askable:
        return Askable.of(self._kb)

    def diagnosis(
        self, case: MappedCase, requested: str, problem: Reduced, posterior: Posterior, gone: Ints
    ) -> tuple[Diagnosis, Ints]:
        """Also every disease's rank as a row, or 0. The diseases that are `gone` are unranked."""
        merits = posterior.merits.copy()
        merits[gone] = np.nan
        if isinstance(posterior, Differential):
            ranks, shown = rank_lineages(posterior.values, merits, self._kb.lineages)
        else:
            ranks, shown = ranks_of(merits), np.ones(len(merits), bool)
        ranks[gone] = 0
        rows = self._leading(ranks, shown, self._top)
        diagnosis = Diagnosis(
            case=case,
            requested=requested,
            standing=self._kb.settings.kb.standing,
            posterior=posterior,
            ranks=ranks,
            ranking=tuple(self._rows(posterior, ranks, rows, problem.evidence.known)),
            references=tuple(self._reference(term, ranks) for term in case.reference),
        )
        if isinstance(posterior, Differential):
            grouped = self._leading(ranks, shown, self._top and max(self._top, _GROUPED))
            diagnosis = self._for_a_clinician(diagnosis, problem, posterior, grouped, shown)
        return diagnosis, ranks * shown

    @staticmethod
    def _leading(ranks: Ints, shown: Bools, top: int) -> Ints:
        rows = leaders(ranks * shown, top)
        return np.asarray(rows[shown[rows]])

    def _rows(
        self, posterior: Posterior, ranks: Ints, rows: Ints, known: Ints
    ) -> Iterator[RankedDisease]:
        network, paths = self._kb.network, self._kb.lineages.paths
        had = {broader for disease in known.tolist() for broader in paths[disease]}
        is_score = posterior.kind == "score"
        for row, value in zip(rows.tolist(), posterior.values[rows].tolist(), strict=True):
            value = None if math.isnan(value) else value
            yield RankedDisease(
                rank=int(ranks[row]) or None,
                disease=network.disease_ids[row],
                name=network.disease_names[row],
                probability=None if is_score else value,
                stderr=None if posterior.stderr is None else float(posterior.stderr[row]),
                score=value if is_score else None,
                mondo=self._mondo[row] or None,
                urgency=self._urgency[row] or None,
                known=row in had,
                **(self._relatives(posterior, row) if isinstance(posterior, Differential) else {}),
            )

    def _relatives(self, posterior: Posterior, row: int) -> dict[str, Any]:
        network, lineages, values = self._kb.network, self._kb.lineages, posterior.values
        if row not in lineages.children and len(lineages.paths[row]) == 1:
            return {}

        def relatives(rows: Iterable[int]) -> tuple[Relative, ...]:
            return tuple(
                Relative(
                    disease=network.disease_ids[each],
                    name=network.disease_names[each],
                    probability=float(values[each]),
                    mondo=self._mondo[each] or None,
                )
                for each in rows
                if each != row
            )

        lineage = sorted(lineages.family(lineages.roots[row]).tolist(), key=lambda d: -values[d])
        below, above = set(lineages.family(row).tolist()), lineages.paths[row]
        return {
            "subtypes": relatives(each for each in lineage if each in below),
            "broader": relatives(above),
            "other_forms": relatives(d for d in lineage if d not in below and d not in above),
        }

    def _reference(self, term: str, ranks: Ints) -> ReferenceRank:
        """A subtype of a known diagnosis counts for it."""
        disease = self._reference_id(term)
        if disease is None:
            return ReferenceRank(reference=term, disease=None, name=None, rank=None)
        row = self._kb.network.disease_index[disease]
        rank = min(filter(None, ranks[self._kb.lineages.family(row)].tolist()), default=None)
        name = self._kb.network.disease_names[row]
        return ReferenceRank(reference=term, disease=disease, name=name, rank=rank)

    def _for_a_clinician(
        self,
        diagnosis: Diagnosis,
        problem: Reduced,
        posterior: Differential,
        rows: Ints,
        shown: Bools,
    ) -> Diagnosis:
        grouping, present = group(posterior, rows), problem.evidence.present
        numbers = grouping.numbers.tolist()
        return replace(
            diagnosis,
            ranking=tuple(
                replace(line, problem=number or None)
                for line, number in zip(diagnosis.ranking, numbers, strict=False)
            ),
            problems=tuple(
                ClinicalProblem(number=number, findings=self._findings(present[places]))
                for number, places in grouping.findings.items()
            ),
            unexplained=self._findings(present[grouping.unexplained]),
            dangers=tuple(self._dangers(diagnosis.case, posterior, shown)),
        )

    def _findings(self, rows: Ints) -> tuple[Finding, ...]:
        ids, names = self._kb.network.finding_ids, self._kb.network.finding_names
        return tuple(Finding(finding=ids[row], name=names[row]) for row in rows.tolist())

    def _dangers(self, case: MappedCase, posterior: Differential, shown: Bools) -> Iterator[Danger]:
        rows, network = dangerous(posterior, shown), self._kb.network
        if not rows:
            return
        open_ = self.askable.open(case)
        for row in rows:
            finding = settling_finding(posterior, row, open_, self.askable.burdens)
            yield Danger(
                disease=network.disease_ids[row],
                name=network.disease_names[row],
                probability=float(posterior.values[row]),
                finding=None if finding is None else network.finding_ids[finding],
                finding_name=None if finding is None else network.finding_names[finding],
            )
