"""`kbtools net`: prediction from incomplete evidence, with no knowledge base."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import kbtools
from kbtools.cli.options import Jobs, Scheduler, Seed

command = typer.Typer(
    no_args_is_help=True,
    help="Predict from a table of past patients when most of a new one's values are unknown.",
    epilog="Example: kbtools net example --out cough.bif",
)


class Form(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


Network = Annotated[Path, typer.Argument(metavar="NET.bif", help="A network in BIF.")]
Training = Annotated[Path, typer.Argument(metavar="DATA.csv", help="A row a past patient.")]
OutNetwork = Annotated[Path, typer.Option("--out", metavar="NET.bif", help="The file to write.")]
Target = Annotated[str, typer.Option(metavar="COLUMN", help="The variable to predict.")]
Format = Annotated[Form, typer.Option("--format", case_sensitive=False, help="How to print.")]
Methods = Annotated[str, typer.Option("--method", metavar="LIST", help="Comma-separated methods.")]
Markers = Annotated[
    list[str] | None,
    typer.Option("--na", metavar="TEXT", help="Means missing, as a blank does. Repeatable."),
]
Ignored = Annotated[
    list[str] | None,
    typer.Option("--ignore", metavar="COLUMN", help="Not to be learned from. Repeatable."),
]


@command.command()
def example(out: OutNetwork) -> None:
    """Write a small model-written network of an acute cough, to try the other commands on.

    \b
    Example: kbtools net example --out cough.bif
    """

    kbtools.incomplete.write_example_network(out)


@command.command()
def sample(
    network: Network,
    out: Annotated[Path, typer.Option(metavar="DATA.csv", help="The file to write.")],
    rows: Annotated[int, typer.Option(min=1, metavar="N", help="Cases to draw.")] = 1000,
    seed: Seed = 0,
) -> None:
    """Draw cases from a network.

    \b
    Example: kbtools net sample cough.bif --rows 1000 --out past.csv
    """

    _keep_input(network, out)
    kbtools.incomplete.write_patient_table(
        out, kbtools.sample_network(kbtools.read_bif(network), rows=rows, seed=seed)
    )


@command.command()
def tile(
    network: Network,
    copies: Annotated[int, typer.Option(min=1, metavar="N", help="Copies to join.")],
    out: OutNetwork,
    seed: Seed = 0,
) -> None:
    """Join copies of a network by a few arcs, each copy keeping its joint distribution.

    \b
    Example: kbtools net tile cough.bif --copies 5 --out cough5.bif
    """

    _keep_input(network, out)
    kbtools.write_bif(
        kbtools.tile_network(kbtools.read_bif(network), copies=copies, seed=seed), out
    )


@command.command()
def learn(
    table: Training, out: OutNetwork, na: Markers = None, ignore: Ignored = None, seed: Seed = 0
) -> None:
    """Learn a Bayesian network by MMHC from a table, which may have gaps and numbers.

    \b
    Example: kbtools net learn past.csv --out learned.bif
    """

    _keep_input(table, out)
    kbtools.incomplete.check_network_file(out)
    net = kbtools.learn_network(
        table, na=na or (), ignore=ignore or (), seed=seed, notify=kbtools.reports.tell
    )
    kbtools.write_bif(net, out)
    kbtools.reports.tell(f"Wrote {out}: {len(net.variables):,} variables, {len(net.arcs):,} arcs.")


@command.command()
def predict(
    patients: Annotated[Path, typer.Argument(metavar="PATIENTS.csv", help="A row a new patient.")],
    target: Target,
    model: Annotated[Path | None, typer.Option(metavar="NET.bif", help="A network to ask.")] = None,
    train: Annotated[
        Path | None, typer.Option(metavar="DATA.csv", help="A table to learn from instead.")
    ] = None,
    method: Annotated[
        str, typer.Option(metavar="bn|lazy|impute", help="The strategy, with --train.")
    ] = "bn",
    form: Format = Form.table,
    na: Markers = None,
    ignore: Ignored = None,
    seed: Seed = 0,
) -> None:
    """Give each patient the target's probabilities. A blank or a missing column is unobserved.

    \b
    Example: kbtools net predict new.csv --target diagnosis --train past.csv --method lazy
    """

    predictions = kbtools.predict_patients(
        patients,
        target=target,
        model=kbtools.read_bif(model) if model else None,
        train=train,
        method=method,
        na=na or (),
        ignore=ignore or (),
        seed=seed,
        notify=kbtools.reports.tell,
    )
    if kbtools.incomplete.print_predictions(predictions, form):
        raise typer.Exit(1)


@command.command()
def compare(
    table: Training,
    target: Target,
    observed: Annotated[
        str, typer.Option(metavar="LIST", help="Percentages of a patient's values to keep.")
    ] = "25,50,75,100",
    methods: Methods = "bn,lazy,impute",
    folds: Annotated[int, typer.Option(min=2, metavar="N", help="Parts to hold out.")] = 5,
    patients: Annotated[int, typer.Option(min=2, metavar="N", help="Most rows to score.")] = 300,
    form: Format = Form.table,
    na: Markers = None,
    ignore: Ignored = None,
    seed: Seed = 0,
    jobs: Jobs = 1,
) -> None:
    """Cross-validate the strategies on your own table, with more and more values hidden.

    \b
    Example: kbtools net compare past.csv --target diagnosis
    """

    comparison = kbtools.compare_strategies(
        table,
        target=target,
        observed=_whole_numbers(observed.replace("%", ""), "--observed"),
        methods=methods.split(","),
        folds=folds,
        patients=patients,
        na=na or (),
        ignore=ignore or (),
        seed=seed,
        jobs=jobs,
        notify=kbtools.reports.tell,
    )
    kbtools.incomplete.print_comparison(comparison, form)


@command.command()
def study(
    network: Network,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Run again on it to resume.")],
    copies: Annotated[int, typer.Option(min=1, metavar="N", help="Tile the network first.")] = 1,
    quick: Annotated[bool, typer.Option("--quick", help="One sample and few queries.")] = False,
    sizes: Annotated[
        str | None, typer.Option(metavar="LIST", help="Training cases. Default: 300,500,1000.")
    ] = None,
    samples: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Tables of each size. Default: 5.")
    ] = None,
    queries: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="At each share. Default: 1000.")
    ] = None,
    methods: Methods = "bn,lazy,impute",
    seed: Seed = 0,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Repeat the paper's experiment on a known network, and write its figures as one page.

    The full design takes hours of CPU time.

    \b
    Example: kbtools net study cough.bif --copies 5 --quick --out study
    """

    result = kbtools.study_network(
        kbtools.tile_network(kbtools.read_bif(network), copies=copies, seed=seed),
        out,
        name=f"{network.stem}{copies if copies > 1 else ''}",
        quick=quick,
        sizes=None if sizes is None else _whole_numbers(sizes, "--sizes"),
        samples=samples,
        queries=queries,
        methods=methods.split(","),
        seed=seed,
        jobs=jobs,
        scheduler=scheduler,
        progress=lambda trials, total: kbtools.reports.with_progress(trials, "Trials", total=total),
    )
    kbtools.incomplete.print_study(result)
    kbtools.reports.tell(f"Wrote {out / 'report.html'}")


def _whole_numbers(text: str, option: str) -> list[int]:
    try:
        return [int(part) for part in text.split(",")]
    except ValueError:
        raise typer.BadParameter("give whole numbers between commas.", param_hint=option) from None


def _keep_input(source: Path, out: Path) -> None:
    if source.resolve() == out.resolve():
        raise typer.BadParameter("it would replace the input. Name another.", param_hint="--out")
