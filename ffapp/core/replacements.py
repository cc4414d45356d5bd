"""Corrections made to stand where the word stands."""

from functools import cache, lru_cache, partial
from os.path import commonprefix

from ffapp.core.flags import Replacement
from ffapp.core.grammar import GENDERS, NUMBERS, gender_of, number_of, plain_verb
from ffapp.core.languages import Language
from ffapp.core.languages.language import PERSONS
from ffapp.core.mending import join, mend_before
from ffapp.core.pack.forms import Forms, Reading
from ffapp.core.pack.lexicon import Entry
from ffapp.core.spelling import with_capitals_of
from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tokens import Token

_MOST = 4
_REMEMBERED, _REMEMBERED_TABLES = 10_000, 500


class Replacer:
    def __init__(self, language: Language, forms: Forms) -> None:
        self._language = language
        self._table = lru_cache(_REMEMBERED_TABLES)(forms.table)
        self._form_like = lru_cache(_REMEMBERED)(self._find_form_like)
        self._plain_verb = cache(partial(plain_verb, language=language))

    def replacements(
        self, entry: Entry, reading: Reading, sentence: Sentence, position: int
    ) -> tuple[Replacement, ...]:
        """Those that fit the sentence, or where none does, the dictionary forms."""
        reading = _agreeing(reading, sentence, position)
        found = {}
        for correction in entry.corrections:
            replacement = self._replacement(
                correction, entry.patterns.get(correction), reading, sentence, position
            )
            found[replacement.text] = replacement
        fitting = [replacement for replacement in found.values() if replacement.inflected]
        return tuple(fitting or found.values())[:_MOST]

    def _replacement(
        self, correction: str, pattern: str | None, reading: Reading, sentence: Sentence, position: int
    ) -> Replacement:
        token = sentence.tokens[position]
        words = self._plain_verb(correction).split()
        pronominal = " ".join(words) != correction
        head = len(words) - 1 if self._language.head_last and reading.pos != "verb" else 0
        form = self._form_like(reading, words[head])
        if form is None or (pronominal and "inf" in form.features and not token.pronouns):
            text = correction
        else:
            words[head] = self._with_pronouns(form.form, token)
            text = " ".join(words)
            if pronominal:
                text = self._with_reflexive(text, form, sentence, position)
        text = with_capitals_of(token.typed, text)
        old, new = gender_of(reading.features), gender_of(form.features) if form else None
        noun = form.features if form and form.pos == "noun" else None
        start, before = mend_before(self._language, sentence, position, text, reading.features, noun)
        return Replacement(
            text,
            start,
            sentence.end(position),
            before + text,
            inflected=form is not None or (reading.pos == "adv" and " " in correction),
            new_gender=new if noun and old and new != old else None,
            pattern=pattern or (correction if pronominal else None),
        )

    def _find_form_like(self, reading: Reading, lemma: str) -> Reading | None:
        model = reading.pos, reading.features
        fitting = [form for form in self._table(lemma) if _fits(form.pos, form.features, *model)]
        if len(fitting) == 1:
            return fitting[0]
        gender = gender_of(reading.features)

        def closeness(form: Reading) -> tuple[bool, bool, bool, int]:
            same_ending = len(commonprefix([form.form[::-1], reading.form[::-1]]))  # *cantara* or *cantase*
            default = number_of(reading.features) is not None or "pl" not in form.features
            return form.pos == reading.pos, gender_of(form.features) == (gender or "m"), default, same_ending

        return max(fitting, key=closeness, default=None)

    def _with_pronouns(self, verb: str, token: Token) -> str:
        clitics = self._language.clitics
        if token.shortened:
            hosts = [(alone, ending) for ending, alone in clitics.hosts if verb.endswith(alone)]
            alone, ending = max(hosts, key=lambda host: len(host[0]), default=("", ""))
            verb = verb.removesuffix(alone) + ending
        return clitics.attach(verb, token.pronouns) if token.pronouns else verb

    def _with_reflexive(self, verb: str, form: Reading, sentence: Sentence, position: int) -> str:
        """*di cuenta* becomes *me di cuenta*, unless the sentence has the pronoun already."""
        before = [token.word for token in sentence.tokens[max(0, position - 2) : position]]
        for person, pronoun in zip(PERSONS, self._language.clitics.reflexive, strict=False):
            if set(person.split(".")) <= form.features and "imp" not in form.features:
                written = sum(pronoun in self._language.plain.get(word, (word,)) for word in before)
                needed = 1 + (pronoun in self._language.subjects)  # fr *nous nous reposons*
                return verb if written >= needed else join(self._language, pronoun, verb) + verb
        return verb


def _kind(pos: str, features: frozenset[str]) -> str:
    """An adjective and a participle stand in for each other, as do a verb and an auxiliary."""
    if "pp" in features:
        return "adj"
    return "verb" if pos == "aux" else pos


@cache
def _fits(pos: str, features: frozenset[str], model_pos: str, model: frozenset[str]) -> bool:
    if _kind(pos, features) != _kind(model_pos, model) or (features ^ model) - GENDERS - NUMBERS - {"pp"}:
        return False
    numbers = {number_of(features), number_of(model)} - {None}
    genders = {gender_of(features), gender_of(model)} - {None}
    return len(numbers) < 2 and (len(genders) < 2 or model_pos == "noun")


def _agreeing(reading: Reading, sentence: Sentence, position: int) -> Reading:
    """Where the form hides its gender or number (*sensible*, *città*), take them from a word nearby."""
    if reading.pos not in ("noun", "adj"):
        return reading
    features = reading.features
    steps = (-1,) if reading.pos == "noun" else (-1, -2, 1, -3, -4)
    for step in steps:
        if 0 <= position + step < len(sentence.tokens):
            readings = sentence.tokens[position + step].readings
            likeliest = max(readings, key=lambda other: other.weight, default=None)
            if likeliest and likeliest.pos in ("noun", "det", "pron"):
                for of in (gender_of, number_of):
                    if not of(features) and (tag := of(likeliest.features)):
                        features |= {tag}
    return reading._replace(features=features)
