"""What one setting's tables of counts, and the entries' estimates, say of each disease."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from kbtools.derive.priors.beliefs import Beliefs, updated
from kbtools.derive.priors.published_counts import stratify_published
from kbtools.derive.priors.shared_codes import tally_first_listed, with_shares
from kbtools.derive.priors.stratified import Stratified, Tally
from kbtools.derive.priors.survey_counts import tally_survey
from kbtools.model.arrays import Floats
from kbtools.model.kb.discharges import (
    CountTable,
    Discharges,
    FirstListedCounts,
    PublishedCounts,
    covering_codes,
)
from kbtools.model.kb.settings import PriorSettings
from kbtools.model.kb.sources import Sources


def rates_in(tables: Sequence[CountTable], sources: Sources, beliefs: Beliefs) -> Stratified:
    """Each disease is counted in the first of the tables whose system of codes it has."""
    settings, counted = sources.settings.priors, []
    for table in tables:
        system = table.counts.system
        claims = sources[system].rename(columns={system: "code"})
        if len(claims):
            rates = _from_table(table.counts, claims, beliefs, settings)
            credited = replace(rates, source=np.full(len(beliefs.diseases), table.source, object))
            counted.append((credited, beliefs.diseases.isin(claims["disease"]).to_numpy()))
    found = estimated(beliefs, counted[0][0].denominators if counted else None)
    for rates, has_codes in reversed(counted):
        found = found.taking(rates, has_codes & rates.known)
    return found


def estimated(beliefs: Beliefs, denominators: Floats | None) -> Stratified:
    """The estimates alone. Without denominators, every sex and age band weighs the same."""
    nothing = np.zeros(beliefs.pattern.shape)
    everyone = (
        np.ones((*nothing.shape[:2], 1)) if denominators is None else denominators[:-1, :-1, None]
    )
    tally = Tally(patients=nothing, records=nothing, support=nothing, everyone=everyone)
    found = updated(beliefs, tally, strength=1)
    unknown = np.full(found.priors.shape, np.nan)
    return replace(
        found,
        discharges=unknown,
        records=unknown,
        denominators=np.full(unknown.shape[:2], np.nan) if denominators is None else denominators,
    )


def _from_table(
    counts: Discharges, claims: pd.DataFrame, beliefs: Beliefs, settings: PriorSettings
) -> Stratified:
    if isinstance(counts, FirstListedCounts):
        tally = tally_first_listed(counts, claims, beliefs, settings.default)
        return updated(beliefs, tally, settings.shrinkage)
    claims = _widest(claims).fillna({"share": 1.0})
    if "share" not in claims:
        claims = with_shares(claims, beliefs, settings.default)
    if isinstance(counts, PublishedCounts):
        diseases, allowed = beliefs.diseases, beliefs.allowed
        return stratify_published(counts, claims, diseases, allowed, settings.threshold)
    tally = tally_survey(counts, claims, beliefs.diseases, settings.listing)
    return updated(beliefs, tally, settings.shrinkage)


def _widest(claims: pd.DataFrame) -> pd.DataFrame:
    """Leave out each code that another code of the same disease covers."""
    pairs = list(zip(claims["disease"], claims["code"], strict=True))
    claimed = set(pairs)
    kept = [
        not any((disease, wider) in claimed for wider in covering_codes(code)[:-1])
        for disease, code in pairs
    ]
    return claims[np.array(kept, bool)]
