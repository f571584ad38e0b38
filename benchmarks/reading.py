"""The mapper: speed on vignettes, time against length, hard sentences, and HPO terms in GSC+."""

import json
import random
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.harness import Targets, reference_data
from kbtools.model.case import Case
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.limits import MAX_TEXT_CHARACTERS
from kbtools.reading.mapper import Mapper
from kbtools.workflows.curation.build import build_kb, builtin_folder
from kbtools.workflows.diagnosis.map_cases import make_mapper

LONGEST_DICTIONARY_TERM = 10


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def cpu_seconds(mapper: Mapper, texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        mapper.map(Case(text=text))
    return time.process_time() - start


def speed(targets: Targets, kb: KnowledgeBase, vignettes: list[str]) -> None:
    mapper = make_mapper(kb)
    name = kb.settings.kb.name
    targets.row(f"Index and first case, {name}", f"{cpu_seconds(mapper, ['Fever.']):.2f} s")
    rate = len(vignettes) / cpu_seconds(mapper, vignettes)
    targets.at_least(f"Vignettes a second on one core, {name}", rate, 100)


def proportion(targets: Targets, kb: KnowledgeBase, vignettes: list[str]) -> None:
    mapper = make_mapper(kb)
    prose = "\n\n".join(vignettes)
    cpu_seconds(mapper, vignettes)
    for kind, text in (("vignettes", prose), ("one endless list", "no chest pain, fever and ")):
        short, long = (
            (text * (length // len(text) + 1))[:length]
            for length in (MAX_TEXT_CHARACTERS // 10, MAX_TEXT_CHARACTERS)
        )
        ratio = cpu_seconds(mapper, [long]) / (cpu_seconds(mapper, [short] * 3) / 3)
        targets.at_most(f"Time for {len(long):,} characters over {len(short):,}: {kind}", ratio, 15)


def hard_sentences(targets: Targets, hpo: KnowledgeBase, sentences: list[dict[str, Any]]) -> None:
    mapper, right = make_mapper(hpo), 0
    for row in sentences:
        found = {(m.finding, m.status) for m in mapper.map(Case(text=row["text"])).findings}
        needed = {(term, status) for status in ("present", "absent") for term in row[status]}
        right += needed <= found and found.isdisjoint((t, "present") for t in row["never_present"])
    targets.at_least("Hard sentences right", right, len(sentences))


def exact_dictionary(kb: KnowledgeBase) -> Callable[[str], set[str]]:
    """The baseline: every run of words that is a name or a synonym, letter case aside."""
    terms = {
        tuple(re.findall(r"\w+", wording.lower())): finding
        for findings, wordings in (
            (kb.synonyms["finding"], kb.synonyms["synonym"]),
            (kb.findings["id"], kb.findings["name"]),
        )
        for finding, wording in zip(findings, wordings, strict=True)
    }

    def find(text: str) -> set[str]:
        words = re.findall(r"\w+", text.lower())
        lengths = range(1, LONGEST_DICTIONARY_TERM + 1)
        runs = (tuple(words[i : i + n]) for i in range(len(words)) for n in lengths)
        return {terms[run] for run in runs if run in terms}

    return find


def f1(counts: list[tuple[int, int, int]]) -> float:
    shared, found, true = map(sum, zip(*counts, strict=True))
    return 2 * shared / (found + true)


def corpus(
    targets: Targets, hpo: KnowledgeBase, name: str, abstracts: list[dict[str, Any]]
) -> None:
    """Document-level F1, micro-averaged, with a bootstrap interval over abstracts."""
    plain, annotator = make_mapper(hpo), make_mapper(hpo, every_mention=True)
    gold = []
    for row in abstracts:
        current = plain.map(Case(positive=tuple(row["terms"])))
        gold.append({m.finding for m in current.findings} | set(current.unmapped))
    systems: dict[str, Callable[[str], set[str]]] = {
        "--every-mention": lambda t: {m.finding for m in annotator.map(Case(text=t)).findings},
        "the patient's findings only": lambda t: {
            m.finding for m in plain.map(Case(text=t)).findings
        },
        "exact dictionary": exact_dictionary(hpo),
    }
    for system, find in systems.items():
        found = [find(row["text"]) for row in abstracts]
        counts = [(len(f & g), len(f), len(g)) for f, g in zip(found, gold, strict=True)]
        shared, claimed, true = map(sum, zip(*counts, strict=True))
        draw = random.Random(0)
        resampled = sorted(f1(draw.choices(counts, k=len(counts))) for _ in range(1000))
        measured = (
            f"{f1(counts):.3f} ({resampled[25]:.3f} to {resampled[974]:.3f}); "
            f"precision {shared / claimed:.3f}, recall {shared / true:.3f}"
        )
        is_target = name == "test" and system == "--every-mention"
        target = ("≥ 0.75", f1(counts) >= 0.75) if is_target else ()
        targets.row(f"GSC+ {name} F1, {system}", measured, *target)


def main() -> None:
    data = reference_data()
    vignettes = [row["text"] for row in rows(data / "vignettes" / "tune.jsonl")]
    starter, hpo = (build_kb(builtin_folder(name)) for name in ("starter", "hpo"))
    targets = Targets("Mapping")
    for kb in (starter, hpo):
        speed(targets, kb, vignettes)
    proportion(targets, starter, vignettes)
    hard_sentences(targets, hpo, rows(data / "hard" / "text.jsonl"))
    for name in ("dev", "test"):
        corpus(targets, hpo, name, rows(data / "hpo" / f"gsc-{name}.jsonl"))


if __name__ == "__main__":
    main()
