"""When and where values were taken, and whether they are results at all, as a sentence goes on."""

from dataclasses import dataclass

from kbtools.reading.measurements.amounts import Amount
from kbtools.reading.measurements.lexer import Item


@dataclass(slots=True)
class Occasion:
    """`listing` is `thresholds` after "hold for" or "call if", and `doses` under "Medications:"."""

    earlier: bool = False
    site: str = ""
    listing: str = ""

    def read(self, items: list[Item], at: int) -> None:
        roles, key = items[at].roles, items[at].key
        if "earlier" in roles or "current" in roles or key == ".":
            self.earlier = "earlier" in roles
        if "site" in roles or key == ".":
            self.site = roles.get("site", "")
        goes_on = "listing" in items[at - 1].roles or items[at + 1].key in ("-", "•")
        if (
            items[at].has("listing", "section")
            or key in (".", ":")
            or (key == "\n" and not goes_on)
        ):
            self.listing = roles.get("listing", "")

    def is_no_result(self, amount: Amount) -> bool:
        if self.listing == "thresholds":
            return amount.comparator is not None
        return self.listing == "doses" and amount.unit is None
