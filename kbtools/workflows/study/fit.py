"""A project's numbers, learned from cases whose diagnoses are known."""

import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from kbtools.derive.knowledge_base import derive_kb
from kbtools.fit.examples import Labelled
from kbtools.fit.numbers import moved_most
from kbtools.formats.cases.columns import Columns, GivenColumns
from kbtools.formats.sources.fitted import FIT, FITTED, unfitted_weights, write_fitted
from kbtools.formats.sources.layout import source_folders
from kbtools.model.case import CaseFailure, is_well
from kbtools.model.errors import CaseError, InputError
from kbtools.model.evidence import evidence_from
from kbtools.model.fitting import Fit
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.kb.settings import Fitted
from kbtools.reading.mapper import Mapper
from kbtools.workflows.curation.build import load_sources
from kbtools.workflows.diagnosis.given import Given
from kbtools.workflows.diagnosis.map_cases import map_or_fail, no_references
from kbtools.workflows.study.learning import cross_validated, taught

LEARNABLE = ("links", "priors", "weights")


def learnt(learn: str | Sequence[str]) -> list[str]:
    """What a list or a comma-separated string asks to have learnt."""
    words = (learn if isinstance(learn, str) else ",".join(learn)).replace(",", " ").lower().split()
    if unknown := [word for word in words or [""] if word not in LEARNABLE]:
        raise InputError(f'"{unknown[0]}" cannot be learnt. Choose from: {", ".join(LEARNABLE)}.')
    return list(dict.fromkeys(words))


def before_the_fit(kb: KnowledgeBase, folder: Path, discharges: Path | None) -> KnowledgeBase:
    """A fit replaces the last, and so starts from the curated numbers: no case counts twice."""
    if not (source_folders(folder)[0] / FITTED).exists():
        return kb
    sources = load_sources(folder, discharges=discharges)
    inherited = {file: numbers for file, numbers in sources.fitted.items() if file != FITTED}
    return derive_kb(replace(sources, fitted=inherited))


def fit_project(
    kb: KnowledgeBase,
    mapper: Mapper,
    folder: Path,
    cases: Iterable[Given],
    learn: list[str],
    columns: GivenColumns = None,
) -> Fit:
    """Write fitted.toml among the folder's sources. A case that cannot be read stops the fit."""
    sources = source_folders(folder)[0]
    FIT.check(sources / FITTED)
    labelled, left_out, files = _labelled(kb, mapper, cases)
    before, typed = unfitted_weights(sources)
    kb = replace(kb, settings=kb.settings.model_copy(update={"differential": before}))
    held_out = cross_validated(kb, labelled, learn, typed)
    result = taught(kb, labelled, learn, fixed=typed)
    fitted = result.weights
    found = fitted.weights if fitted else {}
    weights = {name: value for name, value in found.items() if name not in typed}
    options = [*Columns.of(columns).options, "--learn", ",".join(learn)]
    command = shlex.join(["kbtools", "fit", *files, *options])
    write_fitted(
        sources / FITTED,
        Fitted(command=command, cases=files, n=len(labelled)),
        weights,
        result.numbers,
    )
    return Fit(
        file=sources / FITTED,
        algorithm=kb.settings.kb.algorithm,
        cases=len(labelled),
        well=sum(each.kind == "well" for each in labelled),
        uncovered=sum(each.other for each in labelled),
        left_out=dict(left_out),
        examples=result.examples,
        before=before.model_dump(),
        weights=weights,
        loss_before=fitted.loss_before if fitted else None,
        loss_after=fitted.loss_after if fitted else None,
        numbers=dict(Counter(result.numbers["kind"])),
        moved=moved_most(result.numbers),
        suggested=result.suggested,
        held_out_before=held_out[0] if held_out else None,
        held_out_after=held_out[1] if held_out else None,
        ranks_worse=held_out[2] if held_out else False,
    )


def _labelled(
    kb: KnowledgeBase, mapper: Mapper, cases: Iterable[Given]
) -> tuple[list[Labelled], Counter[str], tuple[str, ...]]:
    """The usable cases, how many were left out and why, and the bare names of their files."""
    labelled: list[Labelled] = []
    left_out: Counter[str] = Counter()
    files: dict[str, None] = {}
    for case in cases:
        if isinstance(case, CaseFailure):
            raise CaseError(case.message or case.error, case.place)
        mapped = map_or_fail(mapper, case)
        if isinstance(mapped, CaseFailure) or evidence_from(mapped, kb.network).is_empty:
            left_out["no usable finding"] += 1
        elif not mapped.reference:
            left_out["no reference"] += 1
        else:
            found = [mapper.reference_id(term) for term in mapped.reference if not is_well(term)]
            rows = [kb.network.disease_index[disease] for disease in found if disease]
            by_lineage = {kb.lineages.roots[row]: row for row in rows}
            labelled.append(Labelled(mapped, tuple(by_lineage.values()), None in found))
            if place := getattr(case, "place", None):
                files[Path(place.file).name] = None
    if not labelled:
        if left_out["no usable finding"]:
            raise InputError("no case has both a reference and a usable finding. Try map-case.")
        raise no_references()
    return labelled, left_out, _few(list(files))


def _few(names: list[str], most: int = 20) -> tuple[str, ...]:
    return (*names[:most], *[f"(and {len(names) - most:,} more)"] * (len(names) > most))
