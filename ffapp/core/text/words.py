"""Where the sentences and words of a text are. Every span counts code points of the text as it was given."""

import re
from collections.abc import Iterator

from ffapp.core.spelling import APOSTROPHES, HYPHENS, INVISIBLE, MARKS

# These patterns are spelled for speed: `re` is quickest over a plain class of characters.
_WORD = rf"[a-zà-öø-ÿ]*+[^\W_]*+(?:[{MARKS}{INVISIBLE}]{{1,30}}+[^\W_]++)*+[{MARKS}{INVISIBLE}]{{0,30}}+"
_LINE_END = r"[ \t]*+(?:\r\n?|\n)[ \t]*+"
JOINT = rf"[{HYPHENS}](?:{_LINE_END}| )?|[{APOSTROPHES}]|(?<=[\u00ad\ufffe]){_LINE_END}"
CHUNK = re.compile(
    rf"([^\W\d_](?<![^\W_].)(?:[a-zà-öø-ÿ]*+(?=[ ,.])|{_WORD}(?:(?:{JOINT})[^\W\d_]{_WORD}){{0,15}}+))"
)
"""Letters with the hyphens, apostrophes and line wraps between them: one word or several."""

TITLES = frozenset("Mr Mrs Ms Dr Dra Prof St Sr Sra Srta M Mme Mlle Sig Dott Dl Dna".split())
"""Of all the languages together, as a name keeps its title abroad."""

_NO_TITLE = "".join(rf"(?<!\b{title}\. )" for title in sorted(TITLES))
_SENTENCE_END = re.compile(
    rf"[.!?…\n\u2029•](?:(?<=[.!?…])[\s»”\"')\]]{_NO_TITLE}|(?<=\n)[ \t\r]*+\n|(?<=[\u2029•]))"
)
# A fence reaches to the end of its paragraph at most, as flags depend on their own paragraph alone.
_CODE = re.compile(
    r"```(?:[^`\n]|\n(?![ \t\r]*+\n))*+(?:```)?|`(?<!\w`)[^`\n]{1,200}`(?!\w)|</?[a-zA-Z][^<>\n]{0,200}>"
)
_FROM_SYMBOL = re.compile(r"[@#_/\\.=(]\S++")
_ADDRESS = re.compile(
    r"://|www\.|@\w|(?<!\w)#\w|[^\W_]_++[^\W_]|\\\w|^\W*/\w|/\w++/\w|\w=\S|\w\((?:\)|\w{4})|\w\w\.[a-z]{2,4}\d?\b"
)


def without_addresses(text: str) -> str:
    """The text with addresses, file names and code blanked out, and every offset unchanged."""
    text = text.replace("ʼ", "'")  # the one apostrophe that Unicode counts as a letter
    text = _CODE.sub(lambda code: "0" * len(code[0]), text)
    parts, done = [], 0
    for tail in _FROM_SYMBOL.finditer(text):
        before = text[done : tail.start() + 1]
        run = before.rsplit(maxsplit=1)[-1] + tail[0][1:]
        parts += [text[done : tail.end() - len(run)], "0" * len(run) if _ADDRESS.search(run) else run]
        done = tail.end()
    return "".join([*parts, text[done:]])


def sentence_ends(text: str) -> Iterator[int]:
    yield from map(re.Match.end, _SENTENCE_END.finditer(text))
    yield len(text)


def phrase_words(phrase: str) -> list[str]:
    """A dictionary's phrase cut as running text is: *d'accord* is *d'* and *accord*."""
    return re.findall(r"[^\s'-]+'?", phrase.lower())
