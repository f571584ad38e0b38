"""One patient's resources, the span of their present illness, and what has been read of them."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from kbtools.formats.cases.fhir import resources as r4
from kbtools.formats.cases.fhir.pool import Folder, Pool, target_of
from kbtools.formats.documents import validated
from kbtools.model.ages import age_between, parse_time
from kbtools.model.attributes import Attributes, Statement, Time
from kbtools.model.case import Observation
from kbtools.model.demographics import stated_sex
from kbtools.model.errors import Place
from kbtools.model.illness import illness_days, time_of

_R = TypeVar("_R", bound=r4.Resource)


class Chart:
    """Times count back from the last entry, so that a case does not change with the day."""

    def __init__(self, folder: Folder, pool: Pool, place: Place, timestamp: str) -> None:
        self._pool, self._place = pool, place
        self._patient = folder.patient.read(r4.Patient) if folder.patient else r4.Patient()
        self.sex = stated_sex(self._patient.gender)
        self.paragraphs: list[str] = []
        self.notes: list[str] = []
        self.measured: list[Observation] = []
        self._statements: list[Statement] = []
        self._resources: list[r4.Resource] = []
        self._ids: dict[str, str] = {}
        self.patient_id = self._id_at(folder.patient.url if folder.patient else "", folder.id)
        for held in folder.resources:
            resource = held.read(r4.OF_A_PATIENT[held.kind])
            resource.id = self._id_at(held.url, resource.id)
            self._resources += self._with_contained(resource)
        self._date_by_encounters()
        times = [parse_time(time) for each in self._resources for time in _times_seen(each)]
        self._last = max(times, default=parse_time(timestamp) if timestamp else None)
        days = [self._days_since(time) for time in times]
        stays = [(each, self.days_ago(each.time)) for each in self.all(r4.Encounter) if each.time]
        self._illness = illness_days(days, max((d for e, d in stays if self._lasts(e)), default=0))

    def all(self, kind: type[_R]) -> list[_R]:
        return [each for each in self._resources if isinstance(each, kind)]

    def id_of(self, reference: r4.Reference) -> str:
        target = target_of(reference.reference)
        return self._ids.get(target, target)

    def days_ago(self, time: str) -> float:
        return self._days_since(parse_time(time)) if time else 0

    def time_at(self, time: str) -> Time:
        """What has no date is taken to be current."""
        return time_of(self.days_ago(time), self._illness)

    def time_of_ended(self, end: str) -> Time:
        is_recent = end and self._last and self.time_at(end) != "remote"
        return "resolved" if is_recent else "remote"

    def is_current_encounter(self, reference: r4.Reference) -> bool:
        encounter = self._encounters.get(self.id_of(reference))
        return encounter is not None and self._lasts(encounter)

    def name_of(self, kind: str, reference: r4.Reference, within: r4.Resource) -> str:
        """The name of the Medication or Specimen that a resource refers to."""
        target = target_of(reference.reference)
        if reference.reference.startswith("#"):
            own = next((each for each in within.contained if each.get("id") == target), {})
            return self._validated(r4.Coded, own).name or reference.display
        held = self._pool.referred_to.get((kind, target))
        return (held.read(r4.Coded).name if held else "") or reference.display

    def state(self, what: r4.Concept | str, resource: r4.Resource, attributes: Attributes) -> None:
        text, code = (what, None) if isinstance(what, str) else (what.name, what.curie)
        if text:
            given = with_doubts(attributes, resource)
            self._statements.append(Statement(text=text, code=code, attributes=given))

    def statements(self) -> tuple[Statement, ...]:
        """Of those that differ only in their dates, the last."""
        ordered = sorted(self._statements, key=lambda each: each.attributes.date or "")
        distinct = {(s.text, s.code, replace(s.attributes, date=None)): s for s in ordered}
        return tuple(distinct.values())

    def observations(self) -> tuple[Observation, ...]:
        """A record may span a lifetime: of a test's values before this illness, the last."""
        earlier = [each for each in self.measured if each.attributes.time == "remote"]
        earlier.sort(key=lambda each: -each.days_ago)
        baselines = {(each.loinc, each.text, each.specimen): each for each in earlier}
        if dropped := len(earlier) - len(baselines):
            self.notes.append(f"{dropped} values from before each test's baseline are not listed.")
        current = (each for each in self.measured if each.attributes.time != "remote")
        return (*current, *baselines.values())

    def age(self) -> float | None:
        if not self._patient.birth_date:
            return None
        if self._last is None:
            self.notes.append("the record holds no date, so the age is today's.")
        return age_between(parse_time(self._patient.birth_date), self._last or datetime.now(UTC))

    def _id_at(self, url: str, own: str) -> str:
        """A bundle's entries may be referred to by their addresses, which need not hold the id."""
        if url.startswith("urn:"):
            return self._ids.setdefault(target_of(url), own or target_of(url))
        return own or target_of(url)

    def _days_since(self, time: datetime) -> float:
        return max((self._last - time) / timedelta(1), 0) if self._last else 0

    def _lasts(self, encounter: r4.Encounter) -> bool:
        """Whether an encounter goes on to the record's last day."""
        if encounter.end or encounter.status != "in-progress":
            return self.days_ago(encounter.end or encounter.time) < 1
        return True

    def _with_contained(self, resource: r4.Resource) -> Iterator[r4.Resource]:
        if resource.is_void:
            return
        yield resource
        for inner in resource.contained if isinstance(resource, r4.DiagnosticReport) else ():
            if inner.get("resourceType") == "Observation":
                result = self._validated(r4.Observation, inner)
                result.time, result.contained = result.time or resource.time, resource.contained
                yield from self._with_contained(result)

    def _date_by_encounters(self) -> None:
        self._encounters = {each.id: each for each in self.all(r4.Encounter) if each.id}
        for resource in self._resources:
            if encounter := self._encounters.get(self.id_of(resource.encounter)):
                resource.time = resource.time or encounter.time

    def _validated(self, kind: type[_R], contained: dict[str, Any]) -> _R:
        return validated(kind, contained, "FHIR R4, in a contained resource", self._place)


def with_doubts(attributes: Attributes, *elements: r4.Resource | r4.Result) -> Attributes:
    """A modifier extension may reverse its element, and FHIR forbids passing over one."""
    if any(each.modifier_extension for each in elements):
        return replace(attributes, assertion="uncertain")
    return attributes


def _times_seen(resource: r4.Resource) -> Iterator[str]:
    """When the patient was seen. A refill, or the end of an old illness, does not show that."""
    if isinstance(resource, r4.Encounter):
        yield from filter(None, (resource.time, resource.end))
    elif isinstance(resource, r4.Condition) and not resource.is_over:
        yield from filter(None, (resource.time, resource.recorded_date))
    elif isinstance(resource, r4.Observation | r4.DiagnosticReport | r4.DocumentReference):
        yield from filter(None, [resource.time])
