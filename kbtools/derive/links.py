"""Link probabilities: P(finding | only the disease)."""

import numpy as np
import pandas as pd

from kbtools.model.kb.settings import LinkSettings


def derive_links(links: pd.DataFrame, settings: LinkSettings) -> pd.DataFrame:
    """Keep a given probability; take the others from the frequency, or from the default one."""
    frequency = links["frequency"].fillna(settings.default_frequency).to_numpy(int)
    given = links["probability"].notna()
    basis = np.select([given, links["frequency"].notna()], ["given", "frequency"], "default")
    return links.assign(
        probability=np.where(
            given, links["probability"], np.array(settings.frequency_probability)[frequency - 1]
        ),
        basis=links["basis"].where(links["basis"] != "", basis),
    )
