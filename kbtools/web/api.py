"""The HTTP API. Each answer is the JSON that the command of the same name prints."""

from dataclasses import asdict
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field

import kbtools
from kbtools.web.guard import open_on_loopback
from kbtools.web.workbench import TheProject


class Error(BaseModel):
    error: str = Field(description="The cause and the remedy, as the command gives them.")


router = APIRouter(
    prefix="/api",
    responses={"4XX": {"model": Error, "description": "A refusal"}},
    generate_unique_id_function=lambda route: route.name,
)

_TAKES_A_CASE = {
    "requestBody": {
        "required": True,
        "description": "One case: native, a FHIR bundle, a phenopacket, or map-case's answer.",
        "content": {
            "application/json": {
                "schema": {"type": "object"},
                "example": {"age": 70, "sex": "male", "text": "Fever and a productive cough."},
            }
        },
    }
}
_SETTING = "Whose priors: hospital, emergency or office. Default: the knowledge base's own."


class Options(BaseModel):
    """A misspelt option is refused, or it would change the answer unseen."""

    model_config = ConfigDict(extra="forbid")


class MapOptions(Options):
    negate_all_bands: bool = Field(False, description="A normal result denies every band.")
    every_mention: bool = Field(False, description="Keep nested, supposed and others' findings.")


class DiagnoseOptions(Options):
    algorithm: str | None = Field(None, description="Default: the knowledge base's own.")
    top: int = Field(10, description="Diseases to list; 0 for all.")
    setting: str | None = Field(None, description=_SETTING)
    explain: bool = Field(False, description="Give the reasons for the leading diseases.")
    questions: int = Field(0, description="Findings to suggest asking for.")
    per_cost: bool = Field(False, description="Choose questions by information per unit of cost.")
    trials: int | None = Field(None, description="For samplers.")
    seed: int = Field(0, description="For samplers.")


class SearchOptions(Options):
    q: str = Field(description="Words, in any order.")
    top: int = Field(20, ge=0, description="Matches to list; 0 for all.")


class ShowOptions(Options):
    name: str = Field(max_length=1000, description="An id, a name or a synonym.")
    setting: str | None = Field(None, description=_SETTING)


async def _body(request: Request) -> bytes:
    return await request.body()


Body = Annotated[bytes, Depends(_body)]


@router.post("/diagnose", openapi_extra=_TAKES_A_CASE)
@open_on_loopback
def diagnose(
    body: Body, options: Annotated[DiagnoseOptions, Query()], project: TheProject
) -> JSONResponse:
    """A case's differential: its line of `kbtools diagnose --format jsonl`."""
    diagnosis: kbtools.Diagnosis = project.diagnose(_the_case(body), **options.model_dump())
    return JSONResponse(diagnosis.to_dict())


@router.post("/map-case", openapi_extra=_TAKES_A_CASE)
@open_on_loopback
def map_case(
    body: Body, options: Annotated[MapOptions, Query()], project: TheProject
) -> JSONResponse:
    """A case's findings: its line of `kbtools map-case --format jsonl`."""
    return JSONResponse(project.map_case(_the_case(body), **options.model_dump()).to_dict())


@router.get("/search")
@open_on_loopback
def search(options: Annotated[SearchOptions, Query()], project: TheProject) -> list[kbtools.Hit]:
    """Diseases and findings by name or synonym, as `kbtools search --format json`."""
    return project.search(options.q, top=options.top)


@router.get("/show")
@open_on_loopback
def show(options: Annotated[ShowOptions, Query()], project: TheProject) -> list[dict[str, Any]]:
    """A disease or a finding, and how each number arose, as `kbtools show --format json`."""
    return [*map(asdict, kbtools.show(project.kb.in_setting(options.setting), options.name))]


def _the_case(body: bytes) -> kbtools.Case:
    """Read as the file case.json would be, with the same limits and messages."""
    case, *more = islice(kbtools.read_cases([kbtools.Upload("case.json", body)]), 2)
    if more:
        raise kbtools.InputError("this takes one case. Send each in a request of its own.")
    if isinstance(case, kbtools.CaseFailure):
        raise kbtools.CaseError(case.error)
    return case
