"""Which files of a project or source folder hold what."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fnmatch import translate
from pathlib import Path

from rapidfuzz import fuzz

from kbtools.formats.sources.csv_tables import CSV_TABLES
from kbtools.formats.sources.manifest import MANIFEST
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.settings import Settings
from kbtools.model.near_match import did_you_mean

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods")
_LIKE_A_NAME = 85
_ENTRY_FOLDERS = {"disease_entries": "diseases/**/*", "finding_entries": "findings/**/*"}

USUAL_NAMES = {
    "disease_entries": ("diseases/**/*.yaml", "diseases/**/*.yml"),
    "finding_entries": ("findings/*.yaml", "findings/*.yml"),
    "profiles": ("diseases.txt", "profiles/*.txt"),
    "vocabulary": ("findings.txt", "findings/*.txt"),
    "counts": ("counts/*.[ct]sv",),
    "ontology": ("hp.obo",),
    "annotations": ("phenotype.hpoa",),
    "genes": ("genes_to_phenotype.txt",),
} | {kind: (f"{kind}.[ct]sv", f"{kind}/*.[ct]sv") for kind in ("discharges", *CSV_TABLES)}
"""Each kind of file that kb.toml may name, and where it is looked for if kb.toml does not."""


def misnamed_files(folders: Sequence[Path], files: dict[str, list[Path]]) -> dict[str, str]:
    """Each unread file among entries or named almost as a missing table, and the name it lacks."""
    read = {path for paths in files.values() for path in paths}
    among_entries = {
        str(path): f"{path.name.partition('.')[0]}.yaml"
        for kind, pattern in _ENTRY_FOLDERS.items()
        for path in (matching(folders[0], pattern) if files[kind] else ())
        if path not in read and path.stem.lower() != "readme" and not path.name.endswith("~")
    }
    return among_entries | {
        str(path): f"{kind}.csv"
        for folder in folders
        for path in matching(folder, "*")
        if path not in read and path.suffix.lower() in _TABLE_SUFFIXES
        for kind in ("discharges", *CSV_TABLES)
        if not files[kind] and fuzz.ratio(path.stem.lower(), kind) >= _LIKE_A_NAME
    }


def find_files(folders: Sequence[Path], settings: Settings) -> dict[str, list[Path]]:
    manifest = Place(folders[0] / MANIFEST)
    files = {
        kind: [path for f in folders for name in names for path in matching(f, name)]
        for kind, names in USUAL_NAMES.items()
    }
    for kind, named in settings.files.items():
        if kind not in files:
            remedy = did_you_mean(kind, list(files)) or f" Use one of: {', '.join(files)}."
            raise InputError(f"files.{kind} is unknown.{remedy}", manifest)
        files[kind] = []
        for pattern in [named] if isinstance(named, str) else named:
            if not (found := matching(folders[0], pattern)):
                raise InputError(f"no file matches {pattern!r}. Correct files.{kind}.", manifest)
            files[kind] += found
    return files


def searched_folders(folders: Sequence[Path], named: Mapping[str, str | list[str]]) -> set[Path]:
    """Every folder, whether or not it exists, in which a new file could be a source."""
    usual = [name for names in USUAL_NAMES.values() for name in names]
    own = [
        name for names in named.values() for name in ([names] if isinstance(names, str) else names)
    ]
    searched = {(folder / name).parent for folder in folders for name in (*usual, *own)}
    tops = {folder.parent for folder in searched if folder.name == "**"}
    return searched | tops | {Path(inner) for top in tops for inner, _, _ in os.walk(top)}


def matching(folder: Path, pattern: str) -> list[Path]:
    """The files that a pattern names, hidden ones aside.

    Its last part may hold wildcards, and ignores case. A `**` before that is any folders between.
    """
    wanted = folder / pattern
    is_deep = wanted.parent.name == "**"
    top = wanted.parent.parent if is_deep else wanted.parent
    if not top.is_dir():
        return []
    fits = re.compile(translate(wanted.name.lower())).match
    return [top.joinpath(*parts) for parts in sorted(_files(top, fits, is_deep))]


def _files(
    folder: Path | str, fits: Callable[[str], object], is_deep: bool
) -> Iterator[tuple[str, ...]]:
    for entry in os.scandir(folder):
        if entry.name.startswith((".", "~$")):
            continue
        if fits(entry.name.lower()) and entry.is_file():
            yield (entry.name,)
        elif is_deep and entry.is_dir(follow_symlinks=False):
            yield from ((entry.name, *parts) for parts in _files(entry.path, fits, is_deep))


def only(paths: list[Path]) -> Path | None:
    if len(paths) > 1:
        raise InputError(f"{paths[0]} is a file of the same kind. Keep one.", Place(paths[1]))
    return paths[0] if paths else None
