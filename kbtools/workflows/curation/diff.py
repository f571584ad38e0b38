"""What an edit changes in a knowledge base, and what it does to the ranks of known diagnoses."""

from collections.abc import Iterator
from pathlib import Path

from kbtools.derive.changes import changes_between
from kbtools.formats.sources.layout import project_root
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.errors import InputError
from kbtools.model.kb.changes import Difference, RankMove
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.store.duckdb_store import load_kb
from kbtools.workflows.curation.ingest import checked_kb
from kbtools.workflows.diagnosis.algorithms import algorithm_names
from kbtools.workflows.diagnosis.given import Cases, as_cases
from kbtools.workflows.diagnosis.map_cases import no_references
from kbtools.workflows.project import Project

Version = KnowledgeBase | Path | str


def diff(
    old: Version,
    new: Version,
    *,
    cases: Cases = (),
    algorithm: str | None = None,
    seed: int = 0,
) -> Difference:
    """Compare two knowledge bases, stores or folders, and rank the cases' references under each.

    Each side uses its own default algorithm unless one is named, and a project its own mappings.
    """
    read = list(as_cases(cases, strings_are_paths=True))
    known = [case for case in read if not isinstance(case, CaseFailure) and case.reference]
    if read and not known:
        raise no_references()
    kbs = [_opened(version) for version in (old, new)]
    before, after = (
        list(_ranks(kb, known, _folder(version), algorithm, seed))
        for kb, version in zip(kbs, (old, new), strict=True)
    )
    references = [(case.id, reference) for case in known for reference in case.reference]
    ranked = list(zip(references, before, after, strict=True))
    return Difference(
        changes=tuple(changes_between(*kbs)),
        moves=tuple(
            RankMove(case=case, reference=name, old_rank=was, new_rank=now, error=error or earlier)
            for (case, name), (was, earlier), (now, error) in ranked
            if was != now
        ),
        references=len(references),
        failures=(
            *(case.error for case in read if isinstance(case, CaseFailure)),
            *(
                f"case {case}: {name} was never ranked: {error}"
                for (case, name), (was, _), (_, error) in ranked
                if error and not was
            ),
        ),
    )


def _opened(version: Version) -> KnowledgeBase:
    if isinstance(version, KnowledgeBase):
        return version
    return checked_kb(folder)[0] if (folder := _folder(version)) else load_kb(Path(version))


def _folder(version: Version) -> Path | None:
    if isinstance(version, KnowledgeBase) or not Path(version).is_dir():
        return None
    return project_root(Path(version))


def _ranks(
    kb: KnowledgeBase,
    cases: list[Case | MappedCase],
    folder: Path | None,
    algorithm: str | None,
    seed: int,
) -> Iterator[tuple[int | None, str]]:
    """Each reference's rank, and why it has none."""
    if not cases:
        return
    first, *others = algorithm_names(kb, algorithm)
    if algorithm and others:
        raise InputError("diff compares the ranks of one algorithm. Name just one.")
    project = Project.of(kb, mappings=folder and folder / "mappings")
    results = project.diagnose_each(cases, first, top=1, seed=seed)
    for case, result in zip(cases, results, strict=True):
        if isinstance(result, CaseFailure):
            yield from [(None, result.error)] * len(case.reference)
        else:
            for known in result.references:
                yield known.rank, "" if known.disease else "it is not in the knowledge base."
