"""A study's --out folder: results written as they come, and read back to resume."""

import hashlib
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pandas as pd

from kbtools.evaluation.outcome import Outcome
from kbtools.formats.results.journal import Journal, Record, alone_in
from kbtools.formats.results.pheval import result_file, result_stem, write_disease_result
from kbtools.formats.results.sssom import read_decisions
from kbtools.formats.text import new_folder
from kbtools.model.case import CaseFailure
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.knowledge_base import ORIGIN, TABLES, KnowledgeBase
from kbtools.outputs import rewriting
from kbtools.reports.study.sheets import write_study_csv
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.diagnosis.map_cases import reviewed_file
from kbtools.workflows.study.plan import Plan
from kbtools.workflows.study.rivals import Rivals
from kbtools.workflows.study.scoring import Scored

Cases = Iterator[Given]

JOURNAL = "results.jsonl"
UNRESOLVED = "unresolved.jsonl"
_WRITTEN = ("ranks.csv", "cases.csv", "summary.json", "report.html", UNRESOLVED)


def describe_run(kb: KnowledgeBase, plan: Plan, mappings: Path | None) -> dict[str, Any]:
    """All that a result depends on, but for its case."""
    tables = [
        getattr(kb, name).drop(columns=list(ORIGIN), errors="ignore")
        for name in TABLES
        if name != "sources"
    ]
    contents = [pd.util.hash_pandas_object(table).to_numpy().tobytes() for table in tables]
    files = sorted(mappings.glob("language/*")) if mappings else []
    reviewed = read_decisions(reviewed_file(mappings)) if mappings else []
    diseases = kb.network.disease_index.keys() - kb.network.finding_index.keys()
    phrases = [
        (d.phrase, d.finding, d.accepted, d.polarity) for d in reviewed if d.finding not in diseases
    ]
    return asdict(plan) | {
        "kbtools": version("kbtools"),
        "knowledge base": _digest(kb.settings.model_dump_json().encode(), *contents),
        "mappings": _digest(
            repr(phrases).encode(), *(file.read_bytes() for file in files if file.is_file())
        ),
    }


def journalled(
    cases: Cases,
    out: Path,
    run: dict[str, Any],
    *,
    score: Callable[[Cases], Iterable[Scored]],
    rescore: Callable[[Given], Scored],
    is_stale: Callable[[Given, Outcome], bool],
    rivals: Rivals,
) -> Generator[Outcome, None, None]:
    """Each case's outcome: from the folder's journal as far as that goes, then from `score`.

    A case that had failed or lacked a known reference, and has been changed, goes to `rescore`. So
    does one that `is_stale`.
    """
    stems: Counter[str] = Counter()
    waiting: deque[tuple[str, str]] = deque()

    def noted() -> Cases:
        for case in cases:
            stem = _unique_stem(case, stems) if run["pheval"] else ""
            waiting.append((_case_digest(case), stem))
            yield case

    def recorded(scored: Scored, digest: str, stem: str) -> Record:
        for system, table in scored.pheval.items():
            write_disease_result(result_file(out / "pheval" / system, stem), table)
        return {"digest": digest, "stem": stem, "outcome": scored.outcome.as_record()}

    remaining = noted()
    with Journal(out / JOURNAL, run) as journal:
        corrected = {}
        for line, record in enumerate(journal.records(), start=2):
            outcome, case = Outcome.from_record(record["outcome"]), next(remaining, None)
            if case is None:
                raise _other_cases(Place(journal.path, line))
            digest, stem = waiting.popleft()
            was = record.get("stem", stem)
            if digest != record["digest"] or was != stem or is_stale(case, outcome):
                if outcome.is_sound and digest != record["digest"]:
                    raise _other_cases(Place(journal.path, line))
                for system in run["systems"] if was != stem else ():  # Or it would count twice.
                    result_file(out / "pheval" / system, Path(was).name).unlink(missing_ok=True)
                corrected[line] = rescore(case), digest, stem
                outcome = corrected[line][0].outcome
            yield outcome
        if corrected:
            journal.amend({line: recorded(*each) for line, each in corrected.items()})
        for scored in score(remaining):
            journal.append(recorded(scored, *waiting.popleft()))
            yield scored.outcome
        outcomes = (Outcome.from_record(record["outcome"]) for record in journal.records())
        write_study_csv(map(rivals.joined, outcomes), [*run["systems"], *rivals.names], out)


@contextmanager
def held(out: Path, run: dict[str, Any], notify: Callable[[str], None]) -> Iterator[None]:
    """Make the folder ready for this run, and keep every other run out of it."""
    with alone_in(out):
        _make_ready(out, run, notify)
        with rewriting(out, _WRITTEN, is_ours=(out / JOURNAL).exists()):
            yield


def _make_ready(out: Path, run: dict[str, Any], notify: Callable[[str], None]) -> None:
    """Another release's results cannot be added to: they move, whole, to a folder of their own."""
    earlier = Journal(out / JOURNAL, run).earlier_run()
    if not earlier:
        return
    if earlier.get("kbtools", run["kbtools"]) == run["kbtools"]:
        notify(f"{out} holds results already: resuming from them.")
        return
    aside = new_folder(out / f"kbtools-{quote(str(earlier['kbtools']), safe='')}")
    for name in (*_WRITTEN, "pheval", JOURNAL):
        if (out / name).exists():
            (out / name).rename(aside / name)
    notify(f"The results of kbtools {earlier['kbtools']} are kept in {aside}. Ranking afresh.")


def _other_cases(place: Place) -> InputError:
    return InputError(
        "these results are of other cases, or of the same in another order. "
        "Name another --out folder, or delete this one to start again.",
        place,
    )


def _unique_stem(case: Given, taken: Counter[str]) -> str:
    stem = result_stem(case)
    taken[stem.casefold()] += 1
    return stem if taken[stem.casefold()] == 1 else f"{stem}#{taken[stem.casefold()]}"


def _case_digest(case: Given) -> str:
    """The same wherever the case's file is kept."""
    content = (
        case.case if isinstance(case, CaseFailure) else vars(case) | {"place": None, "others": None}
    )
    return _digest(repr(content).encode())


def _digest(*parts: bytes) -> str:
    return hashlib.blake2b(b"\0".join(parts), digest_size=8).hexdigest()
