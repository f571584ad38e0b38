"""Self-contained pages: every value is escaped, and nothing is fetched from a network."""

import io
from functools import cache
from typing import TYPE_CHECKING

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kbtools.model.notebook import DISCLAIMER

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def render(template: str, package: str = "kbtools.reports", **context: object) -> str:
    """A page from a template of a package's templates folder, which may build on ours."""
    return _environment(package).get_template(template).render(disclaimer=DISCLAIMER, **context)


def inline_svg(figure: "Figure") -> Markup:
    """A figure as markup for a page. The same figure always gives the same text."""
    import matplotlib

    out = io.StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with matplotlib.rc_context({"svg.hashsalt": "kbtools", "svg.fonttype": "none"}):
        figure.savefig(out, format="svg", bbox_inches="tight", metadata=no_metadata)
    svg = out.getvalue()
    return Markup(svg[svg.index("<svg") :])


@cache
def _environment(package: str) -> Environment:
    return Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("kbtools.reports")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
