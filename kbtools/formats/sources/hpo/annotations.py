"""phenotype.hpoa: which diseases show which HPO terms, and how often."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.basis import Basis
from kbtools.model.kb.settings import HpoSettings
from kbtools.model.typed_values import parse_number

_COLUMNS = ("databaseid", "diseasename", "qualifier", "hpoid", "reference", "frequency", "aspect")
_FREQUENCY_TERMS = {  # The middle of each term's defined range.
    "HP:0040280": 1.0,
    "HP:0040281": 0.895,
    "HP:0040282": 0.545,
    "HP:0040283": 0.17,
    "HP:0040284": 0.025,
    "HP:0040285": 0.0,
}
_COUNT = re.compile(r"([0-9]{1,9})\s*/\s*([0-9]{1,9})")


@dataclass
class _Pool:
    """All that the rows say of one disease and one term."""

    line: int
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


def read_annotations(
    path: Path, settings: HpoSettings, replaced: dict[str, str], faults: list[InputError]
) -> dict[str, pd.DataFrame]:
    """Diseases, and a link or a denial for each of their terms, with `replaced` ids updated."""
    diseases: dict[str, tuple[str, str, int]] = {}
    pools: dict[tuple[str, str], _Pool] = {}
    renamed: dict[tuple[str, str], str] = {}
    databases = {database.upper() for database in settings.databases}
    for line, cells in _rows(path, faults):
        disease, name, qualifier, term, references, frequency, aspect = cells
        if aspect.upper() != "P" or disease.partition(":")[0].upper() not in databases:
            continue
        diseases.setdefault(disease, (disease, name, line))
        key = disease, replaced.get(term, term)
        if term in replaced:
            renamed[key] = f", annotated as {term}"
        pool = pools.get(key) or pools.setdefault(key, _Pool(line))
        try:
            pool.add("0%" if qualifier.upper() == "NOT" else frequency)
        except ValueError:
            remedy = "Write n/m with n at most m, a percentage up to 100%, or a frequency term."
            message = f"the frequency {frequency!r} is impossible. {remedy}"
            faults.append(InputError(message, Place(path, line)))
        pool.publications.update(references.split(";"))
    links = [
        (*key, *pool.link(settings.blank_frequency), pool.examined, pool.publications, pool.line)
        for key, pool in pools.items()
    ]
    columns = ["disease", "finding", "probability", "basis", "method", "n", "publications", "line"]
    pooled = pd.DataFrame(links, columns=columns)
    pooled = pooled.assign(
        method=pooled["method"] + pd.Series([renamed.get(key, "") for key in pools], dtype=str),
        source=(pooled["basis"] == "counted").map({True: path.name, False: ""}),
        n=pooled["n"].where(pooled["n"] > 0),
        publications=pooled["publications"].map(_joined),
    )
    return {
        "diseases": pd.DataFrame(list(diseases.values()), columns=["id", "name", "line"]),
        "links": pooled[pooled["probability"] > 0],
        "denials": pooled[pooled["probability"] == 0].assign(basis=lambda rows: rows["method"]),
    }


def _joined(publications: set[str]) -> str:
    return ";".join(sorted(filter(None, publications)))


def _rows(path: Path, faults: list[InputError]) -> Iterator[tuple[int, list[str]]]:
    """The cells of `_COLUMNS`, under either header style: database_id or #DatabaseID."""
    positions: list[int] = []
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        cells = line.split("\t")
        if not positions:
            header = [re.sub(r"[^a-z]", "", cell.lower()) for cell in cells]
            if set(_COLUMNS) <= set(header):
                positions = [header.index(column) for column in _COLUMNS]
        elif line.strip() and not line.startswith("#"):
            try:
                yield number, [cells[position].strip() for position in positions]
            except IndexError:
                message = "this row is short of cells. Give it one a column, separated by tabs."
                faults.append(InputError(message, Place(path, number)))
    if not positions:
        raise InputError(
            "no header row was found. Give HPO's phenotype.hpoa, whose columns start with "
            "database_id and are separated by tabs.",
            Place(path, 1),
        )
