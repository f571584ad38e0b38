"""What the Study place asks of the server. All of it needs the token, and none writes a file."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response

import kbtools
from kbtools.web.case.working import WorkingCase
from kbtools.web.study.inputs import MOST_BYTES, Inputs
from kbtools.web.study.running import Products, Studies
from kbtools.web.uploads import to_choose_from
from kbtools.web.workbench import TheProject

router = APIRouter(prefix="/workbench/study", include_in_schema=False)


async def _studies(request: Request) -> Studies:
    studies: Studies = request.app.state.studies
    return studies


TheStudies = Annotated[Studies, Depends(_studies)]


async def _products(study: str, studies: TheStudies) -> Products:
    if products := studies.find(study).products:
        return products
    raise HTTPException(409, "this study has no results. Let it run to its end.")


TheProducts = Annotated[Products, Depends(_products)]


@router.get("/current")
async def current(studies: TheStudies, project: TheProject) -> dict[str, Any]:
    study = studies.current
    return {"study": study and study.status(project), "most_bytes": MOST_BYTES}


@router.post("/columns")
def columns(inputs: Inputs, studies: TheStudies) -> list[dict[str, Any]]:
    return to_choose_from(studies.columns(inputs))


@router.post("/preview")
def preview(inputs: Inputs, studies: TheStudies) -> dict[str, Any]:
    return studies.preview(inputs)


@router.post("/runs")
def start(inputs: Inputs, studies: TheStudies, project: TheProject) -> dict[str, Any]:
    return studies.start(project, inputs).status(project)


@router.post("/runs/{study}/cancel")
async def cancel(study: str, studies: TheStudies) -> None:
    studies.find(study).cancel()


@router.delete("/runs/{study}")
def discard(study: str, studies: TheStudies) -> None:
    studies.discard(study)


@router.get("/runs/{study}/results")
def results(products: TheProducts) -> Response:
    return Response(products.results, media_type="application/json")


@router.get("/runs/{study}/report.html")
def report(products: TheProducts) -> Response:
    return Response(products.report, media_type="text/html")


@router.get("/runs/{study}/cases.csv")
def table(products: TheProducts) -> Response:
    return Response(products.table, media_type="text/csv")


@router.get("/runs/{study}/cases/{at}")
def case(study: str, at: int, studies: TheStudies) -> dict[str, Any]:
    """By its position, since an id may name the patient. It is as the Case place saves one."""
    held = studies.find(study)
    given = held.cases[at] if 0 <= at < len(held.cases) else None
    if not isinstance(given, kbtools.Case):
        raise HTTPException(404, "this study has no such case that could be read.")
    working = WorkingCase.of(given).model_copy(update={"setting": held.setting})
    return {"title": given.id[:200], "workbench": working.as_json()}
