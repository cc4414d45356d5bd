"""Choose among a word's readings by its neighbours: fr *le reste* is a noun, *elle reste* a verb."""

from collections import defaultdict
from functools import cache, lru_cache

from ffapp.core.grammar import gender_of, number_of
from ffapp.core.languages import Language
from ffapp.core.pack.forms import Reading
from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tokens import Token

Roles = tuple[tuple[str, float], ...]
"""What a word may be, each with its weight."""

_REACH = 3
_REMEMBERED = 5_000
_PAUSE: Roles = (("pause", 1),)
_UNKNOWN: Roles = (("noun", 1), ("adj", 0.3))


def _odds(listed: str) -> dict[str, float]:
    return {role: float(odds) for role, odds in map(str.split, listed.split(","))}


# How much likelier than usual each role is after another; 1 where nothing is said. A cue is a subject
# pronoun or the like, and a pause is punctuation or the edge of the sentence.
_AFTER = {
    "pause": _odds("noun .6, adj .4, imp 4, participle .5, pron .3"),
    "det": _odds(
        "noun 4, adj 1.3, finite .005, imp .002, inf .05, ger .05, participle .04, aux .02, adv .2, det .15,"
        "prep .03, conj .03, cue .02, pron .1, pause .02"
    ),
    "cue": _odds(
        "finite 6, aux 5, inf 2, cue 3, pron 6, noun .01, adj .02, imp .3, participle .05, det .05, prep .2,"
        "pause .2"
    ),
    "pron": _odds("finite 4, aux 4, noun .1, adj .2, imp .3, participle .1"),
    "prep": _odds(
        "det 3, noun 1.8, inf 3, finite .01, imp .002, aux .1, participle .05, adj .6, cue .1, prep .2,"
        "conj .3, pause .05"
    ),
    "aux": _odds("participle 7, adj 2, adv 2, ger 3, inf 2, noun .4, finite .02, imp .005"),
    "finite": _odds("det 2, prep 1.5, adv 2, inf 2.5, adj 1.3, noun .45, finite .03, aux .05, imp .01"),
    "noun": _odds("adj 2.2, participle 1.3, prep 1.8, pause 1.8, noun .12, det .3, inf .1, imp .05, aux 1.3"),
    "adj": _odds("prep 1.4, pause 2, adj .4, det .3, inf .1, imp .05, finite .7"),
    "adv": _odds("adj 2, participle 2, finite 1.5, noun .25, imp .4"),
    "num": _odds("noun 4, finite .2, imp .02, inf .05"),
    "conj": _odds("imp .4, noun .7, pause .05"),
}
_AFTER |= dict.fromkeys(("imp", "inf", "ger", "participle"), _AFTER["finite"] | _odds("finite .15, aux .3"))
_AFTER_IF_HEAD_LAST = _AFTER | {
    "noun": _AFTER["noun"] | _odds("noun .5, adj .2, participle .8"),
    "adj": _AFTER["adj"] | _odds("noun 4, adj 1, pause .8, prep .7, finite .1, aux .15"),
    "det": _AFTER["det"] | _odds("adj 3, inf .01, participle .3"),
    "prep": _AFTER["prep"] | _odds("inf .02, ger 2, adj 1.3"),
    "to": _AFTER["prep"] | _odds("inf 12, noun .6"),
    "aux": _AFTER["aux"] | _odds("inf .3"),
}

# Word counts cannot part the readings of *la* or *son*, so a function word's are set by rule.
_FUNCTION_SHARES = {
    "det": 1,
    "prep": 1,
    "aux": 1,
    "conj": 0.7,
    "num": 0.4,
    "adv": 0.7,
    "pron": 0.07,
    "interj": 0.05,
}
_CONTENT_SHARE = 0.1
_TRUST_IN_COUNTS = 0.7
_VERY_COMMON = 3e5
_DISAGREEMENT = 0.05


