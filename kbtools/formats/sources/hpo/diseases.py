"""HPO's diseases, each with its own annotations and those of its counterpart in Orphanet."""

from pathlib import Path

import numpy as np
import pandas as pd

from kbtools.formats.sources.hpo.annotations import read_annotations
from kbtools.model.errors import InputError
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.knowledge_base import Tables
from kbtools.model.kb.likeness import most_alike, traits
from kbtools.model.kb.network import link_matrix, positions
from kbtools.model.kb.settings import HpoSettings


def read_hpo_diseases(
    path: Path, settings: HpoSettings, terms: Tables, faults: list[InputError]
) -> Tables:
    """The diseases, links and denials of the ranked databases. `terms` is the ontology's tables."""
    heirs = terms["replacements"].drop_duplicates("id", keep=False)
    replaced = {old: new for old, new in zip(heirs["id"], heirs["replacement"], strict=True) if new}
    both = settings.model_copy(update={"databases": (*settings.databases, *settings.borrow_from)})
    tables = read_annotations(path, both, replaced, faults)
    diseases = tables["diseases"]
    ranked = (
        diseases["id"]
        .str.upper()
        .str.startswith(tuple(f"{database.upper()}:" for database in settings.databases))
    )
    own = {
        name: tables[name][tables[name]["disease"].isin(diseases["id"][ranked])]
        for name in ("links", "denials")
    }
    if ranked.any() and not ranked.all():
        borrowed = _borrowed(tables, terms, ranked, settings)
        links = pd.concat([own["links"], borrowed[own["links"].columns]], ignore_index=True)
        own["links"] = links.drop_duplicates(["disease", "finding"])
    return own | {"diseases": diseases[ranked]}


def _borrowed(
    tables: Tables, terms: Tables, ranked: pd.Series, settings: HpoSettings
) -> pd.DataFrame:
    """Each counterpart's links, weakened, but for those that the borrower's own rows deny."""
    findings, diseases = terms["findings"]["id"].drop_duplicates(), tables["diseases"]
    hierarchy = Hierarchy.of(findings, terms["parents"])
    links, denials = (t[t["finding"].isin(findings)] for t in (tables["links"], tables["denials"]))
    carried = hierarchy.carry_up(link_matrix(links, findings, diseases["id"]))
    table = traits(carried, diseases["name"].tolist(), name_share=0.5)
    rows, others, likeness = most_alike(table, np.flatnonzero(ranked), np.flatnonzero(~ranked), 1)
    ids = diseases["id"].to_numpy()
    pairs = pd.DataFrame({"disease": ids[rows], "lender": ids[others], "likeness": likeness})
    pairs = pairs[pairs["likeness"] >= settings.counterpart_likeness]
    lent = pairs.merge(links.rename(columns={"disease": "lender"}), on="lender")
    if lent.empty:
        return lent
    denied = hierarchy.carry_down(
        link_matrix(denials.assign(probability=1), findings, diseases["id"])
    )
    cells = positions(lent["finding"], findings), positions(lent["disease"], diseases["id"])
    lent = lent[denied[cells] == 0]
    # Rounded, or one edit to a release would move thousands of links in a diff.
    weights = settings.borrowed_weight * lent["likeness"].round(1)
    borrowed: pd.DataFrame = lent.assign(
        probability=weights * lent["probability"],
        basis="derived",
        method="borrowed from " + lent["lender"],
        source="",
        n=np.nan,
    )
    return borrowed
