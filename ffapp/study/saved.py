"""The saved words, in the shape that the exports take."""

from ffapp.core import Analysis, Flag
from ffapp.study.notebook import HERE, Notebook
from ffapp.study.words import entries_of


def saved_words(notebook: Notebook) -> Analysis:
    """The saved sentences as one text, oldest first, with a flag on each word."""
    marks = notebook.marks()
    entries = entries_of(notebook, marks)
    sentences, flags, start = [], [], 0
    for lemma, before, word, after in notebook.rows(
        f"SELECT lemma, lead, word, rest FROM saved WHERE {HERE} ORDER BY at"
    ):
        if lemma in entries and lemma not in marks.hidden:
            entry, word, at = entries[lemma], word or lemma, start + len(before)
            sentences.append(before + word + after)
            span, pos = (start, start + len(sentences[-1])), "".join(entry.parts_of_speech[:1])
            flags.append(Flag(at, at + len(word), word, entry, pos, span, entry.meanings))
            start = span[1] + 2
    return Analysis("\n\n".join(sentences), notebook.language, notebook.native, "reading", tuple(flags))
