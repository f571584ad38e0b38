"""python -m scripts.counting DATA [--project FOLDER] [PART ...]

DATA holds NHDS10.PU.txt.bz2 and the folder public/. The parts are tables, nhanes, emergency and
orphanet; by default all are made. Entries lose the numbers of a part that is not named.
"""

import argparse
import shutil
import sys
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

import kbtools
from kbtools.derive.knowledge_base import derive_kb
from kbtools.formats.sources.folder import read_sources
from kbtools.formats.text import read_text, write_text
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.strata import ALL
from kbtools.workflows.starter import builtin_folder
from scripts.counting import emergency, nhanes, orphanet
from scripts.counting.entry_lines import Entries, as_written
from scripts.counting.profiles import Profiles

PARTS = ("tables", "nhanes", "emergency", "orphanet")


def make_tables(data: Path, sources: Path) -> None:
    """The tables from which `ingest` counts priors."""
    public, nhds = data / "public", data / "NHDS10.PU.txt.bz2"
    gems, hospital = public / "gems.tsv.bz2", "National Hospital Discharge Survey 2010, NCHS"
    kbtools.aggregate(nhds, out=sources / "discharges.csv", source=hospital)
    kbtools.aggregate(nhds, out=sources / "counts/hospital.csv", gems=gems, source=hospital)
    kbtools.aggregate(
        public / "nhamcs.tsv.bz2",
        out=sources / "counts/emergency.csv",
        without=[f"year={emergency.HELD_OUT}"],
        source="NHAMCS 2016-2018 and 2020-2021, NCHS",
    )
    kbtools.aggregate(
        public / "namcs.tsv.bz2",
        out=sources / "counts/office.csv",
        gems=gems,
        only=["visit_type=new"],
        source="NAMCS 2007-2010, NCHS",
    )


def count_into_entries(public: Path, sources: Path, parts: Collection[str]) -> KnowledgeBase:
    """Start from the entries as they were written, so that no run depends on an earlier one."""
    with TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(sources, Path(scratch) / "kb_sources"))
        for path in copy.rglob("*.yaml"):
            path.write_text(as_written(read_text(path)), encoding="utf-8")
        kb, entries = _built(copy), Entries()
        leaks = kb.findings.set_index("id")["leak"].to_dict()
        if "nhanes" in parts:
            leaks |= nhanes.count(_table(public / "nhanes.tsv.bz2"), kb, entries)
        profiles = Profiles(kb, leaks, entries)
        if "emergency" in parts:
            emergency.count(_table(public / "nhamcs.tsv.bz2"), kb, profiles)
        if "orphanet" in parts:
            annotations = builtin_folder("hpo") / "phenotype.hpoa"
            orphanet.count(_table(public / "diseases.tsv.bz2"), annotations, kb, profiles)
        entries.save()
        counted = _built(copy)
        for path in copy.rglob("*.yaml"):
            if (text := read_text(path)) != read_text(target := sources / path.relative_to(copy)):
                write_text(target, text)
    return counted


def shares(kb: KnowledgeBase) -> str:
    """How many of each kind of number are counted, and how many each source has."""
    priors = kb.all_priors[(kb.all_priors[["sex", "age_band"]] == ALL).all(axis=1)]
    kinds = {"Links": kb.links, "Leaks": kb.findings}
    kinds |= {f"Priors, {setting}": rows for setting, rows in priors.groupby("setting")}
    lines = []
    for kind, rows in kinds.items():
        counted = rows["basis"] == "counted"
        lines.append(f"{kind}: {counted.sum():,} of {len(rows):,} counted ({counted.mean():.1%})")
        by_source = rows[rows["source"] != ""].groupby(["source", "basis"]).size()
        lines += [f"  {source}: {size:,} {basis}" for (source, basis), size in by_source.items()]
    return "\n".join(lines)


def _built(folder: Path) -> KnowledgeBase:
    sources = read_sources(folder)
    if sources.faults:
        raise sources.faults[0]
    return derive_kb(sources)


def _table(path: Path) -> pd.DataFrame:
    text = dict.fromkeys(("reasons", "orphanet"), str)
    return pd.read_csv(path, sep="\t", quoting=3, dtype=text, low_memory=False)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--project", type=Path, default=Path())
    given = parser.parse_intermixed_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}.")
    parts, sources = given.parts or PARTS, given.project / "kb_sources"
    try:
        if "tables" in parts:
            make_tables(given.data, sources)
        if set(parts) != {"tables"}:
            print(shares(count_into_entries(given.data / "public", sources, parts)))
    except (kbtools.InputError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
