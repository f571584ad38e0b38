"""The answers that records give to a test or a question, by code or display name."""

import csv
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from kbtools.model.attributes import Assertion
from kbtools.model.case import Level

ASSERTIONS: dict[str, Assertion] = {
    **dict.fromkeys(("present", "positive", "past"), "present"),
    **dict.fromkeys(("absent", "negative"), "absent"),
    "uncertain": "uncertain",
}
LEVELS: dict[str, Level] = {"low": "low", "normal": "normal", "high": "high"}
DETECTIONS: dict[str, Level] = {
    **dict.fromkeys(("present", "positive"), "high"),
    **dict.fromkeys(("absent", "negative"), "normal"),
}


def meaning_of(answers: Iterable[str]) -> str:
    """What the first known answer means, by answers.csv, where "..." is any words; else ""."""
    meanings = _meanings()
    for answer in (each.strip(" .").lower() for each in answers):
        words = answer.split()
        openings = (f"{' '.join(words[:count])} ..." for count in (1, 2))
        if meaning := next(filter(None, map(meanings.get, (answer, *openings))), None):
            return meaning
    return ""


@cache
def _meanings() -> dict[str, str]:
    lines = files(__package__).joinpath("answers.csv").read_text("utf-8").splitlines()
    return {
        answer.lower(): row["meaning"]
        for row in csv.DictReader(lines)
        for answer in row["answers"].split("; ")
    }
