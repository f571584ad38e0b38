"""What the Case place asks of the server. A case's words travel in bodies, never in addresses."""

import json
from contextlib import suppress
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body
from fastapi.responses import JSONResponse
from pydantic import ValidationError

import kbtools
from kbtools.web.case.shelf import Shelf, Titled
from kbtools.web.case.working import WorkingCase
from kbtools.web.guard import open_on_loopback
from kbtools.web.uploads import SentFile
from kbtools.web.workbench import TheProject, TheWorkbench

router = APIRouter(prefix="/workbench/case", include_in_schema=False)

_MOST_CASES = 1000
_MATCHES = 12

Text = Annotated[str, Body()]


@router.get("/about")
@open_on_loopback
def about(project: TheProject) -> dict[str, Any]:
    return {
        "settings": project.kb.setting_names,
        "setting": project.settings.priors.setting,
        "standing": project.settings.kb.standing,
        "keeps_reviews": project.mappings is not None,
    }


@router.post("/view")
@open_on_loopback
def view(case: WorkingCase, project: TheProject) -> JSONResponse:
    return JSONResponse(case.view(project))


@router.post("/upload")
@open_on_loopback
def upload(file: SentFile) -> dict[str, Any]:
    """A file's cases, each with its `id`, and either `workbench` or an `error`."""
    with suppress(ValidationError, kbtools.InputError):
        saved = Titled.model_validate_json(file.content)
        return {"cases": [{"id": saved.title, "workbench": saved.workbench.as_json()}]}
    with kbtools.collect_warnings() as warnings:
        cases = list(islice(kbtools.read_cases([file.upload()]), _MOST_CASES + 1))
    if cases[_MOST_CASES:]:
        warnings.append(f"Only the first {_MOST_CASES:,} cases are listed. Split the file.")
    return {"cases": [*map(_listed, cases[:_MOST_CASES])], "warnings": warnings}


def _listed(case: kbtools.Case | kbtools.CaseFailure) -> dict[str, Any]:
    if isinstance(case, kbtools.CaseFailure):
        return {"id": case.case, "error": case.error}
    return {"id": case.id, "workbench": WorkingCase.of(case).as_json()}


@router.post("/search")
@open_on_loopback
def search(
    words: Text, kind: Annotated[Literal["finding", "disease"], Body()], project: TheProject
) -> list[kbtools.Hit]:
    return [hit for hit in project.search(words, top=0) if hit.kind == kind][:_MATCHES]


@router.post("/suggestions")
@open_on_loopback
def suggestions(
    words: Annotated[str, Body(max_length=1000)], case: WorkingCase, project: TheProject
) -> list[kbtools.Candidate]:
    return [*project.surrogates(words, case.mapped(project))]


@router.post("/download")
@open_on_loopback
def download(
    case: Titled, project: TheProject, format: Literal["case", "phenopacket"] = "case"
) -> dict[str, Any]:
    if format == "case":
        return case.document(project)
    return kbtools.phenopacket_of(
        case.workbench.mapped(project), version=project.settings.kb.version
    )


@router.get("/saved")
def saved(project: TheProject) -> dict[str, Any]:
    shelf = Shelf(project)
    reviews = project.mappings and project.mappings.absolute()
    return {"folder": shelf.folder, "reviews": reviews, "cases": shelf.listed()}


@router.post("/saved")
def save(case: Titled, project: TheProject, key: str | None = None) -> dict[str, str]:
    content = json.dumps(case.document(project), indent=1).encode()
    return {"key": Shelf(project).write(key, content)}


@router.get("/saved/{key}")
def reopen(key: str, project: TheProject) -> dict[str, Any]:
    case = Shelf(project).read(key)
    return {"title": case.title, "workbench": case.workbench.as_json()}


@router.delete("/saved/{key}")
def delete(key: str, project: TheProject) -> None:
    Shelf(project).delete(key)


@router.post("/reviews")
def keep(correction: kbtools.Correction, workbench: TheWorkbench) -> None:
    with workbench.rebuilding() as fresh:
        fresh.remember(correction)
