"""Who in a survey has a finding, by a table that says what the survey's columns are."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from kbtools.model.kb.knowledge_base import KnowledgeBase


@dataclass(frozen=True)
class Rate:
    """`having` of `n` sampled people, who stand for a `share` of the population."""

    share: float
    having: int
    n: int


def rate_of(has: pd.Series, weights: pd.Series) -> Rate:
    """`has` is 1 or 0 for each person who was asked or measured, and NaN for the others."""
    has = has.dropna()
    weights = weights[has.index]
    share = float((has * weights).sum() / weights.sum()) if len(has) else 0.0
    return Rate(share, int(has.sum()), len(has))


def mapping(name: str) -> pd.DataFrame:
    """One of the tables beside this file."""
    path = Path(__file__).with_name(f"{name}.csv")
    return pd.read_csv(path, comment="#", dtype={"reasons": str}, keep_default_na=False)


def in_bands(values: pd.DataFrame, sex: pd.Series, kb: KnowledgeBase) -> dict[str, pd.Series]:
    """For each finding with a band on a test of `values`: who is in any band, of those measured."""
    findings = {}
    bands = kb.bands[kb.bands["measurement"].isin(values.columns)]
    for finding, own in bands.groupby("finding"):
        has = pd.Series(False, index=values.index)
        for band in own.itertuples():
            value = values[band.measurement]
            inside = value.notna() & ~(value < band.low) & ~(value >= band.high)
            has |= inside & (sex == band.sex) if band.sex else inside
        measured = values[own["measurement"].unique()].notna().any(axis=1)
        findings[finding] = has.astype(float).where(measured)
    return findings
