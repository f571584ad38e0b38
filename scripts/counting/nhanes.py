"""Background rates from NHANES, which examines adults who live at home."""

import pandas as pd

from kbtools.checks.rule import at
from kbtools.model.kb.knowledge_base import KnowledgeBase, rows_of
from scripts.counting.entry_lines import Entries, number
from scripts.counting.rates import in_bands, mapping, rate_of

SOURCE = "NHANES 2007-2008"

_FEWEST_HAVING = 5
_LEAST_OF_ESTIMATE = 1 / 3
"""A rate at home that is further below the estimate for patients says that patients differ."""

_MOST = 0.5


def count(people: pd.DataFrame, kb: KnowledgeBase, entries: Entries) -> dict[str, float]:
    """Write the backgrounds, and return the new ones by finding."""
    findings = {row["id"]: row for row in rows_of(kb.findings)}
    is_open = {id_: row["method"] == "given" and not row["source"] for id_, row in findings.items()}
    values, leaks = {}, {}
    for id_, has in _findings_of(people, kb).items():
        if not is_open.get(id_):
            continue
        sex, estimate = findings[id_]["sex"], findings[id_]["leak"]
        rate = rate_of(has[people["sex"] == sex] if sex else has, people["exam_weight"])
        if rate.having >= _FEWEST_HAVING and estimate * _LEAST_OF_ESTIMATE <= rate.share <= _MOST:
            leaks[id_] = float(f"{rate.share:.3g}")
            values[id_] = number(rate=leaks[id_], source=SOURCE, n=rate.n)

    pairs = list(zip(kb.parents["finding"], kb.parents["parent"], strict=True))

    def leak(id_: str) -> float:
        return leaks.get(id_, findings[id_]["leak"])

    while low := [(c, p) for c, p in pairs if is_open[p] and c in leaks and leak(c) > leak(p)] or [
        (c, p) for c, p in pairs if p in leaks and leak(c) > leak(p)
    ]:
        child, parent = low[0]
        leaks[parent] = leak(child)
        values[parent] = number(rate=leaks[parent], basis="derived")
    for id_, value in values.items():
        entries.replace(**at(findings[id_]["detail"]), value=value)
    return leaks


def _findings_of(people: pd.DataFrame, kb: KnowledgeBase) -> dict[str, pd.Series]:
    """Who has each finding. For a test, those who report one of its causes are left out."""
    columns, network = mapping("nhanes"), kb.network
    tests = columns[columns["test"] != ""]
    values = pd.DataFrame({t.test: people[t.column] * float(t.factor) for t in tests.itertuples()})
    findings = in_bands(values.round(6), people["sex"], kb)
    for column in columns.itertuples():
        known = [
            network.disease_index[d]
            for d in column.diseases.split("|")
            if d in network.disease_index
        ]
        caused = network.links[:, known].sum(axis=1) > 0
        for id_, has in findings.items():
            if caused[network.finding_index[id_]]:
                findings[id_] = has.mask(people[column.column] == 1)
    named = columns.assign(finding=columns["findings"].str.split("|")).explode("finding")
    for id_, own in named[named["finding"] != ""].groupby("finding"):
        findings[id_] = people[own["column"]].max(axis=1)
    return findings
