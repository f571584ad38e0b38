"""A study's --out folder: results written as they come, and read back to resume."""

import hashlib
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd

from kbtools.evaluation.outcome import Outcome
from kbtools.formats.delimited import write_rows
from kbtools.formats.journal import Journal
from kbtools.formats.pheval import result_stem, write_disease_result
from kbtools.model.case import Case, CaseFailure
from kbtools.model.errors import InputError, Place
from kbtools.model.knowledge_base import ORIGIN, TABLES, KnowledgeBase
from kbtools.workflows.map_cases import reviewed_file
from kbtools.workflows.scoring import Scored
from kbtools.workflows.study_plan import Plan

Cases = Iterator[Case | CaseFailure]

_CASE_COLUMNS = (
    *("case", "reference", "not_in_kb", "present", "absent", "unmapped", "leaked", "system"),
    *("rank", "all_ranks", "broader_rank", "leader", "probability", "r", "sampling_error", "error"),
)


def describe_run(kb: KnowledgeBase, plan: Plan, mappings: Path | None) -> dict[str, Any]:
    """All that a result depends on, but for its case."""
    tables = [
        getattr(kb, name).drop(columns=list(ORIGIN), errors="ignore")
        for name in TABLES
        if name != "sources"
    ]
    contents = [pd.util.hash_pandas_object(table).to_numpy().tobytes() for table in tables]
    reviewed = reviewed_file(mappings)
    files = [reviewed, *sorted(reviewed.parent.glob("language/*"))]
    return asdict(plan) | {
        "kbtools": version("kbtools"),
        "knowledge base": _digest(kb.settings.model_dump_json().encode(), *contents),
        "mappings": _digest(*(file.read_bytes() for file in files if file.is_file())),
    }


def journalled(
    score: Callable[[Cases], Iterable[Scored]], cases: Cases, out: Path, run: dict[str, Any]
) -> Iterator[Outcome]:
    """Each case's outcome: from the folder's journal as far as that goes, then from `score`."""
    stems: Counter[str] = Counter()
    waiting: deque[tuple[str, str]] = deque()

    def noted() -> Cases:
        for case in cases:
            stem = _unique_stem(case, stems) if run["pheval"] and isinstance(case, Case) else ""
            waiting.append((_case_digest(case), stem))
            yield case

    remaining = noted()
    with Journal(out / "results.jsonl", run) as journal:
        for line, record in enumerate(journal.records(), start=2):
            if next(remaining, None) is None or waiting.popleft()[0] != record.get("digest"):
                raise InputError(
                    "these results are of other cases, or of the same in another order. "
                    "Name another --out folder, or delete this one to start again.",
                    Place(journal.path, line),
                )
            yield Outcome.from_record(record["outcome"])
        for scored in score(remaining):
            digest, stem = waiting.popleft()
            for system, table in scored.pheval.items():
                write_disease_result(out / "pheval" / system, stem, table)
            journal.append({"digest": digest, "outcome": scored.outcome.as_record()})
            yield scored.outcome
        _write_tables(journal, list(run["systems"]))


def _write_tables(journal: Journal, systems: list[str]) -> None:
    """Beside a finished journal, write ranks.csv for `compare` and cases.csv for people."""
    with (
        journal.path.with_name("ranks.csv").open("w", encoding="utf-8", newline="") as ranks,
        journal.path.with_name("cases.csv").open("w", encoding="utf-8", newline="") as details,
    ):
        write_rows(ranks, [["case", *systems]])
        write_rows(details, [_CASE_COLUMNS])
        for record in journal.records():
            outcome = Outcome.from_record(record["outcome"])
            if outcome.answers and not outcome.leaked:
                write_rows(ranks, [[outcome.case, *(a.rank for a in outcome.answers.values())]])
            write_rows(details, _case_rows(outcome))


def _case_rows(outcome: Outcome) -> list[tuple[object, ...]]:
    if not outcome.answers:
        return [(outcome.case, *[None] * (len(_CASE_COLUMNS) - 2), "no reference diagnosis")]
    return [
        (
            *(outcome.case, "; ".join(outcome.diagnoses), "; ".join(outcome.unknown)),
            *(outcome.present, outcome.absent, outcome.unmapped, outcome.leaked, system),
            *(answer.rank, "; ".join(str(rank or "unranked") for rank in answer.ranks)),
            *(answer.broader_rank, answer.leader, answer.probability, answer.r),
            *(answer.sampling_error, answer.failure),
        )
        for system, answer in outcome.answers.items()
    ]


def _unique_stem(case: Case, taken: Counter[str]) -> str:
    stem = result_stem(case)
    taken[stem.casefold()] += 1
    return stem if taken[stem.casefold()] == 1 else f"{stem}#{taken[stem.casefold()]}"


def _case_digest(case: Case | CaseFailure) -> str:
    """The same wherever the case's file is kept."""
    content = replace(case, place=None) if isinstance(case, Case) else case.case
    return _digest(repr(content).encode())


def _digest(*parts: bytes) -> str:
    return hashlib.blake2b(b"\0".join(parts), digest_size=8).hexdigest()
