"""The Etymological WordNet, as the `ety` package ships it."""

import json
from pathlib import Path

_DEPTH = 6


class Etymologies:
    def __init__(self, path: Path) -> None:
        self._parents: dict[str, dict[str, list[dict[str, str]]]] = json.loads(path.read_text("utf-8"))

    def ancestors(self, iso3: str, word: str) -> list[str]:
        """As "iso3:word", nearest first. Affixes are no ancestors."""
        found: dict[str, None] = {}
        generation = [(iso3, word)]
        for _ in range(_DEPTH):
            generation = [
                (language, etymon)
                for child_language, child in generation
                for parent in self._parents.get(child_language, {}).get(child, ())
                for etymon, language in parent.items()
                if etymon.isalpha()
                and len(language) == 3
                and len(etymon) > 2
                and f"{language}:{etymon}" not in found
            ]
            found |= dict.fromkeys(f"{language}:{etymon}" for language, etymon in generation)
        return list(found)[:8]
