"""The table of subcommands."""

from importlib import import_module
from typing import Annotated

import typer

COMMANDS = (
    "curation.init",
    "curation.upgrade",
    "curation.ingest",
    "curation.aggregate",
    "curation.validate",
    "diagnosis.map_case",
    "diagnosis.diagnose",
    "curation.show",
    "curation.search",
    "curation.diff",
    "curation.export",
    "study.simulate",
    "study.evaluate",
    "study.compare",
    "study.fit",
    "serve",
    "net",
)
"""Each module has a `command`, named after it: a function, or a Typer of subcommands."""

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"kbtools {version('kbtools')}")
        raise typer.Exit


@app.callback(epilog='Example: kbtools diagnose --text "Fever, productive cough and crackles."')
def kbtools(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Curate a probabilistic knowledge base and rank differential diagnoses.

    A research tool, not a medical device.
    """


for module in COMMANDS:
    name = module.rpartition(".")[2].replace("_", "-")
    command = import_module(f"kbtools.cli.{module}").command
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name)
    else:
        app.command(name)(command)
