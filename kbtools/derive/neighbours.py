"""The diseases most like each disease, whose findings fill the gaps in its profile."""

import numpy as np
import pandas as pd
from scipy.sparse import coo_array, csr_array, diags_array

from kbtools.model.kb.classes import GENE, SERIES
from kbtools.model.kb.likeness import most_alike, traits
from kbtools.model.kb.network import positions
from kbtools.model.kb.settings import EvidenceSettings

_KIN_SHARES = {SERIES: 0.75, GENE: 0.4}
"""What the rest of a disease's series, and of its genes' diseases, weigh beside its look-alikes."""


def derive_neighbours(
    diseases: pd.DataFrame, links: csr_array, related: pd.DataFrame, settings: EvidenceSettings
) -> pd.DataFrame | None:
    """Each look-alike's share goes by its likeness, and they sum to 1 if a disease has them all.

    The kin that the disease links in `related` give are added to them.
    """
    if not settings.neighbour_weight:
        return None
    table = traits(links, diseases["name"].tolist(), settings.name_share)
    rows = np.arange(len(diseases))
    disease, neighbour, likeness = most_alike(table, rows, rows, settings.neighbours)
    mean = np.bincount(disease, likeness)[disease] / np.bincount(disease)[disease]
    share = likeness / mean / settings.neighbours
    shares = csr_array((share, (disease, neighbour)), shape=(len(rows), len(rows)))
    for kind, weight in _KIN_SHARES.items():
        kin = _kin(related[related["kind"] == kind], diseases["id"])
        shares = csr_array(shares + weight * kin)
    pairs, ids = coo_array(shares), diseases["id"].to_numpy()
    return pd.DataFrame(
        {"disease": ids[pairs.row], "neighbour": ids[pairs.col], "share": pairs.data}
    )


def _kin(members: pd.DataFrame, diseases: pd.Series) -> csr_array:
    """Diseases by diseases: each of a disease's families has an equal part, for its others."""
    families, names = pd.factorize(members["target"])
    cells = positions(members["disease"], diseases), families
    within = csr_array((np.ones(len(families)), cells), shape=(len(diseases), len(names)))
    kin = csr_array(within.multiply(1 / np.maximum(within.sum(axis=0) - 1, 1)) @ within.T)
    kin = csr_array(kin - diags_array(kin.diagonal()))
    kin.eliminate_zeros()
    kin.data /= np.repeat(kin.sum(axis=1), np.diff(kin.indptr))
    return kin
