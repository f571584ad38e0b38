"""kbtools upgrade"""

import kbtools
from kbtools.cli.options import Db, SourceFolder


def command(folder: SourceFolder = None, db: Db = None) -> None:
    """Bring a project of an earlier release up to date. Loses nothing.

    \b
    Example: kbtools upgrade my-kb
    """
    done = kbtools.Project(folder or ".", db=db).upgrade()
    for path, change in done.changes.items():
        kbtools.reports.say(f"{path}: {change}.")
    if done.originals:
        kbtools.reports.say(f"{done.originals} keeps each of these files as it was.")
    kbtools.reports.say("Next: kbtools ingest" if done.changes else "It is up to date.")
