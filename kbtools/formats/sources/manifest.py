"""kb.toml, the manifest of a source folder."""

import re
import tomllib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import ValidationError

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place
from kbtools.model.kb.settings import RETIRED, Settings
from kbtools.model.limits import MAX_YAML_BYTES
from kbtools.model.near_match import did_you_mean

MANIFEST = "kb.toml"
LEARNED = "\n[learned]\n"
"""From here on, a file that `fit` wrote holds numbers, and no settings."""


def manifest_text(path: Path) -> str:
    is_typed = path.name.lower() == MANIFEST
    return read_text(path, limit=MAX_YAML_BYTES * (1 if is_typed else 100))


def read_settings(manifests: Sequence[Path]) -> Settings:
    """Settings from manifests in turn, each key of a later one replacing that of an earlier."""
    merged: dict[str, Any] = {}
    settings = Settings()
    for path in manifests:
        text = manifest_text(path).partition(LEARNED)[0]
        try:
            merged = _merge(merged, tomllib.loads(text))
            settings = Settings.model_validate(merged)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"this is not valid TOML: {error}. Correct it.", Place(path)) from None
        except ValidationError as error:
            raise _explain(error, text, path) from None
    return settings


def settings_text(settings: Settings, *, changed_only: bool = False) -> str:
    """A manifest of every constant, or those off their defaults. Files are found by their names."""
    chosen = settings.model_dump(mode="json", exclude={"files"}, exclude_defaults=changed_only)
    # Its default differs from one format of sources to another.
    chosen = {"kb": {}} | chosen
    chosen["kb"]["algorithm"] = settings.kb.algorithm
    return tomli_w.dumps({section: keys for section, keys in chosen.items() if keys})


def without_retired(text: str) -> tuple[str, list[str]]:
    """A manifest with each retired setting as a comment, and the names of those settings."""
    names = []
    for section, key in RETIRED:
        statement = rf"^[ \t]*(?:{section}\.)?{key}[ \t]*=[ \t]*(?:\[[^]]*\])?.*"
        text, count = re.subn(
            statement, lambda found: "# " + found[0].replace("\n", "\n# "), text, flags=re.M
        )
        names += [f"{section}.{key}"] * bool(count)
    return text, names


def line_of(text: str, word: str, occurrence: int = 0) -> int | None:
    """The line of a manifest, comments aside, of one occurrence of a key or value."""
    matches = re.finditer(rf"^[^#\n]*(?<![\w-]){re.escape(word)}(?![\w-])", text, re.MULTILINE)
    lines = [text.count("\n", 0, match.start()) + 1 for match in islice(matches, occurrence + 1)]
    return lines[-1] if lines else None


def _merge(base: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merge(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in over.items()
    }


def _explain(error: ValidationError, text: str, path: Path) -> InputError:
    first = error.errors()[0]
    keys = [str(key) for key in first["loc"] if not isinstance(key, int)]
    cause = f"{first.get('ctx', {}).get('error', first['msg'])}."
    if first["type"] == "extra_forbidden":
        defaults = Settings().model_dump()
        known = defaults.get(keys[0], ()) if len(keys) > 1 else defaults
        cause = f"there is no such setting.{did_you_mean(keys[-1], list(known))}"
    nth = next((key for key in first["loc"] if isinstance(key, int)), 0)
    line = next((line for key in reversed(keys) if (line := line_of(text, key, nth))), None)
    return InputError(
        f"{'.'.join(keys)}: {cause} docs/sources.md lists the settings.", Place(path, line)
    )
