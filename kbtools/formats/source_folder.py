"""A source folder: which files it holds, and all of them read into `Sources`."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

import pandas as pd

from kbtools.formats import internist
from kbtools.formats.discharge_tables import read_discharges
from kbtools.formats.hpo_diseases import read_hpo_diseases
from kbtools.formats.hpo_terms import read_hpo_terms
from kbtools.formats.manifest import MANIFEST, read_settings
from kbtools.formats.source_tables import CSV_TABLES
from kbtools.model.errors import InputError, Place
from kbtools.model.knowledge_base import conform
from kbtools.model.settings import Settings
from kbtools.model.sources import SOURCE_TABLES, Sources

Tables = dict[str, pd.DataFrame]

_READERS: dict[str, Callable[[Path, list[InputError]], Tables]] = {
    "profiles": internist.read_profiles,
    "vocabulary": internist.read_findings,
} | {kind: table.read for kind, table in CSV_TABLES.items()}

USUAL_NAMES = {
    "profiles": ("diseases.txt", "profiles/*.txt"),
    "vocabulary": ("findings.txt", "findings/*.txt"),
    "ontology": ("hp.obo",),
    "annotations": ("phenotype.hpoa",),
} | {kind: (f"{kind}.[ct]sv", f"{kind}/*.[ct]sv") for kind in ("discharges", *CSV_TABLES)}
"""Each kind of file that kb.toml may name, and where it is looked for if kb.toml does not."""


def source_folders(folder: Path) -> list[Path]:
    """Where a project or a bare source folder keeps its files; the first holds kb.toml."""
    if not folder.is_dir():
        raise InputError("no such folder. Check the path.", Place(folder))
    if (folder / "kb_sources").is_dir():
        return [folder / "kb_sources", folder / "mappings"]
    if folder.resolve().name == "kb_sources":
        return [folder, folder.parent / "mappings" if folder.name else Path("../mappings")]
    return [folder]


def read_sources(
    folder: Path, *, discharges: Path | None = None, hpo_additions: Path | None = None
) -> Sources:
    """Read a project or source folder. Lines that cannot be read are kept as faults.

    `discharges` takes the place of the folder's own counts. If the folder holds HPO, the
    settings and tables of `hpo_additions` come first, under the folder's own.
    """
    folders = source_folders(folder)
    manifests = _matching(folders[0], MANIFEST)
    settings = read_settings(manifests)
    files = _find_files(folders, settings)
    reading = _Reading()
    if files["ontology"] or files["annotations"]:
        if hpo_additions:
            settings = read_settings([*_matching(hpo_additions, MANIFEST), *manifests])
        settings = reading.read_hpo(files, settings, folders[0])
        if hpo_additions:
            reading.read_additions(_find_files([hpo_additions], Settings()))
    reading.read_files(files)
    counts = None
    if counts_file := discharges or _only(files["discharges"]):
        counts = read_discharges(counts_file, unit=settings.priors.unit, faults=reading.faults)
        reading.add(counts_file, {})
    for manifest in manifests:
        reading.add(manifest, {})
    tables = reading.tables()
    if tables["diseases"].empty and not reading.faults:
        raise InputError(
            "no diseases were found here. Give a folder with diseases.txt; or diseases.csv, "
            "findings.csv and links.csv; or hp.obo and phenotype.hpoa. `kbtools init FOLDER` "
            "writes a project to start from.",
            Place(folders[0]),
        )
    if tables["findings"].empty:
        # Profiles alone: their lines are all that defines the findings.
        named = tables["links"].sort_values("name", key=lambda names: names == "", kind="stable")
        findings = named.drop_duplicates("finding").sort_index().rename(columns={"finding": "id"})
        tables["findings"] = conform(findings, SOURCE_TABLES["findings"])
    return Sources(
        settings=settings,
        settings_file=str(folders[0] / MANIFEST),
        tables=tables,
        discharges=counts,
        faults=tuple(reading.faults),
    )


@dataclass
class _Reading:
    """The pieces of each source table, as file after file is read."""

    pieces: dict[str, list[pd.DataFrame]] = field(default_factory=dict)
    faults: list[InputError] = field(default_factory=list)

    def add(self, path: Path, tables: Tables, version: str = "") -> None:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        source = pd.DataFrame({"name": [str(path)], "hash": digest, "version": version})
        for name, table in (tables | {"sources": source}).items():
            self.pieces.setdefault(name, []).append(table.assign(file=str(path)))

    def read_files(self, files: dict[str, list[Path]]) -> None:
        for kind, read in _READERS.items():
            for path in files[kind]:
                self.add(path, read(path, self.faults))

    def read_hpo(self, files: dict[str, list[Path]], settings: Settings, folder: Path) -> Settings:
        """Returns the settings with the ontology's release as the version, if they give none."""
        ontology, annotations = _only(files["ontology"]), _only(files["annotations"])
        if ontology is None or annotations is None:
            raise InputError(
                "HPO needs both hp.obo and phenotype.hpoa. Add the other.", Place(folder)
            )
        release, terms = read_hpo_terms(ontology, settings.hpo.synonym_scopes, self.faults)
        self.add(ontology, terms, release)
        self.add(annotations, read_hpo_diseases(annotations, settings.hpo, terms, self.faults))
        about = settings.kb.model_copy(update={"version": settings.kb.version or release})
        return settings.model_copy(update={"kb": about})

    def read_additions(self, files: dict[str, list[Path]]) -> None:
        """Our own tables for HPO, less their rows for terms that this release lacks."""
        terms = self.pieces["findings"][0]["id"]
        for kind, read in _READERS.items():
            for path in files[kind]:
                tables = read(path, self.faults)
                self.add(path, {n: t[t["finding"].isin(terms)] for n, t in tables.items()})

    def tables(self) -> Tables:
        return {
            name: conform(pd.concat(self.pieces[name]) if name in self.pieces else None, columns)
            for name, columns in SOURCE_TABLES.items()
        }


def _find_files(folders: Sequence[Path], settings: Settings) -> dict[str, list[Path]]:
    manifest = Place(folders[0] / MANIFEST)
    files = {
        kind: [path for f in folders for name in names for path in _matching(f, name)]
        for kind, names in USUAL_NAMES.items()
    }
    for kind, named in settings.files.items():
        if kind not in files:
            raise InputError(f"files.{kind} is unknown. Use one of: {', '.join(files)}.", manifest)
        files[kind] = []
        for pattern in [named] if isinstance(named, str) else named:
            if not (found := _matching(folders[0], pattern)):
                raise InputError(f"no file matches {pattern!r}. Correct files.{kind}.", manifest)
            files[kind] += found
    return files


def _matching(folder: Path, pattern: str) -> list[Path]:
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


def _only(paths: list[Path]) -> Path | None:
    if len(paths) > 1:
        raise InputError(f"{paths[0]} is a file of the same kind. Keep one.", Place(paths[1]))
    return paths[0] if paths else None
