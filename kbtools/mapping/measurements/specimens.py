"""Which specimen a test's name speaks of: glucose under "Urine" is not blood glucose."""

from dataclasses import dataclass

from kbtools.mapping.measurements.lexer import Entry, Item
from kbtools.model.measurements import BLOOD, Measurement


@dataclass(slots=True)
class Scope:
    """The specimen in force, as a text is read from left to right.

    A heading or a procedure holds to the end of its sentence, which a table has none of, or of
    the next sentence if its results are still to come. An adjective holds for its own line.
    """

    section: str = BLOOD
    line: str = ""
    unused: bool = False
    pending: bool = False

    @property
    def specimen(self) -> str:
        return self.line or self.section

    def read(self, items: list[Item], at: int) -> None:
        item = items[at]
        if "section" in item.roles:
            self._open(item.roles["section"])
        elif "specimen" in item.roles and _is_heading(items, at):
            self._open(item.roles["specimen"])
        elif "pending" in item.roles:
            self.pending = self.unused
        elif item.key == "\n":
            self.line = ""
            if items[at - 1].key == "\n" and not self.unused:
                self.section = BLOOD
        elif item.key == ".":
            if not self.pending:
                self.section = BLOOD
            self.line, self.pending = "", False

    def _open(self, specimen: str) -> None:
        self.section, self.line, self.unused, self.pending = specimen, "", True, False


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
