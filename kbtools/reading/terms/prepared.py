"""All that reading needs of a language and a vocabulary, built once and kept between runs."""

from kbtools.cache import digest, kept
from kbtools.model.kb.knowledge_base import KnowledgeBase
from kbtools.model.language import Language
from kbtools.model.once import built_once
from kbtools.reading.annotations.cues import Cues
from kbtools.reading.document import Layout
from kbtools.reading.terms.bags import Bags
from kbtools.reading.terms.diseases import Diseases
from kbtools.reading.terms.index import TermIndex, wordings_of
from kbtools.reading.terms.medicines import MedicineNames
from kbtools.reading.terms.word_uses import WordUses
from kbtools.reading.words.lexicon import Lexicon
from kbtools.reading.words.spelling import Speller

_WORDED = {
    "findings": ["id", "name"],
    "synonyms": ["finding", "synonym"],
    "rules": ["kind", "phrase", "finding", "polarity"],
    "diseases": ["id", "name"],
    "disease_synonyms": ["disease", "synonym"],
}
"""The columns that it is kept under. It is built from a knowledge base that has no others."""


class Prepared:
    """It is kept before it has met any case or review, and so holds no patient's words."""

    def __init__(self, kb: KnowledgeBase, language: Language, inputs: str) -> None:
        self._inputs = inputs
        self.layout = Layout(language)
        self.lexicon = lexicon = Lexicon(language)
        wordings = list(wordings_of(kb, language, lexicon))
        self.index = TermIndex(lexicon, wordings)
        self.word_uses = WordUses(lexicon, wordings)
        self.medicines = MedicineNames(language, lexicon)
        self.speller = Speller(lexicon, self.index.keys, self.medicines.knows)
        self.cues = Cues(language, lexicon)
        self.diseases = Diseases(kb, lexicon)

    @built_once
    def bags(self) -> Bags:
        """Kept apart, since prose never needs them."""
        bags = kept("bags", self._inputs, lambda: Bags(self.index.terms(added=False)))
        for term in self.index.terms(added=True):
            bags.add(term)
        return bags


def prepared(kb: KnowledgeBase, language: Language) -> Prepared:
    """A copy that is the caller's own."""
    words = [getattr(kb, name)[column].tolist() for name in _WORDED for column in _WORDED[name]]
    inputs = digest((words, language))

    def build() -> Prepared:
        tables = {name: getattr(kb, name)[columns] for name, columns in _WORDED.items()}
        return Prepared(KnowledgeBase.of(kb.settings, tables), language, inputs)

    return kept("index", inputs, build)
