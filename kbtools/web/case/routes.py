"""What the Case place asks of the server."""

from fastapi import APIRouter

router = APIRouter(prefix="/workbench/case", include_in_schema=False)
