"""Collatinus: Latin lemmas with their stems, glossed in English and French.

Its Italian and Portuguese glosses follow the French word for word, and with the Spanish cover few lemmas.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ffapp.core.errors import InputError
from ffapp.core.spelling import fold

PACKAGE = "latin/collatinus"
"""Under the sources folder, and a level down, where the translation graph does not look."""
GLOSSED_IN = ("en", "fr")

# Collatinus names each inflection after a model word. Deponents get the active ending that Romance gave them.
_MODELS = {
    "noun": "uita epulae cometes cybele dea lupus liberi deus filius delos templum castra ilion puer ager "
    "miles honor aer opes dos corpus ciuis poesis manes turris nauis apis mare moenia animal manus acus "
    "lacus domus cornu res dies virus uis",
    "adj": "doctus aureus artios miser pulcher fortis felix facilis infans acer diues uetus deterior nonus",
    "adv": "adv adve advr",
}
_INFINITIVES = {
    "amo do": ("o", "are"),
    "imitor": ("or", "are"),
    "moneo": ("eo", "ere"),
    "uereor": ("eor", "ere"),
    "lego dico edo": ("o", "ere"),
    "sequor": ("or", "ere"),
    "capio facio": ("io", "ere"),
    "patior morior": ("ior", "ere"),
    "audio scio": ("io", "ire"),
    "potior": ("ior", "ire"),
    "eo": ("eo", "ire"),
    "fero": ("o", "re"),
}
_POS = {model: pos for pos, models in _MODELS.items() for model in models.split()}
_ENDINGS = {model: endings for models, endings in _INFINITIVES.items() for model in models.split()}
_VOWELS = str.maketrans("jv", "iu")
_LEMMA = re.compile(r"([^|]+)\|([^|]*)\|([^|,]*)[^|]*\|([^|,]*)[^|]*\|[^|]*\|(\d*)")
_NOTES = re.compile(r"\([^)]*\)|\[[^\]]*\]|\b(?:tr|intr|fig|poét|adjt|Adv)\b\.?")
_NO_MEANING = re.compile(r"\(Cal\)|\b(?:v|c|cf|part|p)\. ")
"""A sense that is modern Latin's, or a cross-reference."""

Senses = tuple[tuple[str, ...], ...]


class LatinWord(NamedTuple):
    lemma: str
    """A verb's is its infinitive."""
    pos: str
    stem: str
    """The form that Romance words continue: *natione*, not *natio*."""
    forms: frozenset[str]
    """Those by which an etymology may cite it, as `Lexicon.key` spells them."""
    uses: int
    """In Collatinus's corpus."""
    glosses: Mapping[str, str]

    def senses(self, code: str) -> Senses:
        """Each as the phrases that gloss it."""
        senses = re.split(";| / ", self.glosses[code])
        kept = (_NOTES.sub("", sense) for sense in senses if not _NO_MEANING.search(sense))
        phrases = ((phrase.strip(" -.:!?").lower() for phrase in re.split("[,/]", sense)) for sense in kept)
        return tuple(filter(None, (tuple(filter(None, sense)) for sense in phrases)))


class Lexicon:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._assimilations = {
            fold(old): fold(new)
            for old, _, new in (line.partition(":") for line in self._lines("assimilations.la"))
        }
        self._prefix = re.compile(f"^(?:{'|'.join(sorted(self._assimilations, key=len, reverse=True))})")
        self._cited: dict[str, list[LatinWord]] = {}
        self.words = [*self._words("lemmes"), *self._words("lem_ext")]
        for word in self.words:
            for form in word.forms:
                self._cited.setdefault(form, []).append(word)

    def find(self, etymon: str) -> list[LatinWord]:
        return self._cited.get(self.key(etymon), [])

    def key(self, word: str) -> str:
        """Editors differ on j and v, and on *adtendo* or *attendo*."""
        return self._spelled(word).translate(_VOWELS)

    def _spelled(self, word: str) -> str:
        word = re.sub("(?<=[aeio])u(?=[aeiou])", "v", fold(word))
        return self._prefix.sub(lambda found: self._assimilations.get(found[0], ""), word)

    def _words(self, name: str) -> Iterator[LatinWord]:
        glosses = {code: dict(self._glosses(f"{name}.{code}")) for code in GLOSSED_IN}
        for line in self._lines(f"{name}.la"):
            if not (fields := _LEMMA.match(line)):
                raise InputError(f"{self._folder / name}.la has a line that is no lemma: {line[:60]}")
            head, model, stem, supine, uses = fields.groups()
            if not (head[0].islower() and (model in _POS or model in _ENDINGS or model == "inv")):
                continue  # a name or a pronoun
            key = fold(head.partition("=")[0]).replace("у", "y")  # a short y is typed as Cyrillic ў
            texts = {code: glosses[code].get(key.translate(_VOWELS), "") for code in GLOSSED_IN}
            if texts["en"] == texts["fr"]:  # not yet translated
                texts["en"] = ""
            if any(texts.values()):
                lemma, pos, stem, forms = self._inflect(key.rstrip("0123456789"), model, stem, supine)
                yield LatinWord(lemma, pos, stem, frozenset(map(self.key, forms)), int(uses or 0), texts)

    def _glosses(self, name: str) -> Iterator[tuple[str, str]]:
        for key, _, text in (line.partition(":") for line in self._lines(name)):
            yield key.translate(_VOWELS), text

    def _inflect(self, head: str, model: str, stem: str, supine: str) -> tuple[str, str, str, set[str]]:
        head = self._spelled(head)
        if model not in _ENDINGS:
            stem = self._spelled(stem) + "e" if stem else re.sub("is$", "e", re.sub("u[sm]$", "u", head))
            return head, _POS.get(model, ""), stem, {head, stem, stem + "m"}
        first_person, ending = _ENDINGS[model]
        infinitive = head.removesuffix(first_person) + ending
        participle = (supine or infinitive[:-2] + "t") + "us"  # which English verbs come from: *create*
        deponent = {infinitive[:-1] + "i"} if head.endswith("r") else set()
        return infinitive, "verb", infinitive, {head, infinitive, participle, *deponent}

    def _lines(self, name: str) -> list[str]:
        path = self._folder / name
        try:
            lines = path.read_text("utf-8-sig").splitlines()
        except OSError as error:
            raise InputError(f"{path} cannot be read ({error.strerror})") from error
        except UnicodeDecodeError as error:
            raise InputError(f"{path} is not UTF-8") from error
        return [line for line in map(str.strip, lines) if line and not line.startswith("!")]
