"""Phrank and Resnik similarity over a knowledge base's diseases and their own annotations."""

import tempfile
from pathlib import Path

import numpy as np
from phrank import Phrank
from scipy.sparse import csr_array

from kbtools.model.arrays import Floats
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.network import link_matrix


class Peers:
    """Each method scores every disease, in the knowledge base's order, from present terms."""

    def __init__(self, kb: KnowledgeBase) -> None:
        own = kb.links[~kb.links["method"].str.startswith("borrowed")]
        with tempfile.TemporaryDirectory() as folder:
            files = {
                Path(folder, "dag"): kb.parents[["finding", "parent"]],
                Path(folder, "annotations"): own[["finding", "disease"]],
            }
            for path, table in files.items():
                table.to_csv(path, sep="\t", header=False, index=False)
            dag, annotations = files
            self._phrank = Phrank(dag, geneannotationsfile=annotations)
        self._network = network = kb.network
        self._lineage = network.hierarchy.lineage
        annotated = self._lineage.T @ link_matrix(own, kb.findings["id"], kb.diseases["id"])
        self._annotated = csr_array(annotated > 0).astype(float)
        self._content, self._marginal = (
            np.array([table.get(term, 0) for term in network.finding_ids])
            for table in (self._phrank._IC, self._phrank._marginal_IC)
        )

    def phrank_package(self, terms: list[str]) -> Floats:
        """The package's own ranking, which walks the ontology again for each disease."""
        diseases = self._network.disease_ids
        scores = {disease: score for score, disease in self._phrank.rank_genes(diseases, terms)}
        return np.array([scores[disease] for disease in diseases], dtype=float)

    def phrank(self, terms: list[str]) -> Floats:
        """The same scores from the package's information contents, as one sparse product."""
        rows = np.unique(self._lineage[self._rows(terms)].indices)
        return self._marginal[rows] @ self._annotated[rows]

    def resnik(self, terms: list[str]) -> Floats:
        """Over the case's terms, the sum of the most informative ancestor that a disease shares."""
        scores = np.zeros(self._annotated.shape[1])
        for row in self._rows(terms):
            ancestors = self._lineage[[row]].indices
            scores += (self._annotated[ancestors].toarray() * self._content[ancestors, None]).max(0)
        return scores

    def _rows(self, terms: list[str]) -> list[int]:
        return [self._network.finding_index[term] for term in terms]
