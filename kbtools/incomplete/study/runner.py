"""The study of the three strategies on a known network, which resumes where it stopped."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path

from kbtools.formats.results.journal import Journal, alone_in
from kbtools.formats.tables import write_table
from kbtools.formats.text import write_text
from kbtools.incomplete.bayes_net import BayesNet
from kbtools.incomplete.prediction.strategies import METHODS, check_methods
from kbtools.incomplete.study.experiment import Experiment, Plan, Trial, quick_plan
from kbtools.incomplete.study.summary import StudyResult, summarise
from kbtools.incomplete.tasks import check_cells
from kbtools.model.errors import InputError
from kbtools.outputs import rewriting
from kbtools.parallel import run_in_order

_TRIALS_PER_BATCH = 5
_WRITTEN = ("errors.csv", "times.csv", "report.html")


def study_network(
    net: BayesNet,
    out: str | PathLike[str],
    *,
    name: str = "network",
    quick: bool = False,
    sizes: Sequence[int] | None = None,
    samples: int | None = None,
    queries: int | None = None,
    methods: Iterable[str] = METHODS,
    seed: int = 0,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Iterable[object], int], Iterable[object]] | None = None,
) -> StudyResult:
    """Run the paper's experiment, and write report.html, errors.csv and times.csv in `out`.

    `sizes`, `samples` and `queries` default to the paper's, or to few if `quick`. Results already
    in the folder are kept, so a study can be resumed, or extended with more of any of the three.
    """
    default = quick_plan(net) if quick else Plan()
    plan = Plan(
        default.sizes if sizes is None else tuple(sorted(set(sizes))),
        default.samples if samples is None else samples,
        default.queries if queries is None else queries,
        check_methods(methods),
    )
    if min(plan.samples, plan.queries, min(plan.sizes, default=0)) < 1:
        raise InputError("a study needs cases, samples and queries. Give at least one of each.")
    check_cells(max(plan.sizes), net)
    experiment = Experiment(net, seed, plan.methods)
    wanted = dict.fromkeys(experiment.trials(plan))
    run = {"network": _fingerprint(net), "seed": seed, "methods": plan.methods}
    trials = Path(out, "trials.jsonl")
    with (
        alone_in(Path(out)),
        rewriting(Path(out), _WRITTEN, is_ours=trials.exists()),
        Journal(trials, run) as journal,
    ):
        done = set(map(Trial.of, journal.records()))
        left = [trial for trial in wanted if trial not in done]
        outcomes = run_in_order(
            Experiment.run,
            experiment,
            left,
            jobs=jobs,
            scheduler=scheduler,
            batch_size=_TRIALS_PER_BATCH,
        )
        written = map(journal.append, outcomes)
        for _ in progress(written, len(left)) if progress else written:
            pass
        result = summarise(plan, (r for r in journal.records() if Trial.of(r) in wanted))
        _write_results(result, net, name, Path(out))
    return result


def _fingerprint(net: BayesNet) -> str:
    digest = hashlib.blake2b(repr((net.variables, net.parents)).encode(), digest_size=16)
    for table in net.tables:
        digest.update(table.round(9).tobytes())
    return digest.hexdigest()


def _write_results(result: StudyResult, net: BayesNet, name: str, out: Path) -> None:
    from kbtools.incomplete.study.page import study_page

    write_table(out / "errors.csv", result.errors)
    write_table(out / "times.csv", result.times)
    write_text(out / "report.html", study_page(result, net, name))
