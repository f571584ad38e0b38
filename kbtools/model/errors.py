"""The errors that kbtools raises on purpose. Each names the place, the cause and the way out."""

from dataclasses import dataclass
from importlib.util import find_spec
from os import PathLike


@dataclass(frozen=True)
class Place:
    """A file and, where one is to blame, a line of it, counting from 1."""

    file: str | PathLike[str]
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class KbtoolsError(Exception):
    """Base of every deliberate error. The command line exits with `exit_status`."""

    exit_status = 2

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class InputError(KbtoolsError):
    """Bad usage, or an input that cannot be read."""


class StoreError(KbtoolsError):
    """A store that cannot be opened or replaced."""


class MissingExtraError(KbtoolsError):
    """An optional dependency is not installed."""


class CancelledError(KbtoolsError):
    """A long run was asked to stop, and did."""


class CaseError(KbtoolsError):
    """One case has no answer. A batch reports it and goes on."""

    exit_status = 1


def require_extra(extra: str, *modules: str) -> None:
    """Raise with the install line unless each of the extra's top-level modules is installed."""
    missing = [module for module in modules if find_spec(module) is None]
    if missing:
        from importlib.metadata import requires

        # The extra's own packages: this line works however kbtools was installed.
        marked = (line.partition(";") for line in requires("kbtools") or ())
        packages = [f'"{name.strip()}"' for name, _, marker in marked if extra in marker]
        raise MissingExtraError(
            f"this needs the '{extra}' extra ({', '.join(missing)} not found). "
            f"Run `pip install {' '.join(packages)}`, "
            f'or in a clone of kbtools: pip install ".[{extra}]"'
        )
