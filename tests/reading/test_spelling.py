from spellchecker import SpellChecker

from kbtools.reading.words.spelling import is_english


def test_the_paged_word_list_has_the_dictionarys_words_and_no_others():
    words = SpellChecker().word_frequency.dictionary
    assert all(map(is_english, words))
    others = {word[:-1] for word in list(words)[::7]} | {"", "!", "zzzzzz", "žž"}
    assert {word for word in others if is_english(word)} == others & words.keys()
