"""The reader: speed, time against length, medspaCy, hard sentences, and HPO terms in GSC+."""

import random
import re
import time
from collections.abc import Callable
from typing import Any

from benchmarks.harness import Targets, reference_data
from benchmarks.reading_peers import beside_medspacy, found_in, rows
from kbtools import Case, KnowledgeBase, Project

LONGEST_DICTIONARY_TERM = 10
LONGEST_TEXT = 200_000
UNKNOWN_PHRASES = 9_900


def cpu_seconds(project: Project, texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        project.map_case(Case(text=text))
    return time.process_time() - start


def speed(targets: Targets, project: Project, vignettes: list[str]) -> None:
    name = project.settings.kb.name
    targets.row(f"Index and first case, {name}", f"{cpu_seconds(project, ['Fever.']):.2f} s")
    rate = len(vignettes) / cpu_seconds(project, vignettes)
    targets.at_least(f"Vignettes a second on one core, {name}", rate, 100)


def proportion(targets: Targets, project: Project, vignettes: list[str]) -> None:
    shapes = {
        "vignettes": "\n\n".join(vignettes),
        "one endless list": "no chest pain, fever and ",
        "one endless table": "| Hemoglobin | 14.1 | 7.2 |\n",
        "headings and bullets": "Medications:\n- lisinopril 10 mg\nExam:\n- no rash\n",
    }
    for kind, text in shapes.items():
        short, long = (
            (text * (length // len(text) + 1))[:length]
            for length in (LONGEST_TEXT // 10, LONGEST_TEXT)
        )
        ratio = cpu_seconds(project, [long]) / (cpu_seconds(project, [short] * 3) / 3)
        targets.at_most(f"Time for {len(long):,} characters over {len(short):,}: {kind}", ratio, 15)


def unknown_phrases(targets: Targets, project: Project) -> None:
    """Phrases of made-up words, and of the vocabulary's words in pairs that it seldom has."""
    draw = random.Random(0)
    words = sorted(set(re.findall(r"\b[a-z]{4,9}\b", " ".join(project.kb.findings["name"]))))
    makers = {
        "made-up words": lambda: "".join(draw.choices("abcdeghilmnoprstu", k=8)),
        "known words": lambda: draw.choice(words),
    }
    for kind, word in makers.items():
        case = Case(positive=tuple(f"{word()} {word()}" for _ in range(UNKNOWN_PHRASES)))
        start = time.process_time()
        project.map_case(case)
        seconds = time.process_time() - start
        targets.at_most(f"A case of {UNKNOWN_PHRASES:,} phrases of {kind}", seconds, 3.8, "s")


def hard_sentences(targets: Targets, hpo: Project, sentences: list[dict[str, Any]]) -> None:
    right = 0
    for row in sentences:
        found = found_in(hpo, row["text"])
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


def corpus(targets: Targets, hpo: Project, name: str, abstracts: list[dict[str, Any]]) -> None:
    """Document-level F1, micro-averaged, with a bootstrap interval over abstracts."""
    gold = []
    for row in abstracts:
        current = hpo.map_case(Case(positive=tuple(row["terms"])))
        gold.append({m.finding for m in current.findings} | set(current.unmapped))
    systems: dict[str, Callable[[str], set[str]]] = {
        "--every-mention": lambda t: {
            m.finding for m in hpo.map_case(Case(text=t), every_mention=True).findings
        },
        "the patient's findings only": lambda t: {finding for finding, _ in found_in(hpo, t)},
        "exact dictionary": exact_dictionary(hpo.kb),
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
        target = ("≥ 0.79", f1(counts) >= 0.79) if is_target else ()
        targets.row(f"GSC+ {name} F1, {system}", measured, *target)


def main() -> None:
    data = reference_data()
    vignettes = [row["text"] for row in rows(data / "vignettes" / "tune.jsonl")]
    starter, hpo = Project.starter(), Project(builtin="hpo")
    targets = Targets("Reading")
    speed(targets, starter, vignettes)
    proportion(targets, starter, vignettes)
    unknown_phrases(targets, starter)
    beside_medspacy(targets, Project.starter(), data)  # A new one, which has seen no text.
    speed(targets, hpo, vignettes)
    hard_sentences(targets, hpo, rows(data / "hard" / "text.jsonl"))
    for name in ("dev", "test"):
        corpus(targets, hpo, name, rows(data / "hpo" / f"gsc-{name}.jsonl"))


if __name__ == "__main__":
    main()
