"""A long run's results, written a line at a time, so that an interrupted run can resume."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from kbtools.model.errors import InputError, Place
from kbtools.outputs import replacing

Record = dict[str, Any]


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """Hold a folder for one run. The system frees it when the process ends, however that is."""
    from filelock import FileLock, Timeout

    if folder.is_file():
        raise InputError("this is a file. Name a folder with --out.", Place(folder))
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(
            "another run is writing here. Wait for it to end, or name another --out folder.",
            Place(folder),
        ) from None
    with held:
        yield


class Journal:
    """JSON lines whose first describes the run. Use it in a `with` block.

    A journal that holds results of another run is refused. A last line cut short is dropped.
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

    def earlier_run(self) -> Record:
        """The description of the run whose results the file holds, if it holds any."""
        if not self.path.is_file():
            return {}
        with self.path.open("rb") as file:
            first = file.readline()
            run = self._parse(first, 1).get("run") if file.peek(1) else None
        return run if isinstance(run, dict) else {}

    def records(self) -> Iterator[Record]:
        """What has been written so far, by this run and by its earlier attempts."""
        with self.path.open("rb") as file:
            next(file)
            for number, line in enumerate(file, start=2):
                yield self._parse(line, number)

    def append(self, record: Mapping[str, object]) -> None:
        self._file.write(_line(record))
        self._file.flush()

    def amend(self, records: Mapping[int, Record]) -> None:
        """Replace the records on these lines, all or none."""
        with replacing(self.path) as unfinished, self._file, unfinished.open("wb") as amended:
            self._file.seek(0)
            for number, line in enumerate(self._file, start=1):
                amended.write(_line(records[number]) if number in records else line)
        self._file = self.path.open("a+b")

    def _resume(self) -> None:
        self._file.seek(0)
        first = self._file.readline()
        earlier = self._parse(first, 1).get("run") if first else None
        if not first or (earlier and not self._file.peek(1)):
            self._file.truncate(0)
            self.append({"run": self._run})
            return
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


def _line(record: Mapping[str, object]) -> bytes:
    return json.dumps(record).encode() + b"\n"
