"""Where the sentences and words of a text are. Every span counts code points of the text as it was given."""

import re
from collections.abc import Iterator

from ffapp.core.spelling import APOSTROPHES, HYPHENS, INVISIBLE, MARKS

_LETTERS = rf"[^\W\d_]++(?:[{MARKS}{INVISIBLE}]++[^\W\d_]*+)*+"
_LINE_END = r"[ \t]*+(?:\r\n?|\n)[ \t]*+"
JOINT = rf"[{HYPHENS}](?:{_LINE_END}| )?|[{APOSTROPHES}]|(?<=[\u00ad\ufffe]){_LINE_END}"
CHUNK = re.compile(rf"(?<![^\W_]){_LETTERS}(?:(?:{JOINT}){_LETTERS})*+(?![^\W_])")
"""Letters with the hyphens, apostrophes and line wraps between them: one word or several."""

TITLES = frozenset("Mr Mrs Ms Dr Dra Prof St Sr Sra Srta M Mme Mlle Sig Dott Dl Dna".split())
"""Of all the languages together, as a name keeps its title abroad."""

_SENTENCE_END = re.compile(r"[.!?…]++[\s»”\"')\]]|\n[ \t\r]*+\n|[\u2029•]")
# A fence reaches to the end of its paragraph at most, as flags depend on their own paragraph alone.
_CODE = re.compile(
    r"```(?:[^`\n]|\n(?![ \t\r]*+\n))*+(?:```)?|`(?<!\w`)[^`\n]{1,200}`(?!\w)|</?[a-zA-Z][^<>\n]{0,200}>"
)
_SYMBOL_RUN = re.compile(r"(?<!\S)[^\s@#_/\\.=(]*+[@#_/\\.=(]\S++")
_ADDRESS = re.compile(
    r"://|www\.|@\w|(?<!\w)#\w|[^\W_]_++[^\W_]|\\\w|^\W*/\w|/\w++/\w|\w=\S|\w\((?:\)|\w{4})|\w\w\.[a-z]{2,4}\d?\b"
)


def without_addresses(text: str) -> str:
    """The text with addresses, file names and code blanked out, and every offset unchanged."""
    text = _CODE.sub(lambda code: "0" * len(code[0]), text)
    return _SYMBOL_RUN.sub(lambda run: "0" * len(run[0]) if _ADDRESS.search(run[0]) else run[0], text)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        before = text[max(start, end.start() - 6) : end.start()].split()
        if not (end[0] == ". " and before and before[-1] in TITLES):
            yield start, end.end()
            start = end.end()
    yield start, len(text)


def phrase_words(phrase: str) -> list[str]:
    """A dictionary's phrase cut as running text is: *d'accord* is *d'* and *accord*."""
    return re.findall(r"[^\s'-]+'?", phrase.lower())
