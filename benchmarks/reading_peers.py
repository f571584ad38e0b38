"""The reader beside medspaCy with the same terms: texts a second, and the hard passages."""

import json
import os
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from typing import Any

import pandas as pd

import kbtools
from benchmarks.harness import Targets, reference_data, run
from kbtools.model.wordings import expand_wordings

MEDSPACY = Path(os.environ.get("MEDSPACY_PYTHON", "build/medspacy/bin/python"))
WARM_UP_EVERY = 10
OPPOSITE = {"present": "absent", "absent": "present"}

Found = set[tuple[str, str]]
"""Findings, each with its status."""


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def found_in(project: kbtools.Project, text: str) -> Found:
    return {(m.finding, m.status) for m in project.map_case(kbtools.Case(text=text)).findings}


def terms_of(project: kbtools.Project) -> dict[str, list[str]]:
    """Every name and wording with its findings, and each medicine with those it is read as."""
    kb, terms = project.kb, defaultdict(set)
    for finding, phrase in [
        *kb.findings[["id", "name"]].to_numpy(),
        *kb.synonyms[["finding", "synonym"]].to_numpy(),
    ]:
        for wording in expand_wordings(phrase):
            terms[wording.lower()].add(finding)
    drugs = pd.read_csv(project.folder / "mappings" / "language" / "drugs.csv", comment="#")
    for name in drugs["names"][drugs["mark"].isna()].str.split("|").explode():
        terms[name] |= {finding for finding, _ in found_in(project, name)}
    return {wording: sorted(findings) for wording, findings in terms.items() if findings}


def selected(mentions: list[dict[str, Any]], historical: bool, sections: tuple[str, ...]) -> Found:
    """The patient's findings among medspaCy's mentions. Present outranks absent."""
    statuses: dict[str, str] = {}
    for m in sorted(mentions, key=lambda m: not m["is_negated"]):
        is_other = m["is_family"] or m["is_hypothetical"] or m["is_uncertain"]
        if not is_other and m["section"] not in sections and (historical or not m["is_historical"]):
            statuses[m["finding"]] = "absent" if m["is_negated"] else "present"
    return set(statuses.items())


class Judge:
    """Scores a passage. A present finding implies its ancestors, an absent one its descendants."""

    def __init__(self, kb: kbtools.KnowledgeBase) -> None:
        self._next: dict[tuple[str, str], list[str]] = defaultdict(list)
        for finding, parent in kb.parents[["finding", "parent"]].to_numpy():
            self._next[finding, "present"].append(parent)
            self._next[parent, "absent"].append(finding)

    def implied(self, found: Found) -> Found:
        further = {(other, each[1]) for each in found for other in self._next[each]}
        return found | self.implied(further) if further else found

    def is_wrong(self, passage: dict[str, Any], found: Found) -> bool:
        """Whether a finding has a status that the passage bars, or only the reverse of its own."""
        implied = self.implied(found)
        barred = {(each, status) for status in OPPOSITE for each in passage[f"never_{status}"]}
        return not implied.isdisjoint(barred | opposites(needed_by(passage) - implied))

    def is_right(self, passage: dict[str, Any], found: Found) -> bool:
        needed, implied = needed_by(passage), self.implied(found)
        is_stated = needed <= implied and implied.isdisjoint(opposites(needed))
        return is_stated and not self.is_wrong(passage, found)

    def is_matched(self, passage: dict[str, Any], mentions: list[dict[str, Any]]) -> bool:
        """Whether every finding was matched, so that only its context is left to get right."""
        either = set(product({m["finding"] for m in mentions}, OPPOSITE))
        return needed_by(passage) <= self.implied(either)


def opposites(found: Found) -> Found:
    return {(finding, OPPOSITE[status]) for finding, status in found}


def needed_by(passage: dict[str, Any]) -> Found:
    return {(finding, status) for status in OPPOSITE for finding in passage[status]}


def beside_medspacy(targets: Targets, project: kbtools.Project, data: Path) -> None:
    if not MEDSPACY.exists():
        targets.row("medspaCy", "not installed: see docs/benchmarks.md", "", False)
        return
    files = [data / "vignettes" / "tune.jsonl", *sorted((data / "cases" / "tune").glob("*.jsonl"))]
    texts = [row["text"] for file in files for row in rows(file)]
    warm_up = texts[::WARM_UP_EVERY]
    timed = [text for at, text in enumerate(texts) if at % WARM_UP_EVERY]
    passages, terms = rows(data / "hard" / "charts.jsonl"), terms_of(project)
    with tempfile.TemporaryDirectory() as folder:
        job = {"terms": terms, "warm_up": warm_up, "timed": timed}
        job["passages"] = [passage["text"] for passage in passages]
        (path := Path(folder) / "job.json").write_text(json.dumps(job), encoding="utf-8")
        peer = json.loads(run(MEDSPACY, Path(__file__).with_name("reading_peer.py"), path).out)
    for text in warm_up:
        found_in(project, text)
    start = time.process_time()
    for text in timed:
        found_in(project, text)
    seconds = time.process_time() - start
    name, length = f"medspaCy {peer['version']}", sum(map(len, timed)) // len(timed)
    targets.row("Texts, and terms", f"{len(timed)} of {length:,} characters; {len(terms):,} terms")
    targets.row("Texts a second, kbtools", f"{len(timed) / seconds:.1f}")
    targets.row(f"Texts a second, {name}", f"{len(timed) / peer['seconds']:.1f}")
    targets.at_least("Speed beside medspaCy", peer["seconds"] / seconds, 3, "times")
    scores(targets, project, passages, name, peer["mentions"])


def scores(
    targets: Targets,
    project: kbtools.Project,
    passages: list[dict[str, Any]],
    name: str,
    mentions: list[list[dict[str, Any]]],
) -> None:
    """medspaCy leaves the selection to its user, and is given the best of several."""
    judge = Judge(project.kb)
    left_out = ("allergy", "allergies", "patient_education", "observation_and_plan")
    selections = [
        [selected(each, historical, left_out[:count]) for each in mentions]
        for historical, count in product((True, False), range(len(left_out) + 1))
    ]
    systems = {
        "kbtools": [found_in(project, passage["text"]) for passage in passages],
        name: max(selections, key=lambda found: sum(map(judge.is_right, passages, found))),
    }
    matched = list(map(judge.is_matched, passages, mentions))
    for system, found in systems.items():
        right = list(map(judge.is_right, passages, found))
        measured = (
            f"{sum(right)} of {len(passages)} right, {sum(map(judge.is_wrong, passages, found))} "
            f"with a wrong status; {sum(map(min, right, matched))} right of the {sum(matched)} "
            "in which medspaCy matches every term"
        )
        target = ("≥ 97%", sum(right) >= 0.97 * len(right)) if system == "kbtools" else ()
        targets.row(f"Hard passages, {system}", measured, *target)


def main() -> None:
    beside_medspacy(Targets("Beside medspaCy"), kbtools.Project.starter(), reference_data())


if __name__ == "__main__":
    main()
