"""Princeton WordNet and the Open Multilingual Wordnet, from the files of NLTK's data folder."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ffapp.core.languages import Language

POS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_OPTIONAL_PRONOUN = re.compile(r"[\[|][^\]|]*[\]|]")  # ro "[se] purta"


class Membership(NamedTuple):
    word: str
    synset: str
    uses: int = 0
    """How often SemCor has the word in this sense; English only."""
    rank: int = 0


def wordnet_files(corpora: Path, language: Language) -> list[Path]:
    tables = [corpora / "omw-1.4" / f"{name}.tab" for name in language.sources.wordnets]
    wiktionary = corpora / "extended_omw" / "wikt" / f"wn-wikt-{language.sources.iso3}.tab"
    princeton = [corpora / "wordnet" / "index.sense"] if language.code == "en" else []
    return [path for path in (*princeton, *tables, wiktionary) if path.exists()]


def read_wordnet(path: Path, iso3: str) -> Iterator[Membership]:
    lines = path.read_text("utf-8").splitlines()
    if path.name == "index.sense":
        synsets = {synset: words for synset, words, _ in _princeton_synsets(path.parent)}
        for key, offset, number, uses in map(str.split, lines):
            lower, _, kind = key.replace("_", " ").partition("%")
            synset = f"{offset}-{_SENSE_KEY_POS[kind[0]]}"
            word = next((word for word in synsets[synset] if word.lower() == lower), lower)
            yield Membership(word, synset, int(uses), int(number) - 1)
        return
    for row in (line.split("\t") for line in lines):
        # The Spanish table from Wiktionary holds Albanian rows too.
        if len(row) == 3 and row[1] in ("lemma", f"{iso3}:lemma"):
            word = _OPTIONAL_PRONOUN.sub("", row[2].replace("_", " ")).strip()
            yield Membership(word, row[0].replace("-s", "-a"))


def read_glosses(corpora: Path) -> dict[str, str]:
    """Each synset's first words and definition. Names, which WordNet capitalises, are left out."""
    return {
        synset: f"{', '.join(words[:2])}: {definition}"
        for synset, words, definition in _princeton_synsets(corpora / "wordnet")
        if any(map(str.islower, words)) or not synset.endswith("n")
    }


def _princeton_synsets(folder: Path) -> Iterator[tuple[str, list[str], str]]:
    for letter, pos in POS.items():
        for line in (folder / f"data.{pos}").read_text("utf-8").splitlines():
            if not line.startswith(" "):
                fields, _, gloss = line.partition(" | ")
                offset, _, _, count, *rest = fields.split()
                words = [word.split("(")[0].replace("_", " ") for word in rest[: 2 * int(count, 16) : 2]]
                yield f"{offset}-{letter}", words, gloss.split('; "')[0].strip()