class Tagger:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._after = defaultdict(dict, _AFTER_IF_HEAD_LAST if language.head_last else _AFTER)
        self._priors = lru_cache(_REMEMBERED)(_priors)
        self._roles = lru_cache(_REMEMBERED)(self._find_roles)
        self._fit = lru_cache(_REMEMBERED)(self._find_fit)

    def weigh(self, sentence: Sentence, position: int) -> dict[Reading, float]:
        """Each reading's probability, by the forward-backward algorithm over the few words around it."""
        priors = self._priors(sentence.tokens[position], sentence.has_accents)
        if len(priors) == 1:
            return dict.fromkeys(priors, 1.0)
        left, right = self._run(sentence, position, -1), self._run(sentence, position, 1)
        weights = {
            reading: prior
            * self._fit(role := _role(reading), left, -1)
            * self._fit(role, right, 1)
            * self._agreement(sentence, position, reading, role)
            for reading, prior in priors.items()
        }
        total = sum(weights.values())
        return {reading: weight / total for reading, weight in weights.items()}

    def _run(self, sentence: Sentence, position: int, step: int) -> tuple[Roles, ...]:
        """The roles of the next words on one side. Nothing beyond a word of one role can matter."""
        run: list[Roles] = []
        while len(run) < _REACH and not (run and len(run[-1]) == 1):
            if not sentence.follows_closely(position + (step > 0)):
                return (*run, _PAUSE)
            position += step
            run.append(self._roles(sentence.tokens[position], sentence.has_accents))
        return tuple(run)

    def _find_fit(self, role: str, run: tuple[Roles, ...], step: int) -> float:
        """How well a role goes with the words after it, or for a step of -1 before it."""
        if not run:
            return 1
        return sum(
            share
            * (self._after[other].get(role, 1) if step < 0 else self._after[role].get(other, 1))
            * self._fit(other, run[1:], step)
            for other, share in run[0]
        )

    def _find_roles(self, token: Token, has_accents: bool) -> Roles:
        if token.word in self._language.subjects or token.word in self._language.before_verbs:
            return (("cue", 1),)
        if token.word == self._language.infinitive_marker:
            return (("to", 1),)
        roles: dict[str, float] = defaultdict(float)
        for reading, weight in self._priors(token, has_accents).items():
            roles[_role(reading)] += weight
        return tuple((roles if len(roles) > 1 else dict.fromkeys(roles, 1)).items()) or _UNKNOWN

    def _agreement(self, sentence: Sentence, position: int, reading: Reading, role: str) -> float:
        tokens, subjects = sentence.tokens, self._language.subjects
        if role == "finite":
            before = tokens[max(0, position - 2) : position]
            persons = [set(subjects[token.word].split(".")) for token in before if token.word in subjects]
            if persons and not any(person <= reading.features for person in persons):
                return _DISAGREEMENT
        elif role == "noun" and position:
            determiners = [r.features for r in tokens[position - 1].readings if r.pos == "det"]
            disagrees = determiners and not any(_agree(other, reading.features) for other in determiners)
            if disagrees and sentence.follows_closely(position):
                return 0.3  # learners get genders wrong
        return 1


def _priors(token: Token, has_accents: bool) -> dict[Reading, float]:
    if len(readings := token.readings) == 1:
        return {readings[0]: 1}
    exact = [reading for reading in readings if reading.form.lower() == token.word]
    total = sum(reading.weight for reading in readings) or 1
    closed = [reading.pos for reading in exact if reading.pos in _FUNCTION_SHARES]
    if total < _VERY_COMMON:  # among adverbs, only the likes of fr *pas* are function words
        closed = [pos for pos in closed if pos != "adv"]
    priors = {}
    for reading in readings:
        # Readings of one form share its count by a rough model, so the neighbours get the larger say.
        prior = (reading.weight / total + 1e-6) ** _TRUST_IN_COUNTS
        if reading not in exact:
            # Someone who types no accents may mean *fábrica* by *fabrica*; someone who does, hardly.
            prior *= (0.01 if has_accents else 0.15) * (_CONTENT_SHARE if closed else 1)
        elif reading.pos in closed:
            prior = _FUNCTION_SHARES[reading.pos] / closed.count(reading.pos)
        elif closed:
            prior *= _CONTENT_SHARE
        priors[reading] = prior
    return priors


def _role(reading: Reading) -> str:
    if reading.pos == "prep" and "det" in reading.features:
        return "det"
    if reading.pos != "verb":
        return reading.pos
    if "pp" in reading.features:
        return "participle"
    return min(reading.features & {"inf", "ger", "imp"}, default="finite")


@cache
def _agree(first: frozenset[str], second: frozenset[str]) -> bool:
    return all(None in (of(first), of(second)) or of(first) == of(second) for of in (gender_of, number_of))
