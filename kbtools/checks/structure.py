"""Rules about ids: that each is defined once, and that whatever is named exists."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

import numpy as np
import pandas as pd

from kbtools.checks.rule import Checked, Fault, label, link_id, repeats, rows, rule
from kbtools.model.errors import Place
from kbtools.model.kb.classes import GENE, SERIES
from kbtools.model.kb.hierarchy import Hierarchy
from kbtools.model.kb.knowledge_base import ORIGIN, Row, fold, place
from kbtools.model.kb.network import positions
from kbtools.model.kb.sources import KEYS, REFERENCES
from kbtools.model.near_match import did_you_mean

_DEFINITIONS = ("diseases", "findings")
_MAPPING_RULES = ("rules", "bands")
_LINK_NUMBERS = ["probability", "rate", "evoking_strength", "frequency"]
_MOST_SUGGESTIONS = 50


@rule("malformed-line", "error", "")
def malformed_line(project: Checked) -> Iterator[Fault]:
    """What a line that cannot be read says would be lost. Its message carries the remedy."""
    for fault in project.sources.faults:
        where = fault.place or Place(project.sources.settings_file)
        yield Fault(str(where), fault.message, {"file": where.file, "line": where.line})


@rule("misnamed-file", "warning", "Rename it, or move it out of the sources.", at_ingest=True)
def misnamed_file(project: Checked) -> Iterator[Fault]:
    """Files are found by name, so one that is a letter off would be ignored in silence."""
    for file, name in project.sources.misnamed.items():
        message = f"this file is not read. Should it be {name}, saved as text?"
        yield Fault(PurePath(file).name, message, {"file": file, "line": 1})


@rule("duplicate-id", "error", "Give one of them another id, or delete it.")
def duplicate_id(project: Checked) -> Iterator[Fault]:
    """Links could mean either."""
    for table in _DEFINITIONS:
        for row, first in repeats(project.sources[table], ["id"]):
            yield Fault(row["id"], f"the id {row['id']} is already defined at {place(first)}.", row)


@rule("duplicate-name", "warning", "Merge the two, or rename one.")
def duplicate_name(project: Checked) -> Iterator[Fault]:
    """A case or a reader that goes by name cannot tell which is meant."""
    for table in (project.kb.diseases, project.kb.findings):
        for row, first in repeats(table.assign(folded=table["name"].map(fold)), ["folded"]):
            message = f"{label(row)} has the same name as {first['id']} at {place(first)}."
            yield Fault(row["id"], message, row)


@rule("duplicate-ontology-id", "warning", "Merge the two, or give one a more exact term.")
def duplicate_ontology_id(project: Checked) -> Iterator[Fault]:
    """An id that stands for two diseases, or two findings, names neither."""
    classes = project.sources["classes"].rename(columns={"disease": "id"})
    for table, column in ((classes, "mondo"), (project.sources["findings"], "hpo")):
        for row, first in repeats(table[table[column] != ""], [column]):
            yield Fault(row["id"], f"{row[column]} is also {first['id']}, at {place(first)}.", row)


@rule("duplicate-link", "error", "Keep one of the two lines.")
def duplicate_link(project: Checked) -> Iterator[Fault]:
    """A disease causes a finding with one probability."""
    for row, first in repeats(project.sources["links"], KEYS["links"]):
        if not _alike(row, first, _LINK_NUMBERS):
            message = f"{link_id(row)} is also linked, with other numbers, at {place(first)}."
            yield Fault(link_id(row), message, row)


@rule("duplicate-row", "warning", "Keep one: only the first counts.", at_ingest=True)
def duplicate_row(project: Checked) -> Iterator[Fault]:
    """A repeated row is usually a slip of the editor, and a second value is never used."""
    for table, key in KEYS.items():
        for row, first in repeats(project.sources[table], key) if table not in _DEFINITIONS else ():
            if table != "links" or _alike(row, first, _LINK_NUMBERS):
                subject = "/".join(filter(None, map(row.get, key)))
                yield Fault(subject, f"{subject} is already in {table} at {place(first)}.", row)


@rule("dangling-reference", "error", "Correct the id, or define it.")
def dangling_reference(project: Checked) -> Iterator[Fault]:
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
def dangling_rule(project: Checked) -> Iterator[Fault]:
    """A surrogate, a "normal" rule or a band for an unknown finding can never apply."""
    return _dangling(project, [key for key in REFERENCES if key[0] in _MAPPING_RULES])


@rule("unprofiled-link", "note", "The link is kept; inference does not use it.", at_ingest=True)
def unprofiled_link(project: Checked) -> Iterator[Fault]:
    """An excerpt of INTERNIST-1 links to diseases that lie outside it."""
    links = project.kb.disease_links
    links = links[~links["kind"].isin([SERIES, GENE])]
    for row in rows(links, ~links["target"].isin(project.kb.diseases["id"])):
        message = f"{row['disease']} links to {row['target']} {row['name']}, which has no profile."
        yield Fault(row["target"], message, row)


@rule("hierarchy-cycle", "error", "Remove one of the rows that form the cycle.")
def hierarchy_cycle(project: Checked) -> Iterator[Fault]:
    """Nothing can be a special case of itself."""
    kb = project.kb
    yield from _cycles(kb.parents, kb.findings["id"], kb.hierarchy)
    broader = project.sources["classes"].rename(columns={"disease": "finding", "broader": "parent"})
    yield from _cycles(broader, kb.diseases["id"], Hierarchy.of(kb.diseases["id"], broader))


@rule("causes-itself", "error", "Delete the line, or name the disease that it causes.")
def causes_itself(project: Checked) -> Iterator[Fault]:
    """A disease that brought itself on would be a cheap second to itself."""
    causes = project.kb.causes
    for row in rows(causes, causes["disease"] == causes["effect"]):
        yield Fault(row["disease"], f"{row['disease']} is among the diseases that it causes.", row)


def _cycles(arcs: pd.DataFrame, ids: pd.Series, hierarchy: Hierarchy) -> Iterator[Fault]:
    child, parent = positions(arcs["finding"], ids), positions(arcs["parent"], ids)
    on_cycle = np.append(hierarchy.closure.diagonal() > 0, False)
    for number in np.flatnonzero(on_cycle[child] & on_cycle[parent]):
        if child[number] in hierarchy.ancestors(parent[number]):
            row = arcs.iloc[number].to_dict()
            message = f"{row['finding']} lies under {row['parent']}, which lies under it."
            yield Fault(row["finding"], message, row)


def _dangling(project: Checked, references: Iterable[tuple[str, str]]) -> Iterator[Fault]:
    sources = project.sources
    for table, column in references:
        dangling = sources[table].loc[sources.dangling(table, column), [column, *ORIGIN]]
        yield from _unknown(rows(dangling), column, REFERENCES[table, column], project)


def _unknown(found: list[Row], column: str, defined_in: str, project: Checked) -> Iterator[Fault]:
    few = 0 < len(found) <= _MOST_SUGGESTIONS
    defined = project.sources[defined_in]
    ids = defined["id"].tolist() if few else []
    wordings = dict(zip([*defined["name"][: len(ids)], *ids], ids * 2, strict=True))
    kind = defined_in.removesuffix("s")
    for row in found:
        guess = did_you_mean(row[column], wordings)
        yield Fault(row[column], f"there is no {kind} {row[column]!r}.{guess}", row)


def _alike(row: Row, other: Row, columns: list[str]) -> bool:
    return all(str(row[column]) == str(other[column]) for column in columns)
