"""What the benchmarks share: the reference data, timing, and a table of targets."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

KBTOOLS = str(Path(sys.executable).with_name("kbtools"))


def reference_data() -> Path:
    folder = os.environ.get("KBTOOLS_REFERENCE_DATA")
    if not folder or not Path(folder).is_dir():
        sys.exit("Set KBTOOLS_REFERENCE_DATA to the reference data: see docs/benchmarks.md.")
    return Path(folder).resolve()


def seconds(work: Callable[[], object], *, repeats: int = 1) -> float:
    """The median wall time of a call."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    status: int
    out: str


def run(*command: object, cwd: Path | None = None, check: bool = True) -> Run:
    """A whole process: its wall time, peak resident memory and standard output."""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=out, stderr=err)
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        if check and process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{err.read()}")
        return Run(elapsed, usage.ru_maxrss / 1024, process.returncode, out.read())


def median_run(*command: object, repeats: int = 3, cwd: Path | None = None) -> Run:
    runs = sorted((run(*command, cwd=cwd) for _ in range(repeats)), key=lambda r: r.seconds)
    return runs[repeats // 2]


class Targets:
    """A Markdown table, printed a row at a time."""

    def __init__(self, title: str) -> None:
        print(f"\n## {title}\n\n| What | Target | Measured | |\n| --- | --- | --- | --- |")

    def row(self, what: str, measured: str, target: str = "", met: bool | None = None) -> None:
        verdict = "" if met is None else "met" if met else "**missed**"
        print(f"| {what} | {target} | {measured} | {verdict} |", flush=True)

    def at_most(self, what: str, value: float, limit: float, unit: str = "") -> None:
        self.row(what, _figure(value, unit), f"≤ {_figure(limit, unit)}", value <= limit)

    def at_least(self, what: str, value: float, limit: float, unit: str = "") -> None:
        self.row(what, _figure(value, unit), f"≥ {_figure(limit, unit)}", value >= limit)


def _figure(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}".strip() if value >= 100 else f"{value:.3g} {unit}".strip()
