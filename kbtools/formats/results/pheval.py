"""Differentials as PhEval's standardised disease results: a Parquet file for each case."""

import re
from collections.abc import Sequence
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from kbtools.model.case import Case, MappedCase
from kbtools.model.errors import InputError, Place
from kbtools.model.results import Diagnosis, leaders

_LONGEST_STEM = 150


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
    return table.astype({"rank": np.int64, "score": float}).assign(
        mondo_identifier=table["disease_identifier"],
        true_positive=table["disease_identifier"].isin(known),
    )


def result_stem(case: Case | MappedCase) -> str:
    """PhEval names a result after its phenopacket's file. Other cases go by their ids."""
    place = case.place if isinstance(case, Case) else None
    source = Path(place.file) if place else Path()
    stem = source.stem if source.suffix.lower() == ".json" else case.id
    return re.sub(r"[^\w.,()+ -]|^\.", "_", stem).encode()[:_LONGEST_STEM].decode(errors="ignore")


def write_disease_result(results_dir: Path, stem: str, table: pd.DataFrame) -> None:
    path = results_dir.resolve() / "pheval_disease_results" / f"{stem}-disease_result.parquet"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        duckdb.from_df(table).write_parquet(str(path), compression="zstd")
    except duckdb.IOException as error:
        raise InputError(f"cannot be written: {error}.", Place(path)) from None
