"""The learner's corrections, as rows that the pack's builder can read."""

from ffapp.core import Entry
from ffapp.core.reviews import review_header
from ffapp.study.notebook import Notebook


def review_file(notebook: Notebook) -> str:
    """The text of a TSV file: the header, and a row for each hidden or edited word."""
    header = review_header(notebook.language, notebook.native)
    rows = [_row(notebook.language, notebook.native, *dispute) for dispute in notebook.disputes()]
    lines = [header, *([row.get(column, "") for column in header] for row in rows)]
    return "".join("\t".join(line).rstrip("\t") + "\n" for line in lines)


def _row(language: str, native: str, verdict: str, entry: Entry) -> dict[str, str]:
    row = {language: entry.lemma, native: entry.lookalike, "verdict": verdict}
    if verdict in ("hard", "soft"):
        row["flag"] = language
        row[f"{language}_means"] = _cell(entry.meanings, entry)
        row[f"{native}_means"] = _cell(entry.corrections, entry)
    if verdict == "soft":
        # The format names the shared sense in both languages. The pair itself is all that is known of it.
        row[f"shared_in_{native}"] = entry.shared or entry.lookalike
        row[f"shared_in_{language}"] = entry.lemma
        row[f"{native}_means"] = row[f"{native}_means"] or entry.lemma
    return row


def _cell(words: tuple[str, ...], entry: Entry) -> str:
    def marked(word: str) -> str:
        _, found, needs = entry.patterns.get(word, "").partition(f"{word} ")
        region = entry.regions.get(word)
        return word + f" [{needs}]" * bool(found) + f"@{region}" * bool(region)

    return "|".join(map(marked, words))
