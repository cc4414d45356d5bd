"""The core's codes and facts, in the words of the interface."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QCoreApplication, QLocale

from ffapp.core import LANGUAGES, Flag, Origin, Replacement
from ffapp.core.detection import Detection

translate = QCoreApplication.translate

_MOST_LISTED = 4


def language_name(code: str) -> str:
    return _name_in_prose(code).capitalize()


def _name_in_prose(code: str) -> str:
    """Only English gives it a capital there."""
    names = {
        "en": translate("Languages", "English"),
        "es": translate("Languages", "Spanish"),
        "fr": translate("Languages", "French"),
        "it": translate("Languages", "Italian"),
        "pt": translate("Languages", "Portuguese"),
        "ro": translate("Languages", "Romanian"),
    }
    return names.get(code, LANGUAGES[code].name)


def _ancestor_name(iso3: str) -> str | None:
    names = {
        "lat": translate("Languages", "Latin"),
        "grc": translate("Languages", "Ancient Greek"),
        "ara": translate("Languages", "Arabic"),
        "deu": translate("Languages", "German"),
        "nld": translate("Languages", "Dutch"),
        "non": translate("Languages", "Old Norse"),
        "ang": translate("Languages", "Old English"),
        "enm": translate("Languages", "Middle English"),
        "fro": translate("Languages", "Old French"),
        "frm": translate("Languages", "Middle French"),
        "xno": translate("Languages", "Anglo-Norman"),
    }
    living = {language.sources.iso3: _name_in_prose(code) for code, language in LANGUAGES.items()}
    return (names | living).get(iso3)


def region_name(code: str) -> str:
    names = {
        "419": translate("Regions", "Latin America"),
        "AR": translate("Regions", "Argentina"),
        "BE": translate("Regions", "Belgium"),
        "BR": translate("Regions", "Brazil"),
        "CA": translate("Regions", "Canada"),
        "CH": translate("Regions", "Switzerland"),
        "ES": translate("Regions", "Spain"),
        "FR": translate("Regions", "France"),
        "GB": translate("Regions", "UK"),
        "MD": translate("Regions", "Moldova"),
        "MX": translate("Regions", "Mexico"),
        "PT": translate("Regions", "Portugal"),
        "US": translate("Regions", "US"),
    }
    territory = QLocale.codeToTerritory(code)
    return names.get(code) or (QLocale.territoryToString(territory) if territory.value else code)


def verdict_name(verdict: str) -> str:
    return {
        "hard": translate("Verdicts", "Hard", "a kind of false friend"),
        "soft": translate("Verdicts", "Soft", "a kind of false friend"),
        "true": translate("Verdicts", "True friend"),
        "unknown": translate("Verdicts", "Unknown"),
    }[verdict]


def verdict_explanation(verdict: str) -> str:
    return {
        "hard": translate("Verdicts", "The two words share no everyday sense."),
        "soft": translate("Verdicts", "The two words share a sense, but differ in main sense or nuance."),
        "true": translate("Verdicts", "The two words mean much the same."),
        "unknown": translate("Verdicts", "The dictionaries say too little to judge these two words."),
    }[verdict]


def listed(words: Iterable[str], regions: Mapping[str, str]) -> str:
    labelled = (f"{word} ({region_name(regions[word])})" if word in regions else word for word in words)
    return ", ".join(list(labelled)[:_MOST_LISTED])


def other_meanings(flag: Flag) -> list[str]:
    """In the flag's order, without the look-alike itself."""
    return [meaning for meaning in flag.meanings if meaning != flag.entry.lookalike]


def facts(flag: Flag) -> list[tuple[str, str]]:
    """The captions and values of a card."""
    entry = flag.entry
    rows = [(translate("Card", "Looks like"), listed([entry.lookalike], entry.regions))]
    caption, meanings = translate("Card", "Means"), other_meanings(flag)
    if entry.kind == "soft":
        sense = entry.shared or translate("Card", "some uses only")
        rows.append((translate("Card", "Right for", "the sense in which the look-alike is right"), sense))
        if flag.meanings[:1] == (entry.lookalike,):
            caption = translate("Card", "Also means")
        else:
            meanings = list(flag.meanings)
    rows.append((caption, listed(meanings, entry.regions)))
    if not flag.replacements:
        patterns = {entry.patterns.get(word, word): word for word in entry.corrections}
        regions = {said: entry.regions[word] for said, word in patterns.items() if word in entry.regions}
        rows.append((correction_caption(entry.lookalike, entry.kind), listed(patterns, regions)))
    return [(caption, value) for caption, value in rows if value]


def correction_caption(lookalike: str, kind: str) -> str:
    if kind == "hard":
        return translate("Card", "For “{word}”, say").format(word=lookalike)
    return translate("Card", "For “{word}”, try").format(word=lookalike)


def cautions(replacement: Replacement) -> list[str]:
    """What applying the replacement leaves for the learner to see to."""
    notes = []
    if not replacement.inflected:
        notes.append(translate("Card", "only the dictionary form is known, so adjust the ending."))
    if replacement.new_gender == "m":
        notes.append(translate("Card", "masculine, so check the words that agree with it."))
    if replacement.new_gender == "f":
        notes.append(translate("Card", "feminine, so check the words that agree with it."))
    if replacement.pattern:
        notes.append(translate("Card", "used as “{pattern}”.").format(pattern=replacement.pattern))
    return notes


def origin_sentence(origin: Origin, word: str, lookalike: str) -> str:
    if origin.relation == "chance":
        return translate("Card", "The likeness is chance: the two words are unrelated.")
    if origin.relation != "ancestor":
        taker, giver = (word, lookalike) if origin.relation == "borrowed" else (lookalike, word)
        return translate("Card", "“{taker}” was borrowed from “{giver}”.").format(taker=taker, giver=giver)
    if language := _ancestor_name(origin.language):
        sentence = translate("Card", "Both come from “{etymon}” ({language}).")
        return sentence.format(etymon=origin.etymon, language=language)
    return translate("Card", "Both come from “{etymon}”.").format(etymon=origin.etymon)


def notice_sentence(detection: Detection) -> str:
    chosen = _name_in_prose(detection.language) if detection.language else None
    detected = _name_in_prose(detection.detected) if detection.detected else None
    if detected and chosen:
        sentence = translate("Notices", "This text looks like {detected}, but was checked as {chosen}.")
    elif detected:
        sentence = translate("Notices", "This text looks like {detected}, your own language: not checked.")
    elif chosen:
        sentence = translate("Notices", "This text does not look like {chosen}, so words may be missed.")
    else:
        sentence = translate("Notices", "The language of this text is not clear. Choose it above.")
    return sentence.format(detected=detected, chosen=chosen)


def lookup_failure(cause: str) -> str:
    return translate("Notices", "The word could not be looked up: {cause}").format(cause=cause)
