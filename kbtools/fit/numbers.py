"""The table of numbers that cases move."""

from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from kbtools.fit.examples import Labelled
from kbtools.fit.links import LINK_BELIEF, fit_links
from kbtools.fit.priors import fit_priors, prior_rows
from kbtools.fit.records import Records
from kbtools.model.fitting import NUMBERS, Moved
from kbtools.model.kb.knowledge_base import KnowledgeBase, conform
from kbtools.model.kb.strata import ALL

_LEAST_MOVE = 0.02
"""A prior, risk or leak that changes by less than this share is left as it is."""

_LISTED = 10
_KEYS = ["kind", "disease", "finding", "sex", "age_band"]


def counted(
    kb: KnowledgeBase, cases: Sequence[Labelled], learn: Collection[str]
) -> list[pd.DataFrame]:
    """Rows of `NUMBERS`, each from how often the cases have its disease or finding."""
    parts = list(_links(kb, cases)) if "links" in learn else []
    if "priors" in learn:
        count = sum(len(each.diseases) for each in cases)
        parts.append(prior_rows(kb, fit_priors(cases, kb.network), count))
    return parts


def merged(parts: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """One table of `NUMBERS`, to four figures. A number moves from its first row to its last."""
    table = conform(pd.concat(parts) if parts else None, NUMBERS)
    table = table.groupby(_KEYS, sort=False, as_index=False).agg(
        {"before": "first", "value": "last", "n": "last"}
    )
    change = (table["value"] - table["before"]).abs()
    has_moved = (table["kind"] == "link") | (change > _LEAST_MOVE * table["before"])
    table = conform(table[has_moved & (table["n"] > 0)], NUMBERS)
    for name in ("before", "value"):
        table[name] = np.array([float(f"{number:.4g}") for number in table[name]])
    return table


def _links(kb: KnowledgeBase, cases: Sequence[Labelled]) -> tuple[pd.DataFrame, pd.DataFrame]:
    network = kb.network
    fitted = fit_links(Records.of(cases, network), network)
    links = pd.DataFrame(
        {
            "disease": np.array(network.disease_ids, object)[fitted.diseases],
            "finding": np.array(network.finding_ids, object)[fitted.findings],
            "value": fitted.links.clip(max=0.999),
            "n": fitted.link_n,
            "carried": fitted.starts,
        }
    ).merge(
        kb.links[["disease", "finding", "probability"]].rename(columns={"probability": "before"})
    )
    # Where its children's links outweigh a link, the fit started from theirs, and not from it.
    heard = (links["n"] / (links["n"] + LINK_BELIEF)).where(links["carried"] > links["before"], 1)
    links["value"] = links["before"] + heard * (links["value"] - links["before"])
    leaks = pd.DataFrame(
        {"finding": network.finding_ids, "before": network.leaks}
        | {"value": fitted.leaks, "n": fitted.leak_n}
    )
    return links.assign(kind="link"), leaks.assign(kind="leak")


def moved_most(numbers: pd.DataFrame) -> tuple[Moved, ...]:
    """Of each kind: links and leaks by difference, and risks and overall priors by ratio."""
    rows = numbers[numbers["sex"].isin(["", ALL]) & numbers["age_band"].isin(["", ALL])]
    rows = rows[rows["before"] > 0]
    change = (rows["value"] - rows["before"]).abs()
    ratio = (rows["value"] / rows["before"]).map(np.log).abs()
    rows = rows.assign(size=change.where(rows["kind"].isin(["link", "leak"]), ratio))
    rows = rows.sort_values(["kind", "size"], ascending=[True, False]).groupby("kind").head(_LISTED)
    return tuple(
        Moved(r["kind"], r["disease"], r["finding"], r["before"], r["value"], int(r["n"]))
        for r in rows.to_dict("records")
    )
