"""JSON, loaded within the limits and with errors that name the line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from kbtools.formats.documents import TOO_DEEP, Document, unique_keys
from kbtools.model.errors import InputError, Place
from kbtools.model.limits import MAX_NESTING

_SPACE = re.compile(r"\s*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_DECODER = json.JSONDecoder(object_pairs_hook=unique_keys, strict=False)


def json_documents(text: str, start: Place) -> Iterator[Document]:
    """Each of the JSON values that follow one another in a text which begins at `start`."""
    line, counted, position = start.line or 1, 0, 0
    while (position := _after_space(text, position)) < len(text):
        line += text.count("\n", counted, position)
        counted, place = position, Place(start.file, line)
        try:
            value, position = _DECODER.raw_decode(text, position)
            _check_json(value, text[counted:position])
        except json.JSONDecodeError as error:
            raise InputError(
                f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}). "
                "Look for a missing or extra quote, comma or bracket.",
                Place(start.file, (start.line or 1) + error.lineno - 1),
            ) from None
        except RecursionError:
            raise InputError(TOO_DEEP, place) from None
        except InputError as error:
            raise InputError(error.message, place) from None
        except ValueError:
            raise InputError(
                "holds an overlong number or half of a Unicode escape. Remove it.", place
            ) from None
        yield place, value


def _after_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _check_json(value: Any, source: str) -> None:
    if source.count("[") + source.count("{") > MAX_NESTING:
        level = [value]
        for _ in range(MAX_NESTING):
            level = [
                child
                for parent in level
                for child in (parent.values() if isinstance(parent, dict) else parent)
                if isinstance(child, dict | list)
            ]
        if level:
            raise InputError(TOO_DEEP)
    if _SURROGATE_ESCAPE.search(source):
        json.dumps(value, ensure_ascii=False).encode()  # A lone surrogate could not be printed.
