"""Fill the gaps in cognate sets by spelling alone.

Meaning plays no part: to admit the words that mean alike would hide the very drift that is measured.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from ffapp.core.atlas import LATIN
from ffapp.core.pack.words import Word
from ffapp.core.sounds import sound
from ffapp.core.spelling import fold
from ffapp.lab.families import Draft, latin_etyma, may_continue
from ffapp.lab.lookalikes import Correspondences

_SHORTLIST, _SHORTLISTED = 3, 0.65
_LATIN_SOUNDS = "en"
"""English spells its Latin words the most as Latin did, so its rules serve."""
_ALIEN = ("ang", "ara", "deu", "nld", "non")
_LEAST_SCORE = 0.86
"""Just below it about half of the guesses are wrong, in a model-labelled sample."""
_DOUBT, _SHORT = 0.05, 4.5
"""What it costs to be of another part of speech, or to be short, and so more often alike by chance."""
_UNWITNESSED, _FEWEST_WITNESSES = 0.17, 3
"""Without an attested sister, only a regular match will do: *cottage* is no *contages*."""


class Guess(NamedTuple):
    score: float
    draft: Draft
    word: Word


def complete(
    attested: Sequence[Draft], empty: Sequence[Draft], words: Mapping[str, list[Word]]
) -> list[Draft]:
    """Give each family the likest free word of each language that it lacks. A word joins one family.

    The empty families choose last, and are kept where several languages bear them out.
    """
    for code, candidates in words.items():
        models = _learn(attested, code)
        taken = {draft.attested.get(code) for draft in attested}
        taken |= {word for draft in attested for language, word in draft.doublets if language == code}
        for drafts in [draft for draft in attested if code not in draft.attested], empty:
            guesses = _guesses(drafts, code, [word for word in candidates if word not in taken], models)
            for _, draft, word in sorted(guesses, key=lambda guess: (-guess.score, -guess.word.zipf)):
                if word not in taken and draft.inferred.setdefault(code, word) == word:
                    taken.add(word)
    return [*attested, *(draft for draft in empty if len(draft.inferred) >= _FEWEST_WITNESSES)]


def _guesses(
    drafts: Sequence[Draft], code: str, free: list[Word], models: Mapping[str, Correspondences]
) -> Iterator[Guess]:
    for draft, shortlist in _shortlists(drafts, code, free):
        for word in shortlist:
            if may_continue(word, draft.etymon) and not _contradicts(word, draft):
                spelled, pos = sound(word.lemma, code), draft.etymon.pos
                (latin, length), *sisters = (
                    models[source].likeness(form, spelled, pos) for source, form in _forms(draft).items()
                )
                doubts = (pos not in word.parts_of_speech) + (length < _SHORT)
                sister = max(sisters)[0] if sisters else latin - _UNWITNESSED
                score = (latin + sister) / 2 - _DOUBT * doubts
                if score >= _LEAST_SCORE:
                    yield Guess(round(score, 4), draft, word)


def _forms(draft: Draft) -> dict[str, str]:
    """Latin's first."""
    latin = sound(draft.etymon.stem.replace("ae", "e").replace("oe", "e"), _LATIN_SOUNDS)
    return {LATIN: latin} | {code: sound(word.lemma, code) for code, word in draft.attested.items()}


def _learn(drafts: Sequence[Draft], code: str) -> dict[str, Correspondences]:
    """How each other language's endings and letters answer this one's, in the attested members."""
    cognates: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    for draft in drafts:
        forms = _forms(draft)
        for source, form in forms.items():
            cognates[source] += [(form, forms[code], draft.etymon.pos)] if code in forms else []
    return {source: Correspondences(pairs) for source, pairs in cognates.items() if source != code}


def _shortlists(drafts: Sequence[Draft], code: str, free: list[Word]) -> Iterator[tuple[Draft, list[Word]]]:
    """For each family, the few words that are spelled the most like any of its forms."""
    words, forms = defaultdict(list), defaultdict(list)
    for word in free:
        words[sound(word.lemma, code)[:1]].append(word)
    for draft in drafts:
        for form in dict.fromkeys(_forms(draft).values()):
            forms[form[:1]].append((draft, form))
    found: dict[Draft, set[Word]] = {draft: set() for draft in drafts}
    for initial in forms.keys() & words.keys():
        spellings = [sound(word.lemma, code) for word in words[initial]]
        likeness = cdist([form for _, form in forms[initial]], spellings, scorer=Indel.normalized_similarity)
        for (draft, _), row in zip(forms[initial], likeness, strict=True):
            near = np.flatnonzero(row >= _SHORTLISTED)
            found[draft] |= {
                words[initial][at] for at in near[np.argsort(-row[near], kind="stable")[:_SHORTLIST]]
            }
    return ((draft, sorted(shortlist)) for draft, shortlist in found.items())


def _contradicts(word: Word, draft: Draft) -> bool:
    """Whether what is known of the word's origin leads elsewhere: es *burro* is no *butyrum*."""
    if roots := latin_etyma(word):
        return all(fold(root)[:3] != draft.etymon.lemma[:3] for root in roots)
    return any(etymon[:3] in _ALIEN for etymon in word.etyma)
