"""A knowledge base written as a source folder, for other tools and for `ingest` to read back."""

from pathlib import Path

import pandas as pd

from kbtools.formats.sources.csv_tables import CSV_TABLES
from kbtools.formats.sources.internist import findings_text, profiles_text
from kbtools.formats.sources.manifest import MANIFEST, settings_text
from kbtools.formats.tables import write_table
from kbtools.formats.text import write_text
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import BASIS, KnowledgeBase
from kbtools.model.kb.strata import ALL

_NETWORK = ("diseases", "findings", "links")


def write_tables(kb: KnowledgeBase, folder: Path) -> None:
    """The three tables of a ready network, and beside them all that they cannot hold."""
    overall, others = split_priors(kb, chosen_priors(kb))
    stated = overall.set_index("disease")[["prior", *BASIS]]
    network = {
        "diseases": kb.diseases.join(stated, on="id"),
        "findings": kb.findings.assign(n=_harmless(kb.findings["n"], kb.findings["leak"])),
        "links": kb.links,
        "disease_links": kb.disease_links,
    }
    _write_all(kb, network | {"priors": others}, folder)


def write_internist(kb: KnowledgeBase, folder: Path) -> None:
    """Profiles and findings in the INTERNIST-1/QMR layout, with priors and leaks beside them."""
    of_frequency = dict(enumerate(kb.settings.links.frequency_probability, start=1))
    if (
        kb.links[["evoking_strength", "frequency"]].isna().any(axis=None)
        or (kb.links["frequency"].map(of_frequency) != kb.links["probability"]).any()
    ):
        raise InputError(
            "the INTERNIST layout holds evoking strengths and frequencies, and this knowledge "
            "base has links that are none of the five. Export it with --format tables."
        )
    if spaced := [id_ for id_ in [*kb.diseases["id"], *kb.findings["id"]] if len(id_.split()) > 1]:
        raise InputError(
            f"an id in the INTERNIST layout is one word, and {spaced[0]!r} is not. "
            "Export this knowledge base with --format tables."
        )
    links = kb.links.assign(name=kb.links["finding"].map(kb.findings.set_index("id")["name"]))
    write_text(folder / "diseases.txt", profiles_text(kb.diseases, links, kb.disease_links))
    write_text(folder / "findings.txt", findings_text(kb.findings))
    leaks = kb.findings.rename(columns={"id": "finding"})
    _write_all(kb, {"priors": by_setting(kb, chosen_priors(kb)), "leaks": leaks}, folder)


def chosen_priors(kb: KnowledgeBase) -> pd.DataFrame:
    """Every setting's priors, but those that a restriction gives by itself."""
    priors = kb.all_priors
    return priors[priors["method"] != "restricted"]


def by_setting(kb: KnowledgeBase, rows: pd.DataFrame) -> pd.DataFrame:
    """Priors or strata, in which a row that every setting has stands once, and names none."""
    settings = 1 + kb.other_priors["setting"].nunique()
    stated = list(CSV_TABLES["priors" if "prior" in rows else "strata"].required)
    is_shared = rows.groupby(stated)["setting"].transform("size") == settings
    rows = rows.assign(setting=rows["setting"].mask(is_shared, ""))
    return rows.drop_duplicates([*stated, "setting"])


def split_priors(kb: KnowledgeBase, priors: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Those that stand with their diseases, the default setting's over everyone; and the rest."""
    rows = by_setting(kb, priors)
    is_overall = (rows["sex"] == ALL) & (rows["age_band"] == ALL)
    is_overall &= rows["setting"].isin(["", kb.settings.priors.setting])
    overall = rows[is_overall]
    return overall.assign(n=_harmless(overall["n"], overall["prior"])), rows[~is_overall]


def _harmless(n: pd.Series, rates: pd.Series) -> pd.Series:
    """Blank where it would move its rate, which an ingest keeps half a person from 0 and 1."""
    return n.where(n.astype(float) * rates.clip(upper=1 - rates) >= 0.5 - 1e-12)


def _write_all(kb: KnowledgeBase, own: dict[str, pd.DataFrame], folder: Path) -> None:
    defined = pd.concat([kb.diseases.assign(kind="disease"), kb.findings.assign(kind="finding")])
    classed = kb.diseases[(kb.diseases[list(CSV_TABLES["classes"].optional)] != "").any(axis=1)]
    tables = own | {
        "risks": kb.risks,
        "causes": kb.causes,
        "exclusions": kb.exclusions,
        "icd10": kb.icd10,
        "estimates": kb.estimates,
        "strata": by_setting(kb, kb.all_strata),
        "icd9": kb.icd9,
        "classes": classed.rename(columns={"id": "disease"}),
        "restrictions": defined[defined["sex"] != ""],
        "parents": kb.parents,
        "synonyms": kb.synonyms,
        "disease_synonyms": kb.disease_synonyms,
        "bands": kb.bands,
    }
    write_beside(kb, tables, folder)
    write_text(folder / MANIFEST, settings_text(kb.settings))


def write_beside(kb: KnowledgeBase, tables: dict[str, pd.DataFrame], folder: Path) -> None:
    """Write these tables, and those that belong to no one disease or finding, unless empty."""
    shared = {
        "denials": kb.denials,
        "replacements": kb.replacements,
        "surrogates": kb.rules[kb.rules["kind"] == "surrogate"],
        "normals": kb.rules[kb.rules["kind"] == "normal"],
    }
    for kind, table in (tables | shared).items():
        if len(table) or kind in _NETWORK:
            layout = CSV_TABLES[kind]
            used = [c for c in layout.optional if (table[c].notna() & (table[c] != "")).any()]
            write_table(folder / f"{kind}.csv", table[[*layout.required, *used]])
