"""An Anki deck, a note for each lemma. Its cards use signs for captions, so they suit every learner."""

import html
import io
import itertools
import time
import zlib
from contextlib import closing
from typing import Any

from ffapp.core import LANGUAGES, Analysis
from ffapp.documents.document import Progress
from ffapp.documents.exports.notes import Note, notes

# Anki matches a note by its guid, and updates it only while the model's id and fields stay the same.
_MODEL_ID = 1_846_203_517
_FIELDS = ("Word", "Sentence", "Meanings", "Look-alike", "Relation", "Shared sense", "Corrections")
_AS_TEXT = '<div class="tex2jax_ignore mathjax_ignore">{}</div>'
_SENTENCE = '<p class="sentence">{{Sentence}}</p>'
_TRAP = (
    '<p class="trap">{{Word}} {{Relation}} {{Look-alike}}'
    "{{#Shared sense}} ({{Shared sense}}){{/Shared sense}}</p>"
)
_CARDS = {
    "Meaning": (
        _AS_TEXT.format("<h1>{{Word}}</h1>" + _SENTENCE),
        "<h2>{{Meanings}}</h2>"
        + _TRAP
        + "{{#Corrections}}<p>{{Look-alike}} → {{Corrections}}</p>{{/Corrections}}",
    ),
    "Look-alike": (
        "{{#Corrections}}" + _AS_TEXT.format("<h1>{{Look-alike}} → ?</h1>") + "{{/Corrections}}",
        "<h2>{{Corrections}}</h2>" + _TRAP + "<p>{{Word}} → {{Meanings}}</p>" + _SENTENCE,
    ),
}
_STYLE = """.card { font: 20px/1.5 sans-serif; text-align: center; }
h1 { font-size: 1.6em; } h2 { font-size: 1.3em; } .sentence { font-family: serif; }
.trap { color: #a3271f; } .nightMode .trap { color: #ff9d94; }"""


def deck(analysis: Analysis, progress: Progress) -> bytes:
    import genanki

    templates = [
        {"name": name, "qfmt": front, "afmt": '{{FrontSide}}<hr id="answer">' + _AS_TEXT.format(back)}
        for name, (front, back) in _CARDS.items()
    ]
    model = genanki.Model(_MODEL_ID, "False Friends", [{"name": name} for name in _FIELDS], templates, _STYLE)
    codes = [code for code in (analysis.language, analysis.native) if code]
    name = "False Friends::" + " → ".join(LANGUAGES[code].own_name for code in codes)
    cards = genanki.Deck(2**32 + zlib.crc32("-".join(codes).encode()), name)
    for note in notes(analysis, progress, once_a_lemma=True):
        entry = note.flag.entry
        guid = genanki.guid_for("ffapp", *codes, entry.lemma)
        cards.add_note(genanki.Note(model, _fields(note), tags=[entry.kind], guid=guid, due=len(cards.notes)))
    return _archive(genanki.Package(cards))


def _fields(note: Note) -> list[str]:
    entry = note.flag.entry
    sentence = f"{_text(note.before)}<b>{_text(note.word)}</b>{_text(note.after)}"
    relation = "≠" if entry.kind == "hard" else "≈"
    facts = note.meanings, entry.lookalike, relation, entry.shared, note.corrections
    return [_text(entry.lemma), sentence if note.before or note.after else "", *map(_text, facts)]


def _text(text: str) -> str:
    """Anki has markup of its own in brackets: [sound:...], [latex], [[type:...]]."""
    return html.escape(text).replace("[", "&#91;")


def _archive(package: Any) -> bytes:
    """In memory: genanki's own writer leaves a copy of the sentences in the temporary folder."""
    import sqlite3
    from zipfile import ZIP_DEFLATED, ZipFile

    now, data = time.time(), io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as collection, ZipFile(data, "w", ZIP_DEFLATED) as archive:
        package.write_to_db(collection.cursor(), now, itertools.count(int(now * 1000)))
        collection.commit()
        archive.writestr("collection.anki2", collection.serialize())
        archive.writestr("media", "{}")
    return data.getvalue()
