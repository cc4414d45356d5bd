"""A page to print: the text with its false friends marked and numbered, and a glossary."""

import re
from collections.abc import Iterator
from html import escape

from ffapp.core import Analysis
from ffapp.documents.document import Progress, part_of
from ffapp.documents.exports.captions import Captions
from ffapp.documents.exports.notes import Note, notes

_BLANK_LINES = re.compile(r"\n[ \t]*+\n")
_STYLE = """
body { max-width: 42rem; margin: 2.5rem auto; padding: 0 1.25rem; color: #1d2125; background: #fff;
  font: 1.05rem/1.75 Georgia, serif; overflow-wrap: break-word; }
h1, h2, table, sup, .key { font-family: system-ui, sans-serif; }
h1 { font-size: 1.6rem; line-height: 1.25; margin-bottom: .4rem; }
h2 { font-size: 1.2rem; margin: 2.2rem 0 .4rem; break-after: avoid; }
main p { white-space: pre-line; }
.key { margin: 0 0 1.6rem; padding-bottom: .8rem; border-bottom: 1px solid #b9bfc6; font-size: .8rem; }
a { color: inherit; text-decoration: none; }
mark { color: inherit; background: none; text-underline-offset: .22em; }
.hard { font-weight: bold; text-decoration: underline solid #a3271f 2px; }
.soft { text-decoration: underline dotted #7a5200 2px; }
sup { margin-left: .15em; font-size: .65em; line-height: 0; }
small, sup, td:first-child, thead { color: #50575e; }
table { width: 100%; border-collapse: collapse; font-size: .85rem; line-height: 1.45; }
th, td { padding: .45rem .7rem .45rem 0; border-bottom: 1px solid #d9dde1; text-align: left;
  vertical-align: baseline; }
small { display: block; }
tr { break-inside: avoid; }
@page { margin: 2cm; }
@media print { html { font-size: 11pt; } body { max-width: none; margin: 0; padding: 0; } }
"""


def handout(analysis: Analysis, title: str, captions: Captions, progress: Progress) -> bytes:
    glossary = list(notes(analysis, part_of(progress, 0, 0.5), once_a_lemma=True))
    numbers = {note.flag.entry.lemma: number for number, note in enumerate(glossary, 1)}
    marked = "".join(_marked(analysis, numbers, part_of(progress, 0.5, 1)))
    texts = _BLANK_LINES.split(marked.replace("\r\n", "\n").replace("\r", "\n").replace("\u2029", "\n\n"))
    paragraphs = "\n".join(f"<p>{text.strip()}</p>" for text in texts if text.strip())
    columns = captions.word, captions.lookalike, captions.meanings, captions.corrections
    rows = "\n".join(_row(number, note, analysis) for number, note in enumerate(glossary, 1))
    table = f"""<h2>{escape(captions.glossary)}</h2>
<table>
<thead><tr><td></td>{"".join(f'<th scope="col">{escape(column)}</th>' for column in columns)}</tr></thead>
<tbody>
{rows}
</tbody>
</table>"""
    page = f"""<!DOCTYPE html>
<html lang="{escape(captions.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>{_STYLE}</style>
</head>
<body>
<h1>{escape(title)}</h1>
<p class="key"><span class="hard">{escape(captions.hard)}</span>&ensp;{escape(captions.hard_explained)}<br>
<span class="soft">{escape(captions.soft)}</span>&ensp;{escape(captions.soft_explained)}</p>
<main lang="{analysis.language or ""}">
{paragraphs}
</main>
{table if glossary else ""}
</body>
</html>
"""
    return page.encode(errors="replace")


def _marked(analysis: Analysis, numbers: dict[str, int], progress: Progress) -> Iterator[str]:
    position = 0
    for flag in analysis.flags:
        progress(flag.start / len(analysis.text))
        number = numbers[flag.entry.lemma]
        yield escape(analysis.text[position : flag.start])
        yield f'<a href="#word-{number}"><mark class="{escape(flag.entry.kind)}">{escape(flag.text)}</mark>'
        yield f"<sup>{number}</sup></a>"
        position = flag.end
    yield escape(analysis.text[position:])


def _row(number: int, note: Note, analysis: Analysis) -> str:
    entry, foreign, native = note.flag.entry, f'lang="{analysis.language}"', f'lang="{analysis.native}"'
    shared = f"<small>≈ {escape(entry.shared)}</small>" if entry.shared else ""
    return (
        f'<tr id="word-{number}"><td>{number}</td>'
        f'<td {foreign}><span class="{escape(entry.kind)}">{escape(entry.lemma)}</span></td>'
        f"<td {native}>{escape(entry.lookalike)}{shared}</td>"
        f"<td {native}>{escape(note.meanings)}</td><td {foreign}>{escape(note.corrections)}</td></tr>"
    )
