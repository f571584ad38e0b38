"""HPO's diseases, one row each: OMIM's and Orphanet's joined by Mondo, with their priors."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd

from kbtools.formats.sources.hpo.annotations import Annotated, pooled, read_annotations
from kbtools.formats.sources.hpo.catalogues import Identity, is_from
from kbtools.model.errors import InputError
from kbtools.model.kb.classes import GENE, SERIES
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.knowledge_base import Tables
from kbtools.model.kb.network import link_matrix, positions
from kbtools.model.kb.settings import Settings

_ATTESTED = 3.0
"""A second catalogue, and a known gene, each make a disease this many times as likely."""


class Diseases:
    """The annotated diseases, each under its first id in a ranked database.

    A group is a disease that only Orphanet has, with others directly under it in Mondo.
    """

    def __init__(
        self,
        path: Path,
        settings: Settings,
        terms: Tables,
        identities: Mapping[str, Identity],
        faults: list[InputError],
    ) -> None:
        self._settings, self._terms = settings, terms
        heirs = terms["replacements"].drop_duplicates("id", keep=False)
        replaced = {
            old: new for old, new in zip(heirs["id"], heirs["replacement"], strict=True) if new
        }
        ranked = settings.hpo.databases
        records = read_annotations(path, (*ranked, *settings.hpo.borrow_from), replaced, faults)
        joined: dict[Identity, list[Annotated]] = {}
        for record in sorted(records, key=self._precedence):
            identity = identities.get(record.id) or Identity((record.id,))
            joined.setdefault(identity, []).append(record)
        self._records: dict[str, list[Annotated]] = {}
        self._identities: dict[str, Identity] = {}
        for identity, own in sorted(joined.items(), key=lambda pair: pair[1][0].line):
            ids = [id_ for id_ in (*(r.id for r in own), *identity.ids) if is_from(id_, ranked)]
            disease = min(ids, key=_is_orphanets, default=own[0].id)
            self._records[disease], self._identities[disease] = own, identity
        self._ranked = [disease for disease in self._records if is_from(disease, ranked)]
        self._row_of = {id_: d for d in self._ranked for id_ in self._identities[d].ids}
        self._groups, self._members = self._grouped()
        self._links = pooled(self._records, settings.hpo.blank_frequency, path.name)

    def _precedence(self, record: Annotated) -> tuple[bool, bool, int]:
        is_ranked = is_from(record.id, self._settings.hpo.databases)
        return not is_ranked, _is_orphanets(record.id), -len(record.terms)

    def _grouped(self) -> tuple[dict[str, str], Counter[str]]:
        """Each disease's narrowest group, and each group's number of members."""
        by_term = {
            identity.mondo: disease
            for disease, identity in self._identities.items()
            if _is_orphanets(self._records[disease][0].id)
        }
        above = {
            disease: [by_term[term] for term in identity.series if term in by_term]
            for disease, identity in self._identities.items()
        }
        members = Counter(group for groups in above.values() for group in groups)
        return {d: min(own, key=members.__getitem__) for d, own in above.items() if own}, members

    def tables(self, genes: pd.DataFrame | None, *, with_priors: bool) -> Tables:
        """The source tables that rest on the annotations."""
        firsts = [self._records[disease][0] for disease in self._ranked]
        diseases = pd.DataFrame(
            {
                "id": pd.Series(self._ranked, dtype=object),
                "name": [record.name for record in firsts],
                "line": [record.line for record in firsts],
            }
        )
        if with_priors:
            diseases = diseases.assign(
                prior=self._priors(genes), basis="derived", source="how well it is attested"
            )
        rows = diseases.rename(columns={"id": "disease"})[["disease", "line"]]
        identities, broader = (rows["disease"].map(m) for m in (self._identities, self._groups))
        own = self._links[self._links["disease"].isin(self._ranked)]
        denials = own[own["probability"] == 0]
        links = pd.concat([own, self._borrowed(denials)], ignore_index=True)
        links = links.drop_duplicates(["disease", "finding"])
        return {
            "diseases": diseases,
            "classes": rows.assign(
                mondo=[identity.mondo for identity in identities],
                broader=broader.where(broader.isin(self._ranked), ""),
            ),
            "disease_synonyms": _each(rows, "synonym", [*map(self._aliases, self._ranked)]),
            "disease_links": _each(rows, "target", [i.series for i in identities]).assign(
                kind=SERIES
            ),
            "links": links[links["probability"] > 0],
            "denials": denials.assign(basis=denials["method"]),
        }

    def gene_links(self, genes: pd.DataFrame) -> pd.DataFrame:
        """Orphanet's are left out, as it lists every gene of a group, and modifiers."""
        links = genes.assign(disease=genes["id"].map(self._row_of), target=genes["gene"], kind=GENE)
        links = links[links["disease"].notna() & ~links["id"].map(_is_orphanets).astype(bool)]
        return links.drop_duplicates(["disease", "target"])

    def _aliases(self, disease: str) -> tuple[str, ...]:
        """The disease's other ids, and its other catalogues' names."""
        first, *others = self._records[disease]
        names = [r.name for r in others if r.name.casefold() != first.name.casefold()]
        ids = [id_ for id_ in self._identities[disease].ids if id_ != disease]
        return tuple(dict.fromkeys(filter(None, ids + names)))

    def _priors(self, genes: pd.DataFrame | None) -> list[float]:
        """A group keeps one share, for the patients who have none of its members."""
        solved = set() if genes is None else set(genes["id"].map(self._row_of))
        priors = []
        for disease in self._ranked:
            records = self._records[disease]
            in_both = len({_is_orphanets(record.id) for record in records}) > 1
            sources = max(1, len(set().union(*(record.publications for record in records))))
            weight = _ATTESTED ** (in_both + (disease in solved) - 2) * sources**0.5
            priors.append(self._settings.priors.default * weight / (1 + self._members[disease]))
        return [min(prior, 0.5) for prior in priors]

    def _borrowed(self, denials: pd.DataFrame) -> pd.DataFrame:
        """Each group's links, weakened, but for those that the member's own rows deny."""
        findings = self._terms["findings"]["id"].drop_duplicates()
        links, denials = (t[t["finding"].isin(findings)] for t in (self._links, denials))
        pairs = [(d, self._groups[d]) for d in self._ranked if d in self._groups]
        lent = pd.DataFrame(pairs, columns=["disease", "group"]).merge(
            links[links["probability"] > 0].rename(columns={"disease": "group"}), on="group"
        )
        if lent.empty:
            return links[:0]
        ids = pd.Series(self._ranked)
        denied = Hierarchy.of(findings, self._terms["parents"]).carry_down(
            link_matrix(denials.assign(probability=1), findings, ids)
        )
        lent = lent[
            denied[positions(lent["finding"], findings), positions(lent["disease"], ids)] == 0
        ]
        borrowed: pd.DataFrame = lent.assign(
            probability=self._settings.hpo.borrowed_weight * lent["probability"],
            basis="derived",
            method="borrowed from " + lent["group"],
            source="",
            n=np.nan,
        )[links.columns]
        return borrowed


def _is_orphanets(id_: str) -> bool:
    return is_from(id_, ["ORPHA"])


def _each(rows: pd.DataFrame, column: str, values: list[tuple[str, ...]]) -> pd.DataFrame:
    """A row for each of a disease's values."""
    listed = rows.assign(**{column: pd.Series(values, dtype=object)})
    return listed.explode(column).dropna(subset=column)
