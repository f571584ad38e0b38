"""A case given by options, for commands that also take case files."""

import math
from pathlib import Path
from typing import Annotated, Literal

import typer

from kbtools.model.case import Case, Sex
from kbtools.model.errors import InputError

_OLDEST = 150
_SEXES: dict[str, Literal["male", "female"]] = {
    "male": "male",
    "m": "male",
    "female": "female",
    "f": "female",
}

CaseFiles = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[CASES]...", help="Case files or folders, or - for standard input."),
]
Text = Annotated[str | None, typer.Option(metavar="PROSE", help="A case in prose, with no file.")]
Present = Annotated[
    list[str] | None,
    typer.Option(metavar="FINDING", help="A finding that is present. Repeat, or separate by ';'."),
]
Absent = Annotated[
    list[str] | None,
    typer.Option(metavar="FINDING", help="A finding that is absent. Repeat, or separate by ';'."),
]
Age = Annotated[float | None, typer.Option(metavar="YEARS", help="The patient's age.")]
SexOption = Annotated[
    str | None, typer.Option("--sex", metavar="male|female", help="The patient's sex.")
]


def given_cases(
    files: list[Path] | None,
    *,
    text: str | None,
    present: list[str] | None,
    absent: list[str] | None,
    age: float | None,
    sex: str | None,
) -> list[Path | Case]:
    """The files, or the one case that the options describe."""
    if files:
        if any(option is not None for option in (text, present, absent, age, sex)):
            raise InputError(
                "--text, --present, --absent, --age and --sex describe a case without a file. "
                "Give either them or case files."
            )
        return list(files)
    if text is None and not present and not absent:
        raise InputError(
            "no case given. Name case files, or use --text, or --present and --absent."
        )
    if age is not None and (math.isnan(age) or not 0 <= age <= _OLDEST):
        raise InputError(f"--age is {age:g}. Give years, from 0 to {_OLDEST}.")
    return [
        Case(
            text=text or "",
            positive=_items(present),
            negative=_items(absent),
            age=age,
            sex=_sex(sex),
        )
    ]


def _items(options: list[str] | None) -> tuple[str, ...]:
    return tuple(filter(None, (item.strip() for item in ";".join(options or []).split(";"))))


def _sex(word: str | None) -> Sex | None:
    if word is not None and word.lower() not in _SEXES:
        raise InputError(f'--sex is "{word}". Give male or female, or leave it out.')
    return _SEXES[word.lower()] if word else None
