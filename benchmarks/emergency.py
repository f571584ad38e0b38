"""python -m benchmarks.emergency NHAMCS.tsv.bz2

Fits on the emergency visits of 2016 to 2018, scores on 2019, and prints the tables of
docs/learning.md, which has the method.
"""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

import kbtools
from kbtools.evaluation.accuracy import share_interval
from kbtools.fit.examples import Labelled
from kbtools.inference.differential.rows import rank_lineages
from kbtools.model.arrays import Bools, Floats, Ints
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.strata import bands_of
from kbtools.workflows.study.learning import scores, taught
from scripts.counting import emergency
from scripts.counting.rates import mapping

TRAINING = (2016, 2017, 2018)
LEARN = ("links", "priors", "weights")
SIZES = (0, 100, 1000)
OURS, BOOSTING = "KB", "Gradient boosting"
SYSTEMS = (OURS, "Logistic regression", BOOSTING)
BOOSTED = 200
"""Boosting grows trees for each disease, so it learns only so many of the commonest."""

FLAGGED, PROCESSES = 1000, 2
GROSS = (
    *("hypotension", "severe-hypoxemia", "hypothermia"),
    *("marked-tachycardia", "marked-tachypnea", "bradypnea"),
)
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


@dataclass(frozen=True, eq=False)
class Study:
    """The visits as cases and as features. `training` and `held` are places among them."""

    kb: KnowledgeBase
    cases: list[Labelled]
    features: Floats
    labels: Ints
    training: Ints
    held: Ints

    def ranks(self, run: tuple[str, int]) -> Floats:
        """Of the held visits' diagnoses, by a system that has learned from so many visits."""
        system, size = run
        with threadpool_limits(1):
            if system != OURS:
                return self._as_rows(self._rival(system, self.training[:size]))
            known, new = ([self.cases[at] for at in p] for p in (self.training[:size], self.held))
            fitted = taught(self.kb, known, LEARN).kb if size else self.kb
            return scores(fitted, new, "differential")[:, 0]

    def _rival(self, system: str, known: Ints) -> Floats:
        """The settings are the best of a few on 2018, after training on 2016 and 2017."""
        model = LogisticRegression(C=1, max_iter=200, tol=3e-4)
        if system == BOOSTING:
            commonest = np.argsort(-np.bincount(self.labels[known]), kind="stable")[:BOOSTED]
            known = known[np.isin(self.labels[known], commonest)]
            model = HistGradientBoostingClassifier(
                max_iter=40,
                learning_rate=0.3,
                max_leaf_nodes=4,
                min_samples_leaf=5,
                l2_regularization=10,
                early_stopping=False,
            )
        features = self.features[:, self.features[known].std(axis=0) > 0].astype(np.float32)
        model.fit(features[known], self.labels[known])
        chances = np.zeros((len(self.held), len(self.kb.diseases)))
        chances[:, model.classes_] = model.predict_proba(features[self.held])
        return chances

    def _as_rows(self, chances: Floats) -> Floats:
        """Ranks by the differential's own rule: subtypes share a row, and count for a parent."""
        lineages, ranks = self.kb.lineages, np.full(len(chances), np.inf)
        for at, (own, truth) in enumerate(zip(chances, self.labels[self.held], strict=True)):
            if (values := lineages.totals(own))[truth] > 0:
                ranks[at] = rank_lineages(values, values, lineages)[0][lineages.family(truth)].min()
        return ranks


def study_of(visits: pd.DataFrame, findings: pd.DataFrame, kb: KnowledgeBase) -> Study:
    """Of the visits with a finding, and a first diagnosis that is one disease's alone."""
    visits = visits.assign(disease=emergency.diseases_of(visits, kb)).dropna(subset="disease")
    visits = visits[(findings.loc[visits.index] == 1).any(axis=1)]
    labels = visits["disease"].map(kb.network.disease_index).to_numpy()
    pairs = zip(cases_of(visits, findings), labels.tolist(), strict=True)
    return Study(
        kb,
        [Labelled(case, (label,), False) for case, label in pairs],
        features_of(visits, findings),
        labels,
        np.flatnonzero(visits["year"].isin(TRAINING)),
        np.flatnonzero(visits["year"] == emergency.HELD_OUT),
    )


def share(hits: Bools) -> str:
    low, high = share_interval(int(hits.sum()), len(hits)) or (np.nan, np.nan)
    return f"{100 * hits.mean():.1f} ({100 * low:.1f}-{100 * high:.1f})"


def lead(ours: Bools, rivals: list[Bools]) -> str:
    """Over the better rival, with the 95% margin of the paired difference."""
    gaps = 100.0 * ours - 100.0 * max(rivals, key=np.mean)
    return f"{gaps.mean():+.1f} ± {1.96 * gaps.std() / len(gaps) ** 0.5:.1f}"


def print_table(*rows: list[str]) -> None:
    lines = (rows[0], ["---"] * len(rows[0]), *rows[1:])
    print("", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


def learning_curve(study: Study) -> None:
    print(
        f"{len(study.held):,} visits of 2019 are scored. The labels are the KB's "
        f"{len(study.kb.diseases):,} diseases, of which the visits have {len(set(study.labels))}."
    )
    sizes = (*SIZES, len(study.training))
    runs = [(system, size) for size in sizes[::-1] for system in SYSTEMS if size or system == OURS]
    with ProcessPoolExecutor(PROCESSES) as pool:
        ranks = dict(zip(runs, pool.map(study.ranks, runs), strict=True))
    for top in (1, 5):
        rows = [["Cases", f"Top {top}, % (95% interval): {OURS}", *SYSTEMS[1:], "KB's lead"]]
        for size in sizes:
            hits = [ranks[system, size] <= top for system in SYSTEMS if (system, size) in ranks]
            rest = [lead(hits[0], hits[1:])] if size else [""] * len(SYSTEMS)
            rows.append([f"{size:,}", *map(share, hits), *rest])
        print_table(*rows)


def danger_flags(visits: pd.DataFrame, findings: pd.DataFrame, project: kbtools.Project) -> None:
    """By the starter, unfitted, whatever the diagnosis. No answer is no flag."""
    visits = visits[visits["year"] == emergency.HELD_OUT]
    groups = {
        "Triaged as immediate": visits["triage"] == 1,
        "Grossly abnormal vital sign": (findings.loc[visits.index, list(GROSS)] == 1).any(axis=1),
        "Admitted": visits["admitted"] == 1,
        "Not admitted": visits["admitted"] == 0,
    }
    rows = [["Visits of 2019, any diagnosis", "Sampled", "Admitted, %", "Danger flag, %"]]
    for name, chosen in groups.items():
        own = visits[chosen][:FLAGGED]
        results = project.diagnose(cases_of(own, findings), questions=0)
        flags = np.array([bool(getattr(result, "dangers", None)) for result in results])
        rows.append([name, f"{len(own):,}", f"{100 * own['admitted'].mean():.0f}", share(flags)])
    print_table(*rows)


def main(path: Path) -> None:
    started, project = time.monotonic(), kbtools.Project.starter()
    visits = pd.read_csv(path, sep="\t", quoting=3, dtype={"reasons": str}, low_memory=False)
    visits = visits[visits["year"].isin([*TRAINING, emergency.HELD_OUT])]
    findings = findings_of(visits, project.kb)
    visits = visits.sample(frac=1, random_state=0)
    print(OVERLAP)
    learning_curve(study_of(visits, findings, project.kb))
    danger_flags(visits, findings, project)
    print(f"\n{time.monotonic() - started:.0f} s, and {sum(os.times()[:4]):.0f} s of CPU time.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
