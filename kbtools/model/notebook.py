"""Results as a notebook shows them. Every value is escaped."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    import pandas as pd

DISCLAIMER = "kbtools is a research tool, not a medical device."

_ROWS_SHOWN = 60


class Tabular(Protocol):
    def to_frame(self) -> "pd.DataFrame": ...

    @property
    def case_id(self) -> str: ...


Result = TypeVar("Result", bound=Tabular)


class Batch(list[Result]):
    """A list of results, one or more for each case."""

    def to_frame(self) -> "pd.DataFrame":
        """Every result's rows, after a column `case`. A failure is one row with an `error`."""
        import pandas as pd

        rows = [
            {"case": result.case_id}
            | ({"algorithm": result.algorithm} if hasattr(result, "algorithm") else {})
            | row
            for result in self
            for row in result.to_frame().to_dict("records") or [{}]
        ]
        return pd.DataFrame(rows)

    def _repr_html_(self) -> str:
        standing = dict.fromkeys(getattr(result, "standing", "") for result in self)
        return html_view(f"{len(self):,} results", self.to_frame(), after=standing)


def html_view(
    title: str, table: "pd.DataFrame", *, before: Iterable[str] = (), after: Iterable[str] = ()
) -> str:
    """A title, and a table between paragraphs. Columns that hold nothing are left out."""

    def paragraphs(texts: Iterable[str]) -> str:
        return "".join(f"<p>{escape(text)}</p>" for text in texts if text)

    rows = table.dropna(axis="columns", how="all").to_html(
        index=False, na_rep="", border=0, float_format="{:.3g}".format, max_rows=_ROWS_SHOWN
    )
    # The classes keep a notebook from setting text between dollar signs as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><h4>{escape(title)}</h4>{paragraphs(before)}'
        f"{rows}<small>{paragraphs([*after, DISCLAIMER])}</small></div>"
    )
