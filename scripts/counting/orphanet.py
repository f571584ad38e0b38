"""Links that rare diseases' profiles lack, from Orphanet's frequencies in HPO's annotations."""

import re
from pathlib import Path

import pandas as pd

from kbtools.formats.text import read_text
from kbtools.model.kb.classes import FINDING_KINDS
from kbtools.model.kb.knowledge_base import KnowledgeBase
from scripts.counting.entry_lines import number
from scripts.counting.profiles import Profiles
from scripts.counting.rates import mapping

_HISTORY = FINDING_KINDS.index("history") + 1
_RARE = 5e-5
_LINKS = {"HP:0040280": 0.3, "HP:0040281": 0.25, "HP:0040282": 0.1, "HP:0040283": 0.02}
"""Obligate, very frequent, frequent, occasional: about a third of the lower end of each.

A class is of a lifetime, and what a profile leaves out is seldom there in most at presentation.
"""


def count(mondo: pd.DataFrame, annotations: Path, kb: KnowledgeBase, profiles: Profiles) -> None:
    """Only diseases with one Orphanet id, and findings with the very term, are matched."""
    version = re.search(r"^#version: *(\S+)", read_text(annotations), re.MULTILINE)
    source = f"Orphanet in HPO {version[1]}" if version else "Orphanet in HPO"
    rows = pd.read_csv(annotations, sep="\t", comment="#", dtype=str, quoting=3)
    rows = rows[rows["qualifier"].isna()].assign(probability=rows["frequency"].map(_LINKS))
    rare = kb.estimates.loc[kb.estimates["expected"] <= _RARE, "disease"]
    diseases = kb.diseases[kb.diseases["id"].isin(rare)].merge(mondo, on="mondo")
    ids = "ORPHA:" + diseases["orphanet"].str.extract(r"^(?:\w+:)?(\d+)$")[0]
    effects = kb.findings.loc[kb.findings["type"].fillna(0) != _HISTORY, ["id", "hpo"]]
    links = (
        pd.DataFrame({"disease": diseases["id"], "database_id": ids})
        .merge(rows.dropna(subset="probability"), on="database_id")
        .merge(effects, left_on="hpo_id", right_on="hpo")
        .sort_values(["probability", "id"], ascending=[False, True])
    )
    refused = set(mapping("orphanet_refused").itertuples(index=False, name=None))
    for disease, finding, probability in links[["disease", "id", "probability"]].to_numpy():
        is_refused = not refused.isdisjoint([(disease, finding), (disease, "")])
        if not is_refused and profiles.allows(disease, finding, probability):
            value = number(probability=probability, source=source, basis="estimated")
            profiles.write(disease, finding, value)
