"""Leaks: the chance of a finding when no disease of the knowledge base causes it."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.derive.provenance import with_basis
from kbtools.model.arrays import Floats
from kbtools.model.kb.settings import LeakSettings


def chance_caused(links: csr_array, priors: Floats) -> Floats:
    """The chance that some disease causes each finding: 1 - prod(1 - prior * link)."""
    log_spared = links.copy()
    with np.errstate(divide="ignore"):
        log_spared.data = np.log1p(-links.data * priors[links.indices])
    return np.asarray(-np.expm1(log_spared.sum(axis=1)))


def leak_for_share(caused: Floats, explained: Floats) -> Floats:
    """The leak at which the diseases account for the `explained` share of a finding's occurrences.

    Solves explained = caused / (caused + (1 - caused) * leak).
    """
    odds = caused / np.maximum(1 - caused, np.finfo(float).tiny)
    return odds * (1 - explained) / explained


def derive_leaks(
    findings: pd.DataFrame,
    links: csr_array,
    priors: Floats,
    prominence: Floats,
    settings: LeakSettings,
) -> pd.DataFrame:
    """Fill each blank `leak`, and say in `method` and `detail` how. Given leaks stay as they are.

    The mean method weighs each disease's link by its `prominence`, as inference does.
    """
    if settings.method == "mean":
        leaks = np.asarray(links @ prominence) / max(1, links.shape[1])
        details = [f"{causes} causes" for causes in np.diff(links.indptr).tolist()]
    else:
        imports = findings["import"].fillna(settings.default_import).to_numpy(int)
        caused = chance_caused(links, priors)
        explained = np.array(settings.explained_share)[imports - 1]
        leaks = leak_for_share(caused, explained)
        details = [
            f"diseases cause it with chance {a:.3g}; at import {i} that is {c:.0%} of occurrences"
            for a, i, c in zip(caused.tolist(), imports.tolist(), explained.tolist(), strict=True)
        ]
    given = findings["leak"].notna().to_numpy()
    derived = findings.assign(
        leak=np.where(given, findings["leak"], leaks.clip(settings.minimum, settings.maximum)),
        method=np.select(
            [given, leaks < settings.minimum, leaks > settings.maximum],
            [findings["method"], "minimum", "maximum"],
            settings.method,
        ),
        detail=findings["detail"].where(given, details),
    )
    return with_basis(derived)
