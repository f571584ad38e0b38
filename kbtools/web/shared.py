"""What more than one place asks of the server. Typed words travel in bodies, never in addresses."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request

import kbtools
from kbtools.web.guard import open_on_loopback
from kbtools.web.workbench import TheProject, TheWorkbench

router = APIRouter(prefix="/workbench", include_in_schema=False)

Kind = Literal["disease", "finding"]
Words = Annotated[str, Body(max_length=1000)]

_MATCHES = 15


@router.get("/about")
@open_on_loopback
def about(request: Request, workbench: TheWorkbench) -> dict[str, object]:
    project = workbench.project
    return {
        "name": _name(project),
        "diseases": len(project.kb.diseases),
        "standing": project.settings.kb.standing,
        "settings": project.kb.setting_names,
        "setting": project.settings.priors.setting,
        "keeps_reviews": project.mappings is not None,
        "built": str(workbench.built),
        "stale": len(project.stale()),
        "has_token": request.app.state.door.has_token(request.headers),
    }


@router.post("/search")
@open_on_loopback
def search(
    words: Words, project: TheProject, kind: Annotated[Kind | None, Body()] = None
) -> list[kbtools.Hit]:
    return [hit for hit in project.search(words, top=0) if kind in (None, hit.kind)][:_MATCHES]


@router.post("/reviews")
def keep(correction: kbtools.Correction, workbench: TheWorkbench) -> None:
    with workbench.rebuilding() as fresh:
        fresh.remember(correction)


def _name(project: kbtools.Project) -> str:
    """A store other than the folder's own goes by its file's name."""
    folder = project.folder.resolve()
    if project.store and project.store.resolve() != folder / "kb.duckdb":
        return project.store.name
    return "Starter" if project.origin == "starter" else folder.name
