"""What a store records of its sources, so that a change to them can be seen."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class BuiltFrom:
    """Where the sources lay, and the SHA-256 of each.

    `folder` is a path from the store's folder, so a project can be moved or copied. `discharges`,
    the counts that took the place of the folder's own, and `files` are paths from `folder`.
    `named` is kb.toml's table `files`. A store of packaged sources records no file.
    """

    folder: str | None
    """None if the store is too old to say: `files` are then as they were typed at its ingest."""
    discharges: str | None = None
    files: dict[str, str]
    named: dict[str, str | list[str]]
