"""Which specimen a test's name speaks of: glucose under "Urine" is not blood glucose."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kbtools.model.measurements import BLOOD, SOME_FLUID, Measurement, listed_as
from kbtools.reading.measurements.text.items import ENDS, LOOKAHEAD, Item
from kbtools.reading.measurements.vocabulary import Entry


@dataclass(slots=True)
class Scope:
    """The specimen in force, as a text is read from left to right.

    A heading on a line of its own holds for its `block` of lines. A label or a procedure holds to
    the end of its sentence, or of the next if its results are still to come. An adjective holds
    for its own line. A fluid is `lingering` in a next sentence that opens with a test.
    """

    block: str = BLOOD
    section: str = BLOOD
    line: str = ""
    unused: bool = False
    pending: bool = False
    lingering: str = ""
    _qualified: set[str] = field(default_factory=set)
    _fluid: str = ""
    _last_fluid: str = SOME_FLUID

    @property
    def specimen(self) -> str:
        return self.line or self.section

    def read(self, items: list[Item], at: int) -> None:
        item = items[at]
        if "section" in item.roles and not _is_settled(items, at):
            self._open(item.roles["section"])
            self._fluid = self.section if "lingers" in item.roles else ""
            self._last_fluid = self._fluid or self._last_fluid
        elif "some fluid" in item.roles and self.section == BLOOD:
            self._open(_source_near(items, at) or self._last_fluid)
            self._fluid = self.section
        elif item.has("specimen", "specimen before name") and _is_heading(items, at):
            self._open(specimen_in([item]))
            self._fluid = ""
        elif "pending" in item.roles or "some fluid" in item.roles:
            self.pending = self.unused
        elif item.key == "\n":
            self._end_line(items, at)
        elif item.key == ".":
            if not self.pending:
                self._close(items, at)
            self.line, self.pending = "", False

    def note_name(self, name: str, *, is_qualified: bool) -> None:
        """In "urine Na 10, Na 125" the second is blood's: a line does not give one test twice."""
        if is_qualified:
            self._qualified.add(name)
        elif name in self._qualified:
            self.line = ""

    def _open(self, specimen: str) -> None:
        self.section, self.line, self.unused, self.pending = specimen, "", True, False
        self.lingering = ""

    def _end_line(self, items: list[Item], at: int) -> None:
        self.line = ""
        self._qualified.clear()
        last, following = items[at].sentence, items[at + 1].sentence
        if items[at + 1].key == "\n":
            return
        heading = following.headings[-1] if following.label and following.headings else None
        is_headed = heading is not None and heading.section not in (None, "results")
        if self.unused and not is_headed:
            self.block = self.section if items[at - 1].key != "." else self.block
            return
        is_blank = items[at - 1].key == "\n"
        if is_blank or is_headed or following.section != last.section or _is_alone(items, at + 1):
            self.block, self._fluid = BLOOD, ""
        elif following.bullet and not last.bullet:
            self.block = self.section
        self._close(items, at)

    def _close(self, items: list[Item], at: int) -> None:
        at += 1 + (items[at + 1].key == "\n")
        opens = items[at + ("article" in items[at].roles)]
        self.section, self.unused = self.block, False
        self._fluid = self._fluid if opens.name or opens.value is not None else ""
        self.lingering = self._fluid if self.block == BLOOD else ""


def specimen_in(items: Iterable[Item]) -> str:
    """The specimen that some words name, if any."""
    roles = ("specimen", "specimen before name", "section")
    return next((item.roles[role] for item in items for role in roles if role in item.roles), "")


def _is_alone(items: list[Item], at: int) -> bool:
    """Whether a line is a heading of its own, and no test's name."""
    sentence = items[at].sentence
    return sentence.label == len(sentence.tokens) and not items[at].name


def _source_near(items: list[Item], at: int) -> str:
    """The fluid that a part of the body in the same sentence gives: a knee's is synovial."""
    for step in (1, -1):
        for near in range(at + step, at + step * LOOKAHEAD, step):
            if items[near].key in ENDS:
                break
            if "source" in items[near].roles:
                return items[near].roles["source"]
    return ""


def _is_settled(items: list[Item], at: int) -> bool:
    """Whether all is said of it: "urinalysis was negative, and ..."."""
    at += 1 + ("link" in items[at + 1].roles or items[at + 1].key == ":")
    roles = items[at].roles
    is_normal = "normal" in (roles.get("level"), roles.get("detected"))
    return is_normal and (items[at + 1].key in ",;\n" or "join" in items[at + 1].roles)


def _is_heading(items: list[Item], at: int) -> bool:
    item, after = items[at], items[at + 1]
    if "specimen" not in item.roles:  # "Blood" is also a test of urine.
        is_place = "within" in items[at - 1].roles and after.key in (",", ":")
        is_alone = after.key == "\n" and items[at - 1].key in ENDS
        return is_place or is_alone or "heading" in after.roles
    return after.key in ("\n", ":", "-") or after.has("heading", "shows")


def tests_named(
    name: Entry, specimen: str, *, explicit: bool, with_number: bool, with_unit: bool
) -> list[Measurement]:
    """The tests that a name may mean, the likeliest first.

    `explicit` says that the specimen stands by the name itself, and so admits no other.
    """
    specimen = listed_as(specimen)
    tests = [test for test, needs_number in name.tests if with_number or not needs_number]
    found = [test for test in tests if specimen in test.specimens]
    if explicit:
        return found
    of_blood = [test for test, _ in name.tests if BLOOD in test.specimens]
    if specimen != BLOOD:
        found += [test for test in of_blood if test in tests and specimen not in test.elsewhere]
    if not of_blood or (with_unit and specimen == BLOOD):
        found += [test for test in tests if "evident" in test.traits and test not in found]
    return found
