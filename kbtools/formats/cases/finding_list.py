"""Plain text as a case: a list of `+ FINDING` and `- FINDING` lines, or else prose."""

import re

from kbtools.formats.cases.native import field_named
from kbtools.model.errors import InputError, Place

_SIGNED = re.compile(r"([+\-−–—])(?:\s+|(?=[^\W\d]))(.+)")
_FIELD = re.compile(r"(\w+)\s*:\s*(.+)")


def text_document(text: str, file: str, *, markdown: bool = False) -> dict[str, object]:
    """The fields of the native case that a text stands for.

    A list may hold `#` comments, lines such as `age: 44`, and prose above its first finding.
    In Markdown, where either sign is a bullet, only a text with both is a list.
    """
    fields: dict[str, object] = {}
    signed: dict[bool, list[str]] = {True: [], False: []}
    prose: list[str] = []
    first_signed = first_stray = 0
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if entry := _SIGNED.fullmatch(line):
            signed[entry[1] == "+"].append(entry[2])
            first_signed = first_signed or number
        elif (pair := _FIELD.fullmatch(line)) and field_named(pair[1]) and pair[1] not in fields:
            fields[pair[1]] = pair[2]
        elif any(map(str.isalnum, line)) and not line.startswith("#"):
            prose.append(line)
            if first_signed and not first_stray:
                first_stray = number
    if markdown and not all(signed.values()):
        return {"text": text}
    if not signed[True]:
        if first_signed and not first_stray and len(prose) <= 1:
            raise InputError(
                'every finding starts with "-", which may be a bullet or may mean absent. Start '
                'those that are present with "+", or list absent ones under negative: in YAML.',
                Place(file, first_signed),
            )
        return {"text": text}
    if first_stray and not signed[False] and len(prose) > len(signed[True]):
        return {"text": text}  # A clinical note, with the odd "+ sick contacts".
    if first_stray:
        raise InputError(
            'this line of a list of findings has no sign. Start it with "+" for present, '
            '"-" for absent or "#" for a comment.',
            Place(file, first_stray),
        )
    return {"text": prose, "positive": signed[True], "negative": signed[False], **fields}
