"""phenotype.hpoa: which diseases show which HPO terms, and how often."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from kbtools.formats.sources.hpo.catalogues import is_from
from kbtools.formats.sources.hpo.rows import rows_of
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.basis import Basis
from kbtools.model.typed_values import parse_number

_COLUMNS = (
    "database_id",
    "disease_name",
    "qualifier",
    "hpo_id",
    "reference",
    "frequency",
    "aspect",
)
_FREQUENCY_TERMS = {  # The middle of each term's defined range.
    "HP:0040280": 1.0,
    "HP:0040281": 0.895,
    "HP:0040282": 0.545,
    "HP:0040283": 0.17,
    "HP:0040284": 0.025,
    "HP:0040285": 0.0,
}
_COUNT = re.compile(r"([0-9]{1,9})\s*/\s*([0-9]{1,9})")
_PATIENTS_STATED = 4
"""Beside another catalogue's count, a frequency without one weighs as so many patients."""


@dataclass(slots=True)
class _Pool:
    """All that the rows say of one disease and one term."""

    line: int
    note: str = ""
    affected: int = 0
    examined: int = 0
    stated: list[float] = field(default_factory=list)
    publications: set[str] = field(default_factory=set)

    def add(self, frequency: str) -> None:
        """Raises ValueError for a frequency that cannot be."""
        if count := _COUNT.fullmatch(frequency):
            affected, examined = int(count[1]), int(count[2])
            if affected > examined or not examined:
                raise ValueError
            self.affected += affected
            self.examined += examined
        elif frequency in _FREQUENCY_TERMS:
            self.stated.append(_FREQUENCY_TERMS[frequency])
        elif frequency:
            if not frequency.endswith("%") or not 0 <= (share := parse_number(frequency)) <= 1:
                raise ValueError
            self.stated.append(share)

    def link(self, blank: float) -> tuple[float, Basis, str]:
        """Probability, basis and method. Counts outrank stated frequencies, and those a blank."""
        if self.examined:
            smoothed = (self.affected + 1) / (self.examined + 2) if self.affected else 0
            return smoothed, "counted", f"{self.affected} of {self.examined} patients"
        if self.stated:
            return math.fsum(self.stated) / len(self.stated), "estimated", "stated frequency"
        return blank, "derived", "no frequency given"


@dataclass
class Annotated:
    """One catalogue's record of a disease."""

    id: str
    name: str
    line: int
    terms: dict[str, _Pool] = field(default_factory=dict)

    @property
    def publications(self) -> set[str]:
        return set().union(*(pool.publications for pool in self.terms.values()))


def read_annotations(
    path: Path, databases: Sequence[str], replaced: dict[str, str], faults: list[InputError]
) -> list[Annotated]:
    """The diseases of these databases, with `replaced` term ids updated."""
    records: dict[str, Annotated] = {}
    for line, cells in rows_of(path, _COLUMNS, faults):
        disease, name, qualifier, term, references, frequency, aspect = cells
        if aspect.upper() != "P" or not (disease in records or is_from(disease, databases)):
            continue
        record = records.get(disease) or records.setdefault(disease, Annotated(disease, name, line))
        current = replaced.get(term, term)
        pool = record.terms.get(current) or record.terms.setdefault(current, _Pool(line))
        if current != term:
            pool.note = f", annotated as {term}"
        try:
            pool.add("0%" if qualifier.upper() == "NOT" else frequency)
        except ValueError:
            remedy = "Write n/m with n at most m, a percentage up to 100%, or a frequency term."
            message = f"the frequency {frequency!r} is impossible. {remedy}"
            faults.append(InputError(message, Place(path, line)))
        pool.publications.update(filter(None, references.split(";")))
    return list(records.values())


def pooled(diseases: Mapping[str, list[Annotated]], blank: float, source: str) -> pd.DataFrame:
    """A link for each term of each disease's records. A denial has a probability of 0."""
    links = []
    for disease, records in diseases.items():
        for term in dict.fromkeys(term for record in records for term in record.terms):
            pools = {record.id: record.terms[term] for record in records if term in record.terms}
            first = next(iter(pools.values()))
            cited = sorted(set().union(*(pool.publications for pool in pools.values())))
            probability, basis, method = _merged(disease, pools, blank)
            counted = (source, first.examined) if basis == "counted" else ("", math.nan)
            links.append(
                (disease, term, probability, basis, method, *counted, ";".join(cited), first.line)
            )
    columns = ["disease", "finding", "probability", "basis", "method", "source", "n"]
    return pd.DataFrame(links, columns=[*columns, "publications", "line"])


def _merged(disease: str, pools: dict[str, _Pool], blank: float) -> tuple[float, Basis, str]:
    """The mean over a disease's records, each weighed by its patients."""
    total, weights, methods = 0.0, 0, []
    for id_, pool in pools.items():
        probability, basis, method = pool.link(blank)
        weight = pool.examined + 2 if pool.examined else _PATIENTS_STATED
        total, weights = total + weight * probability, weights + weight
        methods.append(method + pool.note + (f" in {id_}" if id_ != disease else ""))
    if len(pools) == 1:
        return probability, basis, methods[0]
    return total / weights, "derived", "; ".join(methods)
