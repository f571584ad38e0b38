"""INTERNIST-1's scoring rule: the heuristic that the probabilistic model set out to replace."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.inference.link_rows import links_of
from kbtools.inference.reduced import Reduced
from kbtools.model.arrays import Floats
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import link_matrix
from kbtools.model.results import Posterior

EVOKING_POINTS = {0: 1, 1: 4, 2: 10, 3: 20, 4: 40, 5: 80}
FREQUENCY_POINTS = {1: 1, 2: 4, 3: 7, 4: 15, 5: 30}
IMPORT_POINTS = {1: 2, 2: 6, 3: 10, 4: 20, 5: 40}
RISK_POINTS = 4
"""For each doubling of a disease's odds by a risk, which INTERNIST-1 would have as a link."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Points:
    """What each link wins if present and loses if absent, and each finding if unexplained."""

    evoking: csr_array
    frequency: csr_array
    imports: Floats
    descendants: csr_array

    @classmethod
    def of(cls, kb: KnowledgeBase) -> Self:
        links = kb.links
        lacking = int((links["evoking_strength"].isna() | links["frequency"].isna()).sum())
        if lacking or links.empty:
            raise InputError(
                f"internist does not apply to {kb.title}: {lacking:,} of its {len(links):,} links "
                "lack an evoking strength or a frequency. Choose another algorithm."
            )

        def matrix(points: pd.Series) -> csr_array:
            return link_matrix(
                links.assign(probability=points), kb.findings["id"], kb.diseases["id"]
            )

        imports = kb.findings["import"].fillna(kb.settings.leaks.default_import)
        return cls(
            evoking=matrix(links["evoking_strength"].map(EVOKING_POINTS)),
            frequency=matrix(links["frequency"].map(FREQUENCY_POINTS)),
            imports=np.asarray(imports.map(IMPORT_POINTS), dtype=float),
            descendants=kb.hierarchy.closure.T.tocsr(),
        )


def internist(problem: Reduced, points: Points) -> Posterior:
    """Score each disease. One that the patient's sex or age rules out is unranked.

    A present finding takes the best evoking strength of itself and its ancestors, or the least
    one if the profile has only a more specific finding. An absent one denies its descendants.
    """
    network, evidence = problem.network, problem.evidence
    scores = np.zeros(len(evidence.priors))
    for finding in evidence.present:
        won = np.full(len(scores), -points.imports[finding])
        won[links_of(network.links, np.array([finding])).diseases] = EVOKING_POINTS[0]
        matches = links_of(points.evoking, np.append(network.hierarchy.ancestors(finding), finding))
        np.maximum.at(won, matches.diseases, matches.probabilities)
        scores += won
    denied = np.union1d(evidence.absent, points.descendants[evidence.absent].indices)
    lost = links_of(points.frequency, denied.astype(np.intp))
    scores -= np.bincount(lost.diseases, lost.probabilities, len(scores))
    if evidence.risks:
        scores += RISK_POINTS * evidence.risks.log_ratios.sum(axis=0) / np.log(2)
    scores[evidence.priors == 0] = np.nan
    return Posterior(algorithm="internist", kind="score", values=scores, merits=scores)
