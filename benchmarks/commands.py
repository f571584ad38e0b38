"""Whole commands on whole knowledge bases: start-up, ingest, validation, scale and refusals."""

import json
import shutil
import tempfile
from pathlib import Path

import pandas as pd

from benchmarks.harness import KBTOOLS, Targets, median_run, reference_data, run
from kbtools.model import limits
from kbtools.workflows.starter import starter_folder


def tiled(oracle: Path, copies: int, folder: Path) -> Path:
    """The oracle network several times over, under new ids."""
    folder.mkdir()
    id_columns = {
        "diseases": ["id", "name"],
        "findings": ["id", "name"],
        "links": ["disease", "finding"],
    }
    for name, columns in id_columns.items():
        table = pd.read_csv(oracle / f"{name}.csv", dtype=str)
        tiles = [
            table.assign(**{c: table[c] + f"-{n}" * bool(n) for c in columns})
            for n in range(copies)
        ]
        pd.concat(tiles).to_csv(folder / f"{name}.csv", index=False)
    return folder


def curation(data: Path, scratch: Path) -> None:
    table, store = Targets("Whole commands"), ("--db", scratch / "kb.duckdb")
    table.at_most("`--help`", median_run(KBTOOLS, "--help", repeats=9).seconds, 0.3, "s")
    nhds = data / "NHDS10.PU.txt.bz2"
    for what, command in {
        "`aggregate` of NHDS 2010": ("aggregate", nhds, "--out", scratch / "counts.csv"),
        "`ingest` of the starter with NHDS 2010's records": (
            "ingest",
            starter_folder(),
            "--discharges",
            nhds,
            *store,
        ),
    }.items():
        done = median_run(KBTOOLS, *command)
        table.at_most(what, done.seconds, 10, "s")
        table.at_most("its peak memory", done.megabytes, 1000, "MB")
    for what, limit, command in [
        ("`ingest` of the starter", 10, ("ingest", starter_folder(), *store)),
        ("`ingest` of the oracle", 3, ("ingest", data / "oracle", *store)),
        ("`validate` of the oracle", 5, ("validate", data / "oracle")),
    ]:
        table.at_most(what, median_run(KBTOOLS, *command).seconds, limit, "s")


def scale(data: Path, scratch: Path) -> None:
    table, store = Targets("Ten times the paper's knowledge base"), ("--db", scratch / "kb.duckdb")
    folders = [tiled(data / "oracle", copies, scratch / f"times-{copies}") for copies in (1, 10)]
    runs = [
        {
            "ingest": run(KBTOOLS, "ingest", folder, *store),
            "validate": run(KBTOOLS, "validate", folder),
            "diagnose": run(KBTOOLS, "diagnose", data / "oracle" / "cases.jsonl", *store),
        }
        for folder in folders
    ]
    for command, small in runs[0].items():
        large = runs[1][command]
        measured = (
            f"{small.seconds:.1f} to {large.seconds:.1f} s; "
            f"{small.megabytes:.0f} to {large.megabytes:.0f} MB"
        )
        in_proportion = (
            large.seconds <= 10 * small.seconds and large.megabytes <= 10 * small.megabytes
        )
        table.row(f"`{command}`", measured, "≤ 10 times", in_proportion)


def refusals(scratch: Path) -> None:
    aliases = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
    )
    cases = {
        "text.txt": "fever " * limits.MAX_TEXT_CHARACTERS,
        "findings.json": json.dumps(
            {"positive": [f"f{n}" for n in range(10 * limits.MAX_CASE_FINDINGS)]}
        ),
        "nesting.json": "[" * 1_000_000,
        "nesting.yaml": "[" * 500_000,
        "aliases.yaml": aliases,
        "size.json": " " * (limits.MAX_DOCUMENT_BYTES + 1) + "{}",
    }
    commands = {"trials": ("diagnose", "--present", "fever", "--trials", limits.MAX_TRIALS + 1)}
    for name, text in cases.items():
        (scratch / name).write_text(text)
        commands[name] = ("diagnose", scratch / name)
    folder = shutil.copytree(scratch / "times-1", scratch / "too-large")
    with (folder / "links.csv").open("r+b") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    commands["links.csv"] = ("ingest", folder)
    run(KBTOOLS, "ingest", "--builtin", "starter", cwd=scratch)
    table = Targets("Refusals past a limit")
    for name, command in commands.items():
        done = run(KBTOOLS, *command, cwd=scratch, check=False)
        measured = f"{done.seconds:.2f} s, {done.megabytes:.0f} MB, status {done.status}"
        table.row(
            name,
            measured,
            "≤ 2 s, 1 GB",
            done.status > 0 and done.seconds <= 2 and done.megabytes <= 1000,
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        curation(reference_data(), Path(temporary))
        scale(reference_data(), Path(temporary))
        refusals(Path(temporary))
