"""Link probabilities: P(finding | only the disease)."""

import numpy as np
import pandas as pd

from kbtools.derive.provenance import off_the_ends, with_basis
from kbtools.model.arrays import Floats
from kbtools.model.kb.settings import LinkSettings


def link_from_rate(rate: Floats, leak: Floats) -> Floats:
    """The link at which a disease's patients show a finding as often as was observed.

    Solves rate = 1 - (1 - leak) * (1 - link). A rate under the leak gives 0.
    """
    return np.asarray(np.maximum(rate - leak, 0) / np.where(leak < 1, 1 - leak, 1))


def derive_links(links: pd.DataFrame, leaks: pd.Series, settings: LinkSettings) -> pd.DataFrame:
    """Keep a given probability; take the others from an observed rate, or from the frequency.

    `leaks` holds, by finding, those that are known before the links are.
    """
    frequency = links["frequency"].fillna(settings.default_frequency).to_numpy(int)
    given, observed = links["probability"].notna(), links["rate"].notna()
    leak = links["finding"].map(leaks).fillna(0).to_numpy(float)
    probability = np.select(
        [given, observed],
        [links["probability"], link_from_rate(off_the_ends(links["rate"], links["n"]), leak)],
        np.array(settings.frequency_probability)[frequency - 1],
    )
    method = np.select(
        [given, observed, links["frequency"].notna()], ["given", "rate", "frequency"], "default"
    )
    return with_basis(
        links.assign(
            probability=probability, method=links["method"].where(links["method"] != "", method)
        )
    )
