"""The Human Phenotype Ontology's terms as findings, with their hierarchy and retired ids."""

from pathlib import Path

import pandas as pd

from kbtools.formats.sources.hpo.obo import Term, read_obo
from kbtools.model.errors import InputError

_SYNONYM_SCOPES = ("EXACT", "NARROW", "RELATED")
"""Not BROAD: such a wording says less than its term."""

_ROOT = "HP:0000001"
_PHENOTYPIC_ABNORMALITY = "HP:0000118"
_OTHER_BRANCHES = {
    "HP:0000005",  # mode of inheritance
    "HP:0012823",  # clinical modifier
    "HP:0020228",  # biospecimen phenotypic feature
    "HP:0032223",  # blood group
    "HP:0032443",  # past medical history
    "HP:0040279",  # frequency
}


def read_hpo_terms(path: Path, faults: list[InputError]) -> tuple[str, dict[str, pd.DataFrame]]:
    """The release, and the source tables for every current term that describes a patient."""
    release, terms = read_obo(path, faults)
    current = [(t.first("id"), t) for t in terms if t.first("is_obsolete") != "true"]
    outside = _outside(dict(current))
    kept = [(id_, term) for id_, term in current if id_ not in outside]
    findings = [(id_, term.first("name"), term.line) for id_, term in kept]
    parents = [
        (id_, parent, line)
        for id_, term in kept
        for parent, line in term.values("is_a")
        if parent not in outside
    ]
    synonyms = [
        (id_, text, line)
        for id_, term in kept
        for text, scope, line in term.synonyms()
        if scope in _SYNONYM_SCOPES and text != term.first("name")
    ]
    return release, {
        "findings": pd.DataFrame(findings, columns=["id", "name", "line"]),
        "parents": pd.DataFrame(parents, columns=["finding", "parent", "line"]),
        "synonyms": pd.DataFrame(synonyms, columns=["finding", "synonym", "line"]),
        "replacements": _replacements(terms, dict(kept)),
    }


def _outside(terms: dict[str, Term]) -> set[str]:
    """The root, and terms that lie only under branches such as mode of inheritance."""
    children: dict[str, list[str]] = {}
    for id_, term in terms.items():
        for parent, _ in term.values("is_a"):
            children.setdefault(parent, []).append(id_)

    def under(tops: set[str]) -> set[str]:
        found, frontier = set(tops), tops
        while frontier := {c for top in frontier for c in children.get(top, [])} - found:
            found |= frontier
        return found

    return {_ROOT} | under(_OTHER_BRANCHES) - under({_PHENOTYPIC_ABNORMALITY})


def _replacements(terms: list[Term], findings: dict[str, Term]) -> pd.DataFrame:
    """An obsolete term's own stanza outranks another term's claim to it as an alternative id."""
    retired = {
        alias: [(alias, id_, "alternative", line)]
        for id_, term in findings.items()
        for alias, line in term.values("alt_id")
        if alias not in findings
    }
    for term in terms:
        if term.first("is_obsolete") == "true":
            id_ = term.first("id")
            heirs = [heir for heir, _ in term.values("replaced_by") if heir in findings]
            retired[id_] = [(id_, heir, "obsolete", term.line) for heir in heirs or [""]]
    rows = [row for rows in retired.values() for row in rows]
    return pd.DataFrame(rows, columns=["id", "replacement", "kind", "line"])
