"""What the Study place asks of the server."""

from fastapi import APIRouter

router = APIRouter(prefix="/workbench/study", include_in_schema=False)
