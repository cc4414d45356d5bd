"""Fill the sources folder, each source through its ordinary client. What is there already is kept."""

import os
import shutil
import subprocess
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

import nltk

from ffapp.core.errors import InputError
from ffapp.core.languages import LANGUAGES
from ffapp.lab.sources import collatinus

# Languages outside the app are pivots: two words that translate the same Finnish word share a sense.
# The two Ding dictionaries (deu-eng, eng-deu) are left out: they are AGPL, and list inflected forms.
_FREEDICT = {
    "eng": "bul cat fin fra ita jpn por rus spa swe",
    "fra": "bul cat deu ell eng fin ita jpn pol por rus spa swe tur",
    "ita": "bul cat deu ell eng fin jpn nld pol por rus spa swe tur",
    "por": "deu eng fra spa",
    "spa": "cat deu eng fra por tur",
    "cat": "eng fra ita por spa",
    "deu": "fra ita por spa",
    "ell": "eng fra ita por spa",
    "fin": "eng fra ita por spa",
    "nld": "eng fra ita por spa",
    "pol": "eng fra ita por spa",
    "rus": "eng fra ita por spa",
    "swe": "eng fra ita por spa",
}
_APERTIUM = (
    "es-pt es-ro fr-es spa-ita eng-spa eng-cat spa-cat fra-cat cat-ita por-cat "
    "pt-gl es-gl en-gl srd-ita cat-srd"
)
_PACKAGES = {
    "trixie": [f"dict-freedict-{a}-{b}" for a, targets in _FREEDICT.items() for b in targets.split()]
    + [package for language in LANGUAGES.values() for package in language.sources.thesauri],
    "bookworm": [f"apertium-{pair}" for pair in _APERTIUM.split()],  # es-ro is not in trixie
}
_CORPORA = ("wordnet", "omw-1.4", "extended_omw", "europarl_raw")


def fetch_sources(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for suite, packages in _PACKAGES.items():
        if missing := [package for package in packages if not (folder / package).exists()]:
            _fetch_debian(suite, missing, folder)
    if not (latin := folder / collatinus.PACKAGE).exists():
        latin.parent.mkdir(exist_ok=True)
        _fetch_debian("trixie", [latin.name], latin.parent)
    for corpus in _CORPORA:
        if not (folder / "corpora" / corpus).exists():
            fetch_corpus(corpus, folder)
    etymologies = metadata.distribution("ety").locate_file("ety/data/etymologies.json")
    if not (folder / "etymologies.json").exists():
        shutil.copy(str(etymologies), folder)


def _fetch_debian(suite: str, packages: list[str], folder: Path) -> None:
    """Download from a private sources list, which leaves the system's own state alone."""
    mirror = _run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
    with tempfile.TemporaryDirectory() as scratch:
        state = Path(scratch)
        (state / "lists" / "partial").mkdir(parents=True)
        keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
        (state / "sources.list").write_text(f"deb [signed-by={keyring}] {mirror} {suite} main\n")
        options = [
            f"-oDir::Etc::SourceList={state}/sources.list",
            "-oDir::Etc::SourceParts=-",
            f"-oDir::State::Lists={state}/lists",
            f"-oDir::Cache={state}",
            f"-oDir::State::status={os.devnull}",
        ]
        _run("apt-get", *options, "update")
        _run("apt-get", *options, "download", *packages, cwd=state)
        for deb in state.glob("*.deb"):
            _unpack(deb, folder)


def _unpack(deb: Path, folder: Path) -> None:
    package, version, _ = deb.name.split("_")
    tree, kept = deb.with_suffix(".tree"), deb.with_suffix(".kept")
    _run("dpkg-deb", "-x", str(deb), str(tree))
    kept.mkdir()
    (kept / "version").write_text(version.replace("%3a", ":"))
    for pattern in (
        "dictd/*",
        "mythes/*.dat",
        "collatinus/data/lem*",
        "collatinus/data/assim*",
        "doc/*/copyright",
    ):
        for path in (tree / "usr" / "share").glob(pattern):
            if not path.is_symlink():
                shutil.copy(path, kept)
    analysers = {f"{language.sources.analyser}.automorf.bin" for language in LANGUAGES.values()}
    for path in tree.glob("usr/share/apertium/*/*.bin"):
        variant = "_" in path.name or path.name.startswith("eco-")
        if f"{package}/{path.name}" in analysers or (path.name.endswith(".autobil.bin") and not variant):
            _run("lt-print", "-H", str(path), str(kept / f"{path.stem}.att"))
    shutil.move(kept, folder / package)


def fetch_corpus(corpus: str, folder: Path) -> None:
    target = folder / "corpora" / corpus
    target.parent.mkdir(exist_ok=True)
    for root in map(Path, nltk.data.path):
        if (root / "corpora" / corpus).is_dir():
            shutil.copytree(root / "corpora" / corpus, target)
            return
    if not nltk.download(corpus, download_dir=str(folder), quiet=True):
        raise InputError(f"cannot download NLTK's {corpus}: set NLTK_DATA to a folder that has it")
    with zipfile.ZipFile(target.parent / f"{corpus}.zip") as archive:
        archive.extractall(target.parent)


def _run(*command: str, cwd: Path | None = None) -> str:
    if not shutil.which(command[0]):
        raise InputError(f"{command[0]} is not installed: install it, or give a folder with --sources")
    done = subprocess.run(command, cwd=cwd, check=False, capture_output=True, text=True)
    if done.returncode:
        raise InputError(f"{command[0]} failed: {' '.join(done.stderr.split())}")
    return done.stdout
