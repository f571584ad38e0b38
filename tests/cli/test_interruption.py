"""Long runs, stopped as a terminal or the system stops them."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import kbtools
from tests.samples import NETWORK

psutil = pytest.importorskip("psutil")

CASE = {"positive": ["fever", "toe"], "reference": ["gout"]}
EXAMPLE = Path(kbtools.__file__).parent / "incomplete/example.bif"
ENDLESS = ["many.jsonl", "--algorithm", "s", "--trials", "10000000", "--jobs", "2"]
PATIENCE = 60  # Against hanging: uninterrupted, each run takes many minutes.


@pytest.fixture
def start(write, cli):
    write(NETWORK | {"many.jsonl": f"{json.dumps(CASE)}\n" * 2000})
    cli("ingest")

    @contextmanager
    def start(*arguments):
        with subprocess.Popen(
            [sys.executable, "-m", "kbtools", *arguments],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it.
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    return start


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_a_worker(process):
    return any("--process-name" in c.cmdline() for c in psutil.Process(process.pid).children())


def ended(process):
    """Standard error closes only when the last of the workers, which share it, has ended."""
    said = process.communicate(timeout=PATIENCE)[1]
    return process.returncode, said


@pytest.mark.parametrize(
    "arguments",
    [["diagnose", *ENDLESS], ["net", "study", EXAMPLE, "--out", "study", "--jobs", "2"]],
    ids=lambda arguments: arguments[0],
)
def test_ctrl_c_ends_workers_quietly_even_while_they_start(start, arguments):
    with start(*arguments) as process:
        wait_for(lambda: has_a_worker(process))
        time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
        status, said = ended(process)
    assert (status, "Traceback" in said, "Warning" in said) == (130, False, False)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=lambda stop: stop.name)
def test_a_folder_is_held_until_its_run_is_stopped_and_then_resumes(start, cli, tmp_path, stop):
    study = ["evaluate", "many.jsonl", "--algorithm", "s", "--trials", "200000", "--out", "study"]
    journal = tmp_path / "study/results.jsonl"
    with start(*study, "--jobs", "2") as process:
        wait_for(lambda: journal.exists() and journal.read_text().count("\n") > 2)
        second = cli(*study)
        assert (second.status, "another run is writing here" in second.err) == (2, True)
        (os.killpg if stop is signal.SIGINT else os.kill)(process.pid, stop)
        status, said = ended(process)
    assert "Traceback" not in said, said
    assert status == {signal.SIGINT: 130}.get(stop, -stop)
    done = journal.read_text().count("\n") - 1
    (tmp_path / "many.jsonl").write_text(f"{json.dumps(CASE)}\n" * (done + 1))
    rerun = cli(*study)
    assert (rerun.status, "resuming" in rerun.err) == (0, True)
    assert f"Cases: {done + 1} scored" in rerun.out
