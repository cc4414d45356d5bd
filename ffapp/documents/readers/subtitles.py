"""SRT and WebVTT: the words of the cues, with each sentence whole again."""

import html
import re
from collections.abc import Iterator

from pysubs2 import SSAEvent, SSAFile

from ffapp.core.errors import InputError
from ffapp.documents.document import Composer, Source
from ffapp.documents.plain import plain_text

_WORD_TIME = re.compile(r"<[\d:.]+>")
_SENTENCE_END = re.compile(r"[.!?…♪\])][\s»”\"']*$")
_SPEAKER = re.compile(r"[-–—]|>>")
_LONG_SILENCE_MS = 5000


def read(source: Source, composer: Composer) -> None:
    text = re.sub(r"\r*\n|\r", "\n", plain_text(source))
    is_vtt = text.lstrip().startswith("WEBVTT") or source.name.lower().endswith(".vtt")
    # The library would take a line with two word times for the start of a cue.
    cues = SSAFile.from_string(_WORD_TIME.sub("", text), "vtt" if is_vtt else "srt").events
    if not cues and text.strip() not in ("", "WEBVTT"):
        raise InputError(
            f"{source.name} is damaged, or holds no subtitles: it has no cue times", "damaged", source.name
        )
    sentence: list[str] = []
    for line, after_silence in _lines(cues, is_vtt, composer):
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


def _lines(cues: list[SSAEvent], is_vtt: bool, composer: Composer) -> Iterator[tuple[str, bool]]:
    last_line, last_end = "", 0
    for number, cue in enumerate(cues):
        composer.progress(number / len(cues))
        # In WebVTT a blank line ends the cue: notes and the next cue's name follow it.
        text = cue.plaintext.split("\n\n")[0] if is_vtt else cue.plaintext
        lines = [" ".join(line.split()) for line in html.unescape(text).splitlines() if line.strip()]
        # Rolling captions start each cue with the line before.
        if is_vtt and cue.start <= last_end and lines[:1] == [last_line]:
            del lines[0]
        for position, last_line in enumerate(lines):
            yield last_line, not position and cue.start - last_end > _LONG_SILENCE_MS
        last_end = cue.end
