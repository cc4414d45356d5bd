"""How much is read: far more than any learner brings, and little enough to refuse in seconds."""

from pathlib import Path

from ffapp.core.errors import InputError, fault_of

MOST_CHARACTERS = 10_000_000
MOST_FILE_BYTES = 200_000_000
MOST_UNPACKED_BYTES = 400_000_000
MOST_MARKUP_BYTES = 60_000_000
"""Of an archive's XML and HTML, which take many times their size once parsed."""
MOST_TAGS = 3_000_000
"""In one XML part. A novel in Word has a few hundred thousand."""


def require_length(characters: int, name: str = "the text") -> None:
    if characters > MOST_CHARACTERS:
        raise InputError(f"{name} is too long: the limit is {MOST_CHARACTERS:,} characters", "too_long")


def read_bytes(path: Path) -> bytes:
    if path.is_dir():
        raise InputError(f"{path} is a folder, not a file", "folder", path.name)
    try:
        with path.open("rb") as file:
            data = file.read(MOST_FILE_BYTES + 1)
    except OSError as error:
        fault = fault_of(error, writing=False)
        raise InputError(f"cannot read {path}: {error.strerror}", fault, path.name) from error
    if len(data) > MOST_FILE_BYTES:
        raise InputError(
            f"{path.name} is too large: the limit is {MOST_FILE_BYTES // 10**6} MB", "too_large", path.name
        )
    return data
