"""Choose among a word's readings by its neighbours: fr *le reste* is a noun, *elle reste* a verb."""

from collections import defaultdict
from collections.abc import Mapping

from ffapp.core.grammar import CONTENT, gender_of, number_of
from ffapp.core.languages import Language
from ffapp.core.pack.forms import Reading
from ffapp.core.text.sentence import Sentence
from ffapp.core.text.tokens import Token

_REACH = 3
_PAUSE = {"pause": 1.0}

# How much likelier than usual each role is after another; 1 where nothing is said.
_AFTER: dict[str, dict[str, float]] = {
    "pause": {"noun": 0.6, "adj": 0.4, "imp": 4, "participle": 0.5},
    "det": {"noun": 4, "adj": 1.5, "finite": 0.01, "imp": 0.002, "inf": 0.1, "ger": 0.1, "participle": 0.2,
            "aux": 0.02, "adv": 0.3, "det": 0.15, "prep": 0.03, "conj": 0.03, "cue": 0.02, "pron": 0.1, "pause": 0.02},
    "cue": {"finite": 6, "aux": 5, "inf": 2, "cue": 3, "pron": 3, "noun": 0.01, "adj": 0.02, "imp": 0.3,
            "participle": 0.05, "det": 0.1, "prep": 0.2, "pause": 0.2},
    "pron": {"finite": 4, "aux": 4, "noun": 0.1, "adj": 0.2, "imp": 0.3, "participle": 0.2},
    "prep": {"det": 3, "noun": 1.6, "inf": 3, "finite": 0.01, "imp": 0.002, "aux": 0.1, "participle": 0.2,
             "adj": 0.6, "cue": 0.1, "prep": 0.2, "conj": 0.3, "pause": 0.05},
    "aux": {"participle": 7, "adj": 2, "adv": 2, "ger": 3, "inf": 2, "noun": 0.4, "finite": 0.02, "imp": 0.005},
    "finite": {"det": 2, "prep": 1.5, "adv": 2, "inf": 2.5, "noun": 0.6, "finite": 0.03, "aux": 0.05, "imp": 0.01},
    "noun": {"adj": 2.2, "participle": 1.3, "prep": 1.8, "pause": 1.8, "noun": 0.12, "det": 0.3, "inf": 0.1,
             "imp": 0.05, "aux": 1.3},
    "adj": {"prep": 1.4, "pause": 2, "adj": 0.5, "det": 0.3, "inf": 0.1, "imp": 0.05, "finite": 0.7},
    "adv": {"adj": 2, "participle": 2, "finite": 1.5, "noun": 0.25, "imp": 0.4},
    "num": {"noun": 4, "finite": 0.2, "imp": 0.02, "inf": 0.05},
    "conj": {"imp": 0.4, "noun": 0.7, "pause": 0.05},
}  # fmt: skip
_AFTER |= dict.fromkeys(("imp", "inf", "ger", "participle"), _AFTER["finite"] | {"finite": 0.15, "aux": 0.3})
_AFTER_IF_HEAD_LAST = _AFTER | {
    "noun": _AFTER["noun"] | {"noun": 0.7, "adj": 0.2, "participle": 0.8},
    "adj": _AFTER["adj"] | {"noun": 4, "pause": 0.8, "prep": 0.7, "finite": 0.1, "aux": 0.15},
    "det": _AFTER["det"] | {"adj": 3, "inf": 0.01},
    "prep": _AFTER["prep"] | {"inf": 0.02, "ger": 2, "adj": 1.3},
    "to": _AFTER["prep"] | {"inf": 12, "noun": 0.6},
    "aux": _AFTER["aux"] | {"inf": 0.3},
}

# Word counts cannot part the readings of *la* or *son*, so a function word's are set by rule.
_FUNCTION_SHARES = {"det": 1, "prep": 1, "aux": 1, "conj": 0.7, "num": 0.4, "pron": 0.2, "interj": 0.05}
_CONTENT_SHARE = 0.1
_DISAGREEMENT = 0.05


