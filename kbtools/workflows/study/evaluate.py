"""How high a knowledge base ranks the known diagnoses of cases, with the paper's statistics."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from threading import Event
from typing import TypedDict, TypeVar

from kbtools.evaluation.outcome import Progress
from kbtools.evaluation.summary import Evaluation
from kbtools.evaluation.tally import Tally
from kbtools.formats.cases.columns import Columns, GivenColumns
from kbtools.formats.text import write_text
from kbtools.model.case import CaseFailure
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase, fold
from kbtools.parallel import run_in_order, stop_if
from kbtools.reading.mapper import Mapper
from kbtools.workflows.diagnosis.algorithms import ALGORITHMS
from kbtools.workflows.diagnosis.map_cases import no_references
from kbtools.workflows.study.groups import Groups
from kbtools.workflows.study.out_folder import (
    UNRESOLVED,
    Cases,
    describe_run,
    held,
    journalled,
)
from kbtools.workflows.study.plan import plan_study
from kbtools.workflows.study.rivals import AnswerFiles, Rivals
from kbtools.workflows.study.scoring import Scored, Scorer

Item = TypeVar("Item")

_READ_AHEAD = 2000
"""Cases read before the first is ranked, so that a short run knows its length."""

_BLOCK_SECONDS = 0.25


class EvaluateOptions(TypedDict, total=False):
    """`paper` runs the whole protocol of Middleton et al., and any `algorithms` besides.

    `leaks` runs the baseline again with each as the leak of every finding. `baseline` is by
    default `s`, or else the first algorithm. The folder `out` gets results as they come, then a
    report, and with `pheval` results for PhEval; a run into the same folder resumes. `jobs` and
    `scheduler` spread the cases. `progress` is called after each case. Setting `cancel`, from any
    thread, ends the run and its workers with CancelledError; `out` keeps what was done.
    `notify` is told of columns that are not read, and what becomes of results that `out` holds.
    `leave_out` ranks each case as if the knowledge base lacked its diseases. `setting` chooses
    the priors, as "emergency". `answers` are files of other systems' answers. `columns` gives a
    table's own headings, as {"text": "Notes"}, and `by` names a column to group the results by.
    """

    algorithms: str | Sequence[str] | None
    answers: AnswerFiles
    columns: GivenColumns
    by: str | None
    paper: bool
    leaks: Sequence[float]
    baseline: str | None
    out: Path | str | None
    pheval: bool
    leave_out: bool
    setting: str | None
    seed: int
    trials: int | None
    jobs: int
    scheduler: str | None
    progress: Callable[[Progress], object] | None
    cancel: Event | None
    notify: Callable[[str], None]


def run_study(
    kb: KnowledgeBase,
    mapper: Mapper,
    mappings: Path | None,
    cases: Cases,
    *,
    algorithms: str | Sequence[str] | None = None,
    answers: AnswerFiles = None,
    columns: GivenColumns = None,
    by: str | None = None,
    paper: bool = False,
    leaks: Sequence[float] = (),
    baseline: str | None = None,
    out: Path | str | None = None,
    pheval: bool = False,
    leave_out: bool = False,
    setting: str | None = None,
    seed: int = 0,
    trials: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Progress], object] | None = None,
    cancel: Event | None = None,
    notify: Callable[[str], None] = lambda _: None,
) -> Evaluation:
    """Rank each case's reference with each algorithm. Whatever has no rank counts as a miss."""
    if pheval and out is None:
        raise InputError("PhEval's results are files. Name a folder with --out.")
    if answers and leave_out:
        raise InputError("no disease can be left out of others' answers. Drop --leave-out.")
    kb, headings = kb.in_setting(setting), Columns.of(columns)
    ids = [heading for heading, field in headings.fields.items() if field == "id"]
    rivals = Rivals(answers, mapper, ALGORITHMS, ids)
    theirs = next((name for name in rivals.names if fold(name) == fold(baseline or "")), None)
    plan = plan_study(
        kb,
        algorithms=algorithms,
        paper=paper,
        leaks=leaks,
        baseline=None if theirs else baseline,
        seed=seed,
        trials=trials,
        pheval=pheval,
        leave_out=leave_out,
    )
    groups = Groups(by, headings) if by else None
    stream, total = _read_ahead(cases, groups, rivals, notify)
    scorer = Scorer(kb, plan, mapper)
    tally = Tally([*plan.systems, *rivals.names], leave_out=leave_out)
    with ExitStack() as stack:

        def score(cases: Cases) -> Iterator[Scored]:
            size = scorer.batch_size
            results = run_in_order(
                Scorer.score,
                scorer,
                _in_blocks(cases, size),
                jobs=jobs,
                scheduler=scheduler,
                batch_size=size,
                cancel=cancel,
            )
            return _in_blocks(stack.enter_context(closing(results)), size)

        if out is None:
            outcomes = (scored.outcome for scored in score(stream))
        else:
            run = describe_run(kb, plan, mappings)
            stack.enter_context(held(Path(out), run, notify))
            outcomes = journalled(
                stream,
                Path(out),
                run,
                score=score,
                rescore=scorer.score,
                is_stale=scorer.is_stale,
                rivals=rivals,
            )
        for done, ours in enumerate(stack.enter_context(closing(outcomes)), start=1):
            rivals.count(ours)
            if groups:
                groups.complete(ours)
            tally.add(outcome := rivals.joined(ours))
            if progress:
                progress(Progress(done, total, outcome))
            stop_if(cancel)
        if not tally.scored:
            raise no_references()
        swept = {name: system.leak for name, system in plan.systems.items() if system.leak}
        evaluation = tally.evaluation(
            kb,
            baseline=theirs or plan.baseline,
            seed=seed,
            uniform_leaks=swept,
            lengths=rivals.lengths,
        )
        by_group = groups.accuracy(evaluation.ranks) if groups else {}
        evaluation = replace(
            evaluation,
            wordings=rivals.wordings(),
            unresolved=rivals.unresolved(),
            by=by,
            groups=by_group,
        )
        rivals.warn()
        if out is not None:
            rivals.write_unresolved(Path(out) / UNRESOLVED)
            _write_report(evaluation, kb, Path(out))
    return evaluation


