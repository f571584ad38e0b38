"""The page itself, its scripts and styles, and the API's description."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from kbtools.web.guard import open_on_loopback, packaged

router = APIRouter(include_in_schema=False)

_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {f.relative_to(_STATIC).as_posix(): f for f in _STATIC.rglob("*") if f.suffix in _TYPES}


@router.get("/")
@packaged
async def page() -> Response:
    return await static("index.html")


@router.get("/static/{name:path}")
@packaged
async def static(name: str) -> Response:
    if name not in _FILES:
        raise HTTPException(404)
    return Response(_FILES[name].read_bytes(), media_type=_TYPES[_FILES[name].suffix])


@router.get("/openapi.json")
@open_on_loopback
def description(request: Request) -> dict[str, object]:
    described = request.app.openapi()
    token = {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}
    security: list[dict[str, list[str]]] = [
        {"token": []},
        *[{}] * request.app.state.door.is_loopback,
    ]
    return {**described, "components": described["components"] | token, "security": security}
