"""Looking up a disease or a finding, with how each of its numbers arose."""

import pandas as pd
from rapidfuzz import fuzz, process

from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase, Row, fold
from kbtools.model.kb.lookup import DiseaseEntry, FindingEntry
from kbtools.reading.names import wordings

_SUGGESTIONS = 5
_NEARLY_AS_GOOD = 15


def show(kb: KnowledgeBase, name: str) -> list[DiseaseEntry | FindingEntry]:
    """Each disease and finding with this id or name or, failing those, with this synonym."""
    wanted, terms = fold(name), list(wordings(kb))
    retired = kb.replacements
    heirs = set(retired.loc[retired["id"].map(fold) == wanted, "replacement"])
    matches = [term for term in terms if fold(term[3]) == wanted]
    matches = matches or [term for term in terms if term[0] == "finding" and term[1] in heirs]
    direct = [term for term in matches if term[3] in term[1:3]]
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
        _disease(kb, id_) if kind == "disease" else _finding(kb, id_)
        for kind, id_ in dict.fromkeys(term[:2] for term in direct or matches)
    ]


def _disease(kb: KnowledgeBase, id_: str) -> DiseaseEntry:
    def own(table: pd.DataFrame) -> pd.DataFrame:
        return table[table["disease"] == id_]

    strata = kb.strata.rename(columns={"discharges": "everyone"})
    links = _named(own(kb.links), "finding", kb.findings)
    return DiseaseEntry(
        disease=_rows(kb.diseases[kb.diseases["id"] == id_])[0],
        synonyms=own(kb.disease_synonyms)["synonym"].tolist(),
        priors=_rows(own(kb.priors).merge(strata, how="left", on=["sex", "age_band"])),
        codes=_rows(own(kb.icd9)),
        links=_rows(links.sort_values(["probability", "name"], ascending=[False, True])),
        disease_links=_rows(own(kb.disease_links)),
    )


def _finding(kb: KnowledgeBase, id_: str) -> FindingEntry:
    def own(table: pd.DataFrame) -> pd.DataFrame:
        return table[table["finding"] == id_]

    below, _ = kb.hierarchy.closure[:, [kb.network.finding_index[id_]]].nonzero()
    links = kb.links[kb.links["finding"].isin([id_, *kb.findings["id"].iloc[below]])]
    causes = _named(links, "disease", kb.diseases)
    return FindingEntry(
        finding=_rows(kb.findings[kb.findings["id"] == id_])[0],
        synonyms=own(kb.synonyms)["synonym"].tolist(),
        parents=_rows(_named(own(kb.parents), "parent", kb.findings)),
        children=_rows(_named(kb.parents[kb.parents["parent"] == id_], "finding", kb.findings)),
        causes=_rows(causes.sort_values(["probability", "name"], ascending=[False, True])),
        bands=_rows(own(kb.bands)),
        rules=_rows(own(kb.rules)),
    )


def _named(table: pd.DataFrame, column: str, defined: pd.DataFrame) -> pd.DataFrame:
    return table.assign(name=table[column].map(defined.set_index("id")["name"]))


def _rows(table: pd.DataFrame) -> list[Row]:
    return table.astype(object).where(table.notna(), None).to_dict("records")
