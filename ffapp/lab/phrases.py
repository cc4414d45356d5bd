"""Fixed phrases, in which a word does not keep its own sense: *sin embargo*, *a lo largo de*."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ffapp.core.grammar import CONTENT, plain_verb
from ffapp.core.languages import Language
from ffapp.core.text.words import phrase_words
from ffapp.lab.sources.apertium import Inflection
from ffapp.lab.translations import Links
from ffapp.lab.vocabulary import Vocabulary

_GRAMMATICAL = ("prep", "conj", "adv", "det", "pron")


def fixed_phrases(
    language: Language,
    vocabularies: Mapping[str, Vocabulary],
    links: Mapping[tuple[str, str], Links],
    inflections: Iterable[Inflection],
) -> Iterator[tuple[str, int, str]]:
    """Rows of a lemma, its position in a phrase that hides it, and the phrase's words."""
    vocabulary = vocabularies[language.code]
    lemmas_of: dict[str, set[int]] = defaultdict(set)
    function_words = set()
    for number, lemma in enumerate(vocabulary.lemmas):
        for lexeme in lemma.lexemes:
            for form, _ in lexeme.table:
                if lexeme.pos in CONTENT:
                    lemmas_of[form].add(number)
                else:
                    function_words.add(form)

    def translations(number: int, least: float) -> set[tuple[str, str]]:
        """The words of a lemma's translations, cut short so that related words match."""
        return {
            (code, word[:5])
            for code, other in vocabularies.items()
            if code != language.code
            for matrix in [links[language.code, code].strength]
            for span in [slice(*matrix.indptr[number : number + 2])]
            for target in matrix.indices[span][matrix.data[span] >= least]
            for word in other.lemmas[target].word.split()
        }

    phrases: dict[str, int | None] = {
        lemma.word: None if lemma.lexemes[0].pos in _GRAMMATICAL else number
        for number, lemma in enumerate(vocabulary.lemmas)
        if " " in lemma.word and (lemma.attestations >= 3 or lemma.lexemes[0].pos in _GRAMMATICAL)
    }
    phrases |= {found.form: None for found in inflections if " " in found.form and found.pos in _GRAMMATICAL}
    rows = set()
    for phrase, entry in phrases.items():
        words = phrase_words(plain_verb(phrase, language))
        # *asistir a* and *to pretend* are the word itself, in its usual company.
        content = [word for word in words if word not in function_words]
        if len(words) < 2 or (entry is not None and len(content) < 2 and not _is_phrasal(words, language)):
            continue
        meaning = set() if entry is None else translations(entry, 0.05)
        for position, word in enumerate(words):
            for part in lemmas_of[word] if word in content else ():
                if len({code for code, _ in meaning & translations(part, 0.08)}) < 2:
                    rows.add((vocabulary.lemmas[part].word, position, " ".join(words)))
    yield from sorted(rows)


def _is_phrasal(words: list[str], language: Language) -> bool:
    return words[-1] in language.particles
