"""Each source's version and terms, for the manifest."""

import gzip
import re
from importlib import metadata
from pathlib import Path

from ffapp.lab.encoder import GLOSS_MODEL, WORD_MODEL
from ffapp.lab.sources import collatinus

_OTHERS = (
    ("Princeton WordNet", "3.0", "WordNet 3.0 licence"),
    ("Multilingual Central Repository (es)", "OMW 1.4", "CC-BY-3.0"),
    ("WOLF (fr)", "OMW 1.4", "CeCILL-C"),
    ("MultiWordNet (it)", "OMW 1.4", "CC-BY-3.0"),
    ("ItalWordNet (it)", "OMW 1.4", "ODC-By-1.0"),
    ("OpenWN-PT (pt)", "OMW 1.4", "CC BY-SA"),
    ("Romanian WordNet (ro)", "OMW 1.4", "CC BY-SA"),
    ("Extended Open Multilingual Wordnet", "2013", "CC BY-SA"),
    ("Europarl", "NLTK's sample, January and February 2000", "no known restrictions"),
    ("Etymological WordNet", f"ety {metadata.version('ety')}", "CC-BY-SA-3.0"),
    ("wordfreq", metadata.version("wordfreq"), "CC-BY-SA-4.0"),
    (WORD_MODEL, "main", "Apache-2.0"),
    (GLOSS_MODEL, "main", "Apache-2.0"),
)


# Debian's copyright file covers all of LibreOffice's dictionaries; these are its terms for each thesaurus.
# Collatinus's gives its terms in prose.
_STATED = {
    "collatinus": "GPL-3",
    "mythes-es": "LGPL-2.1",
    "mythes-it": "GPL-3",
    "mythes-pt-br": "LGPL-3 or MPL",
    "mythes-pt-pt": "GPL-2+",
    "mythes-ro": "GPL-2+",
}


def describe_sources(folder: Path) -> list[dict[str, str]]:
    packages = [
        (path.parent.name, path.read_text("utf-8"), _licence(path.parent))
        for path in (*sorted(folder.glob("*/version")), *folder.glob(f"{collatinus.PACKAGE}/version"))
    ]
    return [dict(zip(("name", "version", "licence"), row, strict=True)) for row in (*packages, *_OTHERS)]


def _licence(package: Path) -> str:
    """A dictionary states its own terms in its first entry; Debian's file covers all of them at once."""
    if package.name in _STATED:
        return _STATED[package.name]
    for dictionary in package.glob("*.dict.dz"):
        header = gzip.decompress(dictionary.read_bytes())[:6000].decode(errors="ignore")
        found = re.search(r"Availability:\s+(.+?)\n\n", header, re.DOTALL)
        return " ".join(found[1].split()) if found else "not stated"
    found = re.search(r"^License: (.+)", (package / "copyright").read_text("utf-8"), re.MULTILINE)
    return found[1] if found else "not stated"
