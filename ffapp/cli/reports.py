"""An analysis as `ffapp check` prints it."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from ffapp.cli.streams import as_json
from ffapp.core import LANGUAGES, Analysis, Flag

_BATCH = 500


def notice_of(analysis: Analysis) -> str | None:
    chosen = LANGUAGES[analysis.language].name if analysis.language else None
    if not analysis.notice:
        return None
    if not analysis.detected:
        return f"the text does not look like {chosen or 'any of the languages that False Friends knows'}"
    return f"the text looks like {LANGUAGES[analysis.detected].name}, " + (
        f"not {chosen}" if chosen else "your own language"
    )


def as_json_pieces(analysis: Analysis) -> Iterator[str]:
    """One object, written a batch of flags at a time, so that it is never whole in memory."""
    fields = {name: getattr(analysis, name) for name in ("language", "native", "detected", "notice", "text")}
    yield as_json(fields | {"flags": []}).removesuffix("]}")
    for start in range(0, len(analysis.flags), _BATCH):
        yield ", " * bool(start) + as_json(list(map(_fields, analysis.flags[start : start + _BATCH])))[1:-1]
    yield "]}\n"


def _fields(flag: Flag) -> dict[str, object]:
    entry = flag.entry
    return {
        "start": flag.start,
        "end": flag.end,
        "text": flag.text,
        "lemma": entry.lemma,
        "pos": flag.pos,
        "lookalike": entry.lookalike,
        "kind": entry.kind,
        "falseness": entry.falseness,
        "margin": entry.margin,
        "risk": flag.risk,
        "meanings": flag.meanings,
        "corrections": entry.corrections,
        "replacements": [replacement.text for replacement in flag.replacements],
        "edits": [vars(replacement) for replacement in flag.replacements],
        "shared": entry.shared or None,
        "regions": entry.regions,
        "origin": vars(entry.origin) if entry.origin else None,
        "reviewed": entry.reviewed,
    }


def as_lines(analysis: Analysis) -> Iterator[str]:
    flags = analysis.flags
    starts = [0, *(line_end.end() for line_end in re.finditer("\r\n?|\n", analysis.text))]
    for flag in flags:
        line = bisect_right(starts, flag.start)
        yield f"{line}:{flag.start - starts[line - 1] + 1}  {_explanation(flag)}"
    hard = sum(flag.entry.kind == "hard" for flag in flags)
    if analysis.notice:
        yield f"{hard} hard, {len(flags) - hard} soft, but {notice_of(analysis)}."
    else:
        yield f"{hard} hard, {len(flags) - hard} soft."


def _explanation(flag: Flag) -> str:
    entry = flag.entry

    def listed(words: list[str]) -> str:
        return ", ".join(map(entry.labelled, words[:3]))

    others = listed([meaning for meaning in flag.meanings if meaning != entry.lookalike])
    word = " ".join(flag.text.split())
    if entry.kind == "hard":
        said = f'{word} (hard) looks like "{entry.lookalike}", but means {others}.'
    else:
        sense = f" ({entry.shared})" if entry.shared else ""
        said = f'{word} (soft) can mean "{entry.lookalike}"{sense}, but also {others}.'
    if flag.replacements:
        return (
            f'{said} Did you mean "{entry.lookalike}"? Then: {listed([r.text for r in flag.replacements])}.'
        )
    return said + f' For "{entry.lookalike}", say {listed(list(entry.corrections))}.' * bool(
        entry.corrections
    )
