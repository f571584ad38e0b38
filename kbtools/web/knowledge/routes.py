"""What the Knowledge place asks of the server."""

from fastapi import APIRouter

router = APIRouter(prefix="/workbench/knowledge", include_in_schema=False)
