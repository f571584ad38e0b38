"""What is known of diseases beside their terms: which ids are one disease, series, and genes."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from kbtools.formats.sources.hpo.rows import rows_of
from kbtools.formats.tables import read_table
from kbtools.model.errors import InputError

MONDO_IDS = "mondo_ids.csv"


@dataclass(frozen=True)
class Identity:
    """One disease: its ids with OMIM's first, its Mondo term, and the terms directly above that."""

    ids: tuple[str, ...]
    mondo: str = ""
    series: tuple[str, ...] = ()


def read_identities(path: Path) -> dict[str, Identity]:
    """By each OMIM and ORPHA id."""
    columns = ["mondo", "omim", "orpha", "series"]
    table = read_table(path, dict.fromkeys(columns, "str"))[columns]
    identities = [
        Identity(_ids("OMIM", omim) + _ids("ORPHA", orpha), f"MONDO:{term}", _ids("MONDO", series))
        for term, omim, orpha, series in table.itertuples(index=False)
    ]
    return {id_: identity for identity in identities for id_ in identity.ids}


def _ids(prefix: str, numbers: str) -> tuple[str, ...]:
    return tuple(f"{prefix}:{number}" for number in numbers.split())


def read_genes(path: Path, faults: list[InputError]) -> pd.DataFrame:
    """Each disease id and gene of genes_to_phenotype.txt, with the first line that has both."""
    lines: dict[tuple[str, ...], int] = {}
    for line, cells in rows_of(path, ("disease_id", "gene_symbol"), faults):
        lines.setdefault(tuple(cells), line)
    genes = [(*pair, line) for pair, line in lines.items() if pair[1] not in ("", "-")]
    return pd.DataFrame(genes, columns=["id", "gene", "line"])


def is_from(id_: str, databases: Iterable[str]) -> bool:
    return id_.partition(":")[0].upper() in map(str.upper, databases)