def weigh_readings(sentence: Sentence, position: int, language: Language) -> dict[Reading, float]:
    """Each reading's probability, by the forward-backward algorithm over the few words around it."""
    priors = _priors(sentence.tokens[position], sentence.has_accents)
    if len(priors) > 1:
        after = _AFTER_IF_HEAD_LAST if language.head_last else _AFTER
        left = _context(sentence, position, -1, language, after)
        right = _context(sentence, position, 1, language, after)
        for reading in priors:
            role = _role(reading)
            priors[reading] *= (
                sum(share * after.get(other, {}).get(role, 1) for other, share in left.items())
                * sum(share * after.get(role, {}).get(other, 1) for other, share in right.items())
                * _agreement(sentence, position, reading, language)
            )
    total = sum(priors.values())
    return {reading: weight / total for reading, weight in priors.items()}


def _priors(token: Token, has_accents: bool) -> dict[Reading, float]:
    # Someone who types no accents may mean *fábrica* by *fabrica*; someone who does, hardly.
    unaccented = 0.02 if has_accents else 0.25
    weights = {
        r: (r.weight + 0.01) * (1 if r.form.lower() == token.word else unaccented) for r in token.readings
    }
    exact = [reading.pos for reading in weights if reading.form.lower() == token.word]
    if any(pos in _FUNCTION_SHARES for pos in exact):
        total = sum(weights.values())
        for reading, weight in weights.items():
            if reading.pos in _FUNCTION_SHARES and reading.form.lower() == token.word:
                weights[reading] = _FUNCTION_SHARES[reading.pos] / exact.count(reading.pos)
            else:
                weights[reading] = weight / total * (1 if reading.pos == "adv" else _CONTENT_SHARE)
    return weights


def _role(reading: Reading) -> str:
    if reading.pos == "prep" and "det" in reading.features:
        return "det"
    if reading.pos != "verb":
        return reading.pos
    if "pp" in reading.features:
        return "participle"
    return next((mood for mood in ("inf", "ger", "imp") if mood in reading.features), "finite")


def _roles(sentence: Sentence, position: int, language: Language) -> dict[str, float]:
    token = sentence.tokens[position]
    if token.word in language.subjects or token.word in language.before_verbs:
        return {"cue": 1}
    if token.word == language.infinitive_marker:
        return {"to": 1}
    roles: dict[str, float] = defaultdict(float)
    for reading, weight in _priors(token, sentence.has_accents).items():
        roles[_role(reading)] += weight
    return roles or {"noun": 1, "adj": 0.3}


def _context(
    sentence: Sentence, position: int, step: int, language: Language, after: Mapping[str, Mapping[str, float]]
) -> Mapping[str, float]:
    """The likely roles of the next word on one side, given the words beyond it."""
    run = []
    while len(run) < _REACH and sentence.follows_closely(position + max(step, 0)):
        position += step
        run.append(position)
    beyond: Mapping[str, float] = _PAUSE if len(run) < _REACH else {"any": 1}
    for neighbour in reversed(run):
        beyond = {
            role: weight
            * sum(
                share * (after.get(other, {}).get(role, 1) if step < 0 else after.get(role, {}).get(other, 1))
                for other, share in beyond.items()
            )
            for role, weight in _roles(sentence, neighbour, language).items()
        }
    return beyond


def _agreement(sentence: Sentence, position: int, reading: Reading, language: Language) -> float:
    tokens = sentence.tokens
    if len(tokens) == 1:  # a word on its own is a headword
        return 30 if reading.lemma.lower() == tokens[0].word and reading.pos in CONTENT else 1
    for before in (position - 1, position - 2):
        if before >= 0 and (person := language.subjects.get(tokens[before].word)) and reading.pos == "verb":
            return (
                1
                if set(person.split(".")) <= reading.features or _role(reading) != "finite"
                else _DISAGREEMENT
            )
    if reading.pos == "noun" and sentence.follows_closely(position):
        determiners = [r.features for r in tokens[position - 1].readings if r.pos == "det"]
        if determiners and not any(_agree(features, reading.features) for features in determiners):
            return 0.3  # learners get genders wrong
    return 1


def _agree(first: frozenset[str], second: frozenset[str]) -> bool:
    return all(None in (of(first), of(second)) or of(first) == of(second) for of in (gender_of, number_of))
