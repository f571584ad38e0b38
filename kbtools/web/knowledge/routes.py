"""What the Knowledge place asks of the server."""

from dataclasses import asdict
from pathlib import PurePath
from typing import Annotated, Any

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse

import kbtools
from kbtools.web.guard import open_on_loopback
from kbtools.web.shared import Kind
from kbtools.web.workbench import TheProject, TheWorkbench

router = APIRouter(prefix="/workbench/knowledge", include_in_schema=False)

Name = Annotated[str, Query(max_length=1000)]


@router.get("/catalogue")
@open_on_loopback
def catalogue(project: TheProject) -> JSONResponse:
    """Each disease's id, name, system and urgency, and each finding's id, name, topic and kind."""
    kb, choices = project.kb, _choices()
    topics = {file: PurePath(file).stem for file in kb.findings["file"].unique()}
    kinds = dict(enumerate(choices["kind"], start=1))
    findings = kb.findings.assign(
        topic=kb.findings["file"].map(topics),
        kind=[kinds.get(number, "") for number in kb.findings["type"].fillna(0).tolist()],
    )
    return JSONResponse(
        {
            "disease": kb.diseases[["id", "name", "system", "urgency"]].to_numpy().tolist(),
            "finding": findings[["id", "name", "topic", "kind"]].to_numpy().tolist(),
            "bases": kb.links["basis"].value_counts().to_dict(),
            "settings": sorted({kb.settings.priors.setting, *kb.other_priors["setting"].unique()}),
            "tests": sorted(kb.bands["measurement"].unique()),
            "choices": choices,
            "editable": asdict(project.editable()),
        }
    )


@router.get("/side-by-side")
@open_on_loopback
def side_by_side(first: Name, second: Name, project: TheProject) -> JSONResponse:
    return JSONResponse(asdict(project.side_by_side(first, second)))


@router.get("/draft")
def draft(kind: Kind, id: Name, project: TheProject) -> kbtools.Draft:
    return project.draft(kind, id)


@router.post("/redraft")
def redraft(draft: kbtools.Draft, project: TheProject) -> kbtools.Draft:
    return project.redraft(draft)


@router.post("/preview")
def preview(
    draft: kbtools.Draft, project: TheProject, warnings: bool = True, effects: bool = True
) -> kbtools.Preview:
    return project.preview(draft, warnings=warnings, effects=effects)


@router.post("/save")
def save(draft: kbtools.Draft, workbench: TheWorkbench) -> dict[str, str]:
    """Once the file is written the workbench answers from it, even if the store cannot follow."""
    with workbench.rebuilding() as fresh:
        before = fresh.kb
        try:
            saved = fresh.save(draft)
        except kbtools.StoreError as error:
            if fresh.kb is before:
                raise
            return {"warning": error.message}
        return {"id": saved.id, "file": saved.file}


def _choices() -> dict[str, list[str]]:
    """The words that each field of an entry allows, where it allows only some."""
    schemas = kbtools.entry_schemas()
    fields: dict[str, Any] = (
        schemas["disease"]["properties"] | schemas["findings"]["$defs"]["Finding"]["properties"]
    )
    return {
        name: form["enum"]
        for name, field in fields.items()
        for form in field.get("anyOf", ())
        if "enum" in form
    }
