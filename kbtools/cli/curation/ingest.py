"""kbtools ingest"""

import kbtools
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
    done = kbtools.ingest(folder, db=db, builtin=builtin, discharges=discharges)
    kbtools.reports.print_ingested(done.kb, done.store, done.problems)
