"""`ffapp lab build`, from start to finish."""

import json
from pathlib import Path

from platformdirs import user_cache_path

from ffapp.core.pack.reader import Pack
from ffapp.lab.added_lemmas import read_added_lemmas
from ffapp.lab.builder import Builder
from ffapp.lab.encoder import Encode, encode_with_transformer
from ffapp.lab.fit import Examples
from ffapp.lab.labelled import read_labelled
from ffapp.lab.lexicons import write_lexicons
from ffapp.lab.sources.fetch import fetch_sources
from ffapp.lab.stages import announced


def build(
    resources: Path,
    cache: Path | None = None,
    sources: Path | None = None,
    lexicons_only: bool = False,
    refit: Path | None = None,
    encode: Encode = encode_with_transformer,
) -> None:
    folder, cache = resources / "pack", cache or user_cache_path("ffapp")
    labelled = read_labelled(refit) if refit else None
    if not lexicons_only:
        if not sources:
            with announced("sources"):
                fetch_sources(sources := cache / "sources")
        Builder(sources, read_added_lemmas(resources / "reviews"), cache, encode).write(folder)
    if labelled:
        fitted = Examples(Pack(folder), labelled).coefficients()
        (resources / "coefficients.json").write_text(json.dumps(fitted, indent=1) + "\n")
    with announced("lexicons"):
        coefficients = json.loads((resources / "coefficients.json").read_text())
        write_lexicons(folder, resources / "reviews", coefficients, cache)
