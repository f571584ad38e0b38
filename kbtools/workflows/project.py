"""One knowledge base with all that belongs to it, ready to be asked."""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, Unpack, overload

from kbtools.formats.sources.layout import SOURCES, project_root
from kbtools.model.case import Candidate, Case, CaseFailure, MappedCase
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.settings import Settings
from kbtools.model.notebook import Batch
from kbtools.model.results import Diagnosis
from kbtools.store.ready import open_kb
from kbtools.workflows.curation.staleness import Change, changed_sources, warn_if_stale
from kbtools.workflows.diagnosis.diagnose import DiagnoseOptions, Diagnoser
from kbtools.workflows.diagnosis.given import Cases, ManyCases, OneCase, as_cases, is_one, the_case
from kbtools.workflows.diagnosis.map_cases import (
    MapOptions,
    make_mapper,
    map_one,
    map_or_fail,
    reviewed_file,
)
from kbtools.workflows.starter import builtin_folder, starter_folder, starter_kb

if TYPE_CHECKING:  # Each task's modules load when it is first asked for.
    from kbtools.evaluation.summary import Evaluation
    from kbtools.formats.cases.columns import GivenColumns
    from kbtools.model.fitting import Fit
    from kbtools.model.kb.drafts import Draft, Editable, Kind, Preview
    from kbtools.model.kb.lookup import DiseaseEntry, FindingEntry, Hit, SideBySide
    from kbtools.model.kb.problems import Problem
    from kbtools.reading.mapper import Mapper
    from kbtools.workflows.curation.editing.editor import Editor
    from kbtools.workflows.curation.ingest import Ingested
    from kbtools.workflows.curation.upgrade import Upgraded
    from kbtools.workflows.diagnosis.consultation import AskFinding
    from kbtools.workflows.diagnosis.corrections import Correction
    from kbtools.workflows.diagnosis.review import Ask
    from kbtools.workflows.study.evaluate import EvaluateOptions
    from kbtools.workflows.study.simulate import SimulateOptions

Built = TypeVar("Built")
PathLike = Path | str

STORE = "kb.duckdb"
_MOST_KEPT = 16
"""Sets of options that stay ready to diagnose with."""


def named_store(db: PathLike | None) -> PathLike | None:
    """The store that commands and one-call functions are told of: `db`, else KBTOOLS_DB's."""
    return db or os.environ.get("KBTOOLS_DB")


