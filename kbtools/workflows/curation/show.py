"""Looking up a disease or a finding, with how each of its numbers arose."""

import pandas as pd
from rapidfuzz import fuzz, process

from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import USUAL_AGES, KnowledgeBase, fold, rows_of
from kbtools.model.kb.lookup import DiseaseEntry, FindingEntry
from kbtools.reading.names import wordings

_SUGGESTIONS = 5
_NEARLY_AS_GOOD = 15


def show(kb: KnowledgeBase, name: str) -> list[DiseaseEntry | FindingEntry]:
    """Each disease and finding with this id or name or, failing those, with this synonym."""
    wanted = fold(name)
    direct: list[DiseaseEntry | FindingEntry] = [
        entry(kb, id_)
        for entry, table in ((disease_entry, kb.diseases), (_finding, kb.findings))
        for id_, own in zip(table["id"].tolist(), table["name"].tolist(), strict=True)
        if wanted in (fold(id_), fold(own))
    ]
    return direct or _by_another_name(kb, name)


def _by_another_name(kb: KnowledgeBase, name: str) -> list[DiseaseEntry | FindingEntry]:
    wanted, terms = fold(name), list(wordings(kb))
    retired = kb.replacements
    heirs = set(retired.loc[retired["id"].map(fold) == wanted, "replacement"])
    matches = [term for term in terms if fold(term[3]) == wanted]
    matches = matches or [term for term in terms if term[0] == "finding" and term[1] in heirs]
    if not matches:
        folded = [fold(term[3]) for term in terms]
        near = process.extract(
            wanted[:200], folded, scorer=fuzz.token_sort_ratio, score_cutoff=55, limit=50
        )
        names = list(
            dict.fromkeys(
                terms[index][2] for _, score, index in near if score >= near[0][1] - _NEARLY_AS_GOOD
            )
        )[:_SUGGESTIONS]
        remedy = f"Did you mean: {'; '.join(names)}?" if names else "Try `kbtools search`."
        raise InputError(f"no disease or finding is called {name!r}. {remedy}")
    return [
        disease_entry(kb, id_) if kind == "disease" else _finding(kb, id_)
        for kind, id_ in dict.fromkeys(term[:2] for term in matches)
    ]


def disease_entry(kb: KnowledgeBase, id_: str) -> DiseaseEntry:
    def own(table: pd.DataFrame) -> pd.DataFrame:
        return table[table["disease"] == id_]

    strata = kb.strata.rename(columns={"discharges": "everyone"})
    links = _named(own(kb.links), "finding", kb.findings)
    ages = own(kb.estimates)[list(USUAL_AGES)].dropna().itertuples(index=False, name=None)
    return DiseaseEntry(
        disease=rows_of(kb.diseases[kb.diseases["id"] == id_])[0],
        synonyms=own(kb.disease_synonyms)["synonym"].tolist(),
        priors=rows_of(own(kb.priors).merge(strata, how="left", on=["sex", "age_band"])),
        codes=rows_of(own(kb.icd9)),
        links=rows_of(links.sort_values(["probability", "name"], ascending=[False, True])),
        disease_links=rows_of(own(kb.disease_links)),
        icd10=rows_of(own(kb.icd10)),
        risks=rows_of(_named(own(kb.risks), "finding", kb.findings)),
        causes=rows_of(_named(own(kb.causes), "effect", kb.diseases)),
        caused_by=rows_of(_named(kb.causes[kb.causes["effect"] == id_], "disease", kb.diseases)),
        usual_ages=next(iter(ages), None),
    )


def _finding(kb: KnowledgeBase, id_: str) -> FindingEntry:
    def own(table: pd.DataFrame) -> pd.DataFrame:
        return table[table["finding"] == id_]

    below, _ = kb.hierarchy.closure[:, [kb.network.finding_index[id_]]].nonzero()
    links = kb.links[kb.links["finding"].isin([id_, *kb.findings["id"].iloc[below]])]
    causes = _named(links, "disease", kb.diseases)
    grouped = kb.exclusions[kb.exclusions["group"].isin(own(kb.exclusions)["group"])]
    return FindingEntry(
        finding=rows_of(kb.findings[kb.findings["id"] == id_])[0],
        synonyms=own(kb.synonyms)["synonym"].tolist(),
        parents=rows_of(_named(own(kb.parents), "parent", kb.findings)),
        children=rows_of(_named(kb.parents[kb.parents["parent"] == id_], "finding", kb.findings)),
        causes=rows_of(causes.sort_values(["probability", "name"], ascending=[False, True])),
        bands=rows_of(own(kb.bands)),
        rules=rows_of(own(kb.rules)),
        risk_for=rows_of(_named(own(kb.risks), "disease", kb.diseases)),
        excludes=rows_of(_named(grouped[grouped["finding"] != id_], "finding", kb.findings)),
    )


def _named(table: pd.DataFrame, column: str, defined: pd.DataFrame) -> pd.DataFrame:
    return table.assign(name=table[column].map(defined.set_index("id")["name"]))
