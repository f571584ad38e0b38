"""From sources to a whole knowledge base."""

import pandas as pd

from kbtools.derive.leaks import derive_leaks
from kbtools.derive.links import derive_links
from kbtools.derive.neighbours import derive_neighbours
from kbtools.derive.priors import derive_priors
from kbtools.derive.sound_rows import sound_rows
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.knowledge_base import KnowledgeBase, place
from kbtools.model.kb.network import link_matrix, prominence
from kbtools.model.kb.sources import Sources


def derive_kb(sources: Sources) -> KnowledgeBase:
    """Derive every number that the sources do not give, from those of their rows that are sound."""
    sources = sound_rows(sources)
    settings = sources.settings
    classes = sources["classes"].set_index("disease")[["system", "broader"]]
    diseases = _described(sources, "disease").join(classes, on="id")
    findings = _with_given_leaks(_described(sources, "finding"), sources["leaks"])
    links = derive_links(sources["links"], settings.links)
    priors = derive_priors(sources, diseases["sex"])
    profiles = link_matrix(links, findings["id"], diseases["id"])
    carried = Hierarchy.of(findings["id"], sources["parents"]).carry_up(profiles)
    weights = prominence(profiles, settings.evidence)
    tables = dict(sources.tables) | {
        "diseases": diseases,
        "findings": derive_leaks(findings, carried, priors.population, weights, settings.leaks),
        "neighbours": derive_neighbours(diseases, carried, settings.evidence),
        "links": links,
        "priors": priors.priors,
        "strata": priors.strata,
        "icd9": priors.icd9,
    }
    return KnowledgeBase.of(settings, tables)


def _described(sources: Sources, kind: str) -> pd.DataFrame:
    """Diseases or findings, each with a name and with the sex that it is restricted to."""
    rows, restrictions = sources[f"{kind}s"], sources["restrictions"]
    sexes = restrictions[restrictions["kind"] == kind].set_index("id")["sex"]
    return rows.assign(
        name=rows["name"].where(rows["name"] != "", rows["id"]),
        sex=rows["id"].map(sexes).astype(object).fillna(""),
    )


def _with_given_leaks(findings: pd.DataFrame, leaks: pd.DataFrame) -> pd.DataFrame:
    """A table of leaks outranks a finding's own row. `detail` says where the leak was given."""
    columns = ["leak", "file", "line"]
    listed = leaks.dropna(subset="leak").set_index("finding")[columns].reindex(findings["id"])
    given = listed.reset_index(drop=True).fillna(findings[columns])
    places = list(map(place, given.to_dict("records")))
    return findings.assign(leak=given["leak"], detail=pd.Series(places, dtype=object))
