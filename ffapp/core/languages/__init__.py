"""The languages, one module each. Another language is one more module and a rebuild."""

from ffapp.core.errors import InputError
from ffapp.core.languages import en, es, fr, it, pt, ro
from ffapp.core.languages.language import Language

__all__ = ["LANGUAGES", "Language", "language_of", "require_direction"]

LANGUAGES: dict[str, Language] = {
    module.LANGUAGE.code: module.LANGUAGE for module in (en, es, fr, it, pt, ro)
}


def language_of(code: str) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"unknown language {code!r}: choose from {', '.join(LANGUAGES)}")
    return LANGUAGES[code]


def require_direction(language: str, native: str) -> None:
    if language_of(language) is language_of(native):
        raise InputError(f"the text's language and your own are both {language_of(native).name}")
