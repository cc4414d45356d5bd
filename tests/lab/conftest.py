"""A miniature set of sources, in the real formats, for a world of a dozen concepts."""

import gzip
import hashlib
import json
from itertools import permutations

import numpy as np
import pytest

ISO3 = ("eng", "spa", "fra", "ita", "por", "ron")
CONCEPTS = [
    dict(zip(ISO3, row.split(), strict=True))
    for row in """\
carpet alfombra tapis tappeto tapete covor
folder carpeta dossier cartella pasta dosar
butter mantequilla beurre burro manteiga unt
donkey burro âne asino jumento măgar
dust polvo poussière polvere poeira praf
octopus pulpo pieuvre polpo polvo caracatiță
nation nación nation nazione nação națiune
problem problema problème problema problema problemă
family familia famille famiglia família familie
water agua eau acqua água apă
street calle rue strada rua stradă
window ventana fenêtre finestra janela fereastră""".splitlines()
]
ANALYSERS = {
    "eng": "apertium-eng-cat/eng-cat",
    "spa": "apertium-spa-cat/spa-cat",
    "fra": "apertium-fra-cat/fra-cat",
    "ita": "apertium-cat-ita/ita-cat",
    "por": "apertium-por-cat/por-cat",
    "ron": "apertium-es-ro/ro-es",
}
BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def write_dictd(folder, name, entries):
    def digits(number):
        return BASE64[number // 64] + BASE64[number % 64]

    data, index = b"", ""
    for entry in entries:
        index += f"{entry.split()[0]}\t{digits(len(data))}\t{digits(len(entry.encode()))}\n"
        data += entry.encode()
    write(folder / f"dict-freedict-{name}" / f"freedict-{name}.index", index)
    write(folder / f"dict-freedict-{name}" / f"freedict-{name}.dict.dz", gzip.compress(data))
    write(folder / f"dict-freedict-{name}" / "version", "1.0")


def write_transducer(path, paths):
    """Each path is its input and its output, both as lists of symbols."""
    lines, states = [], 0
    for left, right in paths:
        before = 0
        for step in range(max(len(left), len(right))):
            states += 1
            symbols = [side[step] if step < len(side) else "@0@" for side in (left, right)]
            lines.append("\t".join([str(before), str(states), *symbols, "0.0"]))
            before = states
        lines.append(f"{states}\t0.0")
    write(path, "\n".join(lines) + "\n")


def write_sources(folder):
    for first, second in permutations(ISO3[:5], 2):
        entries = [f"{c[first]} /x/ <n>\n{c[second]}\nthe sense of {c['eng']}\n" for c in CONCEPTS]
        if (first, second) == ("spa", "eng"):
            entries += ["00-database-info\nAvailability:\n\n  Public domain\n\n", "Madrid /x/ <pn>\nMadrid\n"]
            entries += ["rana /x/ <n>\n1. frog\n2. toad\n", "etc /x/ <n>\netc\n"]
        write_dictd(folder, f"{first}-{second}", entries)
    write_dictd(folder, "spa-deu", ["rana /x/ <n, f>\nFrosch <n, m>\n"])
    for iso3, name in ANALYSERS.items():
        words = [concept[iso3] for concept in CONCEPTS] + ["frog", "toad"] * (iso3 == "eng")
        paths = [
            (list(word + ending), [*word, "<n>", *["<f>"] * word.endswith("a"), number])
            for word in words
            for ending, number in (("", "<sg>"), ("s", "<pl>"))
        ]
        write_transducer(folder / f"{name}.automorf.att", paths)
    bilingual = [([*c["spa"], "<n>"], [*c["ron"], "<n>"]) for c in CONCEPTS]
    write_transducer(folder / "apertium-es-ro" / "es-ro.autobil.att", bilingual)

    corpora, numbered = folder / "corpora", list(enumerate(CONCEPTS))
    for pos in ("verb", "adj", "adv"):
        write(corpora / "wordnet" / f"data.{pos}", "")
    synsets = (f"{n:08} 06 n 01 {c['eng']} 0 000 | what {c['eng']} is\n" for n, c in numbered)
    write(corpora / "wordnet" / "data.noun", "".join(synsets))
    senses = (f"{c['eng']}%1:06:00:: {n:08} 1 3\n" for n, c in numbered)
    write(corpora / "wordnet" / "index.sense", "".join(senses))
    members = (f"{n:08}-n\tron:lemma\t{c['ron']}\n" for n, c in numbered)
    write(corpora / "omw-1.4" / "ron" / "wn-data-ron.tab", "".join(members))
    for iso3, name in {"eng": "english", "spa": "spanish"}.items():
        write(corpora / "europarl_raw" / name / "ep-1.txt", "".join(f"{c[iso3]} .\n" for c in CONCEPTS * 3))
    etyma = {"spa": {"carpeta": [{"carpita": "lat"}]}, "eng": {"carpet": [{"carpita": "lat"}]}}
    write(folder / "etymologies.json", json.dumps(etyma))


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    write_sources(folder)
    return folder


@pytest.fixture(scope="session")
def encode_by_spelling():
    """Like a real encoder, it gives one spelling one vector whatever its language."""

    def encode(model, texts):
        seeds = (int(hashlib.sha256(text.encode()).hexdigest()[:8], 16) for text in texts)
        return np.array([np.random.default_rng(seed).normal(size=96) for seed in seeds], np.float32)

    return encode
