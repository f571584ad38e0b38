"""Which files of a project or source folder hold what."""

from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from rapidfuzz import fuzz

from kbtools.formats.sources.csv_tables import CSV_TABLES
from kbtools.formats.sources.manifest import MANIFEST
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.settings import Settings

_SOURCES = "kb_sources"
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods")
_LIKE_A_NAME = 85

USUAL_NAMES = {
    "profiles": ("diseases.txt", "profiles/*.txt"),
    "vocabulary": ("findings.txt", "findings/*.txt"),
    "ontology": ("hp.obo",),
    "annotations": ("phenotype.hpoa",),
} | {kind: (f"{kind}.[ct]sv", f"{kind}/*.[ct]sv") for kind in ("discharges", *CSV_TABLES)}
"""Each kind of file that kb.toml may name, and where it is looked for if kb.toml does not."""


def project_root(folder: Path) -> Path:
    """The project that a kb_sources folder belongs to; any other folder stands for itself."""
    if folder.is_file():
        raise InputError("this is a file. Give the folder that holds it.", Place(folder))
    if not folder.is_dir():
        raise InputError("no such folder. Check the path.", Place(folder))
    if folder.resolve().name != _SOURCES or (folder / _SOURCES).is_dir():
        return folder
    return folder.parent if folder.name == _SOURCES else folder / ".."


def source_folders(folder: Path) -> list[Path]:
    """Where a project or a bare source folder keeps its files; the first holds kb.toml."""
    root = project_root(folder)
    return [root / _SOURCES, root / "mappings"] if (root / _SOURCES).is_dir() else [root]


def misnamed_files(folders: Sequence[Path], files: dict[str, list[Path]]) -> dict[str, str]:
    """Each unread file whose name is almost that of a table that is missing, and that name."""
    read = {path for paths in files.values() for path in paths}
    return {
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
            raise InputError(f"files.{kind} is unknown. Use one of: {', '.join(files)}.", manifest)
        files[kind] = []
        for pattern in [named] if isinstance(named, str) else named:
            if not (found := matching(folders[0], pattern)):
                raise InputError(f"no file matches {pattern!r}. Correct files.{kind}.", manifest)
            files[kind] += found
    return files


def matching(folder: Path, pattern: str) -> list[Path]:
    """The files that a pattern names. Its last part may hold wildcards, and ignores case."""
    wanted = folder / pattern
    if not wanted.parent.is_dir():
        return []
    return sorted(
        path
        for path in wanted.parent.iterdir()
        if fnmatch(path.name.lower(), wanted.name.lower())
        and path.is_file()
        and not path.name.startswith((".", "~$"))
    )


def only(paths: list[Path]) -> Path | None:
    if len(paths) > 1:
        raise InputError(f"{paths[0]} is a file of the same kind. Keep one.", Place(paths[1]))
    return paths[0] if paths else None
