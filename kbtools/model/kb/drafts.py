"""An entry that is being edited, and what saving it would do."""

from dataclasses import dataclass, field
from typing import Any, Literal

from kbtools.model.errors import InputError
from kbtools.model.kb.problems import Severity

Kind = Literal["disease", "finding"]

Fields = dict[str, Any]
"""An entry's keys and values, as docs/entries.md has them."""


class ConflictError(InputError):
    """An entry's file changed on disk after its draft was made, so nothing was written."""


@dataclass(frozen=True, kw_only=True)
class Editable:
    """The `systems` and `topics` that a project's entries lie in or, in `reason`, why it has none
    that can be edited.
    """

    systems: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    reason: str = ""


@dataclass(kw_only=True)
class Draft:
    """An entry to edit: change its `fields`, then preview it or save it.

    `version` stands for its file as it was read, and `original` holds the fields as they were. A
    new entry has neither: it goes in `group`, the folder of a system or the file of a topic, and
    its `id` is by default made from its name. `clashes` are the changes that `redraft` left out.
    """

    kind: Kind
    id: str = ""
    group: str = ""
    fields: Fields = field(default_factory=dict)
    original: Fields = field(default_factory=dict)
    version: str = ""
    clashes: tuple[tuple[str | int, ...], ...] = ()


@dataclass(frozen=True, kw_only=True)
class FieldProblem:
    """`field` leads to the value, as ("findings", "fever"). One outside the entry has a `place`."""

    field: tuple[str | int, ...]
    severity: Severity = "error"
    message: str
    place: str = ""


@dataclass(frozen=True, kw_only=True)
class Shift:
    """Where a disease comes in a case, before and after. None means unranked."""

    case: str
    disease: str
    name: str
    is_reference: bool = False
    old_rank: int | None
    new_rank: int | None
    old_probability: float | None
    new_probability: float | None


@dataclass(frozen=True, kw_only=True)
class Rereading:
    """The names of the findings that a wording is read as, before and after."""

    wording: str
    old: tuple[str, ...]
    new: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Effects:
    """What an edit does to ranks and to reading.

    Of the project's `cases`, `ranked` were tried. `moves` are their known diagnoses whose rank
    moves, and the edited disease where it moves among the leaders. `leaders` are those of a patient
    with just the findings named in `presentation`. `alone` ranks the edited disease on each finding
    whose number changed, and on nothing else.
    """

    cases: int = 0
    ranked: int = 0
    moves: tuple[Shift, ...] = ()
    presentation: tuple[str, ...] = ()
    leaders: tuple[Shift, ...] = ()
    alone: tuple[Shift, ...] = ()
    readings: tuple[Rereading, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Preview:
    """A draft's problems, the `lines` of its `file` as a unified diff, and its `effects`.

    A draft with an error cannot be saved, and has no effects.
    """

    id: str
    file: str = ""
    problems: tuple[FieldProblem, ...] = ()
    lines: tuple[str, ...] = ()
    effects: Effects | None = None

    @property
    def is_sound(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)
