"""python -m benchmarks.emergency NHAMCS.tsv.bz2

Fits on the emergency visits of 2016 to 2018, and scores on 2019. docs/learning.md has the method.
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

import kbtools
from kbtools.evaluation.accuracy import share_interval
from kbtools.fit.examples import Labelled
from kbtools.fit.numbers import suggested_links
from kbtools.model.arrays import Floats, Ints
from kbtools.model.kb.knowledge_base import TABLES, KnowledgeBase, conform
from kbtools.model.kb.strata import bands_of
from kbtools.workflows.study.learning import scores, taught
from scripts.counting import emergency
from scripts.counting.rates import mapping

TRAINING = (2016, 2017, 2018)
LEARN = ("links", "priors", "weights")
SIZES = (0, 100, 1000, 5000, None)
LABELS, SCORED, WEIGHED, FLAGGED = 60, 2000, 600, 400
OVERLAP = (
    "The starter's emergency priors and its counted links are from 2016-2018 and 2020-2021: with "
    "no cases it has already seen the training years' counts, and a fit counts them again. It has "
    "seen nothing of 2019."
)


def findings_of(visits: pd.DataFrame, kb: KnowledgeBase) -> pd.DataFrame:
    """1, 0, or NaN for unknown, as is a complaint that was not volunteered."""
    symptoms = visits["reasons"].str.findall(r"\b1\d{3}\.\d").str.join("|")
    complaints = pd.DataFrame(emergency.complaints_of(visits.assign(reasons=symptoms), kb))
    checked = visits["history"].str.get_dummies("|")
    histories = {
        row.finding: checked.filter(row.conditions.split("|")).any(axis=1).astype(float)
        for row in mapping("histories").itertuples()
    }
    recorded = pd.DataFrame(histories)[visits["history"].notna()]
    recorded = recorded.combine_first(pd.DataFrame(emergency.vital_signs_of(visits, kb)))
    return complaints.where(complaints == 1).combine_first(recorded.astype(float))


def cases_of(visits: pd.DataFrame, findings: pd.DataFrame) -> list[kbtools.MappedCase]:
    statuses = ("absent", "present")
    mentions = [
        [kbtools.Mention(finding=f, name=f, status=s, text="", method="id") for s in statuses]
        for f in findings
    ]
    return [
        kbtools.MappedCase(
            id=str(label),
            age=age,
            sex=sex,
            findings=tuple(mentions[f][int(row[f])] for f in np.flatnonzero(~np.isnan(row))),
        )
        for label, age, sex, row in zip(
            visits.index,
            visits["age"],
            visits["sex"],
            findings.loc[visits.index].to_numpy(),
            strict=True,
        )
    ]


def features_of(visits: pd.DataFrame, findings: pd.DataFrame) -> Floats:
    """What the knowledge base is told, as numbers, and the exact age."""
    own = findings.loc[visits.index]
    bands = pd.get_dummies(bands_of(visits["age"]))
    return np.column_stack([own == 1, bands, visits["age"] / 20, visits["sex"] == "male"]).astype(
        float
    )


def only(kb: KnowledgeBase, labels: list[str]) -> KnowledgeBase:
    """The knowledge base of these diseases alone, none a subtype of another."""
    tables = {name: getattr(kb, name) for name in TABLES}
    for name, table in tables.items():
        tables[name] = table[
            table.filter(["disease", "effect", "neighbour"]).isin(labels).all(axis=1)
        ]
    tables["diseases"] = kb.diseases[kb.diseases["id"].isin(labels)].assign(broader="")
    return KnowledgeBase.of(kb.settings, tables)


def rival_ranks(name: str, known: Floats, labels: Ints, new: Floats, truths: Ints) -> Floats:
    """A tie takes its worst rank, as ours does, and a disease never seen is unranked."""
    model = (
        LogisticRegression(max_iter=300)
        if name == "logistic"
        else HistGradientBoostingClassifier(
            max_iter=60,
            learning_rate=0.15,
            max_leaf_nodes=5,
            min_samples_leaf=5,
            l2_regularization=3,
            early_stopping=False,
        )
    )
    varies = known.std(axis=0) > 0
    model.fit(known[:, varies], labels)
    chances = np.zeros((len(new), LABELS))
    chances[:, model.classes_] = model.predict_proba(new[:, varies])
    own = chances[np.arange(len(new)), truths]
    return np.where(own > 0, (chances >= own[:, None]).sum(axis=1), np.inf)


def extended(kb: KnowledgeBase, known: list[Labelled], new: list[Labelled]) -> Floats:
    """Ranks after a curator has accepted every suggested link, and then fitted."""
    added = pd.DataFrame(
        {"disease": each.disease, "finding": each.finding, "probability": each.having / each.cases}
        for each in suggested_links(kb, known)
    )
    kb = replace(kb, links=conform(pd.concat([kb.links, added]), TABLES["links"]))
    return scores(taught(kb, known, LEARN, most_weighed=WEIGHED).kb, new, "differential")[:, 0]


def share(hits: Floats) -> str:
    low, high = share_interval(int(hits.sum()), len(hits)) or (np.nan, np.nan)
    return f"{100 * hits.mean():.1f} ({100 * low:.1f}-{100 * high:.1f})"


def learning_curve(visits: pd.DataFrame, findings: pd.DataFrame, whole: KnowledgeBase) -> None:
    visits = visits.assign(disease=emergency.diseases_of(visits, whole)).dropna(subset="disease")
    visits = visits[(findings.loc[visits.index] == 1).any(axis=1)]
    labels = visits["disease"][visits["year"].isin(TRAINING)].value_counts().index[:LABELS]
    kb, is_labelled = only(whole, labels.tolist()), visits["disease"].isin(labels)
    print(
        f"The {LABELS} commonest diseases hold {is_labelled.mean():.0%} of {len(visits):,} visits"
    )
    print("that have a finding, and a first diagnosis that is one disease's alone.")
    visits = visits[is_labelled]
    rows, features = (
        visits["disease"].map(kb.network.disease_index).to_numpy(),
        features_of(visits, findings),
    )
    cases = [
        Labelled(c, (int(r),), False) for c, r in zip(cases_of(visits, findings), rows, strict=True)
    ]
    training = np.flatnonzero(visits["year"].isin(TRAINING))
    held = np.flatnonzero(visits["year"] == emergency.HELD_OUT)[:SCORED]
    print(
        f"Percent of {len(held):,} visits of 2019, with 95% intervals.\ncases, system, top 1, top 5"
    )
    unlisted = findings.columns[~(findings == 0).any()]
    for size in SIZES:
        own = training[:size]
        fitted = kb
        if len(own):
            fitted = taught(kb, [cases[at] for at in own], LEARN, most_weighed=WEIGHED).kb
        ranks = {"kbtools": scores(fitted, [cases[at] for at in held], "differential")[:, 0]}
        if size is None:
            every = cases_of(visits, findings.fillna(dict.fromkeys(unlisted, 0)))
            full = [replace(each, case=case) for each, case in zip(cases, every, strict=True)]
            ranks["kbtools extended"] = extended(
                kb, [full[at] for at in own], [full[at] for at in held]
            )
        for name in ("logistic", "boosting") if len(own) else ():
            ranks[name] = rival_ranks(name, features[own], rows[own], features[held], rows[held])
        for name, each in ranks.items():
            line = f"{len(own)}, {name}, {share(each <= 1)}, {share(each <= 5)}"
            lead = 100.0 * (ranks["kbtools"] <= 1) - 100.0 * (each <= 1)
            margin = 1.96 * lead.std() / len(lead) ** 0.5
            print(
                line
                + f"; our lead at top 1: {lead.mean():+.1f} ± {margin:.1f}" * (name != "kbtools"),
                flush=True,
            )


def danger_flags(visits: pd.DataFrame, findings: pd.DataFrame, project: kbtools.Project) -> None:
    """By the whole starter, unfitted, whatever the diagnosis. No answer is no flag."""
    visits = visits[visits["year"] == emergency.HELD_OUT]
    groups = {
        "triaged as immediate": visits["triage"] == 1,
        "admitted": visits["admitted"] == 1,
        "not admitted": visits["admitted"] == 0,
    }
    for name, chosen in groups.items():
        results = project.diagnose(cases_of(visits[chosen][:FLAGGED], findings), questions=0)
        flags = np.array([bool(getattr(result, "dangers", None)) for result in results])
        print(f"Danger flag, {name}: {share(flags)} percent of {len(flags)}", flush=True)


def main(path: Path) -> None:
    project = kbtools.Project.starter()
    visits = pd.read_csv(path, sep="\t", quoting=3, dtype={"reasons": str}, low_memory=False)
    visits = visits[visits["year"].isin([*TRAINING, emergency.HELD_OUT])]
    findings = findings_of(visits, project.kb)
    visits = visits.sample(frac=1, random_state=0)
    print(OVERLAP)
    learning_curve(visits, findings, project.kb)
    danger_flags(visits, findings, project)
    print(f"CPU time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
