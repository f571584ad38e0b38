"""`kbtools evaluate` on 10,000 and 100,000 simulated cases: its time, and how its memory grows."""

import json
import subprocess
import tempfile
from itertools import islice
from pathlib import Path

from benchmarks.harness import KBTOOLS, Run, Targets, reference_data, run

FEW, MANY = 10_000, 100_000


def evaluated(cases: str, count: int, folder: Path) -> Run:
    """A whole command, which writes its journal, tables and report too."""
    options = ("--algorithm", "tb", "--out", f"study-{count}", "--format", "json")
    done = run(KBTOOLS, "evaluate", cases, *options, "--db", "kb.duckdb", cwd=folder)
    if json.loads(done.out)["systems"]["tb"]["cases"] != count:
        raise SystemExit(f"evaluate did not score all {count:,} cases")
    return done


def main() -> None:
    targets = Targets("Evaluation")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(KBTOOLS, "ingest", reference_data() / "oracle", "--db", "kb.duckdb", cwd=folder)
        # Straight to a file: a child's peak memory is never reported below its parent's.
        with (folder / "many.jsonl").open("w+") as cases:
            simulate = [KBTOOLS, "simulate", "--cases", str(MANY), "--db", "kb.duckdb"]
            subprocess.run(simulate, cwd=folder, stdout=cases, check=True)
            cases.seek(0)
            (folder / "few.jsonl").write_text("".join(islice(cases, FEW)))
        few = evaluated("few.jsonl", FEW, folder)
        many = evaluated("many.jsonl", MANY, folder)
        resumed = evaluated("many.jsonl", MANY, folder)
    targets.at_most(f"{MANY:,} cases through TB, one process", many.seconds, 120, "s")
    targets.row(
        f"Peak memory, {FEW:,} and {MANY:,} cases",
        f"{few.megabytes:.0f} and {many.megabytes:.0f} MB",
    )
    targets.at_most("Ratio of the two", many.megabytes / few.megabytes, 1.5)
    targets.row(f"Resuming after {MANY:,} finished cases", f"{resumed.seconds:.0f} s")


if __name__ == "__main__":
    main()
