"""What an edit does to ranks, and to how words are read."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kbtools.formats.sources.entries.forms import changed
from kbtools.model.case import Case, CaseFailure, MappedCase
from kbtools.model.kb.classes import FINDING_KINDS
from kbtools.model.kb.drafts import Effects, Fields, Kind, Rereading, Shift
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.results import Diagnosis
from kbtools.model.wordings import expand_wordings
from kbtools.workflows.curation.editing.versions import Version

_MOST_CASES = 200
_MOST_PROBES = 8
_LEADING = 10
_PRESENTING = 4
_AT_THE_BEDSIDE = [FINDING_KINDS.index(kind) + 1 for kind in ("symptom", "sign")]

_Answer = tuple[KnowledgeBase, Diagnosis | None]


def effects_of(
    versions: tuple[Version, Version],
    kind: Kind,
    id_: str,
    fields: tuple[Fields, Fields],
    cases: Sequence[Case],
) -> Effects:
    """`versions` and `fields` are those before the edit and after it."""
    kb, disease = versions[1].kb, id_ if kind == "disease" else None
    # If there are too many to wait for, the edited disease's own come first.
    tried = sorted(cases, key=lambda case: disease not in map(kb.disease_id, case.reference))
    presenting = _presentation(kb, id_) if disease else [id_]
    sex = str(kb.diseases.set_index("id")["sex"].get(disease, ""))
    routes = changed(*fields) if disease and fields[0] else []
    linked = [str(one) for key, *ids in routes if key in ("findings", "risks") for one in ids]
    names = dict(zip(kb.network.finding_ids, kb.network.finding_names, strict=True))

    def probe(findings: list[str]) -> Case:
        label = "; ".join(names[finding] for finding in findings)
        return Case(id=label, positive=tuple(findings), sex=sex or None)  # type: ignore[arg-type]

    alone = [probe([finding]) for finding in linked[:_MOST_PROBES] if finding in names]
    return Effects(
        cases=len(cases),
        ranked=len(tried[:_MOST_CASES]),
        moves=tuple(
            move for case in tried[:_MOST_CASES] for move in _moves(versions, case, disease)
        ),
        presentation=tuple(names[finding] for finding in presenting),
        leaders=tuple(_leaders(versions, probe(presenting), disease) if presenting else ()),
        alone=tuple(_shift(case, _answers(versions, case), id_) for case in alone),
        readings=tuple(_rereadings(versions, *fields) if kind == "finding" else ()),
    )


def _presentation(kb: KnowledgeBase, disease: str) -> list[str]:
    """Its commonest symptoms and signs: tests would put almost any disease first."""
    links = kb.links[kb.links["disease"] == disease]
    bedside = kb.findings.loc[kb.findings["type"].isin(_AT_THE_BEDSIDE), "id"]
    shown = links[links["finding"].isin(bedside)]
    return list((shown if len(shown) else links).nlargest(_PRESENTING, "probability")["finding"])


def _answers(versions: tuple[Version, Version], case: Case) -> list[_Answer]:
    results = [version.diagnoser(version.mapped(case))[0] for version in versions]
    return [
        (version.kb, None if isinstance(result, CaseFailure) else result)
        for version, result in zip(versions, results, strict=True)
    ]


def _moves(versions: tuple[Version, Version], case: Case, edited: str | None) -> Iterator[Shift]:
    answers = _answers(versions, case)
    was, now = ([r.disease for r in result.references] if result else [] for _, result in answers)
    for disease in filter(None, dict.fromkeys([*was, *now, edited])):
        shift = _shift(case, answers, disease, is_reference=disease in (*was, *now))
        if disease in was and disease not in now:  # The case's words no longer name it.
            shift = replace(shift, new_rank=None, new_probability=None)
        best = min(shift.old_rank or math.inf, shift.new_rank or math.inf)
        if shift.old_rank != shift.new_rank and (shift.is_reference or best <= _LEADING):
            yield shift


def _leaders(versions: tuple[Version, Version], case: Case, edited: str | None) -> list[Shift]:
    old, new = _answers(versions, case)
    if old[1] and not set(case.positive) <= old[0].network.finding_index.keys():
        old = old[0], None  # A new finding's id was read as words.
    leading = [row.disease for _, result in (new, old) if result for row in result.ranking]
    diseases = filter(None, dict.fromkeys([*leading, edited]))
    shifts = [_shift(case, [old, new], disease) for disease in diseases]
    return sorted(shifts, key=lambda shift: shift.new_rank or math.inf)


def _shift(case: Case, answers: list[_Answer], disease: str, is_reference: bool = False) -> Shift:
    (old_rank, old), (new_rank, new) = (_standing(*answer, disease) for answer in answers)
    network = answers[1][0].network
    return Shift(
        case=case.id,
        disease=disease,
        name=network.disease_names[network.disease_index[disease]],
        is_reference=is_reference,
        old_rank=old_rank,
        new_rank=new_rank,
        old_probability=old,
        new_probability=new,
    )


def _standing(
    kb: KnowledgeBase, result: Diagnosis | None, disease: str
) -> tuple[int | None, float | None]:
    row = kb.network.disease_index.get(disease)
    if result is None or row is None or not result.ranks[row]:
        return None, None
    is_score = result.posterior.kind == "score"
    return int(result.ranks[row]), None if is_score else float(result.posterior.values[row])


def _rereadings(versions: tuple[Version, Version], *fields: Fields) -> Iterator[Rereading]:
    """Of each name and wording that comes or goes, its first and last alternatives."""
    old, new = ([*filter(None, [each.get("name")]), *each.get("wordings", [])] for each in fields)
    differing = [phrase for phrase in (*new, *old) if (phrase in old) != (phrase in new)]
    for phrase in differing[:_MOST_PROBES]:
        wordings = expand_wordings(phrase)
        for wording in dict.fromkeys(wordings[:1] + wordings[-1:]):
            was, now = (_read(version.mapped(Case(text=wording))) for version in versions)
            yield Rereading(wording=wording, old=was, new=now)


def _read(case: MappedCase | CaseFailure) -> tuple[str, ...]:
    mentions = () if isinstance(case, CaseFailure) else case.findings
    return tuple(dict.fromkeys(m.name + " (absent)" * (m.status == "absent") for m in mentions))
