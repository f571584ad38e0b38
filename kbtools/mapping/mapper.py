from kbtools.mapping.catalogue import Catalogue, Outcome
from kbtools.model.case import Case, MappedCase
from kbtools.model.knowledge_base import KnowledgeBase


class Mapper:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.catalogue = Catalogue(kb)

    def map(self, case: Case) -> MappedCase:
        out = Outcome(warnings=list(case.notes))
        for status, terms in (("present", case.positive), ("absent", case.negative)):
            for term in terms:
                read = self.catalogue.by_id(term, status) or self.catalogue.by_name(term, status)
                out.extend(read or Outcome(unmapped=[term]))
        return MappedCase(
            id=case.id,
            age=case.age,
            sex=case.sex,
            text=case.text,
            findings=tuple(out.findings),
            review=tuple(out.review),
            unmapped=tuple(out.unmapped),
            warnings=tuple(out.warnings),
            reference=case.reference,
            publication=case.publication,
        )
