"""A folder of UTF-8 text, with a subfolder or a file for each language: es/, spanish/ or es.txt."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ffapp.core.errors import InputError
from ffapp.core.languages import LANGUAGES, language_of

# A stop, then a capital. A lone capital before the stop is an initial: *M. Prodi*.
_SENTENCE_END = re.compile(r"(?:(?<=[.!?…])(?<!\b[A-Z]\.)|(?<=[.!?…][\"»”]))\s+(?=[¿¡\"«“]?\s?[A-ZÀ-ÞĂȘȚŞŢ])")
_WIDEST_WRAP = 100
_LONGEST_SENTENCE = 1000


def corpus_languages(folder: Path) -> list[str]:
    if not (codes := [code for code in LANGUAGES if _files(folder, code)]):
        raise InputError(f"{folder} has no text under a language's name, such as es/, spanish/ or es.txt")
    return codes


def corpus_files(folder: Path, code: str) -> list[Path]:
    if not (files := _files(folder, code)):
        name = language_of(code).name
        raise InputError(f"{folder} has no {name} text: put it in {code}/, {name.lower()}/ or {code}.txt")
    return files


def read_sentences(folder: Path, code: str) -> Iterator[str]:
    """A line at a time, so that a corpus may be larger than the memory."""
    for path in corpus_files(folder, code):
        try:
            with path.open(encoding="utf-8-sig") as lines:
                for passage in _unwrapped(lines):
                    if "\0" in passage:
                        raise UnicodeError
                    yield from _SENTENCE_END.split(passage)
        except UnicodeError as error:
            raise InputError(f"{path} is not plain text in UTF-8: convert it, or move it away") from error
        except OSError as error:
            raise InputError(f"{path} cannot be read ({error.strerror})") from error


def _files(folder: Path, code: str) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"the folder {folder} cannot be read ({error.strerror})") from error
    names = code, language_of(code).name.lower()
    return [
        path
        for entry in entries
        if entry.stem.lower() in names and entry.suffix not in (".vec", ".bin")
        for path in (entry, *sorted(entry.rglob("*")))
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """A short line runs on into a line that starts in lower case, as in a book wrapped to a width."""
    passage, runs_on = "", False
    for line in (" ".join(line.split()) for line in lines):
        if passage and not (runs_on and line[:1].islower()):
            yield passage
            passage = ""
        passage = f"{passage} {line}".strip()
        runs_on = (
            len(line) <= _WIDEST_WRAP and len(passage) < _LONGEST_SENTENCE and not line.endswith(tuple(".!?"))
        )
    if passage:
        yield passage
