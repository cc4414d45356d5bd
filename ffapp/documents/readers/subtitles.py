"""SRT and WebVTT: the words of the cues, with each sentence whole again."""

import html
import re
from collections.abc import Iterable, Iterator

from pysubs2 import SSAEvent, SSAFile

from ffapp.core.errors import InputError
from ffapp.documents.document import Source
from ffapp.documents.plain import plain_text
from ffapp.documents.readers.composer import Composer

_PART = re.compile(r".{1,20000}(?:.*?[\r\n](?=[\d:., ]{8,20}-->)|.*)", re.DOTALL)
"""It ends before the times of a cue."""
_WORD_TIME = re.compile(r"<[\d:.]+>")
"""The library would take a line with two of them for the start of a cue."""
# The library's own patterns take quadratic time over unclosed tags and empty lines, so it meets neither.
_TAG = re.compile(r"< *+/? *+[a-zA-Z][^<>]*>|\{[^{}]*\}")
_EMPTY_LINES = re.compile("\n\n\n+")
_LINE_END = re.compile(r"\\[Nn]")
_SENTENCE_END = re.compile(r"[.!?…♪\])][\s»”\"']*$")
_SPEAKER = re.compile(r"[-–—]|>>")
_LONG_SILENCE_MS = 5000


def read(source: Source, composer: Composer) -> None:
    text = plain_text(source)
    is_vtt = text.lstrip().startswith("WEBVTT") or source.name.lower().endswith(".vtt")
    sentence: list[str] = []
    for line, after_silence in _lines(_cues(text, is_vtt, source.name, composer), is_vtt):
        if sentence and sentence[-1].endswith(("...", "…")) and line.lstrip(".… ")[:1].islower():
            # Subtitlers mark a sentence that runs on with dots, at which the checker would end it.
            sentence[-1], line = sentence[-1].rstrip(".… "), line.lstrip(".… ")
        elif sentence and (
            _SENTENCE_END.search(sentence[-1][-10:])
            or _SPEAKER.match(line)
            or (after_silence and not line[0].islower())
        ):
            composer.paragraph(" ".join(sentence))
            sentence = []
        sentence.append(line)
    composer.paragraph(" ".join(sentence))


def _cues(text: str, is_vtt: bool, name: str, composer: Composer) -> Iterator[SSAEvent]:
    found = False
    for part in _PART.finditer(text):
        composer.progress(part.start() / len(text))
        lines = part[0].replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        lines = _EMPTY_LINES.sub("\n\n", _WORD_TIME.sub("", lines))
        cues = SSAFile.from_string(lines, "vtt" if is_vtt else "srt", keep_html_tags=True).events
        found |= bool(cues)
        yield from cues
    if not found and text.strip() not in ("", "WEBVTT"):
        raise InputError(f"{name} is damaged, or holds no subtitles: it has no cue times", "damaged", name)


def _lines(cues: Iterable[SSAEvent], is_vtt: bool) -> Iterator[tuple[str, bool]]:
    """Each with whether a long silence comes before it."""
    last_line, last_end = "", 0
    for cue in cues:
        text = _LINE_END.sub("\n", cue.text).replace(r"\h", " ")
        if is_vtt:  # a blank line ends the cue: notes and the next cue's name follow it
            text = text.partition("\n\n")[0]
        text = html.unescape(_TAG.sub("", text))
        lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
        # Rolling captions start each cue with the line before.
        if is_vtt and cue.start <= last_end and lines[:1] == [last_line]:
            del lines[0]
        for position, last_line in enumerate(lines):
            yield last_line, not position and cue.start - last_end > _LONG_SILENCE_MS
        last_end = cue.end
