"""The `kbtools` command: its table of subcommands, and how errors leave the process."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Annotated

import typer

from kbtools.model.errors import KbtoolsError

COMMANDS = (
    "init",
    "ingest",
    "aggregate",
    "validate",
    "map-case",
    "diagnose",
    "show",
    "search",
    "diff",
    "export",
    "simulate",
    "evaluate",
    "compare",
    "net",
)
"""Each is the `command` of the module of that name: a function, or a Typer of subcommands."""

_OBJECTS_BETWEEN_COLLECTIONS = 100_000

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


for name in COMMANDS:
    command = import_module(f"kbtools.cli.{name.replace('-', '_')}").command
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name)
    else:
        app.command(name)(command)


@contextmanager
def _quiet_on_ctrl_c() -> Iterator[None]:
    """Whatever follows Ctrl-C is no fault: DuckDB and imports turn it into errors of their own."""
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        raise KeyboardInterrupt

    previous = signal.getsignal(signal.SIGINT)
    if previous is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except (KeyboardInterrupt, Exception):
        if not pressed:
            raise
        sys.exit(128 + signal.SIGINT)
    finally:
        signal.signal(signal.SIGINT, previous)


def _collect_garbage_seldom() -> None:
    """Libraries and tables last until the process ends: searching them for cycles is wasted."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def main(arguments: list[str] | None = None) -> None:
    """Run a command. An error, Ctrl-C or a closed pipe ends it without a traceback."""
    _collect_garbage_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            with _quiet_on_ctrl_c():
                app(arguments, prog_name="kbtools")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (KbtoolsError, OSError) as error:
        from kbtools.reports.terminal import tell

        if isinstance(error, OSError) and error.filename:
            tell(f"error: {error.filename}: {error.strerror}. Check the path and its permissions.")
        else:
            tell(f"error: {error}")
        sys.exit(getattr(error, "exit_status", 2))
