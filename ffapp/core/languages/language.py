"""What the program needs to know about a language."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

Rewrites = tuple[tuple[str, str], ...]

PERSONS = ("p1.sg", "p2.sg", "p3.sg", "p1.pl", "p2.pl", "p3.pl")


def by_person(*groups: str) -> dict[str, str]:
    """Each word with its person and number, from six groups in the order of a conjugation table."""
    return {word: person for person, group in zip(PERSONS, groups, strict=True) for word in group.split()}


@dataclass(frozen=True)
class Sources:
    iso3: str
    """The language's name in FreeDict, the wordnets and the Etymological WordNet."""
    analyser: str
    """Apertium package and transducer that know its inflections."""
    wordnets: tuple[str, ...] = ()
    """Tables under the Open Multilingual Wordnet's folder."""
    europarl: str | None = None
    thesauri: tuple[str, ...] = ()
    """Debian packages."""


@dataclass(frozen=True)
class Clitics:
    """Pronouns that are written onto a verb."""

    pronouns: tuple[str, ...] = ()
    glued: bool = False
    """Whether they attach without a hyphen: es *dámelo*."""
    attach: Callable[[str, str], str] = operator.add
    """Write glued pronouns onto a verb."""
    hosts: Rewrites = ()
    """(Ending of a verb before a pronoun, its ending alone): it *far-lo* is *fare*."""
    reflexive: tuple[str, ...] = ()
    """The pronoun of a pronominal verb, for each of `PERSONS`."""
    pronominal: Rewrites = ()
    """Patterns that turn a pronominal verb's dictionary form into the plain verb."""


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    own_name: str
    code_page: str
    sources: Sources
    sounds: Rewrites
    """Patterns, applied in order, that respell a word as a foreigner hears or sees it."""
    clitics: Clitics = Clitics()
    subjects: Mapping[str, str] = field(default_factory=dict)
    """Subject pronouns, with their person and number."""
    before_verbs: frozenset[str] = frozenset()
    """Other words after which a verb is all but certain."""
    head_last: bool = False
    """Whether adjectives and other nouns stand before their noun."""
    infinitive_marker: str | None = None
    particles: frozenset[str] = frozenset()
    """Words that change the meaning of the verb before them: en *give up*."""
    determiners: tuple[tuple[str, ...], ...] = ()
    """Rows of masculine, feminine, masculine plural and feminine plural."""
    sandhi: Rewrites = ()
    """Patterns that fit a short word to the sound after it, over "word next"."""
    plain: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What each product of `sandhi` may stand for: fr *l'* is *le* or *la*."""