class Project:
    """The sources, store, language, reviews and settings of one knowledge base.

    `folder` holds kb_sources/ and mappings/, or is a bare folder of sources; by default it is the
    folder of `db`, or the current one. `builtin`, starter or hpo, takes its place. The store is
    `db`, or else the folder's kb.duckdb; until that exists, the sources themselves answer.
    `mappings` and `discharges` take the place of the folder's own.

    A project reads each thing when first needed, and keeps it. Threads may share it.
    """

    def __init__(
        self,
        folder: PathLike | None = None,
        *,
        db: PathLike | None = None,
        builtin: str | None = None,
        mappings: PathLike | None = None,
        discharges: PathLike | None = None,
    ) -> None:
        if builtin and folder:
            raise InputError("a folder and --builtin each name the sources. Give one of them.")
        if builtin:
            root = builtin_folder(builtin)
        else:
            root = project_root(Path(folder)) if folder else Path(db or STORE).parent
        self._folder, self._builtin, self._is_store_named = root, builtin, bool(db)
        self._store = Path(db) if db else None if builtin else root / STORE
        self._mappings = Path(mappings) if mappings else None if builtin else root / "mappings"
        self._discharges = Path(discharges) if discharges else None
        self._opened_in = Path.cwd()
        self._lock = RLock()
        self._kept: dict[Hashable, Any] = {}

    @classmethod
    def starter(cls) -> Self:
        """The packaged starter, which can be asked but not edited: `kbtools.init` copies it."""
        return cls(builtin="starter")

    @classmethod
    def here(cls, db: PathLike | None = None, *, mappings: PathLike | None = None) -> Self:
        """The current folder, as commands see it; the starter if it has no store and no sources.

        The store is `db`, else the one that KBTOOLS_DB names, else kb.duckdb.
        """
        db = named_store(db)
        if db or Path(STORE).exists() or Path(SOURCES).is_dir():
            return cls(".", db=db, mappings=mappings)
        return cls(builtin="starter", mappings=mappings or "mappings")

    @classmethod
    def of(cls, kb: KnowledgeBase, *, mappings: PathLike | None = None) -> Self:
        """A knowledge base that is already in memory, with the current folder's mappings."""
        project = cls(".", mappings=mappings)
        project._kept["kb"] = kb
        return project

    def __repr__(self) -> str:
        return f"<Project {self._builtin or self.folder}>"

    def __getstate__(self) -> dict[str, Any]:
        kept = {"kb": self._kept["kb"]} if "kb" in self._kept else {}
        return vars(self) | {"_lock": None, "_kept": kept}

    def __copy__(self) -> Self:
        """The editor looks at the disk before each use, so a copy can share what it has read."""
        other, state = object.__new__(type(self)), self.__getstate__()
        if editor := self._kept.get("editor"):
            state["_kept"]["editor"] = editor
        other.__setstate__(state)
        return other

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())

    @property
    def folder(self) -> Path:
        """Where the sources lie."""
        return self._located(self._folder)

    @property
    def store(self) -> Path | None:
        """The file that `ingest` writes. A built-in knowledge base has none unless it is named."""
        return self._store and self._located(self._store)

    @property
    def mappings(self) -> Path | None:
        """The folder of the saved reviews, and of the project's own language rows."""
        return self._mappings and self._located(self._mappings)

    @property
    def origin(self) -> Literal["store", "sources", "starter"]:
        """What the project answers from."""
        if self.store and (self._is_store_named or self.store.exists()):
            return "store"
        is_packaged = self.folder.resolve() == starter_folder() and not self._discharges
        return "starter" if is_packaged else "sources"

    @property
    def kb(self) -> KnowledgeBase:
        """The knowledge base: its tables as data frames."""
        return self._once("kb", self._opened)

    @property
    def settings(self) -> Settings:
        """The contents of kb.toml, as the knowledge base was built with them."""
        return self.kb.settings

    def reload(self) -> None:
        """Forget what was read, so that changes on disk are seen."""
        with self._lock:
            self._kept.clear()

    def stale(self) -> dict[Path, Change]:
        """Each source that has been `edited`, `added` or `deleted` since the store was built.

        It looks afresh each time, and quickly. Opening a stale store also logs a warning.
        """
        return changed_sources(self.store) if self.store and self.store.exists() else {}

    def validate(self) -> "list[Problem]":
        """Every problem of the sources, mappings and cases, gravest first. Nothing is written."""
        from kbtools.workflows.curation.validate import problems_of

        return problems_of(self.folder, self.mappings, self._counts)

    def ingest(self) -> "Ingested":
        """Replace the store with what the sources now say, and answer from that.

        Raises ChecksFailedError if the sources have errors; the old store then stays as it was.
        """
        from kbtools.workflows.curation.ingest import store_sources

        if self.store is None:
            raise InputError("a built-in knowledge base has no store. Name one with db.")
        done = store_sources(
            self.folder, self.mappings, self._counts, self.store, is_packaged=bool(self._builtin)
        )
        with self._lock:
            self._kept = {"kb": done.kb}
        return done

    def upgrade(self) -> "Upgraded":
        """Bring a project of an earlier release up to date, keeping each file as it was before."""
        from kbtools.workflows.curation.upgrade import upgrade_folder

        if self._builtin:
            raise InputError("a built-in knowledge base is up to date. Name a project's folder.")
        done = upgrade_folder(self.folder, self.store)
        self.reload()
        return done

    def show(self, name: str) -> "list[DiseaseEntry | FindingEntry]":
        """Each disease and finding with this id or name or, failing those, with this synonym."""
        from kbtools.workflows.curation.show import show

        return show(self.kb, name)

    def search(self, words: str, *, top: int = 20) -> "list[Hit]":
        """The diseases and findings that best match some words; all of them with top=0."""
        from kbtools.workflows.curation.search import WordIndex

        return self._once("words", lambda: WordIndex(self.kb)).search(words, top=top)

    def side_by_side(self, first: str, second: str) -> "SideBySide":
        """Two diseases, by id or name, with their findings from the most telling to the least."""
        from kbtools.workflows.curation.side_by_side import side_by_side

        return side_by_side(self.kb, first, second)

    def editable(self) -> "Editable":
        """Where the project's entries lie, or why it has none that can be edited."""
        return self._editor().editable()

    def draft(self, kind: "Kind", id: str) -> "Draft":
        """The entry of a `disease` or a `finding` as its file has it now, to edit."""
        return self._editor().draft(kind, id)

    def redraft(self, draft: "Draft") -> "Draft":
        """A draft's changes, made again on its file as it is now. Where they clash, that wins."""
        return self._editor().redraft(draft)

    def preview(self, draft: "Draft", *, warnings: bool = True, effects: bool = True) -> "Preview":
        """What saving a draft would do. Nothing is written.

        Without `warnings` it applies only the rules of an ingest; without `effects`, ranks nothing.
        """
        return self._editor().preview(draft, warnings=warnings, effects=effects)

    def save(self, draft: "Draft") -> "Preview":
        """Write a draft's changes into its file, rebuild the store if there is one, and answer
        from the result.

        Raises ConflictError if the file has changed since the draft was made, and InputError if
        the draft has an error. Nothing is written then.
        """

        def adopt(kb: KnowledgeBase) -> None:
            with self._lock:
                self._kept = {"kb": kb}

        return self._editor().save(draft, adopt)

    def export(self, folder: PathLike, *, format: str = "tables") -> list[Path]:
        """Write `entries`, `tables`, `internist` or `parquet` into a new or empty folder.

        All but the last ingest back to the same posteriors. Returns the files.
        """
        from kbtools.workflows.curation.export import export_kb

        return export_kb(self.kb, Path(folder), format, [self.folder, starter_folder()])

    @overload
    def map_case(self, case: OneCase, **options: Unpack[MapOptions]) -> MappedCase: ...  # type: ignore[overload-overlap]
    @overload
    def map_case(
        self, case: ManyCases, **options: Unpack[MapOptions]
    ) -> Batch[MappedCase | CaseFailure]: ...
    def map_case(
        self, case: Cases, **options: Unpack[MapOptions]
    ) -> MappedCase | Batch[MappedCase | CaseFailure]:
        """A case in the knowledge base's vocabulary. It takes what `diagnose` takes."""
        if is_one(case):
            return map_one(self._mapper(**options), the_case(case))
        return Batch(self.map_each(case, **options))

    def map_each(
        self, cases: Cases, **options: Unpack[MapOptions]
    ) -> Iterator[MappedCase | CaseFailure]:
        """Map a batch of any length, a case at a time."""
        return map(partial(map_or_fail, self._mapper(**options)), as_cases(cases))

    def surrogates(self, phrase: str, case: MappedCase) -> tuple[Candidate, ...]:
        """Findings that might stand in for one of a case's unmapped phrases, best first."""
        return self._mapper().surrogates(phrase, case)

    def review(
        self, cases: Cases, ask: "Ask", **options: Unpack[MapOptions]
    ) -> Iterator[MappedCase | CaseFailure]:
        """As `map_each`, but `ask` is given each doubtful phrase, and its answers are saved."""
        from kbtools.workflows.diagnosis.review import review_cases

        def afresh() -> "Mapper":
            with self._lock:
                self._kept = {"kb": self.kb}
            return self._mapper(**options)

        return review_cases(afresh, as_cases(cases), ask, self._reviews)

    def correct(self, case: MappedCase, corrections: "Iterable[Correction]") -> MappedCase:
        """The case after each correction in turn. Whatever contradicts one is left out."""
        from kbtools.workflows.diagnosis.corrections import corrected

        return corrected(case, corrections, self.kb)

    def remember(self, correction: "Correction") -> None:
        """Save a correction as a review: its words mean `add`, and never `remove`, from now on."""
        from kbtools.workflows.diagnosis.corrections import keep_as_review

        with self._lock:
            keep_as_review(correction, self.kb, reviewed_file(self._reviews))
            self._kept = {"kb": self.kb}

    @overload
    def diagnose(  # type: ignore[overload-overlap]
        self, case: OneCase, algorithm: str | None = ..., **options: Unpack[DiagnoseOptions]
    ) -> Diagnosis: ...
    @overload
    def diagnose(
        self,
        case: ManyCases,
        algorithm: str | None = ...,
        *,
        jobs: int = ...,
        **options: Unpack[DiagnoseOptions],
    ) -> Batch[Diagnosis | CaseFailure]: ...
    def diagnose(
        self,
        case: Cases,
        algorithm: str | None = None,
        *,
        jobs: int = 1,
        **options: Unpack[DiagnoseOptions],
    ) -> Diagnosis | Batch[Diagnosis | CaseFailure]:
        """The differential of a case: its text, a dict, a `Case` or a `MappedCase`.

        Raises CaseError if it has none. A list, a `Path` or a data frame gives a `Batch` instead,
        in which such a case is a `CaseFailure`. `DiagnoseOptions` describes the options.
        """
        if is_one(case):
            return self._diagnoser(algorithm, options).one(the_case(case), jobs=jobs)
        return Batch(self.diagnose_each(case, algorithm, jobs=jobs, **options))

    def diagnose_each(
        self,
        cases: Cases,
        algorithms: str | Sequence[str] | None = None,
        *,
        jobs: int = 1,
        **options: Unpack[DiagnoseOptions],
    ) -> Iterator[Diagnosis | CaseFailure]:
        """Rank a batch of any length with each algorithm, in order. A failure stops nothing.

        `jobs` (0 for every core) spreads the cases, or the trials of a lone one.
        """
        return self._diagnoser(algorithms, options).run(as_cases(cases), jobs=jobs)

    def consult(
        self,
        case: Cases,
        ask: "AskFinding",
        algorithm: str | Sequence[str] | None = None,
        *,
        jobs: int = 1,
        **options: Unpack[DiagnoseOptions],
    ) -> Iterator[Diagnosis]:
        """Yield one case's differential, and again after each answer that `ask` gives."""
        from kbtools.workflows.diagnosis.consultation import consult

        return consult(
            lambda count: self._diagnoser(algorithm, options | {"questions": count}),
            the_case(case),
            ask,
            questions=options.get("questions") or 0,
            jobs=jobs,
        )

    def evaluate(self, cases: Cases, **options: "Unpack[EvaluateOptions]") -> "Evaluation":
        """Rank each case's reference, with statistics. A string here is a path."""
        from kbtools.workflows.study.evaluate import run_study

        given = as_cases(cases, strings_are_paths=True, columns=options.get("columns"))
        return run_study(self.kb, self._mapper(), self.mappings, given, **options)

    def fit(
        self,
        cases: Cases,
        *,
        learn: str | Sequence[str] = "weights",
        columns: "GivenColumns" = None,
    ) -> "Fit":
        """Learn from labelled cases, into fitted.toml among the sources. A string here is a path.

        It reads the sources, not the store, and takes effect at the next `ingest`.
        """
        from kbtools.workflows.curation.ingest import checked_kb
        from kbtools.workflows.study.fit import before_the_fit, fit_project, learnt

        if self._builtin:
            raise InputError("a built-in knowledge base cannot be changed. Copy it with init.")
        wanted = learnt(learn)
        kb = checked_kb(self.folder, self.mappings, self._counts)[0]
        kb = before_the_fit(kb, self.folder, self._counts)
        given = as_cases(cases, strings_are_paths=True, columns=columns)
        mapper = make_mapper(kb, mappings=self.mappings)
        return fit_project(kb, mapper, self.folder, given, wanted, columns)

    def simulate(self, *, cases: int, **options: "Unpack[SimulateOptions]") -> Iterator[Case]:
        """Draw cases, each with the diseases that it was drawn from as its reference."""
        from kbtools.workflows.study.simulate import simulate

        return simulate(self.kb, cases=cases, **options)

    @property
    def _reviews(self) -> Path:
        if self.mappings is None:
            raise InputError("a built-in knowledge base keeps no reviews. Name a mappings folder.")
        return self.mappings

    @property
    def _counts(self) -> Path | None:
        return self._discharges and self._located(self._discharges)

    def _located(self, path: Path) -> Path:
        """A path as it was given, unless the current folder has changed since."""
        return path if Path.cwd() == self._opened_in else self._opened_in / path

    def _once(self, key: Hashable, build: Callable[[], Built]) -> Built:
        """What is there already waits for no other thread's build."""
        kept: Built | None = self._kept.get(key)
        if kept is None:
            with self._lock:
                if (kept := self._kept.get(key)) is None:
                    kept = self._kept[key] = build()
        return kept

    def _opened(self) -> KnowledgeBase:
        origin = self.origin
        if origin == "store" and self.store:
            kb = open_kb(self.store)
            warn_if_stale(self.store)
            return kb
        if origin == "starter":
            return starter_kb()
        from kbtools.workflows.curation.ingest import checked_kb

        return checked_kb(self.folder, self.mappings, self._counts)[0]

    def _editor(self) -> "Editor":
        from kbtools.workflows.curation.editing.editor import Editor

        builtin = self._builtin or ("starter" if self.origin == "starter" else None)
        return self._once(
            "editor", lambda: Editor(self.folder, self.mappings, self._counts, self.store, builtin)
        )

    def _mapper(self, negate_all_bands: bool = False, every_mention: bool = False) -> "Mapper":
        return self._once(
            ("mapper", negate_all_bands, every_mention),
            lambda: make_mapper(
                self.kb,
                mappings=self.mappings and self.mappings.absolute(),
                negate_all_bands=negate_all_bands,
                every_mention=every_mention,
            ),
        )

    def _diagnoser(
        self, algorithms: str | Sequence[str] | None, options: DiagnoseOptions
    ) -> Diagnoser:
        key = repr((algorithms, sorted(options.items())))
        recent: dict[str, Diagnoser] = self._once("diagnosers", dict)
        if ready := recent.get(key):
            return ready
        with self._lock:
            recent = self._once("diagnosers", dict)
            if key not in recent:
                recent[key] = Diagnoser(self.kb, self._mapper(), algorithms=algorithms, **options)
            if len(recent) > _MOST_KEPT:
                del recent[next(iter(recent))]
            return recent[key]
