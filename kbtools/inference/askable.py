"""Which findings can be asked of a patient."""

import numpy as np

from kbtools.model.arrays import Bools
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.strata import SEXES, is_demographic
from kbtools.model.typed_values import Sex


def askable_findings(kb: KnowledgeBase) -> dict[Sex | None, Bools]:
    """By the patient's sex: the findings that it allows, less those that only select a prior."""
    evidential = ~np.array([is_demographic(name) for name in kb.network.finding_names], dtype=bool)
    askable: dict[Sex | None, Bools] = {None: evidential}
    for sex in SEXES:
        askable[sex] = evidential & kb.findings["sex"].isin(["", sex]).to_numpy()
    return askable
