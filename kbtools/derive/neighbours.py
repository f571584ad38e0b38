"""The diseases most like each disease, whose findings fill the gaps in its profile."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.model.kb.likeness import most_alike, traits
from kbtools.model.kb.settings import EvidenceSettings


def derive_neighbours(
    diseases: pd.DataFrame, links: csr_array, settings: EvidenceSettings
) -> pd.DataFrame | None:
    """Each neighbour's share goes by its likeness. Shares sum to 1 if a disease has them all."""
    if not settings.neighbour_weight:
        return None
    table = traits(links, diseases["name"].tolist(), settings.name_share)
    rows = np.arange(len(diseases))
    disease, neighbour, likeness = most_alike(table, rows, rows, settings.neighbours)
    mean = np.bincount(disease, likeness)[disease] / np.bincount(disease)[disease]
    ids = diseases["id"].to_numpy()
    share = likeness / mean / settings.neighbours
    return pd.DataFrame({"disease": ids[disease], "neighbour": ids[neighbour], "share": share})
