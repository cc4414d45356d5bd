"""`ffapp lab build`, from start to finish."""

import json
from pathlib import Path

from platformdirs import user_cache_path

from ffapp.core.errors import InputError
from ffapp.core.pack.reader import Pack
from ffapp.lab.added_lemmas import read_added_lemmas
from ffapp.lab.atlas import write_atlas
from ffapp.lab.builder import Builder
from ffapp.lab.encoder import Encode, encode_with_transformer
from ffapp.lab.fit import Examples
from ffapp.lab.labelled import read_labelled
from ffapp.lab.lexicons import write_lexicons
from ffapp.lab.own_vectors import replace_vectors
from ffapp.lab.sources.fetch import fetch_sources
from ffapp.lab.stages import announced


def build(
    resources: Path,
    cache: Path | None = None,
    sources: Path | None = None,
    lexicons_only: bool = False,
    refit: Path | None = None,
    encode: Encode = encode_with_transformer,
    vectors: Path | None = None,
) -> None:
    """With `vectors`, the pack that is there keeps its words and translations, and no source is read."""
    folder, cache = resources / "pack", cache or user_cache_path("ffapp")
    labelled = read_labelled(refit) if refit else None
    scorer = resources / "coefficients.json"
    if vectors:
        with announced("vectors"):
            _write(scorer, replace_vectors(folder, vectors, _read(scorer)))
    elif not lexicons_only:
        if not sources:
            with announced("sources"):
                fetch_sources(sources := cache / "sources")
        Builder(sources, read_added_lemmas(resources / "reviews"), cache, encode).write(folder)
        with announced("atlas"):
            write_atlas(folder, sources)
    if labelled:
        _write(scorer, Examples(Pack(folder), labelled).coefficients())
    with announced("lexicons"):
        write_lexicons(folder, resources / "reviews", _read(scorer), cache)


def _read(path: Path) -> dict[str, float]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{path} is missing or damaged: --resources takes a copy of resources/") from error


def _write(path: Path, coefficients: dict[str, float]) -> None:
    path.write_text(json.dumps(coefficients, indent=1) + "\n")
