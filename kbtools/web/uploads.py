"""Files in a request. They come within JSON, since multipart forms are spooled to disk."""

from collections.abc import Iterable
from typing import Annotated, Any

from fastapi import HTTPException
from pydantic import Base64Bytes, BaseModel, Field

import kbtools

MOST_LINES = 300_000
"""In all of a request's files: a short row takes a hundred times its size in memory."""

_ZIPPED = (".xlsx", ".docx")
_SAMPLES, _SAMPLE_LENGTH = 3, 120

ColumnOptions = Annotated[list[str], Field(max_length=1000)]
"""As for --column."""


class SentFile(BaseModel):
    name: str = Field(min_length=1, max_length=255)
    content: Base64Bytes

    def upload(self) -> kbtools.Upload:
        return kbtools.Upload(self.name, self.content)


def check_lines(uploads: Iterable[kbtools.Upload]) -> None:
    plain = (upload.content for upload in uploads if upload.suffix.lower() not in _ZIPPED)
    if sum(max(text.count(b"\n"), text.count(b"\r")) for text in plain) > MOST_LINES:
        raise over_limit(f"{MOST_LINES:,} lines")


def over_limit(limit: str) -> HTTPException:
    return HTTPException(
        413,
        f"that is over the workbench's limit of {limit}. Split it, or give it to "
        "`kbtools diagnose` or `kbtools evaluate`.",
    )


def to_choose_from(columns: Iterable[kbtools.Column]) -> list[dict[str, Any]]:
    """A table's columns, each with enough of its cells to know it by."""
    return [
        vars(column)
        | {"cells": [cell[:_SAMPLE_LENGTH] for cell in column.cells if cell][:_SAMPLES]}
        for column in columns
    ]
