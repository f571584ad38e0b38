"""A long run's results, written a line at a time, so that an interrupted run can resume."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from kbtools.model.errors import InputError, Place

Record = dict[str, Any]


class Journal:
    """JSON lines whose first describes the run. Use it in a `with` block.

    A journal of another run is refused, and a last line that was cut short is dropped.
    """

    def __init__(self, path: Path, run: Mapping[str, object]) -> None:
        self.path = path
        self._run = json.loads(json.dumps(run))

    def __enter__(self) -> Self:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._file = self.path.open("a+b")
        try:
            self._resume()
        except BaseException:
            self._file.close()
            raise
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self._file.close()

    def records(self) -> Iterator[Record]:
        """What has been written so far, by this run and by its earlier attempts."""
        with self.path.open("rb") as file:
            next(file)
            for number, line in enumerate(file, start=2):
                yield self._parse(line, number)

    def append(self, record: Mapping[str, object]) -> None:
        self._file.write(json.dumps(record).encode() + b"\n")
        self._file.flush()

    def _resume(self) -> None:
        self._file.seek(0)
        first = self._file.readline()
        if not first:
            self.append({"run": self._run})
            return
        earlier = self._parse(first, 1).get("run")
        if earlier != self._run:
            earlier = earlier if isinstance(earlier, dict) else {}
            changed = sorted(k for k in earlier | self._run if earlier.get(k) != self._run.get(k))
            raise InputError(
                f"these results are of another run (it differs in: {', '.join(changed)}). "
                "Name another --out folder, or delete this one to start again.",
                Place(self.path),
            )
        self._file.truncate(len(first) + sum(len(x) for x in self._file if x.endswith(b"\n")))

    def _parse(self, line: bytes, number: int) -> Record:
        try:
            return dict(json.loads(line))
        except (ValueError, TypeError):
            raise InputError(
                "this line is damaged. Delete the file to start the run again.",
                Place(self.path, number),
            ) from None
