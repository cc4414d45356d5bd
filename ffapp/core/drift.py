"""What the Atlas tells of two languages, and of a word's family."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ffapp.core.atlas import LATIN, Member, families, family_of, has_family
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.languages import language_of
from ffapp.core.pack.reader import Pack
from ffapp.core.spelling import fold

FAR = 0.6
"""Below this cosine with its etymon a word has another main sense: es *éxito*, 0.42, from *exitus*."""
_MOST_MEANINGS = 3
_WEAKEST_MEANING = 0.15
"""As a share of the best one's strength."""


class Parting(NamedTuple):
    """Two words that look alike and differ in meaning."""

    word: str
    other: str
    kind: Literal["hard", "soft", "drifted"]
    in_family: bool = True


@dataclass(frozen=True)
class Branch:
    language: str
    lemma: str
    meanings: tuple[str, ...]
    """In the learner's language; none for a word of that language."""
    member: Member | None
    """None for a mere look-alike."""


@dataclass(frozen=True)
class Story:
    language: str
    word: str
    etymon: str = ""
    meanings: tuple[str, ...] = ()
    """The etymon's."""
    branches: tuple[Branch, ...] = ()
    """The most faithful first. Without an etymon, the word and its look-alikes; none for an unknown word."""


def partings(pack: Pack, language: str, other: str) -> list[Parting]:
    """A direction's false friends, commonest first. With Latin, the words that left their etymon."""
    if LATIN not in (language, other):
        entries = sorted(pack.lexicon(language, other), key=lambda entry: -entry.zipf)
        return [
            Parting(entry.lemma, entry.lookalike, entry.kind, has_family(pack, language, entry.lemma))
            for entry in entries
            if entry.falseness >= DEFAULT_THRESHOLD
        ]
    code = other if language == LATIN else language
    drifted = [
        (word.zipf, Parting(member.lemma, family.etymon, "drifted"))
        for family in families(pack)
        for member in family.members
        if member.language == code and member.attested and member.kept < FAR
        if (word := pack.words(code).find(member.lemma))
    ]
    return [parting for _, parting in sorted(drifted, key=lambda item: -item[0])]


def story(pack: Pack, word: str, *, language: str, native: str) -> Story:
    """The family of a word in any form, or of a Latin etymon."""
    language_of(native)
    lemmas = [fold(word.strip())] if language == LATIN else _lemmas(pack, language, word)
    for lemma in lemmas:
        if family := family_of(pack, language, lemma):
            shown = family.chief | {m.language: m for m in family.members if m[:2] == (language, lemma)}
            members = sorted(shown.values(), key=lambda member: -member.kept)
            branches = tuple(
                _branch(pack, member.language, member.lemma, native, member) for member in members
            )
            return Story(language, lemma, family.etymon, family.meanings[native], branches)
    if language == LATIN or not lemmas:
        return Story(language, word)
    from ffapp.core.relatives import relatives

    alike = {language: lemmas[0]}
    for relative in relatives(lemmas[0], language=language, pack=pack):
        alike.setdefault(relative.language, relative.word)
    return Story(language, lemmas[0], branches=tuple(_branch(pack, *each, native) for each in alike.items()))


def _lemmas(pack: Pack, language: str, word: str) -> list[str]:
    """A dictionary form is meant as it stands."""
    language_of(language)
    if pack.words(language).find(word):
        return [word]
    from ffapp.core.dictionary import lemmas_of

    return [lemma.lemma for lemma in lemmas_of(pack, language, word)]


def _branch(pack: Pack, code: str, lemma: str, native: str, member: Member | None = None) -> Branch:
    return Branch(code, lemma, _meanings(pack, code, lemma, native)[:_MOST_MEANINGS], member)


def _meanings(pack: Pack, code: str, lemma: str, native: str) -> tuple[str, ...]:
    """From the one table that is needed: `lookup` would load thirty for a family, and the vectors."""
    if code == native or not (word := pack.words(code).find(lemma)):
        return ()
    if (trap := pack.lexicon(code, native).trap(lemma)) and trap.reviewed:
        return trap.meanings
    links = pack.links(code, native).of(word.number)
    floor = _WEAKEST_MEANING * max((link.strength for link in links.values()), default=0)
    return tuple(
        pack.words(native).at(number).lemma for number, link in links.items() if link.strength >= floor
    )
