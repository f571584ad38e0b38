"""From sources to a whole knowledge base."""

import numpy as np
import pandas as pd

from kbtools.derive.fitted import with_fitted
from kbtools.derive.grades import graded_findings, graded_links
from kbtools.derive.leaks import derive_leaks
from kbtools.derive.links import derive_links
from kbtools.derive.neighbours import derive_neighbours
from kbtools.derive.priors.by_setting import derive_priors
from kbtools.derive.provenance import off_the_ends, with_basis
from kbtools.derive.sound_rows import sound_rows
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.knowledge_base import ORIGIN, KnowledgeBase, place
from kbtools.model.kb.network import link_matrix, prominence
from kbtools.model.kb.sources import Sources


def derive_kb(sources: Sources) -> KnowledgeBase:
    """Derive every number that the sources do not give, from those of their rows that are sound."""
    sources = sound_rows(sources)
    settings = sources.settings
    classes = sources["classes"].set_index("disease").drop(columns=list(ORIGIN))
    diseases = _described(sources, "disease").join(classes, on="id")
    findings = _with_given_leaks(_described(sources, "finding"), sources)
    links = derive_links(sources["links"], findings.set_index("id")["leak"], settings.links)
    priors = derive_priors(sources, diseases["sex"])
    profiles = link_matrix(links, findings["id"], diseases["id"])
    carried = Hierarchy.of(findings["id"], sources["parents"]).carry_up(profiles)
    weights = prominence(profiles, settings.evidence)
    findings = derive_leaks(findings, carried, priors.population, weights, settings.leaks)
    population = pd.Series(priors.population, index=diseases["id"])
    tables = dict(sources.tables) | {
        "diseases": diseases,
        "findings": graded_findings(findings),
        "neighbours": derive_neighbours(
            diseases, carried, sources["disease_links"], settings.evidence
        ),
        "links": graded_links(links, findings, carried, population, settings.links),
        "risks": with_basis(sources["risks"]),
        "causes": with_basis(sources["causes"]),
        **priors.tables,
    }
    kb = KnowledgeBase.of(settings, tables)
    for file, numbers in sources.fitted.items():
        kb = with_fitted(kb, numbers, file)
    return kb


def _described(sources: Sources, kind: str) -> pd.DataFrame:
    """Diseases or findings, each with a name and with the sex that it is restricted to."""
    rows, restrictions = sources[f"{kind}s"], sources["restrictions"]
    sexes = restrictions[restrictions["kind"] == kind].set_index("id")["sex"]
    return rows.assign(
        name=rows["name"].where(rows["name"] != "", rows["id"]),
        sex=rows["id"].map(sexes).astype(object).fillna(""),
    )


def _with_given_leaks(findings: pd.DataFrame, sources: Sources) -> pd.DataFrame:
    """A table of leaks outranks a finding's own row. `detail` says where the leak was given."""
    listed = sources["leaks"].dropna(subset="leak").set_index("finding")
    listed = listed.reindex(findings["id"]).reset_index(drop=True)
    is_own = listed["leak"].isna()
    own = findings.assign(
        leak=off_the_ends(findings["leak"], findings["n"]),
        line=findings["leak_line"].fillna(findings["line"]),
    )
    given = listed.fillna(own[list(listed)])
    is_default = given["leak"].isna() & (findings["method"] == "default")
    return findings.assign(
        leak=given["leak"].mask(is_default, sources.settings.leaks.default),
        method=np.where(is_default, "default", "given"),
        basis=findings["basis"].where(is_own & given["leak"].notna(), ""),
        source=findings["source"].where(is_own, ""),
        n=findings["n"].where(is_own),
        detail=pd.Series(map(place, given.to_dict("records")), dtype=object),
    )
