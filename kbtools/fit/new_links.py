"""Links and risks that the cases show, and that the knowledge base lacks."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.sparse import coo_array, csr_array
from scipy.stats import false_discovery_control, nbinom

from kbtools.fit.examples import Labelled
from kbtools.fit.links import LEAK_BELIEF, LINK_BELIEF
from kbtools.fit.records import Records
from kbtools.inference.differential.model import Model
from kbtools.model.arrays import Floats
from kbtools.model.kb.knowledge_base import KnowledgeBase

_FEWEST_CASES, _TIMES, _FALSE_SHARE = 3, 2, 0.1


def new_links(kb: KnowledgeBase, cases: Sequence[Labelled]) -> pd.DataFrame:
    """Findings that no diagnosis of their cases explains, twice as often as in others of their age.

    Each count is tested as negative binomial, at Benjamini and Hochberg's false discovery rate.
    History makes a risk. The rows are `NUMBERS` and `having`, surest first.
    """
    network = kb.network
    records = Records.of(cases, network)
    known = network.disease_links
    if network.risks:
        known = known + network.risks.ratios.T
    explained = (records.diseases @ known).sign()
    loose = records.present - records.present.multiply(explained)
    counts, sizes = csr_array(loose.T @ records.diseases), records.diseases.sum(axis=0)
    pairs = counts.tocoo()
    findings, diseases, having, size = pairs.row, pairs.col, pairs.data, sizes[pairs.col]
    expected, doubt = _expected(records, loose, explained, network.leaks, pairs)
    chances = nbinom.sf(having - 1, expected**2 / doubt, expected / (expected + doubt))
    is_sure = (having >= _FEWEST_CASES) & (false_discovery_control(chances) < _FALSE_SHARE)
    is_sure &= having >= _TIMES * expected
    is_sure &= ~np.isin(findings, list(network.demographic))
    if network.denials is not None and len(findings):
        is_sure &= network.denials[findings, diseases] == 0
    sure = {(findings[at], diseases[at]): at for at in np.flatnonzero(is_sure).tolist()}
    for (finding, disease), at in sure.items():
        for broader in network.hierarchy.implied(finding) - {finding}:
            if (other := sure.get((broader, disease))) is not None and having[other] == having[at]:
                is_sure[other] = False
    excess = (having - expected) / (size + LINK_BELIEF)
    is_risk = Model.of(kb).history[findings]
    table = pd.DataFrame(
        {
            "kind": np.where(is_risk, "risk", "link"),
            "disease": np.array(network.disease_ids, object)[diseases],
            "finding": np.array(network.finding_ids, object)[findings],
            "before": 0.0,
            "value": np.where(is_risk, (having + 2) / (expected + 2), excess),
            "n": size,
            "having": having,
        }
    )
    order = np.lexsort((-having, np.asarray(chances)))
    return table.iloc[order[is_sure[order]]]


def _expected(
    records: Records, loose: csr_array, explained: csr_array, leaks: Floats, pairs: coo_array
) -> tuple[Floats, Floats]:
    """How many of a disease's cases would have the finding at others' rates, and its variance.

    Those are of the same age band, with no cause of it. Where they are few, the leak is the rate.
    """
    expected, doubt = np.zeros((2, pairs.nnz))
    for band in np.unique(records.bands) if pairs.nnz else ():
        own = np.flatnonzero(records.bands == band)
        size = records.diseases[own].sum(axis=0)[pairs.col]
        having = csr_array(loose[own].T @ records.diseases[own])[pairs.row, pairs.col]
        others = np.maximum(len(own) - explained[own].sum(axis=0)[pairs.row] - size, 0)
        found = loose[own].sum(axis=0)[pairs.row] - having + 0.5 + LEAK_BELIEF * leaks[pairs.row]
        expected += size * found / (others + LEAK_BELIEF)
        doubt += (size / (others + LEAK_BELIEF)) ** 2 * found
    return expected, doubt
