"""Other systems' written answers, scored on a study's cases."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from pathlib import Path

from kbtools.evaluation.outcome import Answer, Outcome
from kbtools.evaluation.summary import Wordings
from kbtools.formats.results.answers import Answers, read_answers
from kbtools.formats.text import warn, write_text
from kbtools.model.case import is_well
from kbtools.model.errors import InputError, Place
from kbtools.reading.mapper import Mapper

AnswerFiles = Path | str | Sequence[Path | str] | None

REFERENCES = "references"
_NAMED = 5


class Rivals:
    """Each file is a system, named after it. `ours` are the names that are taken."""

    def __init__(
        self, files: AnswerFiles, mapper: Mapper, ours: Collection[str], id_columns: Collection[str]
    ) -> None:
        self._mapper = mapper
        self._files: dict[str, Path] = {}
        self._answers: dict[str, Answers] = {}
        for path in map(Path, [files] if isinstance(files, str | PathLike) else files or ()):
            if path.stem in (*ours, *self._files, "case", REFERENCES):
                message = f"a system is named after its file, and {path.stem} is taken. Rename it."
                raise InputError(message, Place(path))
            self._files[path.stem], self._answers[path.stem] = path, read_answers(path, id_columns)
        self._resolve = lru_cache(maxsize=100_000)(lambda text: mapper.diagnoses.resolve(text))
        self._seen: set[str] = set()
        self._omitted: dict[str, list[str]] = {name: [] for name in self._files}
        self._written: Counter[str] = Counter()
        self._open: dict[str, Counter[str]] = {n: Counter() for n in (REFERENCES, *self._files)}

    @property
    def names(self) -> list[str]:
        return list(self._files)

    def joined(self, outcome: Outcome) -> Outcome:
        """The outcome with each system's answer after ours."""
        if not outcome.answers or not self._files:
            return outcome
        theirs = {
            name: self._answer(sorted(answers.get(outcome.case, ())), outcome)
            for name, answers in self._answers.items()
        }
        return replace(outcome, answers=outcome.answers | theirs)

    def count(self, outcome: Outcome) -> None:
        """Note what was omitted, and what could not be resolved."""
        if self._files:
            self._seen.add(outcome.case)
        self._written[REFERENCES] += len(outcome.diagnoses) + len(outcome.unknown)
        self._open[REFERENCES].update(outcome.unknown)
        for name, answers in self._answers.items() if outcome.answers else ():
            texts = [text for _, text in answers.get(outcome.case, ())]
            self._omitted[name] += [outcome.case] * (not texts)
            self._written[name] += len(texts)
            self._open[name].update(
                text for text in texts if not (self._resolve(text).disease or is_well(text))
            )

    def wordings(self) -> dict[str, Wordings]:
        return {
            name: Wordings(
                written=self._written[name],
                unresolved=texts.total(),
                omitted=len(self._omitted.get(name, ())),
            )
            for name, texts in self._open.items()
        }

    def warn(self) -> None:
        for name, path in self._files.items():
            if omitted := self._omitted[name]:
                warn(f"no answer for {_few(omitted)}. Each counts as a miss.", Place(path))
            if others := [case for case in self._answers[name] if case not in self._seen]:
                warn(f"passed over the answers for {_few(others)}, not in the study.", Place(path))

    def write_unresolved(self, path: Path) -> None:
        """As cases that `kbtools review` asks about, commonest first."""
        texts = sum(self._open.values(), Counter[str]()).most_common()
        cases = ({"id": f"diagnosis-{n}", "reference": [t]} for n, (t, _) in enumerate(texts, 1))
        path.unlink(missing_ok=True)
        if texts:
            write_text(path, "".join(f"{json.dumps(case)}\n" for case in cases))

    def _answer(self, given: list[tuple[int, str]], outcome: Outcome) -> Answer:
        """A reference that the knowledge base lacks is matched by its words."""
        ranks = [
            next((rank for rank, text in given if self._is(text, reference)), None)
            for reference in (*outcome.diseases, *outcome.unknown)
        ]
        return Answer(ranks=ranks, leader=given[0][1] if given else None, right=1 in ranks)

    def _is(self, text: str, reference: str) -> bool:
        kb, resolver = self._mapper.kb, self._mapper.diagnoses
        disease, wanted = self._resolve(text).disease, self._resolve(reference).same
        if wanted is None:
            return bool(key := resolver.key(reference)) and resolver.key(text) == key
        rows = kb.network.disease_index
        return disease is not None and rows[wanted] in kb.lineages.paths[rows[disease]]


def _few(cases: list[str]) -> str:
    named = ", ".join(map(repr, cases[:_NAMED])) + ", …" * (len(cases) > _NAMED)
    return f"{len(cases):,} case{'s' * (len(cases) > 1)} ({named})"
