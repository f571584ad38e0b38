"""Whole commands beside those of the last release, which runs on this environment's libraries."""

import io
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from benchmarks.harness import KBTOOLS, Targets, run

RELEASE = "95f2ce5"
ROUNDS = 7
NOTE = Path("cases/endocrine-resistant-hypertension.yaml").resolve()


def released(folder: Path) -> list[object]:
    """The command that runs the release, once that is unpacked into the folder."""
    archive = subprocess.check_output(["git", "archive", RELEASE])
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); from kbtools.cli.app import main"
    return [sys.executable, "-c", f"{start}; main()"]


def side_by_side(
    table: Targets, what: str, limit: float, ours: list[object], theirs: list[object], cwd: Path
) -> float:
    """Median times of runs taken in turn, after one of each to fill caches. Returns our MB."""
    rounds = [[run(*command, cwd=cwd) for command in (ours, theirs)] for _ in range(ROUNDS + 1)]
    now, then = (statistics.median(runs[side].seconds for runs in rounds[1:]) for side in (0, 1))
    measured = f"{now:.2f} s against {then:.2f} s: {now / then:.2f} times"
    table.row(what, measured, f"≤ {limit:g} times", now <= limit * then)
    return rounds[-1][0].megabytes


def main(scratch: Path) -> None:
    old, entries = scratch / "release", scratch / "entries"
    release, (our_store, their_store) = released(old), ("ours.duckdb", "theirs.duckdb")
    run(*release, "ingest", old, "--db", their_store, cwd=scratch)
    run(KBTOOLS, "export", entries, "--format", "entries", "--db", scratch / their_store, cwd=old)

    table = Targets(f"The starter of {RELEASE}: as entries here, and as it was there")
    for what, ours, theirs in [
        ("ingest", [entries, "--db", our_store], [old, "--db", their_store]),
        ("validate", [entries], [old]),
        ("diagnose", [NOTE, "--db", our_store], [NOTE, "--db", their_store]),
    ]:
        commands = [KBTOOLS, what, *ours], [*release, what, *theirs]
        side_by_side(table, f"`{what}`", 1.3, *commands, scratch)

    table = Targets("Each with its own starter")
    commands = [KBTOOLS, "diagnose", NOTE], [*release, "diagnose", NOTE]
    megabytes = side_by_side(table, "`diagnose` of one note", 1, *commands, scratch)
    table.at_most("its peak memory", megabytes, 400, "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
