"""Exporting the open text or the saved words, as a deck, a sheet or a handout."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from ffapp.core import Analysis
from ffapp.documents import Progress
from ffapp.gui import wording
from ffapp.gui.banner import Banner
from ffapp.gui.check_page import CheckPage
from ffapp.gui.file_dialogs import ask_to_save
from ffapp.gui.notebooks import Notebooks
from ffapp.gui.open_text import OpenText
from ffapp.gui.parts import command
from ffapp.gui.passage_checker import analyse
from ffapp.gui.worker import Worker, reporter
from ffapp.study import apply_marks, saved_words

if TYPE_CHECKING:
    from ffapp.documents.exports import ExportFormat


class Exports(QObject):
    _progressed = Signal(int)

    def __init__(self, page: CheckPage, text: OpenText, notebooks: Notebooks) -> None:
        super().__init__(page)
        self._page, self._text, self._notebooks = page, text, notebooks
        self._worker = Worker(self)
        self.banner = Banner(closable=False)
        self._progressed.connect(self.banner.progress.setValue)
        self._kinds: dict[ExportFormat, str] = {
            "apkg": self.tr("Anki Deck"),
            "csv": self.tr("CSV Spreadsheet"),
            "html": self.tr("Handout to Print"),
        }

    def fill(self, menu: QMenu, choose: "Callable[[ExportFormat], None]") -> None:
        for format, name in self._kinds.items():
            command(menu, f"{name}…", partial(choose, format))

    def choose_for_text(self, format: "ExportFormat") -> None:
        """What is underlined: at the present sensitivity, and without known or hidden words."""
        settings, live = self._notebooks.preferences.settings, self._page.live
        nothing = self.tr("Nothing to export: no word of the text is flagged.")
        if not live.marks and not live.pending:
            self._notebooks.say(nothing)
            return
        snapshot = self._page.editor.document().snapshot()

        def gather(progress: Progress) -> Analysis:
            found = analyse(
                live.load_pack(), snapshot.text(), settings.language, settings.native, settings.mode, progress
            )
            return apply_marks(found, self._notebooks.marks(found.language))

        title = self._text.title if self._text.path else self.tr("False friends")
        # Never the text's own name, which may end in .html too.
        name = f"{title} - " * bool(self._text.path) + self.tr("False friends")
        self._choose(format, name, partial(self._export, format, gather, title, settings.threshold, nothing))

    def choose_for_saved(self, format: "ExportFormat") -> None:
        direction, title = self._notebooks.preferences.settings.direction, self.tr("My saved words")
        nothing = self.tr("Nothing to export: no words are saved in this language.")

        def gather(_: Progress) -> Analysis:
            return self._notebooks.use(direction, saved_words)

        name = f"{title} {'-'.join(direction)}"
        self._choose(format, name, partial(self._export, format, gather, title, 0, nothing))

    def _choose(self, format: "ExportFormat", name: str, on_choice: Callable[[Path], None]) -> None:
        if not self.banner.isHidden():
            self._notebooks.say(self.tr("Another export is still running."))
            return
        settings, kind = self._notebooks.preferences.settings, self._kinds[format]
        ask_to_save(self._page, settings, self.tr("Export"), kind, f"{name}.{format}", on_choice)

    def _export(
        self,
        format: "ExportFormat",
        gather: Callable[[Progress], Analysis],
        title: str,
        threshold: float,
        nothing: str,
        path: Path,
    ) -> None:
        def write(cancelled: Event) -> int:
            from ffapp.documents.exports import Captions, export

            report = reporter(cancelled, self._progressed)
            analysis = gather(lambda share: report(share / 2))
            if count := len({flag.entry.lemma for flag in analysis.above(threshold)}):
                export(
                    path,
                    format,
                    analysis,
                    threshold=threshold,
                    title=title,
                    captions=Captions(**captions),
                    progress=lambda share: report((1 + share) / 2),
                )
            return count

        captions = self._captions()
        cancel = wording.translate("Dialogs", "Cancel"), self._worker.cancel
        self.banner.say(self.tr("Exporting {name}…").format(name=path.name), cancel, busy=True)
        self._worker.start(write, partial(self._finish, path, nothing), self._fail)

    def _captions(self) -> dict[str, str]:
        return {
            "language": self._notebooks.preferences.settings.native,
            "glossary": self.tr("Glossary"),
            "word": self.tr("Word"),
            "corrections": self.tr("For the look-alike, say"),
            "lookalike": wording.translate("Card", "Looks like"),
            "meanings": wording.translate("Card", "Means"),
            "hard": wording.verdict_name("hard"),
            "hard_explained": wording.verdict_explanation("hard"),
            "soft": wording.verdict_name("soft"),
            "soft_explained": wording.verdict_explanation("soft"),
        }

    def _finish(self, path: Path, nothing: str, count: int) -> None:
        self.banner.hide()
        news = self.tr("%n word(s) exported to “{name}”.", "", count).format(name=path.name)
        self._notebooks.say(news if count else nothing)

    def _fail(self, cause: str) -> None:
        self.banner.hide()
        self._notebooks.say(self.tr("Nothing was exported: {cause}").format(cause=cause), alert=True)
