"""Which specimen a test's name speaks of: glucose under "Urine" is not blood glucose."""

from dataclasses import dataclass

from kbtools.model.measurements import BLOOD, Measurement
from kbtools.reading.measurements.lexer import Entry, Item


@dataclass(slots=True)
class Scope:
    """The specimen in force, as a text is read from left to right.

    A heading or a procedure holds to the end of its sentence, which a table has none of, or of
    the next sentence if its results are still to come. An adjective holds for its own line.
    A fluid is `lingering` in a next sentence that opens with a test, which may well be of it.
    """

    section: str = BLOOD
    line: str = ""
    unused: bool = False
    pending: bool = False
    lingering: str = ""
    _fluid: str = ""

    @property
    def specimen(self) -> str:
        return self.line or self.section

    def read(self, items: list[Item], at: int) -> None:
        item = items[at]
        if "section" in item.roles and not _is_settled(items, at):
            self._open(item.roles["section"])
            self._fluid = self.section if "lingers" in item.roles else ""
        elif "some fluid" in item.roles and self.section == BLOOD:
            self._open(item.roles["some fluid"])
        elif "specimen" in item.roles and _is_heading(items, at):
            self._open(item.roles["specimen"])
            self._fluid = ""
        elif "pending" in item.roles:
            self.pending = self.unused
        elif item.key == "\n":
            self.line = ""
            if items[at - 1].key == "\n" and not self.unused:
                self._close(items, at)
        elif item.key == ".":
            if not self.pending:
                self._close(items, at)
            self.line, self.pending = "", False

    def _open(self, specimen: str) -> None:
        self.section, self.line, self.unused, self.pending = specimen, "", True, False
        self.lingering = ""

    def _close(self, items: list[Item], at: int) -> None:
        opens = items[at + 1 + ("article" in items[at + 1].roles)]
        self.section = BLOOD
        self.lingering = self._fluid = self._fluid if opens.name else ""


def _is_settled(items: list[Item], at: int) -> bool:
    """Whether all is said of it: "urinalysis was negative, and ..."."""
    at += 1 + ("link" in items[at + 1].roles)
    roles = items[at].roles
    return "normal" in (roles.get("level"), roles.get("detected")) and items[at + 1].key in ",;"


def _is_heading(items: list[Item], at: int) -> bool:
    after = items[at + 1]
    return after.key in ("\n", ":") or "heading" in after.roles or "shows" in after.roles


def tests_named(
    name: Entry, specimen: str, *, explicit: bool, with_number: bool, with_unit: bool
) -> list[Measurement]:
    """The tests that a name may mean, the likeliest first.

    `explicit` says that the specimen stands by the name itself, and so admits no other.
    """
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
