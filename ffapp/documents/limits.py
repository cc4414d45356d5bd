"""How much is read: far more than any learner brings, and little enough to refuse in seconds."""

from pathlib import Path

from ffapp.core.errors import InputError, fault_of

MOST_CHARACTERS = 10_000_000
MOST_BYTES_A_CHARACTER = 4
MOST_FILE_BYTES = 200_000_000
MOST_UNPACKED_BYTES = 400_000_000
MOST_MARKUP_BYTES = 60_000_000
"""Of XML and HTML, which take many times their size once parsed."""
MOST_MEMBERS = 10_000
MOST_PAGES = 20_000
MOST_HTML_TAGS = 1_000_000
MOST_XML_TAGS = 3_000_000
"""A novel in Word has a few hundred thousand."""


def require_length(characters: int, name: str = "the text") -> None:
    if characters > MOST_CHARACTERS:
        raise InputError(f"{name} is too long: the limit is {MOST_CHARACTERS:,} characters", "too_long")


def require_count(count: int, limit: int, things: str, name: str) -> None:
    if count > limit:
        raise InputError(f"{name} is too large: it has more than {limit:,} {things}", "too_large", name)


def require_size(size: int, limit: int, what: str, name: str) -> None:
    if size > limit:
        raise InputError(f"{name} is too large: {what} more than {limit // 10**6} MB", "too_large", name)


def require_markup_size(size: int, name: str) -> None:
    require_size(size, MOST_MARKUP_BYTES, "its markup comes to", name)


def require_unpacked_size(size: int, name: str) -> None:
    require_size(size, MOST_UNPACKED_BYTES, "it unpacks to", name)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder, not a file", "folder", path.name)
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        fault = fault_of(error, writing=False)
        raise InputError(f"cannot read {path}: {error.strerror}", fault, path.name) from error
    require_size(len(data), MOST_FILE_BYTES, "it holds", path.name)
    return data
