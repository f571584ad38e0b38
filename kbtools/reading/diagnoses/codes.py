"""ICD-10, ICD-9, Mondo and OMIM codes, to the diseases that claim them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from kbtools.model.kb.knowledge_base import KnowledgeBase

_SYSTEM = r"(?:ICD[- ]?{}(?:[- ]?CM)?\s*:?\s*)?"
_PATTERNS = {
    "MONDO": r"(?:https?://\S+/)?MONDO[:_ ]\s*(\d{7})",
    "OMIM": r"O?MIM\s*[:_#]?\s*#?(\d{6})",
    "ORPHA": r"ORPHA(?:NET)?[:_ ]\s*(\d+)",
    "ICD10": _SYSTEM.format(10) + r"([A-Z]\d[\dA-Z](?:\.[\dA-Z]{1,4}|\d[\dA-Z]{0,3})?)",
    "ICD9": _SYSTEM.format(9) + r"((?:\d{3}|V\d\d)(?:\.?\d{1,2})?)",
}
_CATEGORY = 3
_DOMINANT = 0.8
"""Of the patients expected under a shared code, the share that makes it one disease's."""

RARE = 3e-5
"""A disease that is expected no more often does not have an "other" code to itself."""

WIDER = "wider"
"""In a row, for a code that covers more than the diseases which claim it."""


def code_in(text: str) -> tuple[str, str] | None:
    """The system and the code without its dot, if the text is nothing else."""
    for system, pattern in _PATTERNS.items():
        found = re.fullmatch(pattern, text.strip(), re.IGNORECASE)
        if found and sum(map(str.isdigit, found[1])) > 1:
            return system, found[1].upper().replace(".", "")
    return None


class Codes:
    """`rows` give further codes, such as OMIM:219700, each with a disease's Mondo id or own id."""

    def __init__(self, kb: KnowledgeBase, rows: Iterable[Sequence[str]]) -> None:
        self._kb = kb
        self._expected = kb.estimates.set_index("disease")["expected"].dropna().to_dict()
        self._claims: dict[tuple[str, str], list[str]] = defaultdict(list)
        for system, table in (("ICD10", kb.icd10), ("ICD9", kb.icd9)):
            for disease, code in zip(table["disease"], table[system.lower()], strict=True):
                self._claims[system, code.upper().replace(".", "")].append(disease)
        self._wider: set[tuple[str, str]] = set()
        for code, term in rows:
            system, _, number = code.partition(":")
            if term == WIDER:
                self._wider.add((system, number))
            elif disease := kb.disease_id(term):
                self._claims.setdefault((system, number), [disease])

    def find(self, system: str, code: str) -> tuple[str | None, list[str]]:
        """The disease of the narrowest claim that covers a code; or else those that it may be."""
        if own := self._kb.disease_id(f"{system}:{code}"):
            return own, []
        shortest = _CATEGORY if system.startswith("ICD") else len(code)
        for size in range(len(code), shortest - 1, -1):
            if claimants := self._claims.get((system, code[:size])):
                return self._settled(claimants, system, code[:size]), claimants
        if unspecified := self._claims.get((system, f"{code}9")):
            return self._settled(unspecified, system, f"{code}9"), unspecified
        return None, []

    def _settled(self, claimants: list[str], system: str, code: str) -> str | None:
        if (system, code) in self._wider:
            return None
        network, paths = self._kb.network, self._kb.lineages.paths
        rows = [network.disease_index[disease] for disease in claimants]
        shared = [row for row in paths[rows[0]] if all(row in paths[other] for other in rows)]
        rates = [self._expected.get(disease, 1.0) for disease in claimants]
        if len(code) > _CATEGORY and code.endswith(("8", "89")) and sum(rates) <= RARE:
            return None
        if shared:
            return network.disease_ids[shared[0]]
        return claimants[rates.index(max(rates))] if max(rates) >= _DOMINANT * sum(rates) else None
