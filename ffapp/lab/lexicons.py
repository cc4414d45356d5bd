"""Each direction's lexicon: the automatic method's traps, and what the reviews make of them."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, permutations
from multiprocessing import get_context
from pathlib import Path

from rapidfuzz.distance import Indel
from tqdm import tqdm

from ffapp.core import evidence, falseness, meanings, origin, sounds
from ffapp.core.errors import InputError
from ffapp.core.falseness import DEFAULT_THRESHOLD
from ffapp.core.languages import LANGUAGES
from ffapp.core.pack.files import PackFiles
from ffapp.core.pack.lexicon import Entry, entry_row
from ffapp.core.pack.reader import Pack
from ffapp.core.pack.words import Word
from ffapp.lab import lookalikes, traps
from ffapp.lab.reviews import Meaning, Review, faults, reviews_by_word
from ffapp.lab.stages import Stages
from ffapp.lab.traps import Direction, Trap
from ffapp.lab.writer import PackWriter

_STRONG, _LISTED = 0.045, 0.5
_DIRECTIONS = list(permutations(LANGUAGES, 2))
# The range of falseness that each verdict allows; within it, the scorer's order stands.
_REVIEWED_FALSENESS = {"hard": (0.85, 1.0), "soft": (0.55, 0.8), "nuance": (0.3, 0.45), "true": (0.0, 0.1)}
# Once the known traps have their rows, few of the other weak look-alikes are traps, and about one in seven
# of the other soft pairs. The first are dropped, and the second show only at a high sensitivity.
_UNREVIEWED_PULL = 0
_UNREVIEWED_SOFT = 0.45


def write_lexicons(folder: Path, reviews: Path, coefficients: object, cache_folder: Path) -> None:
    """Rebuild every lexicon from the rest of the pack in `folder`."""
    writer = PackWriter.amending(PackFiles(folder))
    writer.json("coefficients.json", coefficients)
    writer.seal()
    pack = Pack(folder)
    for codes in combinations(LANGUAGES, 2):
        for fault in faults(reviews, pack, *codes):
            raise InputError(fault)
    inputs = {name: checksum for name, checksum in pack.files.checksums.items() if "lexicon" not in name}
    stages = Stages(cache_folder / "stages", (inputs, [language.sounds for language in LANGUAGES.values()]))
    code = [evidence, falseness, meanings, origin, sounds, lookalikes, traps]
    automatic = stages.run("traps", code, partial(_all_traps, folder))
    tables = [
        list(_rows(pack, codes, found, reviews_by_word(reviews, *codes)))
        for codes, found in zip(tqdm(_DIRECTIONS, "reviews"), automatic, strict=True)
    ]
    for codes, rows in zip(_DIRECTIONS, tables, strict=True):
        writer.table("{}/lexicon-{}.tsv.gz".format(*codes), rows)
    writer.seal()


def _all_traps(folder: Path) -> list[list[Trap]]:
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        return list(tqdm(pool.map(partial(_traps, folder), _DIRECTIONS), "directions", len(_DIRECTIONS)))


_workers_pack = cache(Pack)


def _traps(folder: Path, codes: tuple[str, str]) -> list[Trap]:
    return list(Direction(_workers_pack(folder), *codes).traps())


def _rows(
    pack: Pack, codes: tuple[str, str], automatic: list[Trap], by_word: dict[str, list[Review]]
) -> Iterator[list[object]]:
    for entry, pull in automatic:
        overruled = any(review.overrules(entry.lookalike) for review in by_word.get(entry.lemma, ()))
        if overruled or (by_word and pull < _UNREVIEWED_PULL):
            yield entry_row(entry, "automatic")
        elif by_word and entry.kind == "soft" and entry.falseness > _UNREVIEWED_SOFT:
            yield entry_row(entry, "automatic")
            yield entry_row(replace(entry, falseness=_UNREVIEWED_SOFT), "reviews")
        else:
            yield entry_row(entry, "both")
    for found in by_word.values():
        entries = [_reviewed(pack, codes, review) for review in found if review.verdict != "unlike"]
        chosen = max((entry for entry in entries if entry.parts_of_speech), key=_precedence, default=None)
        for entry in entries:
            yield entry_row(entry if entry is chosen else replace(entry, parts_of_speech=()), "reviews")


def _precedence(entry: Entry) -> tuple[bool, float]:
    return entry.falseness >= DEFAULT_THRESHOLD, Indel.normalized_similarity(entry.lemma, entry.lookalike)


def _reviewed(pack: Pack, codes: tuple[str, str], review: Review) -> Entry:
    word, lookalike = pack.words(codes[0]).find(review.word), pack.words(codes[1]).find(review.lookalike)
    assert word and lookalike, "the reviews were validated"
    direction = Direction(pack, *codes)
    least, most = _REVIEWED_FALSENESS[review.verdict]
    entry = direction.entry(word, lookalike, least + (most - least) * direction.falseness(word, lookalike))
    corrections = [meaning for meaning in review.corrections if meaning.word != word.lemma]
    flagged_as = review.parts_of_speech or entry.parts_of_speech or word.parts_of_speech
    return replace(
        entry,
        kind="hard" if review.verdict == "hard" else "soft",
        meanings=_completed(pack, codes, word, review.meanings, lookalike.lemma) or entry.meanings,
        corrections=_completed(pack, codes[::-1], lookalike, corrections, word.lemma) or entry.corrections,
        shared=review.shared,
        regions={m.word: m.region for m in (*review.meanings, *corrections) if m.region},
        patterns={m.word: f"{m.word} {m.needs}" for m in corrections if m.needs},
        reviewed=True,
        parts_of_speech=flagged_as if review.flagged else (),
    )


def _completed(
    pack: Pack, codes: tuple[str, str], word: Word, reviewed: Sequence[Meaning], trap: str
) -> tuple[str, ...]:
    """A review's meanings, then the strong translations in the same part of speech that dictionaries list."""
    words = pack.words(codes[1])
    given = [meaning.word for meaning in reviewed]
    parts_of_speech = {found.parts_of_speech[0] for found in map(words.find, given) if found}
    listed = [
        other.lemma
        for number, link in pack.links(*codes).of(word.number).items()
        if link.strength >= _STRONG and link.listings >= _LISTED
        if (other := words.at(number)).parts_of_speech[0] in parts_of_speech and other.lemma != trap
    ]
    return tuple(dict.fromkeys(given + listed))[: max(len(given), meanings.MOST_MEANINGS)]
