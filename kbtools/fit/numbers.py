"""The table of numbers that cases move, and the links that they suggest."""

from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd
from scipy.stats import binom

from kbtools.fit.examples import Labelled
from kbtools.fit.links import LINK_BELIEF, fit_links
from kbtools.fit.priors import fit_priors
from kbtools.fit.records import Records
from kbtools.model.fitting import NUMBERS, Moved, Suggested
from kbtools.model.kb.knowledge_base import KnowledgeBase, conform
from kbtools.model.kb.network import positions, stratum_positions
from kbtools.model.kb.strata import ALL

_LEAST_MOVE = 0.02
"""A prior or a leak that changes by less than this share is left as it is."""

_MOST_PRIOR, _LISTED, _FEWEST_CASES, _CHANCE = 0.9, 10, 3, 0.05


def fit_numbers(
    kb: KnowledgeBase, cases: Sequence[Labelled], learn: Collection[str]
) -> pd.DataFrame:
    """Rows of `NUMBERS`, to four figures."""
    parts = [
        *(_links(kb, cases) if "links" in learn else ()),
        *([_priors(kb, cases)] if "priors" in learn else ()),
    ]
    table = conform(pd.concat(parts) if parts else None, NUMBERS)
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
    return links.assign(kind="link"), _moved(leaks).assign(kind="leak")


def _priors(kb: KnowledgeBase, cases: Sequence[Labelled]) -> pd.DataFrame:
    factors, sizes = fit_priors(cases, kb.network)
    rows, (sex, band) = kb.priors, stratum_positions(kb.priors)
    before = rows["prior"].to_numpy(float)
    value = before * factors[sex, band, positions(rows["disease"], kb.diseases["id"])]
    table = rows[["disease", "sex", "age_band"]].assign(
        before=before, value=value.clip(max=np.maximum(before, _MOST_PRIOR)), n=sizes[-1, -1]
    )
    return _moved(table).assign(kind="prior")


def _moved(table: pd.DataFrame) -> pd.DataFrame:
    change = (table["value"] - table["before"]).abs()
    return table[(table["n"] > 0) & (change > _LEAST_MOVE * table["before"])]


def moved_most(numbers: pd.DataFrame) -> tuple[Moved, ...]:
    """Of each kind: links and leaks by their difference, and overall priors by their ratio."""
    rows = numbers[numbers["sex"].isin(["", ALL]) & numbers["age_band"].isin(["", ALL])]
    change = (rows["value"] - rows["before"]).abs()
    ratio = (rows["value"] / rows["before"]).map(np.log).abs()
    rows = rows.assign(size=change.where(rows["kind"] != "prior", ratio))
    rows = rows.sort_values(["kind", "size"], ascending=[True, False]).groupby("kind").head(_LISTED)
    return tuple(
        Moved(r["kind"], r["disease"], r["finding"], r["before"], r["value"], int(r["n"]))
        for r in rows.to_dict("records")
    )


def suggested_links(kb: KnowledgeBase, cases: Sequence[Labelled]) -> tuple[Suggested, ...]:
    """Findings that no diagnosis of their cases explains, far more often than in other cases.

    A binomial test, with Bonferroni's correction for the pairs that were seen.
    """
    network = kb.network
    records = Records.of(cases, network)
    explained = (records.diseases @ network.disease_links).sign()
    loose = records.present - records.present.multiply(explained)
    pairs, sizes = (records.diseases.T @ loose).tocoo(), records.diseases.sum(axis=0)
    having, size = pairs.data, sizes[pairs.row]
    elsewhere = (loose.sum(axis=0)[pairs.col] - having + 0.5) / (len(cases) - size + 1)
    chances = binom.sf(having - 1, size, np.maximum(elsewhere, network.leaks[pairs.col]))
    is_sure = (having >= _FEWEST_CASES) & (chances * len(chances) < _CHANCE)
    return tuple(
        Suggested(
            network.disease_ids[pairs.row[at]],
            network.finding_ids[pairs.col[at]],
            int(having[at]),
            int(size[at]),
        )
        for at in np.lexsort((-having, chances))
        if is_sure[at] and pairs.col[at] not in network.demographic
    )
