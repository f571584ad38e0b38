"""Rules about ids: that each is defined once, and that whatever is named exists."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

import numpy as np
import pandas as pd
from rapidfuzz import fuzz, process

from kbtools.checks.rule import Fault, Project, label, link_id, repeats, rows, rule
from kbtools.model.errors import Place
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.knowledge_base import ORIGIN, Row, fold, place
from kbtools.model.kb.network import positions
from kbtools.model.kb.sources import KEYS, REFERENCES

_DEFINITIONS = ("diseases", "findings")
_MAPPING_RULES = ("rules", "bands")
_LINK_NUMBERS = ["probability", "evoking_strength", "frequency"]
_MOST_SUGGESTIONS = 50


@rule("malformed-line", "error", "")
def malformed_line(project: Project) -> Iterator[Fault]:
    """What a line that cannot be read says would be lost. Its message carries the remedy."""
    for fault in project.sources.faults:
        where = fault.place or Place(project.sources.settings_file)
        yield Fault(str(where), fault.message, {"file": where.file, "line": where.line})


@rule("misnamed-file", "warning", "Rename it, or move it out of the sources.", at_ingest=True)
def misnamed_file(project: Project) -> Iterator[Fault]:
    """Files are found by name, so one that is a letter off would be ignored in silence."""
    for file, name in project.sources.misnamed.items():
        message = f"this file is not read. Should it be {name}, saved as text?"
        yield Fault(PurePath(file).name, message, {"file": file, "line": 1})


@rule("duplicate-id", "error", "Give one of them another id, or delete it.")
def duplicate_id(project: Project) -> Iterator[Fault]:
    """Links could mean either."""
    for table in _DEFINITIONS:
        for row, first in repeats(project.sources[table], ["id"]):
            yield Fault(row["id"], f"the id {row['id']} is already defined at {place(first)}.", row)


@rule("duplicate-name", "warning", "Merge the two, or rename one.")
def duplicate_name(project: Project) -> Iterator[Fault]:
    """A case or a reader that goes by name cannot tell which is meant."""
    for table in (project.kb.diseases, project.kb.findings):
        for row, first in repeats(table.assign(folded=table["name"].map(fold)), ["folded"]):
            message = f"{label(row)} has the same name as {first['id']} at {place(first)}."
            yield Fault(row["id"], message, row)


@rule("duplicate-link", "error", "Keep one of the two lines.")
def duplicate_link(project: Project) -> Iterator[Fault]:
    """A disease causes a finding with one probability."""
    for row, first in repeats(project.sources["links"], KEYS["links"]):
        if not _alike(row, first, _LINK_NUMBERS):
            message = f"{link_id(row)} is also linked, with other numbers, at {place(first)}."
            yield Fault(link_id(row), message, row)


@rule("duplicate-row", "warning", "Keep one: only the first counts.", at_ingest=True)
def duplicate_row(project: Project) -> Iterator[Fault]:
    """A repeated row is usually a slip of the editor, and a second value is never used."""
    for table, key in KEYS.items():
        for row, first in repeats(project.sources[table], key) if table not in _DEFINITIONS else ():
            if table != "links" or _alike(row, first, _LINK_NUMBERS):
                subject = "/".join(row[column] for column in key)
                yield Fault(subject, f"{subject} is already in {table} at {place(first)}.", row)


@rule("dangling-reference", "error", "Correct the id, or define it.")
def dangling_reference(project: Project) -> Iterator[Fault]:
    """A row that names an unknown disease or finding would have no effect."""
    sources = project.sources
    yield from _dangling(project, [key for key in REFERENCES if key[0] not in _MAPPING_RULES])
    classes, restrictions = sources["classes"], sources["restrictions"]
    unknown = ~classes["broader"].isin([*sources["diseases"]["id"], ""])
    yield from _unknown(rows(classes, unknown), "broader", "diseases", project)
    retired = sources["replacements"]
    unknown = ~retired["replacement"].isin([*sources["findings"]["id"], ""])
    yield from _unknown(rows(retired, unknown), "replacement", "findings", project)
    for table in _DEFINITIONS:
        ours = restrictions[restrictions["kind"] == table.removesuffix("s")]
        yield from _unknown(
            rows(ours, ~ours["id"].isin(sources[table]["id"])), "id", table, project
        )


@rule("dangling-rule", "error", "Correct the finding's id, or delete the rule.")
def dangling_rule(project: Project) -> Iterator[Fault]:
    """A surrogate, a "normal" rule or a band for an unknown finding can never apply."""
    return _dangling(project, [key for key in REFERENCES if key[0] in _MAPPING_RULES])


@rule("unprofiled-link", "note", "The link is kept; inference does not use it.", at_ingest=True)
def unprofiled_link(project: Project) -> Iterator[Fault]:
    """An excerpt of INTERNIST-1 links to diseases that lie outside it."""
    links = project.kb.disease_links
    for row in rows(links, ~links["target"].isin(project.kb.diseases["id"])):
        message = f"{row['disease']} links to {row['target']} {row['name']}, which has no profile."
        yield Fault(row["target"], message, row)


@rule("hierarchy-cycle", "error", "Remove one of the rows that form the cycle.")
def hierarchy_cycle(project: Project) -> Iterator[Fault]:
    """Nothing can be a special case of itself."""
    kb = project.kb
    yield from _cycles(kb.parents, kb.findings["id"], kb.hierarchy)
    broader = project.sources["classes"].rename(columns={"disease": "finding", "broader": "parent"})
    yield from _cycles(broader, kb.diseases["id"], Hierarchy.of(kb.diseases["id"], broader))


def _cycles(arcs: pd.DataFrame, ids: pd.Series, hierarchy: Hierarchy) -> Iterator[Fault]:
    child, parent = positions(arcs["finding"], ids), positions(arcs["parent"], ids)
    on_cycle = np.append(hierarchy.closure.diagonal() > 0, False)
    for number in np.flatnonzero(on_cycle[child] & on_cycle[parent]):
        if child[number] in hierarchy.ancestors(parent[number]):
            row = arcs.iloc[number].to_dict()
            message = f"{row['finding']} lies under {row['parent']}, which lies under it."
            yield Fault(row["finding"], message, row)


def _dangling(project: Project, references: Iterable[tuple[str, str]]) -> Iterator[Fault]:
    sources = project.sources
    for table, column in references:
        dangling = sources[table].loc[sources.dangling(table, column), [column, *ORIGIN]]
        yield from _unknown(rows(dangling), column, REFERENCES[table, column], project)


def _unknown(found: list[Row], column: str, defined_in: str, project: Project) -> Iterator[Fault]:
    few = 0 < len(found) <= _MOST_SUGGESTIONS
    defined = project.sources[defined_in]
    ids = defined["id"].tolist() * 2 if few else []
    wordings = [*map(fold, [*defined["id"], *defined["name"]])] if few else []
    for row in found:
        near = process.extractOne(fold(row[column]), wordings, scorer=fuzz.ratio, score_cutoff=85)
        guess = f" Did you mean {ids[near[2]]}?" if near else ""
        kind = defined_in.removesuffix("s")
        yield Fault(row[column], f"there is no {kind} {row[column]!r}.{guess}", row)


def _alike(row: Row, other: Row, columns: list[str]) -> bool:
    return all(str(row[column]) == str(other[column]) for column in columns)
