"""Other systems' written answers, scored on a study's cases."""

import json
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from os import PathLike
from pathlib import Path
from unicodedata import normalize

from kbtools.evaluation.outcome import Answer, Outcome
from kbtools.evaluation.summary import Wordings
from kbtools.formats.results.answers import Answers, read_answers
from kbtools.formats.text import warn, write_text
from kbtools.formats.upload import Source, Upload, place_in
from kbtools.model.case import is_well
from kbtools.model.errors import InputError
from kbtools.model.kb.knowledge_base import fold
from kbtools.reading.mapper import Mapper

AnswerFiles = Source | str | Sequence[Source | str] | None

REFERENCES = "references"
_NAMED = 5
_NUMBER = re.compile(r"^0*(\d+?)(\.0+)?$")


class Rivals:
    """Each file is a system, named after it. `ours` are the names that are taken."""

    def __init__(
        self, files: AnswerFiles, mapper: Mapper, ours: Collection[str], id_columns: Collection[str]
    ) -> None:
        self._mapper = mapper
        self._files: dict[str, Source] = {}
        self._answers: dict[str, Answers] = {}
        for file in [files] if isinstance(files, str | PathLike | Upload) else files or ():
            path = file if isinstance(file, Upload) else Path(file)
            if path.stem in (*ours, *self._files, "case", REFERENCES):
                message = f"a system is named after its file, and {path.stem} is taken. Rename it."
                raise InputError(message, place_in(path))
            self._files[path.stem], self._answers[path.stem] = path, read_answers(path, id_columns)
        self._resolve = lru_cache(maxsize=100_000)(lambda text: mapper.diagnoses.resolve(text))
        self._seen: set[str] = set()
        self._omitted: dict[str, list[str]] = {name: [] for name in self._files}
        self._written: Counter[str] = Counter()
        self._open: dict[str, Counter[str]] = {n: Counter() for n in (REFERENCES, *self._files)}

    @property
    def names(self) -> list[str]:
        return list(self._files)

    @property
    def lengths(self) -> dict[str, int]:
        """The last rank that each system gives."""
        return {
            name: max((rank for given in answers.values() for rank, _ in given), default=1)
            for name, answers in self._answers.items()
        }

    def match(self, ids: Sequence[str]) -> None:
        """File each answer under its case's own id, and refuse answers that fit none, or two."""
        counts, loose = Counter(ids), Counter(map(_loosely, ids))
        spelt = {key: own for own in ids if loose[key := _loosely(own)] == 1}
        for name, answers in self._answers.items():
            place = place_in(self._files[name])
            if twice := [c for c in answers if counts[c] > 1 and f"{c}#2" not in answers]:
                raise InputError(
                    f"several cases have the id {twice[0]!r}, so its answers fit no one of them. "
                    "Give each case an id of its own.",
                    place,
                )
            for case in list(answers):
                if (own := spelt.get(_loosely(case), case)) != case:
                    answers[own] = [*answers.get(own, ()), *answers.pop(case)]
            if ids and counts.keys().isdisjoint(answers):
                raise InputError(
                    f"none of its cases is in the study: it has ids such as {min(answers)!r}, and "
                    f"the cases have ids such as {ids[0]!r}. Give the same ids, and have a "
                    "table's column of them read as `id`.",
                    place,
                )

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

    def unresolved(self) -> dict[str, dict[str, int]]:
        return {name: dict(texts.most_common()) for name, texts in self._open.items() if texts}

    def warn(self) -> None:
        for name, path in self._files.items():
            if omitted := self._omitted[name]:
                warn(f"no answer for {_few(omitted)}. Each counts as a miss.", place_in(path))
            if others := [case for case in self._answers[name] if case not in self._seen]:
                warn(
                    f"passed over the answers for {_few(others)}, not in the study.", place_in(path)
                )

    def write_unresolved(self, path: Path) -> None:
        """As cases that `map-case --review` asks about, commonest first."""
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


def _loosely(case: str) -> str:
    """Spreadsheets turn 007 into 7, and data frames 7 into 7.0."""
    return _NUMBER.sub(r"\1", fold(normalize("NFKC", case)))


def _few(cases: list[str]) -> str:
    named = ", ".join(map(repr, cases[:_NAMED])) + ", …" * (len(cases) > _NAMED)
    return f"{len(cases):,} case{'s' * (len(cases) > 1)} ({named})"
