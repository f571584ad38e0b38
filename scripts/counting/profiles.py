"""The diseases' profiles, as counting may change them."""

from kbtools.model.kb.knowledge_base import KnowledgeBase, rows_of
from scripts.counting.entry_lines import Entries

_MOST_FINDINGS = 80


class Profiles:
    """What each profile says of a finding, and where a link can be written."""

    def __init__(self, kb: KnowledgeBase, leaks: dict[str, float], entries: Entries) -> None:
        self.leaks, self._entries, self._network = leaks, entries, kb.network
        self._links = {(row["disease"], row["finding"]): row for row in rows_of(kb.links)}
        self._last = {row["disease"]: row for row in self._links.values()}
        self._sizes = kb.links["disease"].value_counts().to_dict()
        self._carried = kb.network.links.todok()
        self._closure, self._ids = kb.hierarchy.closure, kb.findings["id"].to_numpy()
        self._sexes = [
            table.set_index("id")["sex"].to_dict() for table in (kb.diseases, kb.findings)
        ]
        self._taken = set(zip(kb.risks["disease"], kb.risks["finding"], strict=True))
        self._added: dict[str, set[str]] = {disease: set() for disease in self._sizes}

    def has(self, disease: str, finding: str) -> bool:
        return (disease, finding) in self._links

    def link(self, disease: str, finding: str) -> float:
        """As written, with what the finding's descendants imply."""
        network = self._network
        return self._carried.get(
            (network.finding_index[finding], network.disease_index[disease]), 0
        )

    def allows(self, disease: str, finding: str, probability: float) -> bool:
        """Whether a new link would say something new, and exceed no written ancestor's."""
        above = self._ids[self._closure[[self._network.finding_index[finding]]].indices]
        written = (self._links[disease, f]["probability"] for f in above if self.has(disease, f))
        is_known = self.link(disease, finding) or finding in self._added.get(disease, ())
        return not is_known and all(probability <= ceiling for ceiling in written)

    def write(self, disease: str, finding: str, value: str) -> None:
        """Replace or add a link. A risk, a sourced link and a full profile stay as they are."""
        sexes = {self._sexes[0][disease], self._sexes[1][finding]} - {""}
        if (disease, finding) in self._taken or len(sexes) > 1:
            return
        self._taken.add((disease, finding))
        if row := self._links.get((disease, finding)):
            if not row["source"]:
                self._entries.replace(row["file"], row["line"], value)
        elif self._sizes.get(disease, _MOST_FINDINGS) < _MOST_FINDINGS:
            self._sizes[disease] += 1
            self._added[disease].add(finding)
            last = self._last[disease]
            self._entries.add_after(last["file"], last["line"], finding, value)