def _in_blocks(items: Iterator[Item], size: int) -> Iterator[Item]:
    """The same items, made `size` at a time: a stage runs faster while its code stays in cache.

    A slow block ends early, so that progress is smooth and an interruption loses little.
    """
    block, started = [], time.monotonic()
    for item in items:
        block.append(item)
        if len(block) == size or time.monotonic() - started > _BLOCK_SECONDS:
            yield from block
            block, started = [], time.monotonic()
    yield from block


def _read_ahead(
    cases: Cases, groups: Groups | None, rivals: Rivals, notify: Callable[[str], None]
) -> tuple[Cases, int | None]:
    """Find what is wrong with the input before any case is ranked."""
    total = None
    if rivals.names:  # Their answers to every case are in memory already.
        every = list(cases)
        rivals.match([case.case if isinstance(case, CaseFailure) else case.id for case in every])
        cases, total = iter(every), len(every)
    cases = _with_unique_ids(cases)
    first = list(islice(cases, _READ_AHEAD))
    whole = len(first) < _READ_AHEAD
    if whole and not any(
        isinstance(case, CaseFailure) or case.reference or getattr(case, "mondo", ())
        for case in first
    ):
        raise no_references()
    stream: Cases = chain(first, cases)
    if groups:
        groups.check(first)
        stream = groups.noted(stream)
    others = dict.fromkeys(key for case in first for key in getattr(case, "others", ()))
    if unread := [key for key in others if not (groups and key == groups.key)]:
        notify(f"Not read: {', '.join(unread)[:200]}. --column reads a table's column as a field.")
    return stream, len(first) if whole else total


def _with_unique_ids(cases: Cases) -> Cases:
    """The second case with an id becomes `id#2`, so that each has its own row."""
    seen: dict[str, int] = {}
    for case in cases:
        given = unique = case.case if isinstance(case, CaseFailure) else case.id
        while unique in seen:
            seen[given] += 1
            unique = f"{given}#{seen[given]}"
        seen[unique] = 1
        if unique == given:
            yield case
        elif isinstance(case, CaseFailure):
            yield replace(case, case=unique)
        else:
            yield replace(case, id=unique)


def _write_report(evaluation: Evaluation, kb: KnowledgeBase, out: Path) -> None:
    from kbtools.reports.study.page import study_page

    write_text(out / "summary.json", json.dumps(evaluation.as_dict(), indent=2) + "\n")
    write_text(out / "report.html", study_page(evaluation, kb))
