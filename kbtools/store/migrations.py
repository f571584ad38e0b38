"""The step from each older format of the store to the next. Readers apply them in memory."""

from collections.abc import Callable
from typing import Any

import numpy as np

from kbtools.model.kb.basis import BASIS_OF_METHOD
from kbtools.model.kb.knowledge_base import Tables
from kbtools.model.kb.strata import ALL

Stored = tuple[dict[str, Any], Tables]
"""The settings and the tables. A table or column that a step leaves out is blank."""


def _from_format_1(settings: dict[str, Any], tables: Tables) -> Stored:
    """`basis` held what is now `method`, and priors were flattened toward their own mean."""
    links, findings, priors = (
        tables[name].assign(
            method=tables[name]["basis"], basis=tables[name]["basis"].map(BASIS_OF_METHOD)
        )
        for name in ("links", "findings", "priors")
    )
    examined = links["method"].str.extract(r"^\d+ of (\d+) patients")[0].astype(float)
    of_hpo = np.select(
        [examined.notna(), links["method"].str.startswith("stated")],
        ["counted", "estimated"],
        "derived",
    )
    links = links.assign(n=examined, basis=links["basis"].where(links["basis"].notna(), of_hpo))
    priors["n"] = priors["records"].where(priors["basis"] == "counted")

    overall = priors[(priors["sex"] == ALL) & (priors["age_band"] == ALL)]
    counted = overall.loc[~overall["method"].isin(["given", "default", "uniform"]), "prior"]
    if settings["priors"]["flatten"] and len(counted):
        settings["priors"]["typical"] = float(np.exp(np.log(counted).mean()))

    return settings, tables | {"links": links, "findings": findings, "priors": priors}


def _from_format_2(settings: dict[str, Any], tables: Tables) -> Stored:
    """Estimates had no usual ages."""
    return settings, tables


MIGRATIONS: dict[int, Callable[[dict[str, Any], Tables], Stored]] = {
    1: _from_format_1,
    2: _from_format_2,
}
