"""INTERNIST-1's three grades, for links and findings that were written without them."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from kbtools.derive.leaks import chance_caused
from kbtools.model.arrays import Floats
from kbtools.model.kb.network import positions
from kbtools.model.kb.settings import LinkSettings

EVOKING_FROM = (0.009, 0.04, 0.12, 0.3, 0.65)
"""The least P(disease | finding) of evoking strengths 1 to 5."""

IMPORT_BELOW = (0.03, 0.006, 0.0015, 0.0003)
"""The leak under which a finding has import 2, 3, 4 and 5."""

# Both sets of limits lie between the quartiles of neighbouring grades, in 15,927 links and 2,020
# findings that were graded directly (by a model).


def graded_links(
    links: pd.DataFrame,
    findings: pd.DataFrame,
    carried: csr_array,
    priors: pd.Series,
    settings: LinkSettings,
) -> pd.DataFrame:
    """Fill each blank frequency with the nearest, and evoking strength from P(disease | finding).

    `carried` holds the links carried up the hierarchy, and `priors` is indexed by disease.
    """
    leaks, probability = findings["leak"].to_numpy(float), links["probability"].to_numpy(float)
    occurs = 1 - (1 - leaks) * (1 - chance_caused(carried, priors.to_numpy(float)))
    joint: Floats = links["disease"].map(priors).to_numpy(float) * probability
    posterior = joint / np.maximum(occurs[positions(links["finding"], findings["id"])], 1e-300)
    nearest = abs(probability[:, None] - settings.frequency_probability).argmin(axis=1) + 1
    return links.assign(
        evoking_strength=_filled(links["evoking_strength"], np.digitize(posterior, EVOKING_FROM)),
        frequency=_filled(links["frequency"], nearest),
    )


def graded_findings(findings: pd.DataFrame) -> pd.DataFrame:
    """Fill each blank import from the leak, unless the leak was itself derived."""
    rarity = pd.Series(np.digitize(findings["leak"], IMPORT_BELOW) + 1, dtype="Int64")
    stated = findings["method"].isin(["given", "default"])
    return findings.assign(**{"import": findings["import"].fillna(rarity.where(stated))})


def _filled(grades: pd.Series, derived: np.ndarray) -> pd.Series:
    return grades.fillna(pd.Series(derived, index=grades.index))
