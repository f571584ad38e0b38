"""What the Case place asks of the server. A case's words travel in bodies, never in addresses."""

import json
from contextlib import suppress
from itertools import islice
from typing import Any, Literal

from fastapi import APIRouter
from fastapi.responses import JSONResponse
from pydantic import ValidationError

import kbtools
from kbtools.web.case.shelf import Shelf, Titled
from kbtools.web.case.working import WorkingCase
from kbtools.web.guard import open_on_loopback
from kbtools.web.shared import Words
from kbtools.web.uploads import ColumnOptions, SentFile, check_lines, to_choose_from
from kbtools.web.workbench import TheProject

router = APIRouter(prefix="/workbench/case", include_in_schema=False)

_MOST_CASES = 1000


class CaseFile(SentFile):
    columns: ColumnOptions | None = None


@router.post("/view")
@open_on_loopback
def view(case: WorkingCase, project: TheProject) -> JSONResponse:
    return JSONResponse(case.view(project))


@router.post("/upload")
@open_on_loopback
def upload(file: CaseFile) -> dict[str, Any]:
    """A file's `cases`, each with its `id`, and either `workbench` or an `error`.

    A table with headings of its own first gives its `columns`, for the user to say which is which.
    """
    source = file.upload()
    check_lines([source])
    with suppress(ValidationError, kbtools.InputError):
        saved = Titled.model_validate_json(file.content)
        return {"cases": [{"id": saved.title, "workbench": saved.workbench.as_json()}]}
    if file.columns is None and (columns := _unsettled_columns(source)):
        return {"columns": to_choose_from(columns)}
    with kbtools.collect_warnings() as warnings:
        cases = list(islice(kbtools.read_cases([source], columns=file.columns), _MOST_CASES + 1))
    if cases[_MOST_CASES:]:
        warnings.append(f"Only the first {_MOST_CASES:,} cases are listed. Split the file.")
    return {"cases": [*map(_listed, cases[:_MOST_CASES])], "warnings": warnings}


def _unsettled_columns(source: kbtools.Upload) -> list[kbtools.Column]:
    try:
        columns = kbtools.table_columns(source)
    except kbtools.InputError:
        return []  # The reader of cases says what is wrong.
    is_guessed = any(column.field and not column.is_ours for column in columns)
    has_findings = any(column.field in ("text", "positive", "negative") for column in columns)
    return columns if is_guessed or not has_findings else []


def _listed(case: kbtools.Case | kbtools.CaseFailure) -> dict[str, Any]:
    if isinstance(case, kbtools.CaseFailure):
        return {"id": case.case, "error": case.error}
    return {"id": case.id, "workbench": WorkingCase.of(case).as_json()}


@router.post("/suggestions")
@open_on_loopback
def suggestions(words: Words, case: WorkingCase, project: TheProject) -> list[kbtools.Candidate]:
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
def save(
    case: Titled, project: TheProject, key: str | None = None, version: str | None = None
) -> dict[str, str]:
    content = json.dumps(case.document(project), indent=1).encode()
    return Shelf(project).write(content, key, version)._asdict()


@router.get("/saved/{key}")
def reopen(key: str, project: TheProject) -> dict[str, Any]:
    case, version = Shelf(project).read(key)
    return {"title": case.title, "workbench": case.workbench.as_json(), "version": version}


@router.delete("/saved/{key}")
def delete(key: str, project: TheProject) -> None:
    Shelf(project).delete(key)
