"""The `kbtools` process: how it starts, and how errors leave it."""

import gc
import io
import os
import signal
import sys
import warnings

import kbtools


def _run(arguments: list[str] | None) -> None:
    """Whatever follows Ctrl-C is no fault: DuckDB and imports turn it into errors of their own."""
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second one waits for no tidying up.
        raise KeyboardInterrupt

    previous = signal.getsignal(signal.SIGINT)
    if previous is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        try:
            from kbtools.cli.registry import app

            app(arguments, prog_name="kbtools")
            return
        except BaseException:
            if not pressed:
                raise
        # With the traceback gone, this closes the generators that were running, and so ends
        # their workers. Python would otherwise wait at its exit for the work that they hold.
        gc.collect()
        sys.exit(128 + signal.SIGINT)
    finally:
        signal.signal(signal.SIGINT, previous)


def main(arguments: list[str] | None = None) -> None:
    """Run a command. An error, Ctrl-C or a closed pipe ends it without a traceback."""
    # Threaded linear algebra sums in an order of its own, so the last digits would vary.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    # It warns of Excel's features that it would lose on saving, and may quote a cell.
    warnings.filterwarnings("ignore", module="openpyxl")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            _run(arguments)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (kbtools.KbtoolsError, OSError) as error:
        if isinstance(error, kbtools.ChecksFailedError):
            kbtools.reports.print_refusal(error.problems)

        elif isinstance(error, OSError) and error.filename:
            kbtools.reports.tell(
                f"error: {error.filename}: {error.strerror}. Check the path and its permissions."
            )
        else:
            kbtools.reports.tell(f"error: {error}")
        sys.exit(getattr(error, "exit_status", 2))
