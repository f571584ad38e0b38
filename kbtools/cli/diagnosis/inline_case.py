"""The cases that a command is given: files, or one case in options."""

import os
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

import typer

import kbtools

_WORDS_OF_PROSE = 5

CaseFiles = Annotated[
    list[Path] | None,
    typer.Argument(metavar="CASES", help="Case files or folders, or - for standard input."),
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
Age = Annotated[str | None, typer.Option(metavar="YEARS", help="The age: 44, or '6 months'.")]
SexOption = Annotated[
    str | None, typer.Option("--sex", metavar="male|female", help="The patient's sex.")
]


def given_cases(
    files: list[Path] | None,
    *,
    text: str | None,
    present: list[str] | None,
    absent: list[str] | None,
    age: str | None,
    sex: str | None,
    asking: str | None = None,
) -> "Iterator[kbtools.Case | kbtools.CaseFailure]":
    """The files' cases, or the one that the options describe.

    The first is read at once, so that a bad file is refused before a knowledge base is loaded.
    `asking` is the option, if any, that needs standard input for its answers.
    """

    if files:
        if any(option is not None for option in (text, present, absent, age, sex)):
            raise kbtools.InputError(
                f"{str(files[0])[:60]!r} is taken for a case file, but --text, --present, "
                "--absent, --age and --sex describe a case without a file. Put quotes around a "
                "value of several words, or give only files."
            )
        if len(str(files[0]).split()) >= _WORDS_OF_PROSE and not os.path.lexists(files[0]):
            raise kbtools.InputError(
                f"there is no file {str(files[0])[:200]!r}. Check the path, or if this is the "
                "case itself, put --text before it."
            )
        if asking and Path("-") in files:
            raise kbtools.InputError(
                f"{asking} reads answers from standard input. Give the case as a file."
            )
        cases = kbtools.read_cases(files)
        return chain(list(islice(cases, 1)), cases)
    if text is None and not present and not absent:
        raise kbtools.InputError(
            "no case given. Name case files, or - for standard input; or use --text, or "
            "--present and --absent."
        )
    fields: dict[str, Any] = {"text": text, "age": age, "sex": sex}
    fields |= {"positive": ";".join(present or ()), "negative": ";".join(absent or ())}
    return iter([kbtools.Case(id="inline", **fields)])
