"""What tells two diseases apart."""

from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase, Row
from kbtools.model.kb.lookup import DiseaseEntry, SideBySide, Telling
from kbtools.model.near_match import did_you_mean
from kbtools.workflows.curation.show import disease_entry


def side_by_side(kb: KnowledgeBase, first: str, second: str) -> SideBySide:
    """A finding's chance is 1 - (1 - leak) * (1 - link), with links carried up the hierarchy."""
    network, entries = kb.network, (_entry(kb, first), _entry(kb, second))
    columns = [network.disease_index[entry.disease["id"]] for entry in entries]
    chances = 1 - (1 - network.leaks[:, None]) * (1 - network.links[:, columns].toarray())
    one, other = (_links_behind(kb, entry) for entry in entries)
    rows = {network.finding_index[link["finding"]] for entry in entries for link in entry.links}
    findings = [
        Telling(
            finding=network.finding_ids[row],
            name=network.finding_names[row],
            chances=(float(chances[row, 0]), float(chances[row, 1])),
            links=(one.get(row), other.get(row)),
        )
        for row in rows
    ]
    findings.sort(key=lambda each: (-abs(each.chances[0] - each.chances[1]), each.name))
    return SideBySide(diseases=entries, findings=findings)


def _entry(kb: KnowledgeBase, name: str) -> DiseaseEntry:
    if (id_ := kb.disease_id(name)) is None:
        guess = did_you_mean(name[:200], kb.network.disease_names) or " Search for its name."
        raise InputError(f"no disease is called {name[:200]!r}.{guess}")
    return disease_entry(kb, id_)


def _links_behind(kb: KnowledgeBase, entry: DiseaseEntry) -> dict[int, Row]:
    """For each finding its own link, or else the strongest to one that implies it."""
    own = {kb.network.finding_index[link["finding"]]: link for link in reversed(entry.links)}
    return {
        int(above): link for row, link in own.items() for above in kb.hierarchy.ancestors(row)
    } | own
