"""Resources in any order, from a bundle or a bulk export, sorted by patient."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json, to_json

from kbtools.formats.cases.fhir import resources as r4
from kbtools.formats.documents import validated
from kbtools.model.errors import Place

_R = TypeVar("_R", bound=r4.Resource)


class Held(NamedTuple):
    """A resource, kept as JSON because that takes a fraction of the memory of its objects."""

    kind: str
    json: bytes
    place: Place
    entry: int | None
    url: str

    def read(self, kind: type[_R]) -> _R:
        standard = f"FHIR R4, in entry {self.entry}" if self.entry else "FHIR R4"
        return validated(kind, from_json(self.json), standard, self.place)


class Folder(NamedTuple):
    """The resources of one patient, who may be known only from references."""

    id: str
    patient: Held | None
    resources: list[Held]


class Pool:
    def __init__(self) -> None:
        self.unread: Counter[str] = Counter()
        self.referred_to: dict[tuple[str, str], Held] = {}
        self._patients: list[Folder] = []
        self._by_target: dict[str, Folder] = {}
        self._by_subject: dict[str, list[Held]] = defaultdict(list)

    def add(
        self, resource: dict[str, Any], place: Place, entry: int | None = None, url: str = ""
    ) -> None:
        kind, own = str(resource.get("resourceType")), str(resource.get("id", ""))
        held = Held(kind, to_json(resource), place, entry, url)
        targets = {own, target_of(url)} - {""}
        if kind == "Patient":
            if targets.isdisjoint(self._by_target):
                self._patients.append(folder := Folder(own, held, []))
                self._by_target |= dict.fromkeys(targets, folder)
        elif kind in r4.OF_A_PATIENT:
            self._by_subject[_subject_of(resource)].append(held)
        elif kind in r4.REFERRED_TO:
            self.referred_to |= {(kind, target): held for target in targets}
        elif resource:
            self.unread[kind] += 1

    def folders(self) -> list[Folder]:
        """A folder for each Patient or, if there is none, for each subject."""
        folders, by_target = self._patients, self._by_target
        if not folders:
            by_target = {name: Folder(name, None, []) for name in self._by_subject if name}
            folders = list(by_target.values()) or [Folder("", None, [])] * bool(self._by_subject)
        for subject, resources in self._by_subject.items():
            if subject in by_target:
                by_target[subject].resources.extend(resources)
            elif len(folders) == 1 and not (subject and folders[0].id):
                folders[0].resources.extend(resources)
            else:
                self.unread["about no Patient that is given"] += len(resources)
        return folders

    def notes(self) -> Iterator[str]:
        if self.unread:
            counts = ", ".join(f"{count} {kind}" for kind, count in self.unread.items())
            yield f"resources that are not read: {counts}."


def target_of(reference: str) -> str:
    """The id in Patient/7, urn:uuid:7, #7 or a full address."""
    return reference.partition("/_history/")[0].replace(":", "/").rpartition("/")[2].lstrip("#")


def _subject_of(resource: dict[str, Any]) -> str:
    subject = resource.get("subject", resource.get("patient"))
    return target_of(str(subject.get("reference", ""))) if isinstance(subject, dict) else ""
