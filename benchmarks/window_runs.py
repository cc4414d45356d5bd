"""What is done to the window in one process. Each visit gives its rows' milliseconds."""

import time
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from benchmarks.driver import Action, duration, longest_stall, open_window, rest
from ffapp.gui.drafts import Draft
from ffapp.gui.window import Window

FORMATS = "epub", "docx", "pdf"
_SHAPES = {
    "word": "one word of a million letters",
    "hyphens": "a million hyphens and letters",
    "accents": "a million accents on one letter",
    "repeats": "one false friend a million times",
    "lines": "the same, one to a line",
    "limit": "10 million characters",
}


def pasting(folder: Path) -> dict[str, float]:
    window, taken = open_window(folder), []
    rest(1)  # the hand goes to the keyboard
    for file in sorted(folder.glob("paragraph*.txt")):
        _copy(file)
        window.check.editor.selectAll()
        taken.append(duration(window.check.editor.paste, partial(_settled, window)))
        rest(0.1)
    rows = {"paste 300 words, the first time": taken[0], "paste 300 new words": median(taken[1:])}
    for row, change in ("the text's", {"language": "pt"}), ("the learner's own", {"native": "it"}):
        act = partial(window.preferences.change, **change)
        rows[f"language change in 300 words: {row}"] = duration(act, partial(_settled, window))
    window.close()
    return rows


def editing(folder: Path) -> dict[str, float]:
    window, rows = open_window(folder), {}
    editor, settled = window.check.editor, partial(_settled, window)
    for name, shape in ("book", "100,000 words"), ("endless", "one paragraph of 100,000 words"):
        duration(partial(window.files.open, folder / f"{name}.txt"), settled)
        editor.go_to(editor.document().characterCount() // 2)
        rest(1)
        steps = [duration(partial(window.check.sensitivity.nudge, step)) for step in [5] * 9 + [-5] * 9]
        keys = [duration(partial(QTest.keyClicks, editor, key), settled) for key in " una carpeta azul "]
        rows |= {f"slider step in {shape}": median(steps), f"keystroke in {shape}": median(keys)}
    act = partial(window.preferences.change, native="it")
    rows["language change in 100,000 words: the flags in view"] = duration(act, partial(_marked, window))
    window.close()
    return rows


def long_work(folder: Path) -> dict[str, float]:
    window, novel = open_window(folder), folder / "novel.txt"
    settled, exported = partial(_settled, window), window.exports.banner.isHidden
    rows = {"stall: opening a novel": _stall_until_kept(window, partial(window.files.open, novel))}
    for format in ("html", "csv", "apkg"):
        export = _ready_to_export(window, format, folder)
        rows[f"stall: exporting it as {format}"] = longest_stall(export, exported)
    rows["Cancel an export: processor time in the next 0.3 s"] = _cancel(
        _ready_to_export(window, "html", folder), window.exports.banner.action.click
    )
    rows["stall: saving it"] = longest_stall(partial(window.files.save_as, folder / "saved.txt"), settled)
    rows["stall: switching it to My writing"] = longest_stall(window.check.languages.writing.click, settled)
    rows["stall: a first look-up"] = longest_stall(
        partial(window.check.selection.look_up, "casa"), _after(1.5)
    )
    rows["stall: New"] = longest_stall(partial(window.text.replace, Draft()), settled)
    _copy(novel)
    rows["stall: pasting a novel"] = _stall_until_kept(window, window.check.editor.paste)
    rows["stall: putting it aside"] = longest_stall(partial(window.text.show_sample, "es"), settled)
    rows["stall: bringing it back"] = _stall_until_kept(window, window.check.messages.action.click)
    copying = partial(window.text.show_copied, novel.read_text("utf-8") + ".")
    rows["stall: a novel from the watched clipboard"] = _stall_until_kept(window, copying)
    window.close()
    return rows


def formats(folder: Path) -> dict[str, float]:
    window, rows = open_window(folder), {}
    for suffix in FORMATS:
        opening = partial(window.files.open, folder / f"novel.{suffix}")
        rows[f"stall: opening a novel as {suffix}"] = longest_stall(opening, partial(_marked, window))
        duration(partial(window.text.replace, Draft()), partial(_settled, window))
    window.close()
    return rows


def odd_shapes(folder: Path) -> dict[str, float]:
    window, rows = open_window(folder), {}
    window.preferences.change(language="es")
    for name, shape in _SHAPES.items():
        opening = partial(window.files.open, folder / f"{name}.txt")
        kind = "stall" if name == "limit" else "pause"
        rows[f"{kind}: opening {shape}"] = _stall_until_kept(window, opening)
        duration(partial(window.text.replace, Draft()), partial(_settled, window))
    window.close()
    return rows


def cancelling(folder: Path) -> dict[str, float]:
    window, rows = open_window(folder), {}
    page, settled, longest = window.check, partial(_settled, window), folder / "limit.txt"
    duration(partial(window.text.show_sample, "es"), settled)
    text = page.editor.text()
    _copy(longest)
    page.editor.selectAll()  # or the two texts together would be over the limit
    for name, start, banner in (
        ("opening", partial(window.files.open, longest), page.opening),
        ("pasting", page.editor.paste, page.editor.banner),
    ):
        duration(start, lambda banner=banner: 0 < banner.progress.value() < 100)
        rows[f"Cancel {name} 10 million characters"] = duration(banner.action.click, settled)
        rest(0.5)
        assert page.editor.text() == text
    window.close()
    return rows


VISITS = pasting, editing, long_work, formats, odd_shapes, cancelling


def _settled(window: Window) -> bool:
    return _spoken(window) and window.check.opening.isHidden() and not window.check.live.pending


def _marked(window: Window) -> bool:
    here = window.check.editor.reading_position()
    return _spoken(window) and bool(window.check.live.marks.touching(here - 1000, here + 1000))


def _spoken(window: Window) -> bool:
    return window.interface_language == window.preferences.settings.native


def _after(seconds: float) -> Action:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def _stall_until_kept(window: Window, act: Action) -> float:
    """A draft is written within a second of the last change."""
    return max(longest_stall(act, partial(_settled, window)), longest_stall(lambda: None, _after(1.2)))


def _cancel(start: Action, cancel: Action) -> float:
    duration(start, _after(0.1))
    spent = time.process_time()  # of every thread: work that went on unseen would count
    duration(cancel, _after(0.3))
    return 1000 * (time.process_time() - spent)


def _copy(file: Path) -> None:
    QApplication.clipboard().setText(file.read_text("utf-8"))


def _ready_to_export(window: Window, format: str, folder: Path) -> Action:
    (file := folder / f"export.{format}").unlink(missing_ok=True)
    window.exports.choose_for_text(format)
    dialog = next(dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file))
    rest(0.1)
    return dialog.accept
