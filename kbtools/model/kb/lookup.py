"""All that a knowledge base holds on one disease or one finding, with the origin of each number."""

from dataclasses import dataclass
from typing import Literal

from kbtools.model.kb.knowledge_base import Row


@dataclass(frozen=True, kw_only=True)
class DiseaseEntry:
    """`priors` rows also hold all discharges of their stratum, as `everyone`."""

    disease: Row
    synonyms: list[str]
    priors: list[Row]
    codes: list[Row]
    links: list[Row]
    disease_links: list[Row]
    icd10: list[Row]
    risks: list[Row]
    causes: list[Row]
    caused_by: list[Row]
    usual_ages: tuple[float, float] | None


@dataclass(frozen=True, kw_only=True)
class FindingEntry:
    """`causes` are the links to this finding, or to a more specific one that `finding` names."""

    finding: Row
    synonyms: list[str]
    parents: list[Row]
    children: list[Row]
    causes: list[Row]
    bands: list[Row]
    rules: list[Row]
    risk_for: list[Row]
    excludes: list[Row]


@dataclass(frozen=True, kw_only=True)
class Hit:
    """A disease or finding that a search found, by the wording `matched`, scored from 0 to 1."""

    kind: Literal["disease", "finding"]
    id: str
    name: str
    matched: str
    score: float


@dataclass(frozen=True, kw_only=True)
class Telling:
    """A finding's `chances` with each of two diseases alone, its leak included, and the `links`
    behind them. A link may be to a more specific finding, and is None where there is none.
    """

    finding: str
    name: str
    chances: tuple[float, float]
    links: tuple[Row | None, Row | None]


@dataclass(frozen=True, kw_only=True)
class SideBySide:
    """Two diseases, and every finding of either, by how far apart its two chances are."""

    diseases: tuple[DiseaseEntry, DiseaseEntry]
    findings: list[Telling]
