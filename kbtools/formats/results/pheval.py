"""Differentials as PhEval's standardised disease results: a Parquet file for each case."""

import re
from collections.abc import Sequence
from pathlib import Path

import duckdb
import pandas as pd

from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import InputError, Place
from kbtools.model.results import Diagnosis, leaders
from kbtools.outputs import replacing

UNREAD = "unreadable case"
"""Stands for the diagnosis of a case that could not be read: PhEval counts only true diagnoses."""

_LONGEST_STEM = 150
# PhEval reads a folder as one table, so a file with no rows must have the types of the rest.
_TYPES = {
    "rank": "BIGINT",
    "score": "DOUBLE",
    "disease_identifier": "VARCHAR",
    "mondo_identifier": "VARCHAR",
    "true_positive": "BOOLEAN",
}


def disease_result(
    diagnosis: Diagnosis | None, diseases: Sequence[str], known: Sequence[str]
) -> pd.DataFrame:
    """Every ranked disease, then each known diagnosis that has no rank, at rank and score 0.

    PhEval joins on `mondo_identifier`, where it keeps a disease's own id if it has no other.
    """
    rows: list[tuple[int, float, str]] = []
    if diagnosis:
        ranks, scores = diagnosis.ranks, diagnosis.posterior.values
        order = leaders(ranks, len(diseases))
        names = [diseases[row] for row in order.tolist()]
        rows = list(zip(ranks[order].tolist(), scores[order].tolist(), names, strict=True))
    ranked = {disease for _, _, disease in rows}
    rows += [(0, 0.0, disease) for disease in known if disease not in ranked]
    table = pd.DataFrame(rows, columns=["rank", "score", "disease_identifier"])
    return table.assign(
        mondo_identifier=table["disease_identifier"],
        true_positive=table["disease_identifier"].isin(known),
    )


def result_stem(case: Case | MappedCase | CaseFailure) -> str:
    """PhEval names a result after its phenopacket's file. Other cases go by their ids."""
    place = None if isinstance(case, MappedCase) else case.place
    source = Path(place.file) if place else Path()
    own = case.case if isinstance(case, CaseFailure) else case.id
    stem = source.stem if source.suffix.lower() == ".json" else own
    return re.sub(r"[^\w.,()+ -]|^\.", "_", stem).encode()[:_LONGEST_STEM].decode(errors="ignore")


def result_file(results_dir: Path, stem: str) -> Path:
    return results_dir.resolve() / "pheval_disease_results" / f"{stem}-disease_result.parquet"


def write_disease_result(path: Path, table: pd.DataFrame) -> None:
    typed = ", ".join(f'"{name}"::{kind} AS "{name}"' for name, kind in _TYPES.items())
    try:
        with replacing(path) as unfinished:
            duckdb.from_df(table).project(typed).write_parquet(str(unfinished), compression="zstd")
    except duckdb.IOException as error:
        raise InputError(f"cannot be written: {error}.", Place(path)) from None
