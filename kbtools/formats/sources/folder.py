"""The files of a source folder, read into `Sources`."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from kbtools.formats.sources import internist
from kbtools.formats.sources.csv_tables import CSV_TABLES
from kbtools.formats.sources.discharge_tables import read_counts
from kbtools.formats.sources.entries.reader import Watch, read_entries
from kbtools.formats.sources.files import find_files, matching, misnamed_files, only
from kbtools.formats.sources.fitted import manifests_in, read_numbers
from kbtools.formats.sources.hpo.catalogues import MONDO_IDS, read_genes, read_identities
from kbtools.formats.sources.hpo.diseases import Diseases
from kbtools.formats.sources.hpo.overrides import own_rows_first
from kbtools.formats.sources.hpo.terms import read_hpo_terms
from kbtools.formats.sources.layout import source_folders
from kbtools.formats.sources.manifest import MANIFEST, read_settings
from kbtools.formats.text import digest_of
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.discharges import HOSPITAL, CountTable
from kbtools.model.kb.knowledge_base import Tables, conform, fold
from kbtools.model.kb.settings import PriorSettings, Settings
from kbtools.model.kb.sources import SOURCE_TABLES, Sources

_READERS: dict[str, Callable[[Path, list[InputError]], Tables]] = {
    "profiles": internist.read_profiles,
    "vocabulary": internist.read_findings,
} | {kind: table.read for kind, table in CSV_TABLES.items()}


def read_sources(
    folder: Path,
    *,
    discharges: Path | None = None,
    hpo_additions: Path | None = None,
    watch: Watch = iter,
) -> Sources:
    """Read a project or source folder. Lines that cannot be read are kept as faults.

    `discharges` takes the place of all the folder's counts. If the folder holds HPO, the
    settings and tables of `hpo_additions` come first, under the folder's own.
    """
    folders = source_folders(folder)
    manifests = manifests_in(folders[0])
    settings = read_settings(manifests)
    files = find_files(folders, settings)
    reading = _Reading()
    if files["ontology"] or files["annotations"]:
        if hpo_additions:
            settings = read_settings([*matching(hpo_additions, MANIFEST), *manifests])
        mondo = only(matching(hpo_additions, MONDO_IDS)) if hpo_additions else None
        is_counted = bool(discharges or files["discharges"] or files["counts"])
        settings = reading.read_hpo(files, settings, folders[0], mondo, is_counted=is_counted)
        if hpo_additions:
            reading.read_additions(find_files([hpo_additions], Settings()))
    reading.read_entries(files["disease_entries"], files["finding_entries"], watch)
    reading.read_files(files)
    if not any(files[kind] for kind in ("profiles", "diseases", "annotations")):
        settings = _with_algorithm_for_entries(settings)
    counts = reading.read_counts(files, discharges, settings.priors)
    settings = _with_default_setting(settings, counts, Place(folders[0] / MANIFEST))
    for manifest in manifests:
        reading.add(manifest, {})
    tables = reading.tables()
    if files["annotations"]:
        tables = own_rows_first(tables, files["annotations"][0])
    reading.faults += _uncounted_settings(tables, counts)
    if files["profiles"] and tables["findings"].empty:
        # Profiles alone: their lines are all that defines the findings.
        named = tables["links"].sort_values("name", key=lambda names: names == "", kind="stable")
        findings = named.drop_duplicates("finding").sort_index().rename(columns={"finding": "id"})
        tables["findings"] = conform(findings, SOURCE_TABLES["findings"])
    if not reading.faults:
        _require_network(tables, folders[0])
    if discharges:
        files["discharges"].append(discharges)
    return Sources(
        misnamed=misnamed_files(folders, files),
        settings=settings,
        settings_file=str(folders[0] / MANIFEST),
        tables=tables,
        counts=counts,
        fitted=read_numbers(manifests),
        faults=tuple(reading.faults),
    )


def _with_algorithm_for_entries(settings: Settings) -> Settings:
    """Where every disease is an entry, the default is `differential`."""
    if "algorithm" in settings.kb.model_fields_set:
        return settings
    about = settings.kb.model_copy(update={"algorithm": "differential"})
    return settings.model_copy(update={"kb": about})


def _with_default_setting(
    settings: Settings, counts: tuple[CountTable, ...], manifest: Place
) -> Settings:
    """Where the counts have only one setting, that is the default."""
    known = sorted({table.setting for table in counts})
    name = known[0] if len(known) == 1 else fold(settings.priors.setting)
    if known and name not in known:
        remedy = f"Set priors.setting to one of: {', '.join(known)}."
        raise InputError(f"there are no counts for the setting {name!r}. {remedy}", manifest)
    priors = settings.priors.model_copy(update={"setting": name})
    return settings.model_copy(update={"priors": priors})


def _uncounted_settings(tables: Tables, counts: tuple[CountTable, ...]) -> list[InputError]:
    """Beside counts, a given prior of a setting that they lack is a slip, and would not apply."""
    known = sorted({table.setting for table in counts})
    remedy = f"Leave it blank, or write one of: {', '.join(known)}."
    return [
        InputError(f"there are no counts for the setting {name!r}. {remedy}", Place(file, line))
        for given in ((tables["priors"], tables["strata"]) if known else ())
        for name, file, line in given[["setting", "file", "line"]].itertuples(index=False)
        if name and name not in known
    ]


def _require_network(tables: Tables, folder: Path) -> None:
    for name in ("diseases", "links", "findings"):
        if tables[name].empty:
            raise InputError(
                f"no {name} were found here. Give a folder with entries in diseases/ and "
                "findings/; or diseases.txt; or diseases.csv, findings.csv and links.csv; or "
                "hp.obo and phenotype.hpoa. `kbtools init FOLDER` writes a project to start from.",
                Place(folder),
            )


@dataclass
class _Reading:
    """The pieces of each source table, as file after file is read."""

    pieces: dict[str, list[pd.DataFrame]] = field(default_factory=dict)
    files: list[tuple[str, str, str]] = field(default_factory=list)
    faults: list[InputError] = field(default_factory=list)

    def add(self, path: Path, tables: Tables, version: str = "") -> None:
        self.files.append((str(path), digest_of(path), version))
        for name, table in tables.items():
            self.pieces.setdefault(name, []).append(table.assign(file=str(path)))

    def read_entries(self, diseases: list[Path], findings: list[Path], watch: Watch) -> None:
        for name, table in read_entries(diseases, findings, self.faults, watch).items():
            self.pieces.setdefault(name, []).append(table)
        for path in (*diseases, *findings):
            self.add(path, {})

    def read_files(self, files: dict[str, list[Path]]) -> None:
        for kind, read in _READERS.items():
            for path in files[kind]:
                self.add(path, read(path, self.faults))

    def read_counts(
        self, files: dict[str, list[Path]], instead: Path | None, settings: PriorSettings
    ) -> tuple[CountTable, ...]:
        """The discharges, which are a hospital's, then the tables that their settings name."""
        discharges = instead or only(files["discharges"])
        named = {discharges: HOSPITAL} if discharges else {}
        named |= {path: fold(path.stem) for path in ([] if instead else files["counts"])}
        tables = []
        for path, setting in named.items():
            table = read_counts(path, setting, settings.unit, self.faults)
            stated = settings.source if path == discharges else ""
            tables.append(replace(table, source=stated or table.source or path.name))
            self.add(path, {})
        return tuple(tables)

    def read_hpo(
        self,
        files: dict[str, list[Path]],
        settings: Settings,
        folder: Path,
        mondo: Path | None,
        *,
        is_counted: bool,
    ) -> Settings:
        """Returns the settings with the ontology's release as the version, if they give none.

        Where the folder has counts of patients, the priors are left to those.
        """
        ontology, annotations = only(files["ontology"]), only(files["annotations"])
        if ontology is None or annotations is None:
            raise InputError(
                "HPO needs both hp.obo and phenotype.hpoa. Add the other.", Place(folder)
            )
        release, terms = read_hpo_terms(ontology, self.faults)
        self.add(ontology, terms, release)
        identities = read_identities(mondo) if mondo else {}
        diseases = Diseases(annotations, settings, terms, identities, self.faults)
        genes = None
        if path := only(files["genes"]):
            genes = read_genes(path, self.faults)
            self.add(path, {"disease_links": diseases.gene_links(genes)})
        with_priors = not (settings.priors.uniform or is_counted)
        self.add(annotations, diseases.tables(genes, with_priors=with_priors))
        if mondo:
            self.add(mondo, {})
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
        self.pieces["sources"] = [pd.DataFrame(self.files, columns=["name", "hash", "version"])]
        return {
            name: conform(pd.concat(self.pieces[name]) if name in self.pieces else None, columns)
            for name, columns in SOURCE_TABLES.items()
        }
