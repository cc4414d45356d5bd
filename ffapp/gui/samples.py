"""A short text in each language, with traps for speakers of all the others."""

from ffapp.core.resources import resources_folder


def sample_text(code: str) -> str:
    return (resources_folder() / "samples" / f"{code}.txt").read_text(encoding="utf-8").strip()
