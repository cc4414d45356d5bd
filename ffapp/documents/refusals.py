"""The refusals that several formats share."""

from ffapp.core.errors import InputError


def damaged(name: str) -> InputError:
    return InputError(f"{name} is damaged, or is not what its name says: get a new copy", "damaged", name)


def locked(name: str) -> InputError:
    return InputError(f"{name} is locked with a password or DRM: use an unlocked copy", "locked", name)


def scan(name: str) -> InputError:
    return InputError(
        f"{name} is a picture or a scan, with no text: run it through text recognition (OCR) first",
        "scan",
        name,
    )
