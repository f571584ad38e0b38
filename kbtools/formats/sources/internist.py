"""The INTERNIST-1/QMR layout: disease profiles, and findings with their import and type.

DX 901 EXAMPLE DISEASE          MX 1203 FLANK PAIN
MX 24 1203 FLANK PAIN           1203 IM 3 TY 2
LINK C 13 455 OTHER DISEASE
"""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pandas as pd

from kbtools.formats.text import read_text
from kbtools.model.errors import InputError, Place

_DISEASE = re.compile(r"DX (\S+) ?(.*)", re.IGNORECASE)
_MANIFESTATION = re.compile(r"MX ([0-9])([0-9]) (\S+) ?(.*)", re.IGNORECASE)
_LINK = re.compile(r"LINK ([A-Z]) ([0-9])([0-9]) (\S+) ?(.*)", re.IGNORECASE)
_FINDING = re.compile(r"MX (\S+) ?(.*)", re.IGNORECASE)
_PROPERTIES = re.compile(r"(\S+) IM ([0-9]) TY ([0-9])", re.IGNORECASE)

_PROFILE_LINES = '"DX id name", "MX 24 finding-id" or "LINK C 13 disease-id"'
_FINDING_LINES = '"MX id name", then "id IM 3 TY 2"'


def read_profiles(path: Path, faults: list[InputError]) -> dict[str, pd.DataFrame]:
    """The diseases, links and disease-to-disease links of a file of profiles."""
    diseases, links, disease_links = [], [], []
    disease = None
    for number, line in _lines(path):
        if match := _DISEASE.fullmatch(line):
            disease = match[1]
            diseases.append((disease, match[2], number))
        elif disease and (match := _MANIFESTATION.fullmatch(line)):
            links.append((disease, match[3], match[4], int(match[1]), int(match[2]), number))
        elif disease and (match := _LINK.fullmatch(line)):
            strengths = int(match[2]), int(match[3])
            disease_links.append(
                (disease, match[4], match[5], match[1].upper(), *strengths, number)
            )
        elif disease or line.upper().startswith(("MX ", "LINK ")):
            wanted = _PROFILE_LINES if disease else 'a "DX id name" line above it'
            faults.append(_malformed(line, wanted, Place(path, number)))
    if not diseases:
        _refuse_all(path, _PROFILE_LINES, faults)
    numbers = ["evoking_strength", "frequency", "line"]
    return {
        "diseases": pd.DataFrame(diseases, columns=["id", "name", "line"]),
        "links": pd.DataFrame(links, columns=["disease", "finding", "name", *numbers]),
        "disease_links": pd.DataFrame(
            disease_links, columns=["disease", "target", "name", "kind", *numbers]
        ),
    }


def read_findings(path: Path, faults: list[InputError]) -> dict[str, pd.DataFrame]:
    """The findings of a file, with the import and type of each that has them."""
    findings: list[dict[str, object]] = []
    awaiting: dict[str, dict[str, object]] = {}
    for number, line in _lines(path):
        if (match := _PROPERTIES.fullmatch(line)) and match[1] in awaiting:
            awaiting.pop(match[1]).update({"import": int(match[2]), "type": int(match[3])})
        elif match:
            faults.append(
                _malformed(line, f'it once, under "MX {match[1]} name"', Place(path, number))
            )
        elif match := _FINDING.fullmatch(line):
            awaiting[match[1]] = {"id": match[1], "name": match[2], "line": number}
            findings.append(awaiting[match[1]])
        elif findings:
            faults.append(_malformed(line, _FINDING_LINES, Place(path, number)))
    if not findings:
        _refuse_all(path, _FINDING_LINES, faults)
    return {"findings": pd.DataFrame(findings)}


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """Numbered lines with single spaces, less comments, empty lines and DOS's end-of-file mark."""
    for number, line in enumerate(read_text(path).rstrip("\x1a\n").split("\n"), start=1):
        if (words := line.split()) and not words[0].startswith("#"):
            yield number, " ".join(words)


def _refuse_all(path: Path, wanted: str, faults: list[InputError]) -> None:
    """Text above the first definition is a title, but a file cannot be all title."""
    for number, line in islice(_lines(path), 1):
        faults.append(_malformed(line, wanted, Place(path, number)))


def _malformed(line: str, wanted: str, place: Place) -> InputError:
    return InputError(f'cannot read "{line[:80]}". Write {wanted}.', place)


def profiles_text(diseases: pd.DataFrame, links: pd.DataFrame, others: pd.DataFrame) -> str:
    """Profiles in the layout that `read_profiles` reads. `others` are links between diseases."""
    lines = {d.id: [f"DX {d.id} {d.name}"] for d in diseases.itertuples()}
    for link in links.itertuples():
        strengths = f"{link.evoking_strength}{link.frequency}"
        lines[link.disease].append(f"MX {strengths} {link.finding} {link.name}")
    for link in others.itertuples():
        strengths = f"{link.evoking_strength}{link.frequency}"
        lines[link.disease].append(f"LINK {link.kind} {strengths} {link.target} {link.name}")
    return "\n".join("".join(map(_one_line, profile)) for profile in lines.values())


def findings_text(findings: pd.DataFrame) -> str:
    """Findings in the layout that `read_findings` reads."""
    lines = []
    for finding in findings.to_dict("records"):
        lines.append(f"MX {finding['id']} {finding['name']}")
        if pd.notna(finding["import"]) and pd.notna(finding["type"]):
            lines.append(f"{finding['id']} IM {finding['import']} TY {finding['type']}")
    return "".join(map(_one_line, lines))


def _one_line(text: str) -> str:
    return " ".join(text.split()) + "\n"
