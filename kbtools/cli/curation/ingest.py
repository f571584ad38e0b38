"""kbtools ingest"""

import typer

from kbtools.cli.options import Builtin, Db, Discharges, SourceFolder


def command(
    folder: SourceFolder = None,
    builtin: Builtin = None,
    discharges: Discharges = None,
    db: Db = None,
) -> None:
    """Read, derive, check, and replace the store.

    Errors leave the old store as it was.

    \b
    Example: kbtools ingest --builtin starter
    """
    from kbtools.model.kb.problems import SEVERITIES, ChecksFailedError
    from kbtools.reports.problems import as_text, tally
    from kbtools.reports.terminal import printable, tell
    from kbtools.workflows.curation.ingest import ingest

    try:
        done = ingest(folder, db=db, builtin=builtin, discharges=discharges)
    except ChecksFailedError as failure:
        errors = [problem for problem in failure.problems if problem.severity == "error"]
        tell("\n".join(as_text(errors, abridge=SEVERITIES)))
        tell(f"Nothing was written: {tally(failure.problems)}.")
        raise typer.Exit(failure.exit_status) from None
    for line in as_text(done.problems, abridge=SEVERITIES):
        tell(line)
    print(
        printable(
            f"Stored {done.kb.title} in {done.store}: {done.kb.size}; {tally(done.problems)}."
        )
    )
