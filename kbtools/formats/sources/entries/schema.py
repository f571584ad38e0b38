"""JSON Schemas of the entries, for completion and checks in an editor."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from kbtools.formats.sources.entries.models import Disease, Finding
from kbtools.formats.text import write_text

FOLDER = "schema"


def entry_schemas() -> dict[str, dict[str, Any]]:
    """The JSON Schemas of a `disease` file and of a `findings` file."""
    adapters: dict[str, TypeAdapter[Any]] = {
        "disease": TypeAdapter(Disease),
        "findings": TypeAdapter(dict[str, Finding]),
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {name: dialect | adapter.json_schema() for name, adapter in adapters.items()}


def schema_files(sources: Path) -> dict[Path, str]:
    """Where each schema lies in a folder of sources, and its text."""
    return {
        sources / FOLDER / f"{name}.json": json.dumps(schema, indent=1) + "\n"
        for name, schema in entry_schemas().items()
    }


def write_schemas(sources: Path) -> None:
    for path, text in schema_files(sources).items():
        write_text(path, text)


def modeline(name: str, depth: int) -> str:
    """The comment by which an editor finds the schema of a file that lies so many folders down."""
    return f"# yaml-language-server: $schema={'../' * depth}{FOLDER}/{name}.json"
