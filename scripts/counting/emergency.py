"""Links for complaints and vital signs, from the emergency visits of NHAMCS."""

import pandas as pd

from kbtools.derive.priors.shared_codes import MOST_OF_A_LOOSE_CODE, RARE, claimants
from kbtools.model.kb.knowledge_base import KnowledgeBase
from scripts.counting.entry_lines import number
from scripts.counting.profiles import Profiles
from scripts.counting.rates import Rate, in_bands, mapping, rate_of

SOURCE = "NHAMCS 2016-2021 without 2019"
HELD_OUT = 2019
"""The year on which the product is scored."""

_FEWEST_VISITS = 30
_FEWEST_HAVING = 5
_LEAST_LINK = 0.01
_LEAST_NEW_LINK = 0.05
_WELL_ABOVE = 2
"""Times the rate in all visits, for a link that the profile lacks."""


def count(visits: pd.DataFrame, kb: KnowledgeBase, profiles: Profiles) -> None:
    visits = visits[visits["year"] != HELD_OUT]
    complaints, signs = complaints_of(visits, kb), vital_signs_of(visits, kb)
    # What is also a complaint, as fever is, may have passed by the time that it is measured.
    for finding in set(complaints) & set(signs):
        complaints[finding] = complaints[finding].mask(signs.pop(finding) == 1, 1)
    findings, weights = pd.DataFrame(complaints | signs), visits["weight"]
    overall = {finding: rate_of(has, weights).share for finding, has in findings.items()}
    for disease, own in findings.groupby(diseases_of(visits, kb)):
        for finding, has in own.items() if len(own) >= _FEWEST_VISITS else ():
            # Where most patients are children, the adults' vital signs do not speak for them.
            if has.count() >= max(_FEWEST_VISITS, len(own) / 2) and (finding in signs or has.any()):
                rate = rate_of(has, weights)
                _link(profiles, disease, finding, rate, overall[finding], finding in complaints)


def _link(
    profiles: Profiles, disease: str, finding: str, rate: Rate, overall: float, is_floor: bool
) -> None:
    leak = profiles.leaks[finding]
    link = (rate.share - leak) / (1 - leak)
    raises = rate.having >= _FEWEST_HAVING and link > profiles.link(disease, finding)
    if profiles.has(disease, finding):
        is_wanted = raises or not is_floor
    else:
        is_wanted = raises and link >= _LEAST_NEW_LINK and rate.share >= _WELL_ABOVE * overall
    if is_wanted:
        value = {"rate": rate.share} if link >= _LEAST_LINK else {"probability": _LEAST_LINK}
        profiles.write(disease, finding, number(**value, source=SOURCE, n=rate.n))


def diseases_of(visits: pd.DataFrame, kb: KnowledgeBase) -> pd.Series:
    """Each visit's disease, where its first-listed code is that disease's alone."""
    claims = claimants(
        visits["diagnosis"].dropna().unique(), kb.icd10.rename(columns={"icd10": "code"})
    )
    claims = claims.drop_duplicates("code", keep=False)
    expected = claims["disease"].map(kb.estimates.set_index("disease")["expected"])
    shares = visits.groupby("diagnosis")["weight"].sum() / visits["weight"].sum()
    is_mostly_others = claims["code"].map(shares) > MOST_OF_A_LOOSE_CODE * expected
    claims = claims[~(is_mostly_others & (claims["loose"] | (expected <= RARE)))]
    return visits["diagnosis"].map(claims.set_index("code")["disease"])


def complaints_of(visits: pd.DataFrame, kb: KnowledgeBase) -> dict[str, pd.Series]:
    reasons = visits["reasons"].str.split("|").explode()
    return {
        row.finding: pd.Series(
            visits.index.isin(reasons.index[reasons.isin(row.reasons.split("|"))]),
            visits.index,
            float,
        )
        for row in mapping("reasons").itertuples()
        if row.finding in kb.network.finding_index
    }


def vital_signs_of(visits: pd.DataFrame, kb: KnowledgeBase) -> dict[str, pd.Series]:
    values = {
        sign.test: ((visits[sign.column] + sign.offset) * sign.factor)
        .where(
            visits[sign.column].between(sign.least, sign.most) & (visits["age"] >= sign.from_age)
        )
        .round(1)
        for sign in mapping("vital_signs").itertuples()
    }
    return in_bands(pd.DataFrame(values), visits["sex"], kb)
